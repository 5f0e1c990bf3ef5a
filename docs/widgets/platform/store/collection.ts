import { type Listener, listen } from "./changes";
import type { CollectionName } from "./collections";
import type { Entry } from "./envelope";
import { merged } from "./merging";
import { type Change, commit, read, readAll } from "./records";

export interface Revised<T> {
  /** As it is now stored. */
  value: T | undefined;
  /** The parts that were also changed elsewhere. With any, nothing was saved: ask the user. */
  clashes: string[];
  /** Keeps later changes, and tells whether it could. */
  undo(): Promise<boolean>;
}

/** Records of one kind, each any JSON value. A write touches only its own record. */
export interface Collection<T> {
  name: CollectionName;
  get(id: string): Promise<T | undefined>;
  entry(id: string): Promise<Entry<T> | undefined>;
  /** Oldest first; with a `prefix`, only the ids that start with it. */
  list(prefix?: string): Promise<Entry<T>[]>;
  /** For a new record. To change one that another tab may hold, use `update` or `revise`. */
  put(id: string, value: T): Promise<void>;
  /** Atomic across tabs; see `Change`. Resolves to the value now stored. */
  update(id: string, change: Change<T>["change"]): Promise<T | undefined>;
  /**
   * Saves what was `edited` since the record was `opened`, and keeps what changed elsewhere.
   * Once the user has seen the clashes and agreed, `insist` settles them for `edited`.
   */
  revise(id: string, opened: T | undefined, edited: T, insist?: boolean): Promise<Revised<T>>;
  remove(id: string): Promise<void>;
  /** Resolves to the function that brings them back, exactly as they were when removed. */
  takeOut(ids: string[]): Promise<() => Promise<unknown>>;
  /** Hears of changes in any tab. Returns the function that stops listening. */
  subscribe(listener: Listener): () => void;
}

/** Touches no browser API until used, so it can be called at the top of a module. */
export function collection<T>(name: CollectionName): Collection<T> {
  const entry = (id: string) => read([name, id]) as Promise<Entry<T> | undefined>;
  const update: Collection<T>["update"] = async (id, change) =>
    (await commit([{ collection: name, id, change }]))[0] as T | undefined;
  async function revise(id: string, opened?: T, edited?: T, insist = false): Promise<Revised<T>> {
    let before: T | undefined;
    let clashes: string[] = [];
    const value = await update(id, (now) => {
      // One that was deleted elsewhere comes back, as that loses nothing.
      const joined = merged(now === undefined ? now : opened, edited, now);
      [before, clashes] = [now, insist ? [] : joined.clashes];
      return clashes.length ? now : joined.value;
    });
    const undo = async () => !(await revise(id, value, before)).clashes.length;
    return { value, clashes, undo };
  }
  async function takeOut(ids: string[]) {
    const times = await Promise.all(ids.map(entry));
    const removed = new Map<string, unknown>();
    const each = (change: (id: string, current: unknown) => unknown) =>
      commit(
        ids.map((id, at) => ({
          collection: name,
          id,
          times: times[at],
          change: (now) => change(id, now),
        })),
      );
    await each((id, current) => void removed.set(id, current));
    return () => each((id, current) => current ?? removed.get(id));
  }

  return {
    name,
    entry,
    update,
    revise,
    takeOut,
    get: async (id) => (await entry(id))?.value,
    list: (prefix) => readAll(name, prefix) as Promise<Entry<T>[]>,
    put: async (id, value) => void (await update(id, () => value)),
    remove: async (id) => void (await update(id, () => undefined)),
    subscribe: (listener) => listen(name, listener),
  };
}

/** An id that no other tab or device will make, so backups merge safely. */
export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
