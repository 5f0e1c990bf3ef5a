import { Button, Dialog, RuleLinks } from "../../kit";
import { LiveField } from "../../kit/live-field";
import { complain } from "../../kit/refusal";
import { LiveControls } from "./controls";
import { Offers } from "./dock";
import { fights } from "./saved";
import type { DialogProps, Tap } from "./types";
import { usePanel } from "./use-fight";

type Props = DialogProps & { nameLimit: number; onHazard: () => void; onLeave: () => void };

export function FightMenu({ stored, system, view, send, onClose, ...props }: Props) {
  const { id, fight } = stored;
  const panel = usePanel(stored);
  const rename = (name: string) => fights.update(id, (now) => now && { ...now, name: name.trim() });
  const tap: Tap = (input) => () => {
    onClose();
    send(input).catch(complain);
  };
  if (!panel) return null;
  // On a crowded board, the side's own button is under the dock.
  const flights = view.sides.flatMap(({ flight }) => flight ?? []);
  return (
    <Dialog title="This fight" onClose={onClose}>
      <div class="wp-row">
        <Button onClick={props.onHazard}>Trap, fall or spell</Button>
        <Offers offers={[...flights, ...panel.offers]} tap={tap} />
      </div>
      <LiveControls controls={panel.controls} send={send} />
      <LiveField
        control={{
          label: "Name of the fight",
          value: fight.name,
          blank: fight.summary.title,
          limit: props.nameLimit,
        }}
        save={rename}
      />
      <p class="wp-hint">
        {system.title}, with the rules and gear that it began with.{" "}
        <RuleLinks system={system.id} cited={panel.departures} />
      </p>
      <Button onClick={props.onLeave}>All fights</Button>
    </Dialog>
  );
}
