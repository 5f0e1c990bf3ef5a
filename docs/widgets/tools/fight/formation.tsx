import { Button, Dialog, Notice } from "../../kit";
import { useAttempt } from "../../kit/refusal";
import { LiveControls } from "./controls";
import { Rule } from "./log";
import { ButtonSet } from "./picking";
import type { DialogProps } from "./types";
import { usePanel } from "./use-fight";

export const FORMATION = "Formation";

/** How many of each side fight abreast, and who they are. */
export function Formation({ stored, system, view, send, onClose }: DialogProps) {
  const widths = usePanel(stored)?.controls.filter(({ group }) => group === FORMATION) ?? [];
  const { refusal, attempt } = useAttempt();
  const place = (who: string, value: number) =>
    attempt(send({ action: "set", who, field: "place-in-line", value }));
  return (
    <Dialog title={FORMATION} onClose={onClose} actions={<Button onClick={onClose}>Done</Button>}>
      <LiveControls controls={widths} send={send} />
      {view.sides.map(({ id, name, fighters }) => {
        const line = fighters.filter(({ stands }) => stands);
        return (
          line.some(({ behind }) => behind) && (
            <ButtonSet key={id} label={`${name} in front`}>
              {line.map(({ id, name, behind }) => (
                <Button
                  key={id}
                  aria-pressed={!behind}
                  onClick={() => place(id, behind ? 1 : line.length)}
                >
                  {name}
                </Button>
              ))}
            </ButtonSet>
          )
        );
      })}
      {refusal && <Notice kind="error">{refusal.problem}</Notice>}
      <p class="wp-hint">
        A doorway is 1, and a corridor 2 or 3. Tap someone to bring them to the front, or to send
        them to the back. <Rule system={system} rule="formation" />
      </p>
    </Dialog>
  );
}
