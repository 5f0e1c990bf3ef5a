import { equipped, kindOfFight } from "../duel/setup";
import { Controls, type Values } from "../fighter";
import { isSet } from "../fighter/form";
import { Card, Disclosure } from "../ui";
import { type Context, FighterPanel, FighterPicker } from "./fighters";

export type Pairing = Values & { a: Values; b: Values };

/** What a tool varies about a fighter. */
export interface Axis {
  key: string;
  label: string;
  hint: string;
  /** The keys that it sets, which the fighter's form then leaves out. */
  replaces: string[];
}

const TITLES = { a: "You", b: "The foe" };

/** The two fighters of a grid or a ranking, and how they meet. */
export function Pair(props: {
  lab: Context;
  scenario: Pairing;
  onChange(changed: (before: Pairing) => Pairing): void;
  varied: Record<"a" | "b", Axis[]>;
}) {
  const { lab, scenario, onChange, varied } = props;
  const roles = kindOfFight(lab.form, scenario)?.roles;
  const wholeFights = lab.form.scenario.map(({ options, ...control }) => ({
    ...control,
    ...(options && { options: options.filter(({ patch }) => !patch?.shot) }),
  }));
  const changed = wholeFights.some((each) => isSet(each, scenario)) || Boolean(scenario.engaged);
  return (
    <div>
      <div class="wp-columns">
        {(["a", "b"] as const).map((side, at) => {
          const fighter = scenario[side];
          const set = (to: Values) => onChange((before) => ({ ...before, [side]: to }));
          return (
            <Card key={side} side={side} class="wp-lab__side">
              <FighterPanel
                lab={lab}
                title={fighter.name ? `${TITLES[side]}: ${fighter.name}` : TITLES[side]}
                path={side}
                fighter={fighter}
                onChange={set}
                role={roles?.[at]}
                without={varied[side].flatMap(({ replaces }) => replaces)}
              >
                <FighterPicker lab={lab} label="Start from" verb="Use" onPick={set} />
              </FighterPanel>
            </Card>
          );
        })}
      </div>
      <Disclosure
        summary={<>How they meet {changed && <span class="wp-fighter__count">changed</span>}</>}
      >
        <Controls
          controls={wholeFights}
          values={scenario}
          onChange={(values) => onChange(() => equipped(lab.form, values))}
          error={lab.fault}
        />
      </Disclosure>
    </div>
  );
}
