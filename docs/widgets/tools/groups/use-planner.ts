import { useEffect } from "preact/hooks";
import type { EncounterOdds, Foe, Joiner, SavedEncounter } from "../../platform/pyrules";
import { useAnswer } from "../../platform/runtime";
import { type Entry, useRecords } from "../../platform/store";
import { readStorage } from "../../platform/store/web-storage";
import { useParty } from "../characters/party";
import type { Character } from "../characters/types";
import { useOwnCreatures } from "../creatures/saved";
import { useLab } from "../lab/use-lab";
import { useSetup } from "../lab/use-setup";
import { encounters, fromLink, inOrder, isOurs, laterFights, resolved, standingIn } from "./saved";
import type { Setup, System } from "./types";

const NONE: never[] = [];

/** The set-up with everything that it refers to filled in. Without a `party`, stand-ins fight. */
function question(
  setup: Setup,
  party?: Entry<Character>[],
  saved: Entry<SavedEncounter>[] = NONE,
  foes: Foe[] = NONE,
) {
  const { scenario, fights, seed } = setup;
  const a = resolved(setup.a, foes);
  const fighters = party?.map(({ id, value }): Joiner => ({ id, character: value })) ?? a.fighters;
  const later = laterFights(setup, saved, foes).map(({ notes: _, ...fight }) => fight);
  const ids = party && { roster: party.map(({ id }) => id), out: setup.out };
  return {
    a: { ...a, fighters },
    b: resolved(setup.b, foes),
    scenario,
    later,
    fights,
    seed,
    ...ids,
  };
}

/** The encounter being planned, the table's things that it refers to, and its odds, unless `idle`. */
export function usePlanner(systems: [System, ...System[]], opening: EncounterOdds, idle: boolean) {
  const visit = useSetup("groups", systems, fromLink);
  const { system, setup, ruleset } = visit;
  const party = useParty(system.id);
  const records = useRecords(encounters);
  const saved = records.entries.filter(({ value }) => value.system === system.id);

  const creatures = useOwnCreatures();
  const troops = [setup.a, setup.b, ...saved.map(({ value }) => value.b)];
  const used = new Set(troops.flatMap(({ fighters }) => fighters.map((each) => each.creature)));
  const own = Object.fromEntries(Object.entries(creatures.own).filter(([id]) => used.has(id)));
  const converting = Object.keys(own).length ? { system: system.id, ...ruleset, own } : null;
  const converted = useAnswer("creatures.foes", visit.settled ? converting : null);
  const foes = converted.answer ?? NONE;
  // A draft keeps a removed creature as it last was, whichever tab removed it.
  const gone = [...used].filter((id) => id && creatures.loaded && !(id in own));
  useEffect(() => {
    const last = gone.flatMap(
      (id) => readStorage<{ foe: Foe }>("localStorage", `removed:${system.id}:${id}`).foe ?? [],
    );
    if (standingIn(setup, last) !== setup) visit.change((now) => standingIn(now, last));
  }, [setup, gone.join()]);

  const ours = isOurs(setup, party.members);
  const going = inOrder(party.members, setup.order).filter(({ id }) => !setup.out?.includes(id));
  const missing = ![ours ? going : setup.a.fighters, setup.b.fighters].every((it) => it.length);
  const loaded = party.loaded && records.loaded && creatures.loaded;
  const wanted = question(setup, ours ? going : undefined, saved, foes);
  const baked = { asked: question(systems[0].setup), result: opening };
  // Until the store has been read, only the baked result is shown, and nothing is asked.
  const lab = useLab(
    { ...visit, settled: visit.settled && loaded },
    idle || missing || converted.busy ? null : wanted,
    baked,
  );
  return { lab, party, ours, going, saved, foes, missing, side: wanted.a };
}

export type Plan = ReturnType<typeof usePlanner>;
