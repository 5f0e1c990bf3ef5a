/** Which of the table's own rules are stored, noted where a script can read it before first paint. */

import type { TableTitle } from "../pyrules";
import { readStorage, writeStorage } from "./web-storage";

/** The collections that hold a table's own rules, each with one record for a system. */
export const OWN_RULES = ["rulings", "numbers", "gear", "notes"] as const;

/** The id of the notes that open both books. */
export const BOTH = "both";

const isEmpty = (value: unknown): boolean =>
  !value || (typeof value === "object" && !Object.keys(value).length);

/** Such as `parry:gear`. */
export function storedRules(): string[] {
  const { own, rulings } = readStorage<{ own: string[]; rulings: object }>(
    "localStorage",
    "rulings",
  );
  if (Array.isArray(own)) return own;
  // Version 1 was a copy of the rulings themselves.
  const changed = Object.entries(rulings ?? {}).filter(([, chosen]) => !isEmpty(chosen));
  return changed.map(([system]) => `${system}:rulings`);
}

export function storedTitle(): string {
  const { version, title = "" } = readStorage<TableTitle>("localStorage", "title");
  return version === 1 ? String(title).trim() : "";
}

export function noteRules(collection: string, system: string, value: unknown): void {
  if (collection === "titles") writeStorage("localStorage", "title", value ?? {});
  if (!OWN_RULES.some((name) => name === collection)) return;
  const token = `${system}:${collection}`;
  const stored = storedRules();
  if (stored.includes(token) !== isEmpty(value)) return;
  const own = isEmpty(value) ? stored.filter((each) => each !== token) : [...stored, token];
  writeStorage("localStorage", "rulings", { version: 2, own });
}
