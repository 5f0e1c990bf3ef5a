import assert from "node:assert/strict";
import { test } from "node:test";
import type { Foe } from "../../docs/widgets/platform/pyrules";
import { fighterOf, reinforced, standingIn, tweaked } from "../../docs/widgets/tools/groups/saved";

const wolf = { name: "Wolf", level: 2, morale: 8 };
const bestiary = (fighter: object) => [{ id: "mine", fighter } as Foe];
const pack = { id: "pack", count: 3, fighter: wolf, creature: "mine" };

test("a band follows its creature in all but its tweaks, and outlives it", () => {
  const fearless = tweaked(pack, { name: "Rabid wolf", level: 2 }, bestiary(wolf));
  const grown = bestiary({ ...wolf, level: 4 });
  assert.deepEqual(fighterOf(fearless, grown), { name: "Rabid wolf", level: 4 });
  assert.deepEqual(fighterOf(fearless, []), { name: "Rabid wolf", level: 2 });
});

test("a creature that is removed leaves its latest stats, and the tweaks, in every band", () => {
  const b = { fighters: [{ ...pack, tweaks: { morale: null } }], targeting: "" };
  const encounter = { name: "Den", b, scenario: {}, later: [{ rest: "none", b }] };
  const left = standingIn(encounter, bestiary({ ...wolf, level: 4 }));
  for (const band of [left.b.fighters[0], left.later[0]?.b.fighters[0]]) {
    assert.deepEqual(band && fighterOf(band, []), { name: "Wolf", level: 4 });
  }
  assert.equal(standingIn(encounter, []), encounter);
});

test("more of the same join their band, and a tweaked band stays apart", () => {
  const more = { ...pack, id: "more", count: 1 };
  const foes = bestiary(wolf);
  assert.deepEqual(reinforced([pack], more, foes), [{ ...pack, count: 4 }]);
  assert.equal(reinforced([tweaked(pack, { ...wolf, level: 3 }, foes)], more, foes).length, 2);
});
