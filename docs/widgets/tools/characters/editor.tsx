import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button, Card, Disclosure, KindBadge, toast } from "../../kit";
import { LiveControl } from "../../kit/fighter/live";
import { LiveField } from "../../kit/live-field";
import { complain } from "../../kit/refusal";
import type { Control, SheetChoices, ShownRoll, ShownSheet } from "../../platform/pyrules";
import type { Changed } from "./editing";
import { Inventory } from "./inventory";
import { Departures, Figures, Handful, Rolls } from "./parts";
import { Rests } from "./rests";
import { Rolling } from "./rolling";
import type { Change } from "./types";

interface Props {
  sheet: ShownSheet;
  choices: SheetChoices;
  /** Names this character, for typing that a reload would otherwise lose. */
  keep: string;
  change: (change: Change) => Promise<Changed>;
  /** The dice behind a freshly rolled character's scores. */
  rolls?: ShownRoll[];
  /** In place of those of the last level gained. */
  levelRolls?: ShownRoll[];
  gearNote?: ComponentChildren;
  /** A character who has yet to fight has no use for these. */
  withCondition?: boolean;
}

/** A sheet whose every change goes through Python. */
export function Editor(props: Props) {
  const { sheet, choices, keep, change, rolls = [], gearNote, withCondition } = props;
  const [levelRolls, setLevelRolls] = useState<ShownRoll[]>([]);
  const { name, notes } = sheet.character;
  const saved = (field: string) => ({
    keep: `${keep}/${field}`,
    save: (value: unknown) => change({ action: "set", field, value }),
  });

  async function act(wanted: Change): Promise<boolean> {
    try {
      const { text, rolls: rolled, undo } = await change(wanted);
      if (wanted.action === "level-up") setLevelRolls(rolled);
      const run = async () => {
        if (await undo()) setLevelRolls([]);
        else toast("Not undone: that has been changed again since.");
      };
      if (text) toast(text, run);
      return true;
    } catch (error) {
      complain(error);
      return false;
    }
  }

  const live = (field: Control) => (
    <LiveControl key={field.key} control={field} {...saved(field.key)} />
  );
  const stat = (field: Control) => {
    // A score that was typed or has risen is no longer the one that its dice gave.
    const roll = rolls.find(({ key, text }) => key === field.key && text === String(field.value));
    const hint = (
      <>
        {roll && <Handful roll={roll} />}
        {field.hint}
      </>
    );
    return <LiveField key={field.key} control={field} hint={hint} {...saved(field.key)} />;
  };

  return (
    <div class="wp-sheet wp-columns">
      <div class="wp-stack">
        {withCondition && <Rolling sheet={sheet} change={change} />}
        {withCondition && (
          <Card title="Condition">
            <div class="wp-fields">{sheet.condition_fields.map(live)}</div>
            <div class="wp-row">
              <Rests
                rests={sheet.cures}
                onRest={(cure, _, weeks) => act({ action: "heal", cure, weeks })}
              />
            </div>
          </Card>
        )}
        <Card title="Stats">
          <LiveField
            control={{ label: "Name", value: name, limit: choices.name_limit }}
            {...saved("name")}
          />
          <div class="wp-fields">{sheet.stats.map(stat)}</div>
          <div class="wp-sheet__level">
            {live(sheet.level)}
            <Button onClick={() => act({ action: "level-up" })}>Level up</Button>
          </div>
          <div aria-live="polite">
            <Rolls rolls={props.levelRolls ?? levelRolls} />
          </div>
        </Card>
      </div>
      <div class="wp-stack">
        <Card title="In a fight">
          <Figures sheet={sheet} />
          <Departures sheet={sheet} />
        </Card>
        <Card title="Gear">
          {gearNote}
          <Inventory {...{ sheet, choices, keep, change, act }} />
          <Disclosure summary="Edges, traits and powers">
            <p class="wp-hint">
              <KindBadge kind="supplement" /> A night's rest brings back the uses of every power.
            </p>
            <div class="wp-fields">{sheet.traits.map(live)}</div>
          </Disclosure>
        </Card>
        {withCondition && (
          <LiveField
            control={{ label: "Notes", value: notes, limit: choices.notes_limit }}
            rows={4}
            {...saved("notes")}
          />
        )}
      </div>
    </div>
  );
}
