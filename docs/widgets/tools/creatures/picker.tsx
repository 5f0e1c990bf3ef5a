import { useState } from "preact/hooks";
import { Button, Dialog, Failure, TextField } from "../../kit";
import type { Values } from "../../kit/fighter";
import type { Foe } from "../../platform/pyrules";
import { siteUrl, useAnswer } from "../../platform/runtime";
import type { Ruleset } from "../../platform/store";
import { matching, useOwnCreatures } from "./saved";

type PickedFoe = Foe & { fighter: Values };

interface PickerProps {
  system: string;
  ruleset: Ruleset;
  /** A button for each, to add that many. Without them, each foe has one button. */
  counts?: number[];
  onPick(foe: PickedFoe, count: number): void;
}

const MOST_LISTED = 100;

/** The referee's own creatures and the bestiary, as fighters under `ruleset`. */
export function FoePicker({ system, ruleset, counts, onPick }: PickerProps) {
  const [typed, setTyped] = useState("");
  const { own, loaded } = useOwnCreatures();
  const { answer, error } = useAnswer(
    "creatures.foes",
    loaded ? { system, ...ruleset, own } : null,
  );
  const found = matching(answer ?? [], typed);
  const status = answer ? `${found.length} of ${answer.length}` : "Opening the bestiary…";
  return (
    <div class="wp-stack">
      <TextField label="Find a foe" value={typed} onChange={setTyped} hint={status} />
      <Failure of={error} />
      <div>
        {found.slice(0, MOST_LISTED).map(({ fighter, ...foe }) => (
          <div key={foe.id} class="wp-row wp-foe wp-foe--pick">
            <div>
              <strong>{foe.name}</strong> {own[foe.id] && <span class="wp-hint">(yours)</span>}
              <div class="wp-hint">{foe.summary}</div>
            </div>
            <div class="wp-row">
              {(counts ?? [1]).map((count) => (
                <Button
                  key={count}
                  disabled={!fighter}
                  aria-label={counts ? `Add ${count}: ${foe.name}` : `Choose ${foe.name}`}
                  onClick={() => fighter && onPick({ ...foe, fighter }, count)}
                >
                  {counts ? `+${count}` : "Choose"}
                </Button>
              ))}
            </div>
          </div>
        ))}
      </div>
      <p class="wp-hint">
        For any other, paste its stat line in the <a href={siteUrl("table/bestiary/")}>bestiary</a>.
      </p>
    </div>
  );
}

/** A button that opens the picker, which closes on a choice. */
export function PickFoe({ onPick, ...picker }: PickerProps) {
  const [open, setOpen] = useState(false);
  const pick: PickerProps["onPick"] = (foe, count) => {
    setOpen(false);
    onPick(foe, count);
  };
  return (
    <>
      <Button onClick={() => setOpen(true)}>Pick from the bestiary</Button>
      {open && (
        <Dialog title="Bestiary" onClose={() => setOpen(false)}>
          <FoePicker {...picker} onPick={pick} />
        </Dialog>
      )}
    </>
  );
}
