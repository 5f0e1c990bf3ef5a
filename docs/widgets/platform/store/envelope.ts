/** How one record is stored: its JSON text, a format version and a checksum. */

const VERSION = 1;

/** A record with its id, and its times in milliseconds since 1970. */
export interface Entry<T> {
  id: string;
  value: T;
  created: number;
  updated: number;
}

/** Records as a request holds them. */
export const byId = <T>(entries: Entry<T>[]): Record<string, T> =>
  Object.fromEntries(entries.map(({ id, value }) => [id, value]));

interface Envelope {
  version: number;
  created: number;
  updated: number;
  text: string;
  sum: number;
}

/** FNV-1a. It finds damage without the store having to know any record's shape. */
export function checksum(text: string): number {
  let sum = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) sum = Math.imul(sum ^ text.charCodeAt(at), 0x01000193);
  return sum >>> 0;
}

export function seal({ value, created, updated }: Entry<unknown>): Envelope {
  const text = JSON.stringify(value);
  return { version: VERSION, created, updated, text, sum: checksum(text) };
}

export function unseal(id: string, stored: unknown): Entry<unknown> | "damaged" | "newer" {
  const { version, created, updated, text, sum } = (stored ?? {}) as Partial<Envelope>;
  if (typeof version === "number" && version > VERSION) return "newer";
  if (version !== VERSION || typeof text !== "string" || sum !== checksum(text)) return "damaged";
  if (typeof created !== "number" || typeof updated !== "number") return "damaged";
  try {
    return { id, value: JSON.parse(text), created, updated };
  } catch {
    return "damaged";
  }
}
