import assert from "node:assert/strict";
import { test } from "node:test";
import { roster } from "../../docs/widgets/tools/characters/saved";
import { ending, fights, hasEnded, saveStep, underWay } from "../../docs/widgets/tools/fight/saved";

const sheet = (damage: number) => ({ system: "parry", condition: { damage } }) as never;
const fight = (round: number, party = ["ana"], ended = false) =>
  ({ state: { round }, summary: { party }, ended }) as never;
const entry = (id: string, created: number, value: never) => ({ id, created, updated: 9, value });

const step = () =>
  saveStep({
    id: "cave",
    before: fight(1),
    read: { ana: sheet(0) },
    after: () => fight(2),
    written: { ana: sheet(3) },
    also: [],
  });

for (const [meanwhile, stored, expected] of [
  ["nothing has changed", [fight(1), sheet(0)], [true, fight(2), sheet(3)]],
  ["the sheet was edited", [fight(1), sheet(1)], [false, fight(1), sheet(1)]],
  ["another tab played on", [fight(5), sheet(0)], [false, fight(5), sheet(0)]],
] as const) {
  test(`a step stores the fight and its sheets together or not at all: ${meanwhile}`, async () => {
    await fights.put("cave", stored[0]);
    await roster.put("ana", stored[1]);
    assert.deepEqual([await step(), await fights.get("cave"), await roster.get("ana")], expected);
  });
}

test("the tracker returns to the fight played last, unless that has a verdict", () => {
  const played = (id: string, updated: number, status: string, ended = false) => ({
    ...entry(id, 1, { summary: { party: [id], status }, ended } as never),
    updated,
  });
  const all = [
    played("a", 1, "Round 2"),
    played("b", 2, "Round 1"),
    played("c", 3, "Round 1", true),
  ];
  assert.equal(underWay(all), "b");
  assert.equal(underWay([...all, played("d", 4, "The foes win.")]), undefined);
});

test("of the open fights that share a character only the latest goes on, even after an import", () => {
  const [old, twin, later, apart] = [
    entry("a", 1, fight(1)),
    entry("b", 2, fight(1)),
    entry("c", 2, fight(1)),
    entry("d", 0, fight(1, ["bo"])),
  ];
  const all = [old, twin, later, apart, entry("e", 3, fight(1, ["ana"], true))];
  const open = all.filter((each) => !hasEnded(each, all)).map(({ id }) => id);
  assert.deepEqual(open, ["b", "d"]);
  const ended = ending(all, "a", ["ana"]).map(({ id }) => id);
  assert.deepEqual(ended, ["b", "c"]);
});
