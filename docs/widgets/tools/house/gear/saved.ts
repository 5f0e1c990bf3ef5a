/** The table's own gear, changed one entry at a time so that other tabs lose nothing. */

import type { SpareGear } from "../../../platform/pyrules";
import { type Gear, tableGear } from "../../../platform/store";
import { roster } from "../../characters/saved";
import type { Character } from "../../characters/types";
import type { Reversible } from "../table";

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

/** Has those who carry an item of our own go on carrying it, under its new id. */
export async function carriedOver({ system, kind, id, new_id }: SpareGear): Promise<Reversible[]> {
  const has = (item: Character["inventory"][number], wanted: string) =>
    item.id === wanted &&
    (item.kind === kind || (kind === "weapons" && item.kind === "ammunition"));
  const swap = (who: string, from: string, to: string) => ({
    collection: roster.name,
    id: who,
    change: (now: Character | undefined) =>
      now && {
        ...now,
        ...(Array.isArray(now.traits?.special_weapons) && {
          traits: {
            ...now.traits,
            special_weapons: now.traits.special_weapons.map((it) =>
              it.weapon === from ? { ...it, weapon: to } : it,
            ),
          },
        }),
        inventory: now.inventory.map((it) => (has(it, from) ? { ...it, id: to } : it)),
      },
  });
  return (await roster.list())
    .filter(({ value }) => value.system === system && value.inventory.some((it) => has(it, id)))
    .map((each) => [swap(each.id, id, new_id), swap(each.id, new_id, id)]);
}

/** The names of the roster's characters who have this item. */
export async function carriers(system: string, kind: string, id: string): Promise<string[]> {
  return (await roster.list())
    .map(({ value }) => value)
    .filter((each) => each.system === system)
    .filter(({ inventory }) => inventory.some((item) => item.kind === kind && item.id === id))
    .map(({ name }) => name);
}
