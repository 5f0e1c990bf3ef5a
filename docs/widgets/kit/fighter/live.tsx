import { useEffect, useRef, useState } from "preact/hooks";
import { Check } from "..";
import { LiveField } from "../live-field";
import { reasonFor, useAttempt } from "../refusal";
import { Controls } from "./controls";
import { type Control, read, type Values, write } from "./form";

interface Props {
  control: Control;
  /** Rejects, with the reason, what Python won't take. */
  save: (value: unknown) => Promise<unknown>;
  keep?: string;
}

function Tick({ control, save }: Props) {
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
  const hint = error ? <span role="alert">{error}</span> : control.hint;
  return <Check label={control.label} checked={checked} hint={hint} onChange={onChange} />;
}

/** An entry that is refused, such as one with no name yet, stays on show until it is mended. */
function LiveList({ control, save }: Props) {
  const [draft, setDraft] = useState<Values>();
  const { busy, refusal, attempt } = useAttempt();
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!busy && !refusal && !box.current?.querySelector("input:focus")) setDraft(undefined);
  }, [control.value]);
  const onChange = (values: Values) => {
    setDraft(values);
    attempt(save(read(values, control.key) ?? null));
  };
  const values = draft ?? write({}, control.key, control.value);
  return (
    <div ref={box} class="wp-live-list">
      <Controls controls={[control]} values={values} onChange={onChange} error={refusal} />
    </div>
  );
}

/** A control of any type, which holds its own `value` and saves as it is changed. */
export function LiveControl(props: Props) {
  const { type } = props.control;
  const Field = type === "check" ? Tick : type === "list" ? LiveList : LiveField;
  return <Field {...props} />;
}
