import { useState } from "preact/hooks";
import { Button, TextField, toast } from "../../kit";
import { folded } from "../../kit/folded";
import { BackupReminder, type Entry } from "../../platform/store";
import { roster } from "../characters/saved";
import type { Character } from "../characters/types";
import { PartySection } from "./party";
import type { SystemInfo } from "./types";

const WORTH_SEARCHING = 10;

interface Props {
  entries: Entry<Character>[];
  systems: SystemInfo[];
  open: (id: string) => void;
}

export function List({ entries, systems, open }: Props) {
  const [search, setSearch] = useState("");
  const found = entries.filter(({ value }) => folded(value.name).includes(folded(search)));
  const ids = folded(search) ? new Set(found.map(({ id }) => id)) : undefined;
  const count = (system: SystemInfo) =>
    entries.filter(({ value }) => value.system === system.id).length;
  // A table plays one system, and that one belongs at the top.
  const ordered = [...systems].sort((a, b) => Number(!count(a)) - Number(!count(b)));
  async function removeFound() {
    const run = await roster.takeOut(found.map(({ id }) => id));
    setSearch("");
    toast(`Deleted ${found.length} characters.`, run);
  }
  return (
    <div class="wp-stack">
      {(entries.length > WORTH_SEARCHING || search) && (
        <TextField
          label="Find by name"
          value={search}
          onChange={setSearch}
          hint={`${found.length} of ${entries.length}`}
        />
      )}
      {ordered.map((system) => (
        <PartySection key={system.id} system={system} found={ids} open={open} />
      ))}
      {folded(search) && found.length > 1 && (
        <Button variant="danger" onClick={removeFound}>
          Delete these {found.length}
        </Button>
      )}
      <BackupReminder entries={entries} />
    </div>
  );
}
