/** The referee's own creatures. Each serves both systems. */

import { folded } from "../../kit/folded";
import type { Foe } from "../../platform/pyrules";
import { byId, collection, useRecords } from "../../platform/store";

export type Creature = Record<string, unknown>;

export const creatures = collection<Creature>("creatures");

/** `own` is the same by id, for a request. */
export function useOwnCreatures() {
  const { entries, loaded } = useRecords(creatures);
  return { loaded, own: byId(entries) };
}

/** The record that saving replaces: the one that it was opened from, or else its namesake. */
export function savedAs(own: Record<string, Creature>, name: unknown, id?: string) {
  if (id && own[id]) return id;
  return Object.keys(own).find((key) => folded(own[key]?.name) === folded(name));
}

/** Those that have every typed word, in the singular or the plural. */
export function matching(foes: Foe[], typed: string): Foe[] {
  const words = folded(typed).match(/[\p{L}\d]+/gu) ?? [];
  const stems = words.map((word) => word.replace(/(?<=...)(ves|ies|es|s)$/, ""));
  return foes.filter(({ name, kind, summary, left_out }) => {
    const text = folded(`${name} ${kind} ${summary} ${left_out}`);
    return stems.every((stem) => text.includes(stem));
  });
}
