// What one tab keeps through Back and reload.
import { jot, jotted } from "./jotted";

const VERSION = 1;

export function recall<T>(name: string): T | undefined {
  const { version, page } = jotted<{ version: number; page: T }>("sessionStorage", name);
  return version === VERSION ? page : undefined;
}

export const keep = (name: string, page: unknown): void =>
  jot("sessionStorage", name, { version: VERSION, page });
