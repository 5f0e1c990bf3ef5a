import assert from "node:assert/strict";
import { test } from "node:test";
import type { Foe } from "../../docs/widgets/platform/pyrules";
import { matching, namedApart, savedAs } from "../../docs/widgets/tools/creatures/saved";

const foe = (name: string, kind: string, summary = "") => ({ name, kind, summary, left_out: "" });
const FOES = [foe("Wolf", "Beasts"), foe("Harpy", "Monsters"), foe("Goûl", "Undead", "paralysis")];
const found = (typed: string) => matching(FOES as Foe[], typed).map(({ name }) => name);

test("a foe is found by any of its words, in the plural and without accents", () => {
  assert.deepEqual(["wolves", "Harpies?", "goul", "undead paraly", "undead wolf"].map(found), [
    ["Wolf"],
    ["Harpy"],
    ["Goûl"],
    ["Goûl"],
    [],
  ]);
  assert.equal(found(" ").length, FOES.length);
});

test("a creature counts as saved only if the very same one is, under its name or a numbered one", () => {
  const own = { a: { name: "Imp", ac: 12 }, b: { name: "Imp 2", ac: 14 } };
  const tried = [12, 14, 16].map((ac) => savedAs(own, { name: "Imp", ac }));
  assert.deepEqual(tried, ["a", "b", undefined]);
  assert.equal(savedAs(own, { name: "Sprite", ac: 12 }), undefined);
});

test("a namesake is numbered, never replaced or skipped, and its name stays within the limit", () => {
  const long = "x".repeat(60);
  const named = (...names: string[]) => names.map((name) => ({ name }));
  assert.deepEqual(
    namedApart(named("imp", "Imp", "Asp", "Asp", long), named("Imp", "Imp 2", long)),
    named("imp 3", "Imp 4", "Asp", "Asp 2", `${long.slice(6)} 2`),
  );
});
