import { Controls, chosen, FighterForm, type Form, type Values } from "../fighter";
import type { CallError } from "../runtime";
import { Card } from "../ui";
import { type Scenario, SIDES, type Side } from "./types";

export function kindOfFight(form: Form, scenario: Values) {
  return form.scenario.map((control) => chosen(control, scenario)).find((each) => each?.roles);
}

export function swapped(scenario: Scenario): Scenario {
  const first = { a: "b", b: "a" }[String(scenario.first)];
  return { ...scenario, a: scenario.b, b: scenario.a, ...(first && { first }) };
}

/** Gives each fighter what the kind of fight needs, such as a bow for a missile duel. */
export function equipped(form: Form, scenario: Values): Scenario {
  const { a, b } = scenario as Scenario;
  const [forA, forB] = kindOfFight(form, scenario)?.lends ?? [];
  return { ...(scenario as Scenario), a: { ...forA, ...a }, b: { ...forB, ...b } };
}

function withSideNamed(form: Form, side: Side): Form {
  const label = `Name of fighter ${side.toUpperCase()}`;
  const fighter = form.fighter.map((each) => (each.key === "name" ? { ...each, label } : each));
  return { ...form, fighter };
}

export function Setup(props: {
  form: Form;
  scenario: Scenario;
  onChange(scenario: Scenario): void;
  error: CallError | undefined;
}) {
  const { form, scenario, onChange, error } = props;
  const roles = kindOfFight(form, scenario)?.roles;
  const setting = (
    <Controls
      controls={form.scenario}
      values={scenario}
      onChange={(values) => onChange(equipped(form, values))}
      error={error}
    />
  );
  // A kind of fight decides which fields the fighters have, so it comes before them.
  return (
    <>
      {roles && setting}
      <div class="wp-columns">
        {SIDES.map((side, at) => (
          <Card key={side} side={side}>
            <fieldset class="wp-duel__fighter" aria-label={`Fighter ${side.toUpperCase()}`}>
              <FighterForm
                form={withSideNamed(form, side)}
                fighter={scenario[side]}
                onChange={(fighter) => onChange({ ...scenario, [side]: fighter })}
                path={side}
                error={error}
                role={roles?.[at]}
              />
            </fieldset>
          </Card>
        ))}
      </div>
      {!roles && setting}
    </>
  );
}
