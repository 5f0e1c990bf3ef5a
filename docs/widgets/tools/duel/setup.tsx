import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Card } from "../../kit";
import { Controls, chosen, FighterForm, type Form, type Values } from "../../kit/fighter";
import type { DuelView } from "../../platform/pyrules";
import type { CallError } from "../../platform/runtime";
import { type BySide, type Scenario, SIDES, type Side } from "./types";

export function kindOfFight(form: Form, scenario: Values) {
  return form.scenario.map((control) => chosen(control, scenario)).find((each) => each?.roles);
}

/** The fault, with whose field it is in, since that may be off the screen. */
export function placed({ field, problem }: CallError, form: Form, scenario: Scenario): string {
  const side = SIDES.find((each) => field.startsWith(`${each}.`));
  const key = side ? field.slice(2).replace(/\[.*/, "") : field;
  const label = (side ? form.fighter : form.scenario).find((each) => each.key === key)?.label;
  const whose = side && (scenario[side].name || `Fighter ${side.toUpperCase()}`);
  const place = [whose, label].filter(Boolean).join(", ");
  return place ? `${place}: ${problem}` : problem;
}

export function swapped(scenario: Scenario): Scenario {
  const first = { a: "b", b: "a" }[String(scenario.first)];
  return { ...scenario, a: scenario.b, b: scenario.a, ...(first && { first }) };
}

/** Gives each fighter what the kind of fight needs, such as a bow for a missile duel. */
export function equipped(form: Form, scenario: Values): Scenario {
  const { a, b } = scenario as Scenario;
  const [forA, forB] = kindOfFight(form, scenario)?.supplies ?? [];
  return { ...(scenario as Scenario), a: { ...forA, ...a }, b: { ...forB, ...b } };
}

const without = (values: Values, others: Values): Values =>
  Object.fromEntries(Object.entries(values).filter(([key, value]) => others[key] !== value));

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
  figures: DuelView["figures"];
  /** Each stands over its fighter. */
  pickers: BySide<ComponentChildren>;
}) {
  const { form, scenario, onChange, error, figures } = props;
  const roles = kindOfFight(form, scenario)?.roles;
  // What one kind of fight supplied goes back before the next, unless it has been changed since.
  const supplied = useRef<BySide<Values>>({ a: {}, b: {} });
  const changeSetting = (values: Values) => {
    const own = { ...(values as Scenario) };
    for (const side of SIDES) own[side] = without(own[side], supplied.current[side]);
    const next = equipped(form, own);
    supplied.current = { a: without(next.a, own.a), b: without(next.b, own.b) };
    onChange(next);
  };
  const setting = (
    <Controls controls={form.scenario} values={scenario} onChange={changeSetting} error={error} />
  );
  // A kind of fight decides which fields the fighters have, so it comes before them.
  return (
    <>
      {roles && setting}
      <div class="wp-columns">
        {SIDES.map((side, at) => (
          <Card key={side} side={side}>
            {props.pickers[side]}
            <fieldset class="wp-duel__fighter" aria-label={`Fighter ${side.toUpperCase()}`}>
              <FighterForm
                form={withSideNamed(form, side)}
                fighter={scenario[side]}
                onChange={(fighter) => onChange({ ...scenario, [side]: fighter })}
                path={side}
                error={error}
                figures={figures[side]}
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
