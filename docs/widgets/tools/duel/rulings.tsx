import { Button, Card, RuleLink } from "../../kit";
import type { RefusedRuling, RulingEffect } from "../../platform/pyrules";
import { useAnswer, Working } from "../../platform/runtime";
import type { Scenario } from "./types";

export function RulingsThatMatter(props: {
  scenario: Scenario;
  ready: boolean;
  onTry(rulings: Record<string, string>): void;
}) {
  const { scenario, ready, onTry } = props;
  const asked = useAnswer("compare.rulings", ready ? { scenario } : null);
  const { effects = [], refused = [], luck } = asked.answer ?? asked.partial ?? asked.latest ?? {};
  const largest = Math.abs(effects[0]?.change ?? 1);
  const name = (ruling: RulingEffect | RefusedRuling) => (
    <RuleLink system={scenario.system} rule={ruling.switch}>
      {ruling.title}
    </RuleLink>
  );
  return (
    <Card title="Which rulings matter here">
      <p role="status">
        {asked.answer && !effects.length && !luck
          ? "None. This comes out the same under every other reading of the rules."
          : "What each other reading would do to this duel, in percentage points."}
        {luck && ` ${luck} Those are left out.`}
      </p>
      <Working {...asked} label="Trying each ruling…" />
      <ul
        class="wp-list wp-duel__effects"
        data-stale={!(asked.answer ?? asked.partial) || undefined}
      >
        {effects.map((effect) => (
          <li key={effect.switch + effect.option}>
            <strong>{effect.points}</strong>
            <div>
              {name(effect)}: {effect.label}
              <div class="wp-hint">
                {effect.outcome}: {`${effect.before}\u00a0→\u00a0${effect.after}`}
              </div>
              <i
                class={`wp-fill wp-tone--${effect.change > 0 ? "a" : "b"}`}
                style={`width:${(100 * Math.abs(effect.change)) / largest}%`}
              />
            </div>
            <Button
              aria-label={`Try ${effect.title}: ${effect.label}`}
              onClick={() => onTry({ [effect.switch]: effect.option })}
            >
              Try
            </Button>
          </li>
        ))}
      </ul>
      {refused.map((ruling) => (
        <p key={ruling.switch + ruling.option} class="wp-hint">
          {name(ruling)}: “{ruling.label}” can't apply to this duel. {ruling.problem}
        </p>
      ))}
    </Card>
  );
}
