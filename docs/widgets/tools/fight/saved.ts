/** The stored fights. A step is saved, with what it did to the characters, before it is shown. */

import { same } from "../../platform/json";
import type { SavedCharacter, Stepped } from "../../platform/pyrules";
import { type Change, collection, commit, type Entry } from "../../platform/store";
import { enlisting, roster } from "../characters/saved";
import type { SavedFight, State } from "./types";

export const VERSION = 3;

export const fights = collection<SavedFight>("fights");

export type Sheets = Record<string, SavedCharacter>;

export const titleOf = (fight: SavedFight) => fight.name || fight.summary.title;

/** In the order asked for, without those that have been deleted. */
export async function readSheets(ids: string[]): Promise<Sheets> {
  const found = await Promise.all(ids.map(async (id) => [id, await roster.get(id)]));
  return Object.fromEntries(found.filter(([, sheet]) => sheet));
}

/** The other fights that are still open with any of these characters. */
export const rivals = (all: Entry<SavedFight>[], id: string, party: string[]) =>
  all.filter(
    (other) =>
      other.id !== id &&
      !other.value.ended &&
      other.value.summary.party.some((each) => party.includes(each)),
  );

/** A backup can bring back a fight that never heard of a later one. */
export const hasEnded = (fight: Entry<SavedFight>, all: Entry<SavedFight>[]) =>
  Boolean(fight.value.ended) ||
  rivals(all, fight.id, fight.value.summary.party).some(
    ({ id, created }) => created > fight.created || (created === fight.created && id < fight.id),
  );

/** Open, and with no verdict yet. */
export const isRunning = (fight: Entry<SavedFight>, all: Entry<SavedFight>[]) =>
  fight.value.summary.status.startsWith("Round ") && !hasEnded(fight, all);

/** The fight that was played last, if it is still running. */
export function underWay(all: Entry<SavedFight>[]): string | undefined {
  const open = all.filter(({ value }) => !value.ended);
  const [last] = open.sort((a, b) => b.updated - a.updated);
  return last && isRunning(last, all) ? last.id : undefined;
}

/** A character is in one open fight at most, so taking them into this one ends the others. */
export const ending = (all: Entry<SavedFight>[], id: string, party: string[]): Change[] =>
  rivals(all, id, party).map((other) => ({
    collection: fights.name,
    id: other.id,
    change: (now: SavedFight | undefined) => now && { ...now, version: VERSION, ended: true },
  }));

export const reached = ({ state, view }: Stepped) => ({
  version: VERSION,
  state: state as unknown as State,
  summary: view.summary,
});

interface Saving {
  id: string;
  /** The fight and the sheets that the step was worked out from. */
  before: SavedFight;
  read: Sheets;
  after(now: SavedFight): SavedFight;
  written: Sheets;
  also: Change[];
}

/** Stores all of it, or nothing if the fight or a sheet has changed since it was read. */
export async function saveStep({ id, before, read, after, written, also }: Saving) {
  let fresh = true;
  const unchanged = (from: Change["collection"], at: string, holds: (now: never) => boolean) => ({
    collection: from,
    id: at,
    change(now: unknown) {
      fresh &&= holds(now as never);
      return now;
    },
  });
  const checks = [
    unchanged(fights.name, id, (now?: SavedFight) =>
      same([now?.state, now?.ended], [before.state, before.ended]),
    ),
    ...Object.keys(read).map((at) => unchanged(roster.name, at, (now) => same(now, read[at]))),
  ];
  const writes: Change[] = [
    { collection: fights.name, id, change: after },
    ...Object.entries(written).flatMap(([at, sheet]): Change[] => {
      if (!(at in read)) return enlisting(at, sheet);
      const change = (now: unknown) => (same(now, sheet) ? now : sheet);
      return [{ collection: roster.name, id: at, change }];
    }),
    ...also,
  ];
  const ifFresh = (write: Change): Change => ({
    ...write,
    change: (now) => (fresh ? write.change(now) : now),
  });
  await commit([...checks, ...writes.map(ifFresh)]);
  return fresh;
}
