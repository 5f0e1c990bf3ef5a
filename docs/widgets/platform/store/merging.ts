/** Joins two edits that began from one value. */

import { isGroup } from "../json";

type Group = Record<string, unknown>;

/** A null is an edit too, so it differs here from a key that is left out. */
const equal = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

/** A group's parts by key, or a list's by `id` if each has its own. */
function partsOf(value: unknown): Map<unknown, unknown> | undefined {
  if (isGroup(value)) return new Map(Object.entries(value));
  if (!Array.isArray(value)) return undefined;
  const parts = new Map(value.map((part: Group | null) => [part?.id, part]));
  return parts.size === value.length && !parts.has(undefined) ? parts : undefined;
}

/** Where both changed one part, `value` has mine, and `clashes` its path, such as `b.targeting`. */
export function merged<T>(base: T, mine: T, theirs: T): { value: T; clashes: string[] } {
  const clashes: string[] = [];
  function join(base: unknown, mine: unknown, theirs: unknown, path: unknown[]): unknown {
    if (equal(base, mine) || equal(mine, theirs)) return theirs;
    if (equal(base, theirs)) return mine;
    const [was, ours, others] = [base ?? {}, mine, theirs].map(partsOf);
    if (!was || !ours || !others || Array.isArray(mine) !== Array.isArray(theirs)) {
      clashes.push(path.join("."));
      return mine;
    }
    const parts = [...new Set([...others.keys(), ...ours.keys()])]
      .map((key) => [key, join(was.get(key), ours.get(key), others.get(key), [...path, key])])
      .filter(([, part]) => part !== undefined);
    return Array.isArray(mine) ? parts.map(([, part]) => part) : Object.fromEntries(parts);
  }
  return { value: join(base, mine, theirs, []) as T, clashes };
}
