import { useState } from "preact/hooks";
import { Button, Dialog, Notice } from "../../kit";
import { Controls, type Values } from "../../kit/fighter";
import { useAttempt } from "../../kit/refusal";
import { Rule } from "./log";
import type { DialogProps } from "./types";
import { usePanel } from "./use-fight";

/** A trap, a fall or a spell, on as many fighters as it catches. */
export function Hazard({ stored, system, view, send, onClose }: DialogProps) {
  const controls = usePanel(stored)?.hazard ?? [];
  const [values, setValues] = useState<Values>({});
  const [who, setWho] = useState<string[]>([]);
  const { refusal, attempt } = useAttempt();
  const toggle = (ids: string[]) => () => {
    const others = who.filter((id) => !ids.includes(id));
    setWho(ids.every((id) => who.includes(id)) ? others : [...others, ...ids]);
  };
  const usual = Object.fromEntries(controls.map((each) => [each.key, each.default]));
  const strike = (
    <Button
      variant="primary"
      onClick={() => attempt(send({ action: "hazard", who, ...usual, ...values }), onClose)}
    >
      Strike {who.length || ""}
    </Button>
  );
  return (
    <Dialog title="Trap, fall or spell" onClose={onClose} actions={strike}>
      {view.sides.map(({ id, name, fighters }) => (
        <fieldset key={id} class="wp-row wp-menu__set">
          <legend class="wp-label">{name}</legend>
          <Button onClick={toggle(fighters.filter((each) => each.stands).map((each) => each.id))}>
            All {name.toLowerCase()}
          </Button>
          {fighters.map((each) => (
            <Button key={each.id} aria-pressed={who.includes(each.id)} onClick={toggle([each.id])}>
              {each.name}
            </Button>
          ))}
        </fieldset>
      ))}
      <Controls controls={controls} values={values} onChange={setValues} error={refusal} />
      {refusal && !(refusal.field in usual) && <Notice kind="error">{refusal.problem}</Notice>}
      <p class="wp-hint">
        Dice are rolled for each fighter. A plain number is the same for all.{" "}
        <Rule system={system} rule="hazards" />
      </p>
    </Dialog>
  );
}
