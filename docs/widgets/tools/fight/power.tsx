import { useState } from "preact/hooks";
import { Button, Dialog, Notice } from "../../kit";
import { useAttempt } from "../../kit/refusal";
import type { ReadyPower } from "../../platform/pyrules";
import { ButtonSet, Ticks } from "./picking";
import type { DialogProps } from "./types";

/** Uses one of the `powers`, on whoever is ticked. */
export function Power({ view, send, onClose, powers }: DialogProps & { powers: ReadyPower[] }) {
  const [at, setAt] = useState(0);
  const [ticked, setTicked] = useState<string[]>();
  const { refusal, attempt } = useAttempt();
  const power = powers[at];
  if (!power) return null;
  const everyone = view.sides.flatMap(({ fighters }) => fighters);
  const owner = ({ who }: ReadyPower) => everyone.find(({ id }) => id === who)?.name;
  const groups = view.sides.map(({ name, fighters }) => ({
    name,
    fighters: fighters.filter(({ stands }) => stands),
    own: fighters.some(({ id }) => id === power.who),
  }));
  const foes = groups.find(({ own }) => !own)?.fighters.map(({ id }) => id) ?? [];
  const targets = ticked ?? (foes.length <= power.targets ? foes : []);
  const step = { kind: "power", who: power.who, power: power.name, targets } as const;
  const use = (
    <Button
      variant="primary"
      disabled={!targets.length}
      onClick={() => attempt(send({ action: "do", step }), onClose)}
    >
      Use it on {targets.length}
    </Button>
  );
  return (
    <Dialog title={`${owner(power)} uses ${power.name}`} onClose={onClose} actions={use}>
      {powers.length > 1 && (
        <ButtonSet label="Power">
          {powers.map((each, place) => (
            <Button key={place} aria-pressed={place === at} onClick={() => setAt(place)}>
              {each.name}
              <small>{owner(each)}</small>
            </Button>
          ))}
        </ButtonSet>
      )}
      <p>{power.note}</p>
      <Ticks
        groups={groups.toSorted((a, b) => Number(a.own) - Number(b.own))}
        ticked={targets}
        onChange={setTicked}
      />
      {refusal && <Notice kind="error">{refusal.problem}</Notice>}
    </Dialog>
  );
}
