import { useState } from "preact/hooks";
import { Button, Dialog, TextField } from "../../kit";
import { useAttempt } from "../../kit/refusal";
import { Events } from "./log";
import type { DialogProps } from "./types";

const USUAL = ["d4", "d6", "2d6", "d8", "d10", "d12", "d20", "d100"];
const SHOWN = 3;

/** Dice that no rule asked for. They go in the log. */
export function LooseDice({ stored: { fight }, system, send, onClose }: DialogProps) {
  const [typed, setTyped] = useState("");
  const [first] = useState(fight.past.length);
  const { refusal, attempt } = useAttempt();
  const roll = (dice: string) => attempt(send({ action: "dice", dice }));
  const rolled = fight.past.slice(first).flatMap(({ events }) => events);
  return (
    <Dialog title="Roll dice" onClose={onClose}>
      <div class="wp-loose" role="status">
        {!rolled.length && <p class="wp-hint">What you roll shows here, and goes in the log.</p>}
        <Events events={rolled.slice(-SHOWN)} system={system} />
      </div>
      <div class="wp-loose__keys">
        {USUAL.map((dice) => (
          <Button key={dice} onClick={() => roll(dice)}>
            {dice}
          </Button>
        ))}
      </div>
      <form
        class="wp-pad__typed"
        onSubmit={(event) => {
          event.preventDefault();
          roll(typed);
        }}
      >
        <TextField
          label="Other dice"
          hideLabel
          placeholder="3d6×10 gold"
          value={typed}
          error={refusal?.problem}
          onChange={setTyped}
        />
        <Button type="submit">Roll</Button>
      </form>
    </Dialog>
  );
}
