/** Works out what importing a backup would do. Nothing is ever deleted. */

import { isGroup, same } from "../../platform/json";
import type { BackupRecord } from "../../platform/pyrules";
import type { Change, CollectionName } from "../../platform/store";
import type { Records } from "../../platform/store/backup";
import { COLLECTIONS, KINDS } from "../../platform/store/collections";
import { checksum } from "../../platform/store/envelope";
import { AWAY, type Parties, placed } from "../characters/places";

/** Whose version counts where the file and this browser differ. */
export type Prefer = "mine" | "file";
export type Fate = "new" | "same" | "differs";

export type FileRecords = Record<string, BackupRecord[]>;

export interface Step extends BackupRecord {
  collection: CollectionName;
  fate: Fate;
}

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
  if (mine === undefined) return "new";
  const known = alike(joined(record.value, mine, depth), mine) || held.has(twinId(record));
  return known ? "same" : "differs";
}

export function plan(file: FileRecords, mine: Records): Step[] {
  return COLLECTIONS.flatMap((collection) => {
    const held = new Map(mine[collection]?.map(({ id, value }) => [id, value]));
    const { depth = 0 } = KINDS[collection];
    return (file[collection] ?? []).map((record) => ({
      ...record,
      collection,
      fate: fateOf(record, held, depth),
    }));
  });
}

/** Under a name of its own. A character's twin stays out of the party, or they would fight twice. */
function asTwin(step: Step, nameLimit: number): Change[] {
  const id = twinId(step);
  const twin = { ...(step.value as { system: string }), name: twinName(step, nameLimit) };
  const added: Change = { collection: step.collection, id, times: step, change: () => twin };
  if (step.collection !== "characters") return [added];
  const change = (setup: Parties | undefined) => placed(setup, [id], AWAY);
  return [added, { collection: "parties", id: twin.system, change }];
}

export function changes(steps: Step[], prefer: Prefer, nameLimit: number): Change[] {
  const twins: Change[] = [];
  const merged = steps.flatMap((step): Change[] => {
    const { collection, id, value, fate } = step;
    const { depth = 0, named } = KINDS[collection];
    const replaces = fate === "differs" && prefer === "file";
    if (fate === "same") return [];
    if (fate === "differs" && !replaces && named) {
      twins.push(...asTwin(step, nameLimit));
      return [];
    }
    const change = (current: unknown) =>
      replaces ? joined(value, current, depth) : joined(current, value, depth);
    return [{ collection, id, times: step, change }];
  });
  return [...merged, ...twins];
}
