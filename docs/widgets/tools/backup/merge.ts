/** Works out what importing a backup would do, and does it so that it can be undone. */

import { isGroup, same } from "../../platform/json";
import type { BackupRecord, Parties } from "../../platform/pyrules";
import { type Change, type CollectionName, commit } from "../../platform/store";
import type { Records } from "../../platform/store/backup";
import { COLLECTIONS, KINDS } from "../../platform/store/collections";
import { OWN_RULES } from "../../platform/store/early";
import { checksum } from "../../platform/store/envelope";
import { AWAY, placed } from "../characters/places";
import type { SavedFight } from "../fight/types";

/** Whose version counts where the file and this browser differ. */
export type Prefer = "mine" | "file";
/** A `copied` record differs, and an earlier import has put its twin here. */
export type Fate = "new" | "same" | "differs" | "copied";

export type FileRecords = Record<string, BackupRecord[]>;

export interface Step extends BackupRecord {
  collection: CollectionName;
  fate: Fate;
  /** This browser's version, as the user was shown it. */
  mine: unknown;
  /** Why the two versions can't be joined, so that one is taken whole. */
  conflict?: string | undefined;
}

/** What is wrong with a record, if anything. */
export type Judge = (kind: string, record: BackupRecord) => Promise<string | undefined>;

