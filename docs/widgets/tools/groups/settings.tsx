import { Check, KindBadge, NumberField, Segmented, Select, TextField } from "../../kit";
import { Fold, problemAt, type Values } from "../../kit/fighter";
import { SIDES } from "../duel/types";
import { Meeting } from "../lab/meeting";
import type { Planner } from "./types";

export function Settings({ lab }: { lab: Planner }) {
  const { system, setup, set, fault } = lab;
  const { scenario } = setup;

  const meet = (part: Values) => {
    const keys = Object.entries({ ...scenario, ...part });
    set({ scenario: Object.fromEntries(keys.filter(([key, on]) => on || !(key in part))) });
  };
  const sides = SIDES.map((side) => ({ value: side, label: system.titles[side] }));
  return (
    <div>
      <div class="wp-columns wp-switches">
        <Segmented
          label="Taken by surprise"
          value={String(scenario.surprised ?? "")}
          options={[{ value: "", label: "Nobody" }, ...sides]}
          onChange={(surprised) => meet({ surprised })}
        />
        <Check
          label="Foes check morale"
          hint={
            <>
              Like surprise, a <KindBadge kind="supplement" />
            </>
          }
          checked={Boolean(scenario.morale)}
          onChange={(morale) => meet({ morale })}
        />
      </div>
      <Meeting
        lab={lab}
        scenario={scenario}
        sides={system.titles}
        onChange={(to) => set({ scenario: to })}
      />
      <Fold
        summary="Targeting, number of fights and seed"
        faulty={Boolean(problemAt(fault, "fights") ?? problemAt(fault, "seed"))}
      >
        <div class="wp-fields">
          {sides.map(({ value: side, label }) => (
            <Select
              key={side}
              label={`${label}: targeting`}
              value={setup[side].targeting}
              options={system.targeting}
              onChange={(targeting) => set({ [side]: { ...setup[side], targeting } })}
            />
          ))}
          <NumberField
            label="Fights"
            hint="Four times as many halve the margin."
            value={setup.fights}
            placeholder={String(system.setup.fights)}
            min={system.limits.fewest_fights}
            max={system.limits.most_fights}
            step={Number(system.setup.fights)}
            error={problemAt(fault, "fights")}
            onChange={(fights) => set({ fights })}
          />
          <TextField
            label="Seed"
            hint="The same seed rolls the same dice."
            value={setup.seed}
            placeholder={system.setup.seed}
            error={problemAt(fault, "seed")}
            onChange={(seed) => set({ seed })}
          />
        </div>
      </Fold>
    </div>
  );
}
