import type { EncounterOdds } from "../../platform/pyrules";
import { Frame } from "../lab/frame";
import { NewEncounter, SaveAndRun, SavedEncounters } from "./keeping";
import { LaterFights } from "./later";
import { HowMany } from "./most";
import { PartyCard } from "./party";
import { Headline, Results } from "./results";
import { Settings } from "./settings";
import { TroopCard } from "./troop";
import type { System } from "./types";
import { usePlanner } from "./use-planner";

export default function Encounters(baked: {
  systems: [System, ...System[]];
  opening: EncounterOdds;
}) {
  const plan = usePlanner(baked.systems, baked.opening, false);
  const { lab, missing } = plan;
  const setup = (
    <>
      <SavedEncounters plan={plan} />
      <div class="wp-stack">
        <Headline lab={lab} missing={missing} />
        <div class="wp-columns" key={lab.system.id}>
          <PartyCard plan={plan} />
          <TroopCard plan={plan} side="b" actions={<NewEncounter plan={plan} />}>
            {!missing && <HowMany plan={plan} />}
          </TroopCard>
        </div>
        <Settings plan={plan} />
        <LaterFights plan={plan} />
        <SaveAndRun plan={plan} />
      </div>
    </>
  );
  return (
    <Frame lab={lab} setup={setup} empty={missing}>
      <Results odds={lab.shown} titles={lab.system.titles} />
    </Frame>
  );
}
