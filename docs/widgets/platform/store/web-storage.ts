/** Small things that a script can read at once. Blocked or full storage loses only a convenience. */

import { namespace } from "./namespace";

type Place = "localStorage" | "sessionStorage";

export function readStorage<T>(place: Place, name: string): Partial<T> {
  try {
    return JSON.parse(globalThis[place].getItem(`${namespace()}:${name}`) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

export function writeStorage(place: Place, name: string, value: unknown): void {
  try {
    globalThis[place].setItem(`${namespace()}:${name}`, JSON.stringify(value));
  } catch {}
}
