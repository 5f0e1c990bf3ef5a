/** Reads and writes records. What the database won't take stays in memory, so tools keep working. */

import type { IDBPDatabase } from "idb";
import { CallError, runtimeFault } from "../runtime/protocol";
import { announce, type Key, tell } from "./changes";
import { type CollectionName, KINDS } from "./collections";
import { isBlocked, RECORDS, SET_ASIDE, withDatabase } from "./database";
import { noteRules } from "./early";
import { type Entry, seal, unseal } from "./envelope";
import { merged } from "./merging";
import { queue } from "./queue";
import { report, resolve, type Trouble, troubleFrom } from "./trouble";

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
  /** The stored value that this was made from. */
  base: unknown;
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

const UNREAD = new CallError(runtimeFault("The browser could not read your saved data."));

/** The notice tells of it, and its "Try again" has every listener read afresh. */
const alreadyTold = (event: PromiseRejectionEvent) =>
  event.reason === UNREAD && event.preventDefault();

/** Rejects if the database fails, since "couldn't read" must never pass for "there is nothing". */
async function reading<T>(use: (database: IDBPDatabase) => Promise<T>): Promise<T | undefined> {
  try {
    return await withDatabase(use);
  } catch (error) {
    // Someone who only reads the rules needn't hear that saving is blocked.
    if (isBlocked(error)) return undefined;
    report("unreadable");
    addEventListener("unhandledrejection", alreadyTold);
    throw UNREAD;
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

/** A held record, joined with what another tab has stored since. An edit outlives a removal. */
function caughtUp(base: unknown, entry: Found, stored: Found): [Found, clashed: boolean] {
  const { value, clashes } = merged(base, entry?.value, stored?.value);
  if (clashes.length) return [entry ?? stored, Boolean(entry && stored)];
  const times = entry ?? stored;
  return [times && value !== undefined ? { ...times, value } : undefined, false];
}

/** Reads and writes in one transaction, which the browser orders against every other tab's. */
async function save(database: IDBPDatabase, changes: Change[]): Promise<Found[]> {
  const transaction = database.transaction([RECORDS, SET_ASIDE], "readwrite");
  const failure = transaction.done.catch((error: unknown) => error);
  const records = transaction.objectStore(RECORDS);
  const results: Found[] = [];
  const news = new Set<Trouble>();
  try {
    // Requests are made all at once, since waiting on each would make a large import crawl.
    const found = await Promise.all(
      changes.map(({ collection, id }) => records.get([collection, id])),
    );
    const writes = new Map<string, { key: Key; stored: unknown; intact: Found; entry: Found }>();
    for (const [at, change] of changes.entries()) {
      const key: Key = [change.collection, change.id];
      let write = writes.get(slot(key));
      if (!write) {
        const stored: unknown = found[at];
        const opened = stored === undefined ? undefined : unseal(change.id, stored);
        if (opened === "newer") throw new DOMException("From a newer release", "VersionError");
        const intact = opened === "damaged" ? undefined : opened;
        // A change is made to what this tab has shown, so it can't take what nobody saw.
        write = { key, stored, intact, entry: intact, ...unsaved.get(slot(key)) };
        writes.set(slot(key), write);
      }
      write.entry = changed(change, write.entry);
      results.push(write.entry);
    }
    for (const [at, { key, stored, intact, entry: ours }] of writes) {
      const held = unsaved.get(at);
      const [entry, clashed] = held ? caughtUp(held.base, ours, intact) : [ours, false];
      if (entry === intact) continue;
      if (clashed || (stored !== undefined && !intact)) {
        news.add(clashed ? "clashed" : "damaged");
        await transaction.objectStore(SET_ASIDE).add({ key, stored });
      }
      // A request that fails aborts the transaction, which is where it is heard of.
      (entry ? records.put(seal(entry), key) : records.delete(key)).catch(() => undefined);
    }
    await transaction.done;
    news.forEach(report);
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

/** Holds all or none: a record that can't be read can't be changed. */
async function holdInMemory(changes: Change[]): Promise<Found[]> {
  const holding = new Map<string, Unsaved>();
  const results: Found[] = [];
  for (const change of changes) {
    const key: Key = [change.collection, change.id];
    const held = holding.get(slot(key)) ?? unsaved.get(slot(key));
    const before = held ? held.entry : await find(key);
    const entry = changed(change, before);
    if (entry !== before) holding.set(slot(key), { base: before?.value, ...held, key, entry });
    results.push(entry);
  }
  for (const [at, held] of holding) unsaved.set(at, held);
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

const keysOf = (changes: Change[]) => changes.map(({ collection, id }): Key => [collection, id]);

/** With `held`, all that is in memory goes too, so a fight is never stored without its sheets. */
async function store(changes: Change[], held: boolean): Promise<Found[]> {
  const all = [...changes];
  for (const { key } of held ? unsaved.values() : []) {
    all.push({ collection: key[0], id: key[1], change: (current) => current });
  }
  const results = await withDatabase((database) => save(database, all));
  const keys = keysOf(all);
  if (held) unsaved.clear();
  for (const [at, key] of keys.entries()) noteRules(...key, results[at]?.value);
  if (!unsaved.size) resolve("full", "blocked", "failed");
  askToPersist(keys);
  announce(keys);
  return results.slice(0, changes.length);
}

/** Tries again to store what is only in memory. */
const saveUnsaved = async () => unsaved.size && store([], true).catch(() => undefined);
const saveInTurn = () => inTurn(saveUnsaved);

/**
 * Applies every change or none, and returns the new values. What can't be written is held in
 * memory. It rejects only if a record can't be read either.
 */
export function commit(changes: Change[]): Promise<unknown[]> {
  const keys = keysOf(changes);
  return inTurn(async () => {
    // Changes that build on nothing held go alone, so that a removal can make room for the rest.
    const builds = keys.some((key) => unsaved.has(slot(key)));
    let results: Found[];
    try {
      results = await store(changes, builds);
      await saveUnsaved();
    } catch (error) {
      results = await holdInMemory(changes);
      report(troubleFrom(error));
      announce(keys);
      addEventListener("beforeunload", warnBeforeLeaving);
      // Room is made in another app, and iOS closes a hidden tab without a word.
      document.addEventListener("visibilitychange", saveInTurn);
    }
    return results.map((entry) => entry?.value);
  });
}

/** Saves what is held, and has the page read everything afresh. */
export async function tryAgain(): Promise<void> {
  await saveInTurn();
  resolve("unreadable");
  tell(null);
}
