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

/** The sheet's own attacks and saves. The result has its own place, so no button moves. */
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
  if (!sheet.rolls.length) return null;
  return (
    <Card title="Roll">
      {sheet.rolls.map(({ label: group, rolls }) => (
        <fieldset key={group} class="wp-sheet__rolls">
          <legend class="wp-label">{group}</legend>
          {rolls.map(({ id, label }) => (
            <Button key={id} onClick={() => roll(id)}>
              {label}
            </Button>
          ))}
        </fieldset>
      ))}
      <div class="wp-row" role="status">
        {result?.rolls.map((each) => (
          <Handful key={each.key} roll={each} />
        ))}
        <span>{result?.text}</span>
        {result?.undo && (
          <Button variant="quiet" onClick={() => result.undo?.().then(() => setResult(undefined))}>
            Take it back
          </Button>
        )}
      </div>
    </Card>
  );
}
