/** Pages as Python set them for this table, kept so that the next visit needs no Python. */

import type { NotedRules, SetPage } from "../../platform/pyrules";
import { call, site } from "../../platform/runtime";
import { BOTH } from "../../platform/store/early";
import { isCustom, readRuleset, tableNotes } from "../../platform/store/ruleset";
import { readStorage, writeStorage } from "../../platform/store/web-storage";

type Tables = Record<string, NotedRules>;

/** What a page is set from: each of these systems' ruleset and notes. Null if all is as baked. */
export async function tablesOf(systems: string[]): Promise<Tables | null> {
  let own = false;
  const tables: Tables = {};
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
const stamp = (tables: Tables) => JSON.stringify([site().build, tables]);

export function shelved(page: string, tables: Tables): SetPage | undefined {
  const kept = readStorage<{ stamp: string; set: SetPage }>("localStorage", `page:${page}`);
  return kept.stamp === stamp(tables) && !site().preview ? kept.set : undefined;
}

export async function typeset(page: string, tables: Tables, signal: AbortSignal) {
  const set = await call("book.page", { page, tables }, { signal });
  writeStorage("localStorage", `page:${page}`, { stamp: stamp(tables), set });
  return set;
}
