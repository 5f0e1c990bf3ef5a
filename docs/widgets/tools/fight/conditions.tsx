import { useState } from "preact/hooks";
import { Button, Check, Dialog, Disclosure, Notice, TextField } from "../../kit";
import { Controls, type Values } from "../../kit/fighter";
import { useAttempt } from "../../kit/refusal";
import type { FightPanel } from "../../platform/pyrules";
import { ButtonSet, Ticks } from "./picking";
import type { DialogProps, Tap } from "./types";
import { usePanel } from "./use-fight";

export function EndConditions({ panel, tap }: { panel: FightPanel; tap: Tap }) {
  return panel.conditions.map(({ name, who }) => (
    <Button key={name} onClick={tap({ action: "tag", who, name, ends: true })}>
      End {name}
    </Button>
  ));
}

/** Puts a condition on the fighter `who`, a side or the whole room, for a time or until it is ended. */
export function Conditions({
  stored,
  view,
  send,
  onClose,
  ...props
}: DialogProps & { who?: string }) {
  const everyone = view.sides.flatMap(({ fighters }) => fighters.filter((each) => each.stands));
  const [who, setWho] = useState(props.who ? [props.who] : everyone.map(({ id }) => id));
  const [own, setOwn] = useState<Values>({});
  const [name, setName] = useState("");
  const [rounds, setRounds] = useState("");
  const [out, setOut] = useState(false);
  const panel = usePanel(stored);
  const { refusal, attempt } = useAttempt();
  if (!panel) return null;
  const tap: Tap = (input) => () => attempt(send(input), onClose);
  return (
    <Dialog title="Conditions" onClose={onClose}>
      {panel.conditions.length > 0 && (
        <ButtonSet label="In play">
          <EndConditions panel={panel} tap={tap} />
        </ButtonSet>
      )}
      <Ticks groups={view.sides} ticked={who} onChange={setWho} />
      <TextField
        label="For how many rounds"
        placeholder="until ended, or 3, or 2d4"
        value={rounds}
        onChange={setRounds}
      />
      <ButtonSet label="Put on them">
        {panel.ready_made.map(({ name, edge, text }) => (
          <Button key={name} onClick={tap({ action: "tag", who, name, edge, rounds })}>
            {name}
            <small>{text}</small>
          </Button>
        ))}
      </ButtonSet>
      <Disclosure summary="Another condition">
        <div class="wp-stack">
          <TextField label="Called" placeholder="asleep" value={name} onChange={setName} />
          <Controls controls={panel.edge} values={own} onChange={setOwn} />
          <Check label="Out of the fight meanwhile" checked={out} onChange={setOut} />
          <Button onClick={tap({ action: "tag", who, name, edge: own.edge, rounds, out })}>
            Put it on them
          </Button>
        </div>
      </Disclosure>
      {refusal && <Notice kind="error">{refusal.problem}</Notice>}
    </Dialog>
  );
}
