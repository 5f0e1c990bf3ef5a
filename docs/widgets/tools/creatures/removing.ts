import { call } from "../../platform/runtime";
import { byId, readRuleset } from "../../platform/store";
import { jot } from "../../platform/store/jotted";
import { keep, recall } from "../../platform/store/tab";
import { encounters, standingIn } from "../groups/saved";
import type { Setup } from "../groups/types";
import { creatures } from "./saved";

/** Encounters that use them, saved or still being planned, keep them as they are. Gives the undo. */
export async function removeCreatures(ids: string[], systems: string[]) {
  const own = byId((await creatures.list()).filter(({ id }) => ids.includes(id)));
  for (const system of systems) {
    const { foes } = await call("creatures.foes", { system, ...(await readRuleset(system)), own });
    const last = foes.filter((foe) => foe.id in own);
    for (const saved of await encounters.list()) {
      if (saved.value.system !== system || standingIn(saved.value, last) === saved.value) continue;
      await encounters.update(saved.id, (now) => now && standingIn(now, last));
    }
    const visit = recall<{ setups: Record<string, Setup> }>("groups");
    const setup = visit?.setups[system];
    if (setup)
      keep("groups", { ...visit, setups: { ...visit.setups, [system]: standingIn(setup, last) } });
    for (const id of ids) jot("localStorage", `rated:${system}:${id}`, {});
  }
  return creatures.takeOut(ids);
}
