import { useState } from "preact/hooks";
import { TextField } from "../../kit";
import { folded } from "../../kit/folded";
import type { Entry } from "../../platform/store";

const WORTH_SEARCHING = 10;

/** Those `found` by what is typed in the `field`, which shows only where there are many. */
export function useNameSearch<T extends { name: string }>(entries: Entry<T>[]) {
  const [typed, setTyped] = useState("");
  const found = entries.filter(({ value }) => folded(value.name).includes(folded(typed)));
  const hint = `${found.length} of ${entries.length}`;
  const field = (entries.length > WORTH_SEARCHING || typed) && (
    <TextField label="Find by name" value={typed} onChange={setTyped} hint={hint} />
  );
  return { found, field, searching: Boolean(folded(typed)), clear: () => setTyped("") };
}
