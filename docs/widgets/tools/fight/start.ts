/** How any page opens a new fight. */

import { call, navigate } from "../../platform/runtime";
import { commit, newId, readRuleset } from "../../platform/store";
import { readParty } from "../characters/party";
import { mayEnd } from "./ending";
import { ending, fights, reached, readSheets } from "./saved";
import type { SavedFight } from "./types";

export interface Opening {
  name?: string;
  /** The ids of the players' characters: by default, the current party. The dead stay out. */
  party?: string[];
  foes?: { fighter: object; count: number | string }[];
  /** The keys of a group scenario that say how the sides meet, such as `distance` or `morale`. */
  setting?: object;
}

/** Saves it, and gives its id. Who rolls their own dice is as it was in the last fight. */
async function newFight(system: string, { name = "", foes, setting, ...given }: Opening) {
  const party = given.party ?? (await readParty(system)).members.map(({ id }) => id);
  const earlier = await fights.list();
  const stepped = await call("tracker.new", {
    ...{ system, party, foes, setting, ...(await readRuleset(system)) },
    sheets: await readSheets(party),
    real_dice: earlier.at(-1)?.value.state.real_dice,
  });
  const id = newId();
  await mayEnd(earlier, id, stepped.view.summary.party);
  const past = stepped.entry ? [stepped.entry] : [];
  const fight: SavedFight = { ...reached(stepped), name, past, future: [] };
  await commit([
    { collection: fights.name, id, change: () => fight },
    ...ending(earlier, id, fight.summary.party),
  ]);
  return id;
}

let starting: Promise<void> | undefined;

/** Opens it in the tracker. While Python is still loading, more taps start no more fights. */
export function startFight(
  system: string,
  opening: Opening = {},
  show = (id: string) => navigate(`table/fight/#id=${id}`),
): Promise<void> {
  starting ??= newFight(system, opening)
    .then(show)
    .finally(() => {
      starting = undefined;
    });
  return starting;
}
