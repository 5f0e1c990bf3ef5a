/** Tests of JSON values, and changes to them. */

/** Alike when written out, keys in order. Left out is the same as null. */
export const same = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one ?? null) === JSON.stringify(other ?? null);

export const isGroup = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** `now`, with each change that made `changed` out of `base`. */
export function rebased(base: unknown, changed: unknown, now: unknown): unknown {
  if (same(base, now)) return changed;
  if (same(base, changed)) return now;
  const groups = [base ?? {}, changed ?? {}, now];
  if (!groups.every(isGroup)) return changed;
  const keys = Object.keys(Object.assign({}, ...groups));
  const parts = keys.map((key) => [
    key,
    rebased(groups[0]?.[key], groups[1]?.[key], groups[2]?.[key]),
  ]);
  return Object.fromEntries(parts.filter(([, value]) => value !== undefined));
}
