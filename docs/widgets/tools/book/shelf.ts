/** Pages as Python set them for this table, kept so that the next visit needs no Python. */

import type { SetPage } from "../../platform/pyrules";
import { call, site } from "../../platform/runtime";
import { BOTH } from "../../platform/store/early";
import { isCustom, readRuleset, tableNotes } from "../../platform/store/ruleset";
import { readStorage, writeStorage } from "../../platform/store/web-storage";

/** What a page is set from: each of these systems' ruleset and notes. Null if all is as baked. */
export async function tablesOf(systems: string[]): Promise<Record<string, object> | null> {
  let own = false;
  const tables: Record<string, object> = {};
  for (const system of systems) {
    const kept = [tableNotes.get(BOTH), tableNotes.get(system)];
    const [ruleset, ...lists] = await Promise.all([readRuleset(system), ...kept]);
    const notes = lists.flatMap((list) => list ?? []);
    own ||= notes.length > 0 || isCustom(system, ruleset);
    tables[system] = { ...ruleset, notes: [...(site().notes[system] ?? []), ...notes] };
  }
  return own ? tables : null;
}

// The build stands for a format version: a page that another one set is never read.
const stamp = (tables: object) => JSON.stringify([site().build, tables]);

export function shelved(page: string, tables: object): SetPage | undefined {
  const kept = readStorage<{ stamp: string; set: SetPage }>("localStorage", `page:${page}`);
  return kept.stamp === stamp(tables) && !site().preview ? kept.set : undefined;
}

export async function typeset(page: string, tables: object, signal: AbortSignal) {
  const set = await call("book.page", { page, tables }, { signal });
  writeStorage("localStorage", `page:${page}`, { stamp: stamp(tables), set });
  return set;
}
