import { Disclosure, useShowing } from "../../kit";
import type { EncounterOdds } from "../../platform/pyrules";
import { useAddress } from "../../platform/runtime";
import { useRecords } from "../../platform/store";
import { SavedAdventures } from "../adventures/list";
import { Overview } from "../adventures/overview";
import { ADDRESS, adventures } from "../adventures/saved";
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
  const { hash, go } = useAddress();
  const { entries, loaded } = useRecords(adventures);
  const wanted = hash.startsWith(ADDRESS) ? hash.slice(ADDRESS.length) : null;
  const open = entries.find(({ id }) => id === wanted);
  const plan = usePlanner(baked.systems, baked.opening, Boolean(wanted && (open || !loaded)));
  const { lab, missing } = plan;
  useShowing("adventure", Boolean(open));
  if (open) {
    return (
      <Overview
        key={open.id}
        plan={plan}
        id={open.id}
        adventure={open.value}
        leave={() => go("")}
      />
    );
  }
  const setup = (
    <>
      <SavedAdventures entries={entries} onOpen={(id) => go(ADDRESS + id)} />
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
        {lab.setup.notes && (
          <Disclosure summary="Notes">
            <p class="wp-room__notes">{lab.setup.notes}</p>
          </Disclosure>
        )}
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
