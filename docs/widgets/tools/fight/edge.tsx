import { Button, Dialog, Notice } from "../../kit";
import { useAttempt } from "../../kit/refusal";
import type { FighterCard } from "../../platform/pyrules";
import { Rule } from "./log";
import { ButtonSet } from "./picking";
import type { DialogProps } from "./types";
import { usePanel } from "./use-fight";

const LARGEST = 4;

/** A ruling on the roll that is being asked for, and on no other. */
export function Edge(props: DialogProps & { card: FighterCard }) {
  const { stored, system, card, send, open, onClose } = props;
  const panel = usePanel(stored);
  const { refusal, attempt } = useAttempt();
  if (!panel) return null;
  const give = (edge: object, reason?: string) => () =>
    attempt(send({ action: "rule", who: card.id, edge, reason }), onClose);
  // The attacker's own AC has no part in the roll.
  const parts = panel.edge.filter(({ key }) => key !== "edge.ac");
  return (
    <Dialog title={`An edge for ${card.name}, just this roll`} onClose={onClose}>
      {parts.map(({ key, label, high = LARGEST }) => (
        <ButtonSet key={key} label={label}>
          {[-Math.min(high, LARGEST), -2, -1, 1, 2, Math.min(high, LARGEST)].map((points) => (
            <Button key={points} onClick={give({ [key.replace("edge.", "")]: points })}>
              {points > 0 ? `+${points}` : `−${-points}`}
            </Button>
          ))}
        </ButtonSet>
      ))}
      <ButtonSet label="Or for a reason">
        {panel.ready_made.map(({ name, edge, text }) => (
          <Button key={name} onClick={give(edge, name)}>
            {name}
            <small>{text}</small>
          </Button>
        ))}
      </ButtonSet>
      {refusal && <Notice kind="error">{refusal.problem}</Notice>}
      <div class="wp-row">
        <Button onClick={() => open({ is: "conditions", who: card.id })}>
          For longer, or for others
        </Button>
        <Rule system={system} rule="edges" />
      </div>
    </Dialog>
  );
}
