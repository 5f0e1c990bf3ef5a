import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { everything, sumOf } from "../../docs/widgets/platform/store/backup";
import { collection } from "../../docs/widgets/platform/store/collection";
import { RECORDS, withDatabase } from "../../docs/widgets/platform/store/database";
import {
  type FileRecords,
  bringIn as importing,
  type Prefer,
  plan,
} from "../../docs/widgets/tools/backup/merge";
import { readParty } from "../../docs/widgets/tools/characters/party";
import { AWAY } from "../../docs/widgets/tools/characters/places";
import { roster } from "../../docs/widgets/tools/characters/saved";
import { fights, hasEnded } from "../../docs/widgets/tools/fight/saved";
import { character } from "./characters";

const released = (name: string): FileRecords =>
  JSON.parse(readFileSync(`tests/released/${name}.json`, "utf8")).records;

/** Stands in for Python, with one of its rules. */
async function judge(kind: string, { value }: { value: unknown }) {
  const { "arms-from": arms = 4, "torso-from": torso = 6 } = value as Record<string, number>;
  return kind === "numbers" && torso <= arms ? "The torso must be above the arms." : undefined;
}

let undo: (() => Promise<boolean>) | undefined;

async function bringIn(file: FileRecords, prefer: Prefer = "mine") {
  const steps = await plan(file, await everything(), judge);
  undo = await importing(steps, prefer, 60);
  return steps.map(({ fate }) => fate);
}

beforeEach(() => withDatabase((database) => database.clear(RECORDS)));

test("the first release's backup comes in whole, with its dates", async () => {
  const file = released("backup-1");
  await bringIn(file);
  const stored = await everything();
  for (const [name, records] of Object.entries(file)) assert.deepEqual(stored[name], records);
  assert.ok((await bringIn(file)).every((fate) => fate === "same"));
});

test("a backup of version 2 keeps its sums, and brings its parties", async () => {
  const file = released("backup-2");
  for (const record of Object.values(file).flat()) {
    assert.equal(sumOf(record), (record as { sum?: number }).sum);
  }
  await bringIn(file);
  const { name, members } = await readParty("parry");
  assert.deepEqual([name, members.map(({ value }) => value.name)], ["Tuesdays", ["Pilgrim"]]);
  assert.deepEqual((await readParty("injury")).members, []);
});

test("a twin gets a name of its own, stays out of the party, and comes in only once", async () => {
  const name = "x".repeat(60);
  await roster.put("a", character(name, { level: 5 }));
  const file = { characters: [{ id: "a", value: character(name), created: 1e12, updated: 1e12 }] };
  assert.deepEqual([await bringIn(file), await bringIn(file)], [["differs"], ["copied"]]);
  const party = await readParty("parry");
  const [twin, ...others] = party.at(AWAY);
  assert.deepEqual([party.members.map(({ value }) => value.level), others], [[5], []]);
  assert.match(twin?.value.name ?? "", /^x+ \(backup, Sep \d, .*\)$/);
  assert.equal(twin?.value.name.length, 60);
});

test("an unnamed fight's twin is named for who is in it", async () => {
  const fight = { name: "", summary: { title: "Bo against Bandit" }, state: {}, past: [] };
  await fights.put("f", { ...fight, past: [1] } as never);
  await bringIn({ fights: [{ id: "f", value: fight }] });
  const names = (await fights.list()).map(({ value }) => value.name);
  assert.deepEqual(names, ["", "Bo against Bandit (backup)"]);
});

for (const [prefer, modifiers] of [
  ["mine", "glog"],
  ["file", "5e"],
] as const) {
  test(`rulings join one by one, and a clash goes to ${prefer}`, async () => {
    const rulings = collection("rulings");
    await rulings.put("parry", { modifiers: "glog", buckler: "sunder" });
    const value = { modifiers: "5e", criticals: "plain" };
    await bringIn({ rulings: [{ id: "parry", value }] }, prefer);
    assert.deepEqual(await rulings.get("parry"), {
      modifiers,
      buckler: "sunder",
      criticals: "plain",
    });
  });
}

test("the order of keys is no difference", async () => {
  await collection("settings").put("s", { a: 1, b: 2 });
  assert.deepEqual(await bringIn({ settings: [{ id: "s", value: { b: 2, a: 1 } }] }), ["same"]);
});

test("house notes from a backup join ours, and come in only once", async () => {
  const [ours, shared, theirs] = ["Ours", "Shared", "Theirs"].map((text) => ({ text }));
  const file = { notes: [{ id: "parry", value: [shared, theirs] }] };
  await collection("notes").put("parry", [ours, shared]);
  await bringIn(file, "file");
  assert.deepEqual(await collection("notes").get("parry"), [ours, shared, theirs]);
  assert.deepEqual(await bringIn(file), ["same"]);
});

test("after keeping both, the file's version can still be used, and that can be undone", async () => {
  await roster.put("a", character("Ana", { level: 5 }));
  const file = { characters: [{ id: "a", value: character("Ana") }] };
  await bringIn(file);
  await bringIn(file);
  assert.equal(undo as unknown, undefined);
  await bringIn(file, "file");
  assert.equal((await roster.get("a"))?.level, 1);
  assert.equal(await undo?.(), false);
  assert.equal((await roster.get("a"))?.level, 5);
});

test("undoing an import leaves a copy that was edited since, still out of the party", async () => {
  await roster.put("a", character("Ana", { level: 5 }));
  await bringIn({ characters: ["a", "b"].map((id) => ({ id, value: character("Ana") })) });
  const [twin] = (await readParty("parry")).at(AWAY);
  await roster.put(twin?.id ?? "", character("Edited"));
  assert.equal(await undo?.(), true);
  const party = await readParty("parry");
  assert.deepEqual([party.members.length, party.at(AWAY)[0]?.value.name], [1, "Edited"]);
});

for (const since of ["was played on", "gave way to another"]) {
  test(`an older backup's fight is tied to nobody, when ours ${since}`, async () => {
    const file = released("fights-2");
    await bringIn(file);
    await roster.update("ana", (now) => now && { ...now, level: 2 });
    const ours = { ...(await fights.get("injury-fight")), name: "Ours" } as never;
    const id = since === "was played on" ? "injury-fight" : "next";
    await fights.remove("injury-fight");
    await fights.put(id, ours);
    await bringIn(file);
    const all = await fights.list();
    const tied = all.filter(({ value }) => value.summary.party.includes("ana"));
    assert.deepEqual(
      tied.map((each) => [each.id, hasEnded(each, all)]),
      [[id, false]],
    );
    const copy = all.find(({ value }) => value.name.includes("(backup"))?.value;
    assert.ok(copy?.ended && copy.past.every(({ fixed }) => fixed));
    assert.doesNotMatch(JSON.stringify(copy.state), /"source"/);
  });
}

for (const [prefer, theirs, expected] of [
  ["mine", { "arms-from": 5 }, { "torso-from": 5 }],
  ["file", { "arms-from": 5 }, { "arms-from": 5 }],
  ["mine", { "arms-from": 3 }, { "torso-from": 5, "arms-from": 3 }],
] as const) {
  test(`numbers join only if that is legal: ${prefer}, ${JSON.stringify(theirs)}`, async () => {
    await collection("numbers").put("injury", { "torso-from": 5 });
    await bringIn({ numbers: [{ id: "injury", value: theirs }] }, prefer);
    assert.deepEqual(await collection("numbers").get("injury"), expected);
  });
}