/** The same text whatever the order of keys. */
const canonical = (value: unknown) =>
  JSON.stringify(value, (_, part) =>
    isGroup(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );

const alike = (a: unknown, b: unknown) => same(a, b) || canonical(a) === canonical(b);

/** Joins two groups or lists down to `depth`; below that, `winner` decides. */
function joined(winner: unknown, loser: unknown, depth: number): unknown {
  if (depth && Array.isArray(winner) && Array.isArray(loser)) {
    return [...loser, ...winner.filter((one) => !loser.some((other) => alike(one, other)))];
  }
  if (!depth || !isGroup(winner) || !isGroup(loser)) return winner ?? loser;
  const keys = new Set([...Object.keys(winner), ...Object.keys(loser)]);
  return Object.fromEntries(
    [...keys].map((key) => [key, joined(winner[key], loser[key], depth - 1)]),
  );
}

/** Made from the contents, so importing the same file again adds nothing. */
const twinId = ({ id, value }: BackupRecord) =>
  `${checksum(canonical(value)).toString(16)}-${id}`.slice(0, 64);

/** A fight that was never named goes by who is in it. */
export function nameOf(value: unknown): string {
  const { name, summary } = value as { name: string; summary?: { title: string } };
  return name || summary?.title || "Unnamed";
}

function twinName({ value, updated }: BackupRecord, limit: number): string {
  const format = { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" } as const;
  const when = updated ? `, ${new Date(updated).toLocaleString("en", format)}` : "";
  const mark = ` (backup${when})`;
  return [...nameOf(value)].slice(0, limit - mark.length).join("") + mark;
}

function fateOf(record: BackupRecord, held: Map<string, unknown>, depth: number): Fate {
  const mine = held.get(record.id);
  if (mine !== undefined && alike(joined(record.value, mine, depth), mine)) return "same";
  if (held.has(twinId(record))) return "copied";
  return mine === undefined ? "new" : "differs";
}

export async function plan(file: FileRecords, here: Records, judge: Judge): Promise<Step[]> {
  const steps: Step[] = [];
  for (const collection of COLLECTIONS) {
    const held = new Map(here[collection]?.map(({ id, value }) => [id, value]));
    const { depth = 0 } = KINDS[collection];
    for (const record of file[collection] ?? []) {
      const { id, value } = record;
      const mine = held.get(id);
      const step: Step = { ...record, collection, mine, fate: fateOf(record, held, depth) };
      // Two legal sets of rules can add up to an illegal one.
      if (step.fate === "differs" && OWN_RULES.some((name) => name === collection)) {
        step.conflict =
          (await judge(collection, { id, value: joined(mine, value, depth) })) ??
          (await judge(collection, { id, value: joined(value, mine, depth) }));
      }
      steps.push(step);
    }
  }
  return steps;
}

/** Ended, with its fighters cut from their sheets, and no undo that could tie them again. */
function untied({ state, summary, past, ...fight }: SavedFight) {
  const fighters = Object.entries((state as { fighters?: object }).fighters ?? {});
  const cut = fighters.map(([key, { source: _, ...fighter }]) => [key, fighter]);
  return {
    ...{ ...fight, version: 3, ended: true, future: [] },
    state: { ...state, fighters: Object.fromEntries(cut) },
    summary: { ...summary, party: [] },
    past: past.map((entry) => ({ ...entry, fixed: true })),
  };
}

/** Under a name of its own. A character's twin stays out of the party, or they would fight twice. */
function asTwin(step: Step, nameLimit: number): Change[] {
  const { collection, value } = step;
  const id = twinId(step);
  const copy = collection === "fights" ? untied(value as SavedFight) : (value as object);
  const twin = { ...copy, name: twinName(step, nameLimit) };
  const added: Change = { collection, id, times: step, change: (now) => now ?? twin };
  if (collection !== "characters") return [added];
  const change = (setup: Parties | undefined) => placed(setup, [id], AWAY);
  return [added, { collection: "parties", id: (value as { system: string }).system, change }];
}

function changes(steps: Step[], prefer: Prefer, nameLimit: number): Change[] {
  const parted = steps.filter((it) => it.collection === "characters" && isDifferent(it));
  const ids = new Set(parted.map(({ id }) => id));
  // An open fight goes with the file's versions of its characters, and mustn't take over ours.
  const isTheirs = ({ ended, summary }: SavedFight) =>
    !ended && summary.party.some((id) => ids.has(id));
  const twins: Change[] = [];
  const merged = steps.flatMap((step): Change[] => {
    const { collection, id, value, fate, mine, conflict } = step;
    const { depth = 0, named } = KINDS[collection];
    if (fate === "same" || (fate === "copied" && prefer === "mine")) return [];
    const apart = fate === "differs" || (collection === "fights" && isTheirs(value as SavedFight));
    if (prefer === "mine" && named && apart) {
      twins.push(...asTwin(step, nameLimit));
      return [];
    }
    const [winner, loser] = prefer === "file" ? [value, mine] : [mine, value];
    const next = joined(winner, loser, conflict ? 0 : depth);
    const change = (now: unknown) => (same(now, mine) && !same(now, next) ? next : now);
    return [{ collection, id, times: step, change }];
  });
  return [...merged, ...twins];
}

export const isDifferent = ({ fate }: Step) => fate === "differs" || fate === "copied";

/** Resolves to the undo, if anything changed. That leaves what was edited since, and tells if any was. */
export async function bringIn(steps: Step[], prefer: Prefer, nameLimit: number) {
  const all = changes(steps, prefer, nameLimit);
  const before: unknown[] = [];
  const after = await commit(
    all.map((each, at) => ({
      ...each,
      change(now) {
        before[at] = now;
        return each.change(now);
      },
    })),
  );
  if (before.every((value, at) => value === after[at])) return undefined;
  return async () => {
    const left = new Set<CollectionName>();
    const undoing = all.map(({ collection, id }, at) => ({
      ...{ collection, id },
      change(now: unknown) {
        // A character who stays keeps their place, so the parties are undone last.
        const stays = collection === "parties" && left.has("characters");
        if (before[at] === after[at] || stays) return now;
        if (same(now, after[at])) return before[at];
        left.add(collection);
        return now;
      },
    }));
    const isParty = ({ collection }: Change) => Number(collection === "parties");
    await commit(undoing.reverse().sort((a, b) => isParty(a) - isParty(b)));
    return left.size > 0;
  };
}
