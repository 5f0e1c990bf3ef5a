/** The roster's records. */

import type { Parties, SavedExchanges } from "../../platform/pyrules";
import { type Change, collection, commit, newId } from "../../platform/store";
import { placed } from "./places";
import type { Character } from "./types";

export const roster = collection<Character>("characters");

/** What each character's links, sent and received, have held. A merge starts from that. */
export const exchanges = collection<SavedExchanges>("settings");
export const exchangesOf = (id: string) => `exchanges-${id}`;

/** Gives the undo. */
export async function removeCharacters(ids: string[]) {
  const undo = [await roster.takeOut(ids), await exchanges.takeOut(ids.map(exchangesOf))];
  return () => Promise.all(undo.map((each) => each()));
}

/** One record for each system, under the system's id. */
export const parties = collection<Parties>("parties");

/** The changes that save a new character at a `place`, or else in the current party. */
export const enlisting = (id: string, character: Character, place?: string): Change[] => [
  { collection: roster.name, id, change: (current) => current ?? character },
  {
    collection: parties.name,
    id: character.system,
    change: (setup: Parties | undefined) => placed(setup, [id], place),
  },
];

/** Each gets a new id, so nothing is ever overwritten. */
export async function addCharacters(characters: Character[], place?: string): Promise<string[]> {
  const added = characters.map((character) => [newId(), character] as const);
  await commit(added.flatMap(([id, character]) => enlisting(id, character, place)));
  return added.map(([id]) => id);
}

export const moveCharacters = (system: string, ids: string[], place: string) =>
  parties.update(system, (setup) => placed(setup, ids, place));
