/** Reads and writes records. What the database won't take stays in memory, so tools keep working. */

import type { IDBPDatabase } from "idb";
import { announce, type Key } from "./changes";
import { type CollectionName, KINDS } from "./collections";
import { RECORDS, SET_ASIDE, withDatabase } from "./database";
import { noteRules } from "./early";
import { type Entry, seal, unseal } from "./envelope";
import { queue } from "./queue";
import { report, resolve, troubleFrom } from "./trouble";

type Found = Entry<unknown> | undefined;

/**
 * `change` gets the latest value and returns the next: undefined to remove it, or the same
 * object to leave it alone. It must be synchronous and pure, as it may run more than once.
 */
export interface Change<T = unknown> {
  collection: CollectionName;
  id: string;
  change(current: T | undefined): T | undefined;
  /** For a record that is being restored, which keeps its dates. */
  times?: { created?: number; updated?: number };
}

interface Unsaved {
  key: Key;
  entry: Found;
  /** When the stored record that this replaces was written. */
  replaces: number | undefined;
}

const unsaved = new Map<string, Unsaved>();
const slot = (key: Key) => key.join("/");

/** One job at a time, so a read sees every write asked for before it. */
const inTurn = queue();

let lastTime = 0;

/** Never repeats, so records made together keep their order. */
function now(): number {
  lastTime = Math.max(Date.now(), lastTime + 0.001);
  return lastTime;
}

function readable(id: string, stored: unknown): Found {
  if (stored === undefined) return undefined;
  const entry = unseal(id, stored);
  if (typeof entry !== "string") return entry;
  report(entry);
  return undefined;
}

async function reading<T>(use: (database: IDBPDatabase) => Promise<T>): Promise<T | undefined> {
  try {
    return await withDatabase(use);
  } catch (error) {
    // Someone who only reads the rules needn't hear that saving is blocked.
    if (troubleFrom(error) !== "blocked") report(troubleFrom(error));
    return undefined;
  }
}

async function find(key: Key): Promise<Found> {
  const held = unsaved.get(slot(key));
  if (held) return held.entry;
  return readable(key[1], await reading((database) => database.get(RECORDS, key)));
}

export const read = (key: Key): Promise<Found> => inTurn(() => find(key));

/** How many records there are, without reading any. */
export function count(name: CollectionName): Promise<number> {
  return inTurn(async () => {
    const range = () => IDBKeyRange.bound([name, ""], [name, "\uffff"]);
    const keys = (await reading((database) => database.getAllKeys(RECORDS, range()))) ?? [];
    const slots = new Set((keys as Key[]).map(slot));
    for (const [at, { key, entry }] of unsaved) {
      if (key[0] === name) slots[entry ? "add" : "delete"](at);
    }
    return slots.size;
  });
}

export const oldestFirst = (a: Entry<unknown>, b: Entry<unknown>) => a.created - b.created;

export function readAll(name: CollectionName, prefix = ""): Promise<Entry<unknown>[]> {
  return inTurn(async () => {
    const [keys = [], stored = []] =
      (await reading((database) => {
        const range = IDBKeyRange.bound([name, prefix], [name, `${prefix}\uffff`]);
        const { store, done } = database.transaction(RECORDS);
        return Promise.all([store.getAllKeys(range), store.getAll(range), done]);
      })) ?? [];
    const found = new Map<string, Found>();
    for (const [at, [, id]] of (keys as Key[]).entries()) found.set(id, readable(id, stored[at]));
    for (const { key, entry } of unsaved.values()) {
      if (key[0] === name && key[1].startsWith(prefix)) found.set(key[1], entry);
    }
    return [...found.values()].filter((entry) => entry !== undefined).sort(oldestFirst);
  });
}

function changed({ id, change, times }: Change, before: Found): Found {
  const value = change(before?.value);
  if (value === before?.value) return before;
  if (value === undefined) return undefined;
  const updated = times?.updated ?? now();
  return { id, value, created: before?.created ?? times?.created ?? updated, updated };
}

