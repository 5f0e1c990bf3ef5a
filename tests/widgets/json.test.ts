import assert from "node:assert/strict";
import { test } from "node:test";
import { rebased } from "../../docs/widgets/platform/json";

test("a trial is its changes on top of the table's rules as they are now", () => {
  const gear = { weapons: { pole: { speed: 2 } } };
  const base = { rulings: { ranks: "a" }, gear };
  const tried = { ...base, numbers: { die: 12 } };
  const now = { rulings: { ranks: "b" }, gear: {}, numbers: { die: 8, "reach-dice": 2 } };
  assert.deepEqual(rebased(base, tried, now), { ...now, numbers: { die: 12, "reach-dice": 2 } });
  assert.equal(rebased(base, tried, structuredClone(base)), tried);
});

test("a weapon on trial stays whole when the table deletes it", () => {
  const maul = (speed: number) => ({ maul: { name: "Maul", speed } });
  assert.deepEqual(rebased(maul(1), maul(2), {}), maul(2));
});
