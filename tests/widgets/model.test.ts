// Two tabs over one database that fails. Whatever was entered stays, unless the user let it go.
import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { test } from "node:test";
import type * as Store from "./tab";

type Tab = typeof Store;
type Value = Record<string, unknown>;

function openTab(): Tab {
  const path = resolve(".cache/tests/tab.cjs");
  const load = createRequire(path);
  delete load.cache[path];
  return load(path);
}

/** The name of the error that each kind of request now throws, if any. */
const failing = { reads: "", writes: "" };
const METHODS = { reads: ["get", "getAll", "getAllKeys"], writes: ["put"] } as const;
for (const kind of ["reads", "writes"] as const) {
  for (const method of METHODS[kind]) {
    const real = IDBObjectStore.prototype[method] as (...given: unknown[]) => never;
    IDBObjectStore.prototype[method] = function (...given: unknown[]) {
      if (failing[kind]) throw new DOMException("Failed", failing[kind]);
      return real.apply(this, given);
    };
  }
}

async function afresh(): Promise<[Tab, Tab]> {
  Object.assign(failing, { reads: "", writes: "" });
  const tab = openTab();
  await tab.withDatabase((it) => Promise.all([it.clear(tab.RECORDS), it.clear(tab.SET_ASIDE)]));
  return [tab, openTab()];
}

const UNREAD = /could not read your saved data/;
const READ_ERRORS = ["UnknownError", "NotReadableError", "AbortError", "InvalidStateError"];
const NAMED = ["characters", "creatures", "encounters"] as const;
const entriesIn = (value: unknown) => JSON.stringify(value ?? null).match(/entry-\d+/g) ?? [];

async function session(seed: number, seen: Set<string>) {
  const random = (below: number) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * below);
  };
  const pick = <T>(from: readonly T[]) => from[random(from.length)] as T;
  const tabs = await afresh();
  const disk = openTab();
  const owed = new Set<string>();
  const letGo = (value: unknown) => entriesIn(value).map((each) => owed.delete(each));
  const owe = (value: unknown) => entriesIn(value).map((each) => owed.add(each));
  let entered = 0;
  const entry = () => `entry-${++entered}`;
  const blank = { system: "parry", name: "Thing" };
  const editors: { tab: Tab; kind: (typeof NAMED)[number]; id: string; opened?: Value }[] = [];
  const files: Awaited<ReturnType<Tab["everything"]>>[] = [];
  const values = async (tab: Tab) =>
    Object.values(await tab.everything()).map((all) => all.map(({ id, value }) => [id, value]));
  await disk.collection("fights").put("fight", { state: "start" });
  await disk.collection("characters").put("fighter", { at: "start" });

  async function open(tab: Tab) {
    const [kind, id] = [pick(NAMED), pick(["a", "b"])];
    editors.push({ tab, kind, id, opened: await tab.collection<Value>(kind).get(id) });
  }

  /** From a page or a link that may be long out of date. */
  async function edit(any: Tab) {
    if (!editors.length || random(2)) await open(any);
    const editor = pick(editors.slice(-4));
    const { tab, kind, id, opened } = editor;
    const [field, typed] = [pick(["x", "y", "z"]), entry()];
    const edited = { ...blank, ...opened, [field]: typed };
    let { value, clashes } = await tab.collection<Value>(kind).revise(id, opened, edited);
    if (clashes.length) {
      seen.add("asked");
      if (random(2)) return;
      const shown = value;
      ({ value } = await tab.collection<Value>(kind).revise(id, opened, edited, true));
      for (const part of clashes) letGo(shown?.[part]);
    }
    letGo(opened?.[field]);
    owe(typed);
    editor.opened = value;
  }

  async function remove(tab: Tab) {
    const from = tab.collection(pick(NAMED));
    const shown = (await from.list()).filter(({ id }) => id !== "fighter" && random(2));
    const undo = await from.takeOut(shown.map(({ id }) => id));
    await (random(2) ? undo() : letGo(shown));
  }

  async function link(tab: Tab) {
    const sent = { ...blank, x: entry() };
    await tab.addCharacters([sent as never]);
    owe(sent);
  }

  async function rule(tab: Tab) {
    const typed = entry();
    await tab
      .collection<Value>("rulings")
      .update("parry", (now) => ({ ...now, [`r${entered}`]: typed }));
    owe(typed);
  }

  async function backUp(tab: Tab) {
    const { fights: _, characters = [], ...rest } = await tab.everything();
    assert.ok(characters.length, "a backup is whole or fails");
    files.push({ ...rest, characters: characters.filter(({ id }) => id !== "fighter") });
  }

  async function restore(tab: Tab) {
    if (!files.length) return;
    const [before, prefer] = [await values(tab), pick(["mine", "file"] as const)];
    const steps = await tab.plan(pick(files), await tab.everything(), async () => undefined);
    const undo = await tab.bringIn(steps, prefer, 60);
    if (undo && !random(3)) {
      seen.add("undone");
      if (!(await undo()) && !tabs.some((it) => it.hasUnsaved() || it.troubles.size)) {
        assert.deepEqual(await values(tab), before);
      }
    }
    if (prefer === "file")
      letGo(
        steps
          .filter((it) => tab.isDifferent(it) && it.collection !== "rulings")
          .map(({ mine }) => mine),
      );
  }

  async function fight(tab: Tab) {
    const at = `step ${++entered}`;
    await tab.saveStep({
      id: "fight",
      before: (await tab.collection("fights").get("fight")) as never,
      read: { fighter: (await tab.collection("characters").get("fighter")) as never },
      after: () => ({ state: at }) as never,
      written: { fighter: { at } as never },
      also: [],
    });
  }

  const retry = (tab: Tab) => tab.tryAgain();
  const actions = [open, edit, edit, edit, remove, link, rule, backUp, restore, fight, retry];
  for (let turn = 0; turn < 60; turn++) {
    if (!random(6)) failing.writes = pick(["", "", "QuotaExceededError", "UnknownError"]);
    failing.reads = random(8) ? "" : pick(READ_ERRORS);
    await pick(actions)(pick(tabs)).catch((error: Error) => {
      if (!failing.reads || !UNREAD.test(error.message)) throw error;
      seen.add("refused");
    });
    failing.reads = "";
    if (tabs.some((tab) => tab.hasUnsaved())) seen.add("held");
    const stored = await disk.collection<Value>("fights").get("fight");
    assert.equal(stored?.state, (await disk.collection<Value>("characters").get("fighter"))?.at);
  }

  failing.writes = "";
  for (const tab of tabs) await tab.tryAgain();
  assert.ok(!tabs.some((tab) => tab.hasUnsaved()));
  const told = tabs.some(({ troubles }) => troubles.has("clashed"));
  if (told) seen.add("clashed");
  const kept = entriesIn([await disk.everything(), told && (await disk.recoverable())]) as string[];
  assert.deepEqual(
    [...owed].filter((each) => !kept.includes(each)),
    [],
  );
}

