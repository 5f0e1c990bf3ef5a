import { useState } from "preact/hooks";
import { Button, NumberField } from "../../kit";
import type { Labeled } from "../../platform/pyrules";

/** A button for each rest or cure. The one that takes weeks takes any number of them. */
export function Rests(props: {
  rests: Labeled[];
  onRest(id: string, label: string, weeks?: string): void;
}) {
  const [weeks, setWeeks] = useState("1");
  return props.rests.map(({ id, label }) => {
    const long = id === "week";
    const text = long && Number(weeks) > 1 ? `${weeks} weeks pass` : label;
    const button = (
      <Button key={id} onClick={() => props.onRest(id, text, long ? weeks : undefined)}>
        {text}
      </Button>
    );
    return long ? (
      <div key={id} class="wp-sheet__weeks">
        <NumberField label="Weeks of rest" hideLabel min={1} value={weeks} onChange={setWeeks} />
        {button}
      </div>
    ) : (
      button
    );
  });
}