/** Reads and writes in one transaction, which the browser orders against every other tab's. */
async function save(database: IDBPDatabase, changes: Change[]): Promise<Found[]> {
  const transaction = database.transaction([RECORDS, SET_ASIDE], "readwrite");
  const failure = transaction.done.catch((error: unknown) => error);
  const records = transaction.objectStore(RECORDS);
  const results: Found[] = [];
  try {
    // Requests are made all at once, since waiting on each would make a large import crawl.
    const found = await Promise.all(
      changes.map(({ collection, id }) => records.get([collection, id])),
    );
    const writes = new Map<string, { key: Key; entry: Found }>();
    for (const [at, change] of changes.entries()) {
      const key: Key = [change.collection, change.id];
      const earlier = writes.get(slot(key));
      if (earlier) {
        earlier.entry = changed(change, earlier.entry);
        results.push(earlier.entry);
        continue;
      }
      const stored: unknown = found[at];
      const opened = stored === undefined ? undefined : unseal(change.id, stored);
      if (opened === "newer") throw new DOMException("From a newer release", "VersionError");
      const intact = opened === "damaged" ? undefined : opened;
      const held = unsaved.get(slot(key));
      const after = changed(change, held ? held.entry : intact);
      results.push(after);
      if (after === intact) continue;
      if (opened === "damaged") report(opened);
      if (opened === "damaged" || (held && intact && held.replaces !== intact.updated)) {
        await transaction.objectStore(SET_ASIDE).add({ key, stored });
      }
      writes.set(slot(key), { key, entry: after });
    }
    for (const { key, entry } of writes.values()) {
      // A request that fails aborts the transaction, which is where it is heard of.
      (entry ? records.put(seal(entry), key) : records.delete(key)).catch(() => undefined);
    }
    await transaction.done;
    return results;
  } catch (error) {
    try {
      transaction.abort();
    } catch {
      // It had already failed.
    }
    await failure;
    throw transaction.error ?? error;
  }
}

async function holdInMemory(changes: Change[]): Promise<Found[]> {
  const results: Found[] = [];
  for (const change of changes) {
    const key: Key = [change.collection, change.id];
    const before = await find(key);
    const { replaces } = unsaved.get(slot(key)) ?? { replaces: before?.updated };
    const entry = changed(change, before);
    if (entry !== before) unsaved.set(slot(key), { key, entry, replaces });
    results.push(entry);
  }
  return results;
}

const isPrecious = ([name]: Key) => KINDS[name].precious;

/** Whether anything is held only in memory. */
export const hasUnsaved = () => unsaved.size > 0;

function warnBeforeLeaving(event: Event): void {
  if ([...unsaved.values()].some(({ key }) => isPrecious(key))) event.preventDefault();
}

let askedToPersist = false;

/** Firefox prompts for this, so ask only once there is something worth keeping. */
function askToPersist(keys: Key[]): void {
  if (askedToPersist || !keys.some(isPrecious)) return;
  askedToPersist = true;
  navigator.storage?.persist?.().catch(() => undefined);
}

/** Applies every change or none, and returns the new values. Storage trouble never rejects. */
export function commit(changes: Change[]): Promise<unknown[]> {
  const keys = changes.map(({ collection, id }): Key => [collection, id]);
  return inTurn(async () => {
    let results: Found[];
    try {
      results = await withDatabase((database) => save(database, changes));
      for (const [at, key] of keys.entries()) {
        unsaved.delete(slot(key));
        noteRules(...key, results[at]?.value);
      }
      if (!unsaved.size) resolve("full", "blocked", "unreadable");
      askToPersist(keys);
    } catch (error) {
      results = await holdInMemory(changes);
      report(troubleFrom(error));
      addEventListener("beforeunload", warnBeforeLeaving);
    }
    announce(keys);
    return results.map((entry) => entry?.value);
  });
}

/** Tries again to store what is only in memory, removals first, as they make room. */
export async function saveUnsaved(): Promise<void> {
  const held = [...unsaved.values()].sort((a, b) => Number(!!a.entry) - Number(!!b.entry));
  for (const { key } of held) {
    await commit([{ collection: key[0], id: key[1], change: (current) => current }]);
  }
}
