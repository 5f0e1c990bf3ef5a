/** Parties as today's tools expect them, from what earlier releases stored. */

import type { Parties } from "../../platform/pyrules";
import type { Entry } from "../../platform/store";
import { FOES, placed } from "./places";
import type { Character } from "./types";

/** Release 1 saved ready opponents as characters, marked only by these notes. Never edit them. */
const NOTES = [
  "Feeble up close, but its rare hits with a sling are deadly.",
  "A pitchfork, and one good round before you get past it.",
  "Quick once inside your guard, and never runs.",
  "Wants your purse, not a fair fight.",
  "Dangerous until you close the gap.",
  "Keeps the reach die while the line holds.",
  "Aims, then punches through armor.",
  "All attack and no armor.",
  "Brings a mace for people in plate.",
  "Best met with a long weapon, in the first round.",
  "Shrugs off small blows. Call the torso.",
  "Swings a tree. Its hide counts as chain.",
  "Hard to hit, and falls to any blow that lands.",
  "Has one good swing before the stool breaks.",
  "Whips a chain around your shield.",
  "Weak when cornered by a knife.",
  "One terrible shot, then a turn to reload.",
  "Hooks your shield away and hides behind another.",
  "Runs mail through, but is helpless against plate.",
  "Easy to hit and slow to die. Its hide counts as a gambeson.",
  "Plate, a tall shield and dice to spare.",
];

/** With those opponents among the foes. It is the same `setup` if there are none to place. */
export function upgraded(setup: Parties, characters: Entry<Character>[]): Parties {
  const foes = characters
    .filter(({ id, value }) => !setup.places[id] && NOTES.some((it) => value.notes.includes(it)))
    .map(({ id }) => id);
  return foes.length ? placed(setup, foes, FOES) : setup;
}
