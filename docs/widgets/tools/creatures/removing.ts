import { call } from "../../platform/runtime";
import { byId, readRuleset } from "../../platform/store";
import { writeStorage } from "../../platform/store/web-storage";
import { encounters, standingIn } from "../groups/saved";
import { creatures } from "./saved";

/** Encounters that use them, saved or being planned in any tab, keep them as they are. Gives the undo. */
export async function removeCreatures(ids: string[], systems: string[]) {
  const own = byId((await creatures.list()).filter(({ id }) => ids.includes(id)));
  for (const system of systems) {
    const foes = await call("creatures.foes", { system, ...(await readRuleset(system)), own });
    const last = foes.filter((foe) => foe.id in own);
    for (const saved of await encounters.list()) {
      if (saved.value.system !== system || standingIn(saved.value, last) === saved.value) continue;
      await encounters.update(saved.id, (now) => now && standingIn(now, last));
    }
    for (const foe of last) writeStorage("localStorage", `removed:${system}:${foe.id}`, { foe });
    for (const id of ids) writeStorage("localStorage", `rated:${system}:${id}`, {});
  }
  return creatures.takeOut(ids);
}
