import { Button, Dialog, RuleLinks } from "../../kit";
import { LiveField } from "../../kit/live-field";
import { complain } from "../../kit/refusal";
import { LiveControls } from "./controls";
import { Offers } from "./dock";
import { FORMATION } from "./formation";
import { fights } from "./saved";
import type { DialogProps, Tap } from "./types";
import { usePanel } from "./use-fight";

type Props = DialogProps & { nameLimit: number; onLeave: () => void };

export function FightMenu({ stored, system, view, send, open, onClose, ...props }: Props) {
  const { id, fight } = stored;
  const panel = usePanel(stored);
  const rename = (name: string) => fights.update(id, (now) => now && { ...now, name: name.trim() });
  const tap: Tap = (input) => () => {
    onClose();
    send(input).catch(complain);
  };
  if (!panel) return null;
  const flights = view.sides.flatMap(({ flight }) => flight ?? []);
  return (
    <Dialog title="This fight" onClose={onClose}>
      <div class="wp-row">
        <Button onClick={() => open({ is: "conditions" })}>Conditions</Button>
        <Button onClick={() => open({ is: "formation" })}>{FORMATION}</Button>
        <Button onClick={() => open({ is: "hazard" })}>Trap, fall or spell</Button>
        {view.sides.map(({ id, name }) => (
          <Button key={id} onClick={() => open({ is: "adding", side: id })}>
            Add {name.toLowerCase()}
          </Button>
        ))}
        <Offers offers={[...flights, ...panel.offers]} tap={tap} />
      </div>
      <LiveControls
        controls={panel.controls.filter(({ group }) => group !== FORMATION)}
        send={send}
      />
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