test("whatever was entered is still there, or the user was asked", async () => {
  const seen = new Set<string>();
  for (let seed = 1; seed <= Number(process.env.WP_SESSIONS ?? 20); seed++) {
    await session(seed * 7919, seen).catch((cause) => {
      throw new Error(`Seed ${seed} failed`, { cause });
    });
  }
  assert.deepEqual([...seen].sort(), ["asked", "clashed", "held", "refused", "undone"]);
});

for (const error of [...READ_ERRORS, "SecurityError"]) {
  test(`a read that fails is no empty answer, backup or base for a change: ${error}`, async () => {
    const [tab] = await afresh();
    const notes = tab.collection<string[]>("notes");
    await notes.put("parry", ["ours"]);
    failing.reads = error;
    await assert.rejects(notes.get("parry"), UNREAD);
    await assert.rejects(notes.list(), UNREAD);
    await assert.rejects(tab.count("notes"), UNREAD);
    await assert.rejects(
      notes.update("parry", (now = []) => [...now, "more"]),
      UNREAD,
    );
    await tab.downloadBackup();
    failing.reads = "";
    await tab.tryAgain();
    assert.deepEqual([await notes.get("parry"), await tab.backupTimes.list()], [["ours"], []]);
  });
}

test("when there is room again, the next change takes all that was held with it", async () => {
  const [tab, other] = await afresh();
  failing.writes = "QuotaExceededError";
  for (const id of ["a", "b"]) await tab.collection("creatures").put(id, { id });
  failing.writes = "";
  await tab.collection("rolls").put("roll", 1);
  assert.deepEqual(
    [await other.count("creatures"), tab.hasUnsaved(), tab.troubles.size],
    [2, false, 0],
  );
});

test("deleting a held record spares what another tab has stored there meanwhile", async () => {
  const [tab, other] = await afresh();
  failing.writes = "QuotaExceededError";
  await tab.collection("creatures").put("a", { x: 1 });
  failing.writes = "";
  await other.collection("creatures").put("a", { y: 2 });
  await tab.collection("creatures").takeOut(["a"]);
  assert.deepEqual(await other.collection("creatures").get("a"), { y: 2 });
});
