/** The table's house rules as a whole, and what the page is told of each book. */

import { toast } from "../../kit";
import type { Control, GearShelf, OwnRules, WrittenNote } from "../../platform/pyrules";
import { site } from "../../platform/runtime";
import {
  BOTH,
  type Change,
  type CollectionName,
  commit,
  type Rulings,
  readRuleset,
  tableNotes,
  tableTitle,
} from "../../platform/store";

export interface Switch {
  id: string;
  title: string;
  question: string;
  /** The stock reading comes first. */
  options: { id: string; label: string; text: string }[];
}

/** One system, as this edition has it. */
export interface Book {
  id: string;
  title: string;
  edition: Rulings;
  switches: Switch[];
  numbers: { control: Control; post: number }[];
  shelves: GearShelf[];
  /** The title of each rule, by its id. */
  rules: Record<string, string>;
}

export interface Limits {
  name: number;
  notes: number;
  note: number;
}

/** Laid out as a house file is. Each system has a part too, under its id. */
export interface House {
  title: string;
  notes: WrittenNote[];
  [system: string]: unknown;
}

export const TITLE = "table";

/** The edition's house rules, with the table's own on top. */
export async function readTable(edition: House): Promise<House> {
  const notes = async (id: string, part: unknown) => [
    ...(part as House).notes,
    ...((await tableNotes.get(id)) ?? []),
  ];
  const title = (await tableTitle.get(TITLE))?.title.trim() || edition.title;
  const table: House = { title, notes: await notes(BOTH, edition) };
  for (const id of Object.keys(site().rulesets)) {
    table[id] = { ...(await readRuleset(id)), notes: await notes(id, edition[id]) };
  }
  return table;
}

/** A change, and the one that takes it back. */
export type Reversible = [Change, Change];

/** Replaces whole records, all or none, and offers to undo that. */
export async function replaceOwn(
  wanted: Partial<OwnRules>,
  done: string,
  also: Reversible[] = [],
  onUndo?: () => void,
) {
  const undo = new Map<string, Change>();
  const changes = Object.entries(wanted).flatMap(([name, records]) =>
    Object.entries(records).map(([id, value]): Change => {
      const collection = name as CollectionName;
      const change = (before: unknown) => {
        undo.set(`${collection}/${id}`, { collection, id, change: () => before });
        return Object.values(value as object).length ? value : undefined;
      };
      return { collection, id, change };
    }),
  );
  await commit([...changes, ...also.map(([change]) => change)]);
  toast(done, () => void commit([...undo.values(), ...also.map(([, back]) => back)]).then(onUndo));
}
