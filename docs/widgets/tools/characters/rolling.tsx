import { useState } from "preact/hooks";
import { Button, Card } from "../../kit";
import { same } from "../../platform/json";
import type { ShownSheet } from "../../platform/pyrules";
import type { Changed } from "./editing";
import { Handful } from "./parts";
import type { Change } from "./types";

interface Props {
  sheet: ShownSheet;
  change: (change: Change) => Promise<Changed>;
}

type Result = Pick<Changed, "text" | "rolls"> & { undo?: Changed["undo"] };

/** All that a player needs in a fight. A roll's result has its own place, so no button moves. */
export function Rolling({ sheet, change }: Props) {
  const [result, setResult] = useState<Result>();
  async function roll(id: string) {
    try {
      const { text, rolls, undo, sheet: after } = await change({ action: "roll", roll: id });
      const spent = !same(after.character, sheet.character);
      setResult({ text, rolls, ...(spent && { undo }) });
    } catch (error) {
      setResult({ text: (error as Error).message, rolls: [] });
    }
  }
  return (
    <Card>
      <dl class="wp-sheet__vitals">
        {sheet.vitals.map(({ label, value, low }) => (
          <div key={label} data-low={low || undefined}>
            <dt class="wp-hint">{label}</dt>
            <dd class="wp-figure">{value}</dd>
          </div>
        ))}
      </dl>
      <p aria-live="polite" class={sheet.hurt ? "wp-sheet__hurt" : undefined}>
        {sheet.condition}
      </p>
      {sheet.rolls.map(({ label: group, why, rolls }) => (
        <fieldset key={group} class="wp-sheet__rolls" aria-label={group}>
          <legend class="wp-hint">
            <strong>{group}.</strong> {why}
          </legend>
          {rolls.map(({ id, label }) => (
            <Button key={id} onClick={() => roll(id)}>
              {label}
            </Button>
          ))}
        </fieldset>
      ))}
      {sheet.powers.length > 0 && (
        <ul class="wp-list wp-shelf">
          {sheet.powers.map(({ name, summary, uses, roll: id }, at) => (
            <li key={at}>
              <div>
                <strong>{name}</strong> {uses}
                <div class="wp-hint">{summary}</div>
              </div>
              <Button aria-label={`Use ${name}`} disabled={!id} onClick={() => roll(id)}>
                Use
              </Button>
            </li>
          ))}
        </ul>
      )}
      <div class="wp-row wp-sheet__result" role="status">
        {result?.rolls.map((each) => (
          <Handful key={each.key} roll={each} />
        ))}
        {result && <span>{result.text}</span>}
        {result?.undo && (
          <Button variant="quiet" onClick={() => result.undo?.().then(() => setResult(undefined))}>
            Take it back
          </Button>
        )}
      </div>
    </Card>
  );
}
