import { call, navigate } from "../../platform/runtime";
import type { Ruleset } from "../../platform/store";
import type { Character } from "./types";

/** Opens the duel calculator with this character against its usual foe. */
export async function sendToDuel(character: Character, ruleset: Ruleset): Promise<void> {
  navigate(await call("characters.duel", { character, ...ruleset }));
}
