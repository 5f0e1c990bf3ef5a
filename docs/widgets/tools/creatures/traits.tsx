import { Button, Disclosure } from "../../kit";
import { Controls, type ControlsProps } from "../../kit/fighter/controls";
import { read, type Values, write } from "../../kit/fighter/form";

const POWERS = "traits.powers";

/** A creature's edges, traits and powers. Each starts as guessed, and `values` go over that. */
export function Traits(props: ControlsProps) {
  const { values, onChange } = props;
  const controls = props.controls.map((each) =>
    each.type !== "list" && read(values, each.key) == null
      ? { ...each, default: each.value }
      : each,
  );
  const own = (read(values, POWERS) ?? []) as Values[];
  const all = (controls.find(({ key }) => key === POWERS)?.value ?? []) as Values[];
  const guessed = all.filter(({ name }) => !own.some((each) => each.name === name));
  return (
    <Disclosure summary="Edges, traits and powers">
      <div class="wp-stack">
        <Controls {...props} controls={controls} />
        {guessed.map((power) => (
          <Button
            key={String(power.name)}
            onClick={() => onChange(write(values, POWERS, [...own, power]))}
          >
            Change {String(power.name)}
          </Button>
        ))}
      </div>
    </Disclosure>
  );
}
