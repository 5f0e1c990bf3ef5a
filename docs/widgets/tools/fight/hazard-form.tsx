import { useEffect, useState } from "preact/hooks";
import { Button, Dialog, KindBadge, Notice, RuleLink } from "../../kit";
import { Controls, type Values } from "../../kit/fighter";
import { useAttempt } from "../../kit/refusal";
import type { Control } from "../../platform/pyrules";
import { ButtonSet, type Group, Ticks } from "./picking";

interface Props {
  system: string;
  controls: Control[];
  groups: Group[];
  /** Who is ticked at first. */
  victims?: string[];
  /** Each victim's chance of death, as a percentage, by id. */
  deaths(who: string[], hazard: Values, signal: AbortSignal): Promise<Record<string, string>>;
  /** Rejects, with the reason, what can't be done. */
  strike(who: string[], hazard: Values): Promise<unknown>;
  onClose(): void;
}

/** A trap, a fall or a spell, on as many as it catches, in a fight or out of one. */
export function HazardForm({ system, controls, groups, deaths, strike, onClose, ...props }: Props) {
  const [values, setValues] = useState<Values>({});
  const [who, setWho] = useState(props.victims ?? []);
  const [chances, setChances] = useState<Record<string, string>>({});
  const { refusal, attempt } = useAttempt();
  const usual = Object.fromEntries(controls.map((each) => [each.key, each.default]));
  const hazard = { ...usual, ...values };
  useEffect(() => {
    const asking = new AbortController();
    const show = (found: typeof chances) => asking.signal.aborted || setChances(found);
    show({});
    // Dice that are half typed have no chances. Striking with them says what is wrong.
    if (who.length && values.dice) deaths(who, hazard, asking.signal).then(show, () => show({}));
    return () => asking.abort();
  }, [who, values]);
  const notes = Object.entries(chances).map(([id, chance]) => [id, `${chance} to die`]);
  const action = (
    <Button variant="primary" onClick={() => attempt(strike(who, hazard), onClose)}>
      Strike {who.length || ""}
    </Button>
  );
  return (
    <Dialog title="Trap, fall or spell" onClose={onClose} actions={action}>
      <Ticks groups={groups} ticked={who} onChange={setWho} notes={Object.fromEntries(notes)} />
      <ButtonSet label="How bad">
        {controls[0]?.options?.map(({ value: dice, label }) => (
          <Button
            key={label}
            aria-pressed={dice === values.dice}
            onClick={() => setValues({ ...values, dice })}
          >
            {label}
            <small>{String(dice)}</small>
          </Button>
        ))}
      </ButtonSet>
      <Controls controls={controls} values={values} onChange={setValues} error={refusal} />
      {refusal && !(refusal.field in usual) && <Notice kind="error">{refusal.problem}</Notice>}
      <p class="wp-hint">
        Dice are rolled for each victim. A plain number is the same for all.{" "}
        <RuleLink system={system} rule="hazards" /> <KindBadge kind="supplement" />
      </p>
    </Dialog>
  );
}
