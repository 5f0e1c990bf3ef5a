import { useState } from "preact/hooks";
import { Check } from "../../kit";
import { LiveField } from "../../kit/live-field";
import { reasonFor } from "../../kit/refusal";
import type { Control } from "../../platform/pyrules";
import type { Send } from "./types";

function Tick({ control, save }: { control: Control; save: (value: boolean) => Promise<void> }) {
  const [wanted, setWanted] = useState<{ value: boolean; over: Control }>();
  const [error, setError] = useState("");
  const onChange = (value: boolean) => {
    setWanted({ value, over: control });
    setError("");
    save(value).catch((refusal) => {
      setWanted(undefined);
      setError(reasonFor(refusal));
    });
  };
  const checked = wanted?.over === control ? wanted.value : Boolean(control.value);
  const hint = error && <span role="alert">{error}</span>;
  return <Check label={control.label} checked={checked} hint={hint} onChange={onChange} />;
}

/** Values that save as they are changed: of the fighter `who`, or else of the whole fight. */
export function LiveControls(props: { controls: Control[]; who?: string; send: Send }) {
  const { controls, who, send } = props;
  return (
    <div class="wp-fields wp-overrule">
      {controls.map((control) => {
        const { type, key } = control;
        const save = (given: unknown) => send({ action: "set", who, field: key, value: given });
        if (type === "check") return <Tick key={key} control={control} save={save} />;
        return <LiveField key={key} control={control} save={save} />;
      })}
    </div>
  );
}
