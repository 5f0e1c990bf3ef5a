import assert from "node:assert/strict";
import { test } from "node:test";
import { ALIKE, aligned, joined, likeness } from "../../docs/widgets/tools/adventures/saved";

const room = (key: string, name: string, count = "2", notes = `About ${name}`) => ({
  ...{ id: name.toLowerCase(), key, name, notes },
  ...{ foes: [{ id: "own:orc", count }], scenario: {} },
});
const text = (...rooms: ReturnType<typeof room>[]) => ({
  ...{ name: "Barrow", rooms },
  creatures: { "own:orc": { name: "Orc" } },
});
const first = text(room("1", "Gate"), room("2", "Hal"), room("3", "Crypt"));

test("a room keeps its id through a new name or a new number", () => {
  const hall = room("3", "Hall", "2", "About Hal");
  const second = text(room("1", "Gate"), room("2", "Stair"), hall, room("4", "Crypt"));
  const ids = aligned(second, first).rooms.map(({ id }) => id);
  assert.deepEqual(ids, ["gate", "stair", "hal", "crypt"]);
  assert.ok(likeness(second, first) > ALIKE);
  assert.ok(
    likeness(text(room("1", "Gate"), room("2", "Pond"), room("3", "Mill")), {
      ...first,
      name: "Other",
    }) < ALIKE,
  );
});

test("a corrected text keeps the referee's edits, and tells of those that it clashes with", () => {
  const own = text(room("1", "Gate", "5"), room("2", "Hal", "6"));
  const second = text(room("1", "Gate", "2", "New"), room("2", "Hal", "3"), room("3", "Crypt"));
  const { value, clashes } = joined(first, second, own);
  assert.deepEqual(value, text(room("1", "Gate", "5", "New"), room("2", "Hal", "6")));
  assert.deepEqual(clashes, ["2. Hal"]);
  assert.equal(joined(first, second, own, false).value.rooms[1]?.foes[0]?.count, "3");
});

test("the same text again changes nothing", () => {
  const own = text(room("1", "Gate", "5"), room("3", "Crypt"), room("", "Added"));
  assert.equal(
    JSON.stringify(joined(first, aligned(first, first), own).value),
    JSON.stringify(own),
  );
});
