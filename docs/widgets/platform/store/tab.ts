// What one tab keeps through Back and reload.
import { readStorage, writeStorage } from "./web-storage";

const VERSION = 1;

export function recall<T>(name: string): T | undefined {
  const { version, page } = readStorage<{ version: number; page: T }>("sessionStorage", name);
  return version === VERSION ? page : undefined;
}

export const keep = (name: string, page: unknown): void =>
  writeStorage("sessionStorage", name, { version: VERSION, page });
