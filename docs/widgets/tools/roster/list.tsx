import { DeleteSeveral } from "../../kit/several";
import type { Entry } from "../../platform/store";
import { BackupReminder } from "../../platform/store/reminder";
import { removeCharacters } from "../characters/saved";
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
  const items = found.map(({ id, value: { name, level, system } }) => {
    const game = systems.find((each) => each.id === system)?.title;
    return { id, name, hint: `Level ${level}, ${game}` };
  });
  const remove = (ids: string[]) => removeCharacters(ids).finally(clear);
  return (
    <div class="wp-stack">
      {field}
      {ordered.map((system) => (
        <PartySection
          key={system.id}
          system={system}
          other={systems.find((each) => each !== system)}
          found={ids}
          open={open}
        />
      ))}
      <DeleteSeveral plural="characters" {...{ items, remove }} />
      <BackupReminder entries={entries} />
    </div>
  );
}
