import assert from "node:assert/strict";
import { test } from "node:test";
import { collection } from "../../docs/widgets/platform/store/collection";
import { RECORDS, SET_ASIDE, withDatabase } from "../../docs/widgets/platform/store/database";
import { seal, unseal } from "../../docs/widgets/platform/store/envelope";
import { commit, count } from "../../docs/widgets/platform/store/records";

const settings = collection<number>("settings");
const adding = (id: string, more: number) => ({
  collection: settings.name,
  id,
  change: (now: number | undefined) => (now ?? 0) + more,
});

test("a record as the first release stored it opens, and a changed or newer one doesn't", () => {
  const stored = { version: 1, created: 5, updated: 6, text: '{"a":1}', sum: 2342405393 };
  const entry = { id: "x", value: { a: 1 }, created: 5, updated: 6 };
  assert.deepEqual(unseal("x", stored), entry);
  assert.deepEqual(seal(entry), stored);
  assert.equal(unseal("x", { ...stored, text: '{"a":2}' }), "damaged");
  assert.equal(unseal("x", { ...stored, version: 2 }), "newer");
});

test("changes to one record build on each other, in one commit or in several at once", async () => {
  assert.deepEqual(await commit([adding("sum", 1), adding("sum", 2)]), [1, 3]);
  await Promise.all([commit([adding("sum", 10)]), commit([adding("sum", 100)])]);
  assert.equal(await settings.get("sum"), 113);
});

test("a record keeps the day it was made, and a restored one both its dates", async () => {
  await commit([{ ...adding("old", 1), times: { created: 5, updated: 6 } }]);
  assert.deepEqual(await settings.entry("old"), { id: "old", value: 1, created: 5, updated: 6 });
  await settings.put("old", 2);
  const [oldest] = await settings.list();
  assert.deepEqual([oldest?.id, oldest?.created], ["old", 5]);
  assert.ok((oldest?.updated ?? 0) > 6);
});

test("records are listed by prefix, counted and removed, each kind apart", async () => {
  const rolls = collection<number>("rolls");
  for (const id of ["a/1", "a/2", "b/1"]) await rolls.put(id, 1);
  await rolls.remove("a/1");
  assert.deepEqual(
    (await rolls.list("a/")).map(({ id }) => id),
    ["a/2"],
  );
  assert.equal(await count("rolls"), 2);
});

test("listeners hear of their own kind only", async () => {
  const heard: unknown[] = [];
  const stop = settings.subscribe((ids) => heard.push(ids));
  await commit([adding("heard", 1)]);
  await collection("fights").put("unheard", 1);
  stop();
  await settings.put("late", 1);
  assert.deepEqual(heard, [["heard"]]);
});

test("a damaged record is set aside before it is written over", async () => {
  const key = ["settings", "torn"];
  await withDatabase((database) => database.put(RECORDS, { version: 1, text: "7" }, key));
  await settings.put("torn", 8);
  const kept = await withDatabase((database) => database.getAll(SET_ASIDE));
  assert.deepEqual(kept, [{ key, stored: { version: 1, text: "7" } }]);
  assert.equal(await settings.get("torn"), 8);
});

const plans = collection<object>("encounters");
const band = (id: string, count: number) => ({ id, count });

test("two edits of one record are both kept, and undoing one leaves the other", async () => {
  const opened = { name: "Ford", bands: [band("a", 1), band("b", 1)] };
  await plans.put("ford", opened);
  const first = await plans.revise("ford", opened, { name: "Weir", bands: [band("a", 1)] });
  const bands = [band("a", 4), band("b", 1), band("c", 2)];
  const second = await plans.revise("ford", opened, { ...opened, bands });
  assert.deepEqual(second.value, { name: "Weir", bands: [band("a", 4), band("c", 2)] });
  assert.ok(await second.undo());
  assert.deepEqual(await plans.get("ford"), first.value);
});

test("edits that clash save nothing until the user insists", async () => {
  const opened = { name: "Ford", far: 1, bands: [band("a", 1)] };
  const theirs = { name: "Weir", far: 1, bands: [band("a", 2)] };
  const mine = { name: "Ford", far: 9, bands: [band("a", 3)] };
  await plans.put("ford", theirs);
  const { value, clashes } = await plans.revise("ford", opened, mine);
  assert.deepEqual([value, clashes], [theirs, ["bands.a.count"]]);
  const insisted = await plans.revise("ford", opened, mine, true);
  assert.deepEqual(insisted.value, { ...mine, name: "Weir" });
  await plans.put("ford", { ...mine, far: 5 });
  assert.equal(await insisted.undo(), false);
});
