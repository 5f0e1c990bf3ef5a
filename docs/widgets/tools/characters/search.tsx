import { useState } from "preact/hooks";
import { TextField } from "../../kit";
import { folded } from "../../kit/folded";
import type { Entry } from "../../platform/store";
import type { Character } from "./types";

const WORTH_SEARCHING = 10;

/** Those `found` by what is typed in the `field`, which shows only where there are many. */
export function useNameSearch(entries: Entry<Character>[]) {
  const [typed, setTyped] = useState("");
  const found = entries.filter(({ value }) => folded(value.name).includes(folded(typed)));
  const hint = `${found.length} of ${entries.length}`;
  const field = (entries.length > WORTH_SEARCHING || typed) && (
    <TextField label="Find by name" value={typed} onChange={setTyped} hint={hint} />
  );
  return { found, field, searching: Boolean(folded(typed)), clear: () => setTyped("") };
}
