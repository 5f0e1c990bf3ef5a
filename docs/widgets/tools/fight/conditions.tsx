import { useState } from "preact/hooks";
import { Button, Check, TextField } from "../../kit";
import { useAttempt } from "../../kit/refusal";
import type { Send } from "./types";

/** Tags a fighter as blessed, asleep or anything else, for a time or until it is ended. */
export function NewCondition(props: { who: string; send: Send; onDone: () => void }) {
  const [name, setName] = useState("");
  const [rounds, setRounds] = useState("");
  const [out, setOut] = useState(false);
  const { refusal, attempt } = useAttempt();
  const ofRounds = refusal?.field === "rounds";
  return (
    <form
      class="wp-fields wp-overrule"
      onSubmit={(event) => {
        event.preventDefault();
        attempt(props.send({ action: "tag", who: [props.who], name, rounds, out }), props.onDone);
      }}
    >
      <TextField
        label="Called"
        placeholder="blessed"
        value={name}
        error={ofRounds ? undefined : refusal?.problem}
        onChange={setName}
      />
      <TextField
        label="Rounds, or dice"
        placeholder="until ended"
        value={rounds}
        error={ofRounds ? refusal.problem : undefined}
        onChange={setRounds}
      />
      <Check label="Out of the fight meanwhile" checked={out} onChange={setOut} />
      <Button type="submit">Tag</Button>
    </form>
  );
}
