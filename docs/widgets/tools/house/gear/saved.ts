/** The table's own gear, changed one entry at a time so that other tabs lose nothing. */

import { type Gear, tableGear } from "../../../platform/store";
import { roster } from "../../characters/saved";

type Entry = Gear[string][string];

/** Stores an entry, or with none removes it. Resolves to the undo. */
export async function setEntry(system: string, kind: string, id: string, entry?: Entry) {
  let before: Entry | undefined;
  await tableGear.update(system, (gear) => {
    const { [kind]: items = {}, ...kinds } = gear ?? {};
    before = Object.hasOwn(items, id) ? items[id] : undefined;
    const kept = Object.entries({ ...items, [id]: entry }).filter(([, each]) => each);
    return kept.length ? { ...kinds, [kind]: Object.fromEntries(kept) as Gear[string] } : kinds;
  });
  return () => void setEntry(system, kind, id, before);
}

/** The names of the roster's characters who have this item. */
export async function carriers(system: string, kind: string, id: string): Promise<string[]> {
  return (await roster.list())
    .map(({ value }) => value)
    .filter((each) => each.system === system)
    .filter(({ inventory }) => inventory.some((item) => item.kind === kind && item.id === id))
    .map(({ name }) => name);
}
