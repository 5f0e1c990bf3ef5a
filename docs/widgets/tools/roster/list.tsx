import { Button, toast } from "../../kit";
import type { Entry } from "../../platform/store";
import { BackupReminder } from "../../platform/store/reminder";
import { roster } from "../characters/saved";
import { useNameSearch } from "../characters/search";
import type { Character } from "../characters/types";
import { PartySection } from "./party";
import type { SystemInfo } from "./types";

interface Props {
  entries: Entry<Character>[];
  systems: SystemInfo[];
  open: (id: string) => void;
}

export function List({ entries, systems, open }: Props) {
  const { found, field, searching, clear } = useNameSearch(entries);
  const ids = searching ? new Set(found.map(({ id }) => id)) : undefined;
  const count = (system: SystemInfo) =>
    entries.filter(({ value }) => value.system === system.id).length;
  // A table plays one system, and that one belongs at the top.
  const ordered = [...systems].sort((a, b) => Number(!count(a)) - Number(!count(b)));
  async function removeFound() {
    const run = await roster.takeOut(found.map(({ id }) => id));
    clear();
    toast(`Deleted ${found.length} characters.`, run);
  }
  return (
    <div class="wp-stack">
      {field}
      {ordered.map((system) => (
        <PartySection key={system.id} system={system} found={ids} open={open} />
      ))}
      {searching && found.length > 1 && (
        <Button variant="danger" onClick={removeFound}>
          Delete these {found.length}
        </Button>
      )}
      <BackupReminder entries={entries} />
    </div>
  );
}
