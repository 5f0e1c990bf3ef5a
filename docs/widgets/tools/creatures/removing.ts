import { toast } from "../../kit";
import type { Foe } from "../../platform/pyrules";
import { call } from "../../platform/runtime";
import { readRuleset } from "../../platform/store";
import { jot } from "../../platform/store/jotted";
import { keep, recall } from "../../platform/store/tab";
import { encounters, standingIn } from "../groups/saved";
import type { Setup } from "../groups/types";
import { creatures } from "./saved";

/** Encounters that use it, saved or still being planned, keep it as it is now. */
export async function removeCreature({ id, name }: Foe, systems: string[]) {
  const own = { [id]: await creatures.get(id) };
  for (const system of systems) {
    const { foes } = await call("creatures.foes", { system, ...(await readRuleset(system)), own });
    const last = foes.filter((foe) => foe.id === id);
    for (const saved of await encounters.list()) {
      if (saved.value.system !== system || standingIn(saved.value, last) === saved.value) continue;
      await encounters.update(saved.id, (now) => now && standingIn(now, last));
    }
    const visit = recall<{ setups: Record<string, Setup> }>("groups");
    const setup = visit?.setups[system];
    if (setup)
      keep("groups", { ...visit, setups: { ...visit.setups, [system]: standingIn(setup, last) } });
    jot("localStorage", `rated:${system}:${id}`, {});
  }
  toast(`Removed ${name}.`, await creatures.takeOut([id]));
}
