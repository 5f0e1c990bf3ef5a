/** The referee's own creatures. Each serves both systems. */

import { folded } from "../../kit/folded";
import { same } from "../../platform/json";
import type { Foe } from "../../platform/pyrules";
import { byId, collection, useRecords } from "../../platform/store";

export type Creature = Record<string, unknown>;

/** Leaves a name room for a number. */
const STEM_LIMIT = 54;

export const creatures = collection<Creature>("creatures");

/** `own` is the same by id, for a request. */
export function useOwnCreatures() {
  const { entries, loaded } = useRecords(creatures);
  return { loaded, own: byId(entries) };
}

/** The record that holds just this creature, perhaps with a number after its name. */
export function savedAs(own: Record<string, Creature>, creature: Creature) {
  const isIt = (each: Creature) =>
    [each.name, String(each.name).replace(/ \d+$/, "")].includes(creature.name) &&
    same({ ...each, name: creature.name }, creature);
  return Object.entries(own).find(([, each]) => isIt(each))?.[0];
}

/** Saving never replaces or skips a namesake: the newcomer takes the next free number. */
export function namedApart(added: Creature[], others: Creature[]): Creature[] {
  const taken = new Set(others.map(({ name }) => folded(name)));
  return added.map((creature) => {
    let name = String(creature.name);
    const stem = [...name].slice(0, STEM_LIMIT).join("").trim();
    for (let number = 2; taken.has(folded(name)); number++) name = `${stem} ${number}`;
    taken.add(folded(name));
    return { ...creature, name };
  });
}

/** How a creature is listed, and found, before Python has converted it. */
export const unrated = (id: string, { name, attacks = "", note = "" }: Creature): Foe => ({
  ...{ id, name: String(name), kind: "Yours", summary: `${attacks} ${note}` },
  ...{ line: "", about: "", left_out: "", fighter: null, threats: [] },
});

/** Those that have every typed word, in the singular or the plural. */
export function matching(foes: Foe[], typed: string): Foe[] {
  const words = folded(typed).match(/[\p{L}\d]+/gu) ?? [];
  const stems = words.map((word) => word.replace(/(?<=...)(ves|ies|es|s)$/, ""));
  return foes.filter(({ name, kind, summary, left_out }) => {
    const text = folded(`${name} ${kind} ${summary} ${left_out}`);
    return stems.every((stem) => text.includes(stem));
  });
}
