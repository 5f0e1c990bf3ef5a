import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { Option } from "./fields";

export function Check(props: {
  label: ComponentChildren;
  checked: boolean;
  onChange: (checked: boolean) => void;
  hint?: ComponentChildren;
  name?: string;
  disabled?: boolean;
}) {
  return (
    <label class="wp-check">
      <input
        type="checkbox"
        name={props.name}
        checked={props.checked}
        disabled={props.disabled}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      <span>
        {props.label}
        {props.hint && <span class="wp-hint"> {props.hint}</span>}
      </span>
    </label>
  );
}

/** One of a few short options, all in view. */
export function Segmented<T extends string>(props: {
  label: string;
  hideLabel?: boolean;
  value: T;
  options: readonly Option<T>[];
  onChange: (value: T) => void;
}) {
  const group = useId();
  return (
    <fieldset class="wp-segmented">
      <legend class={props.hideLabel ? "wp-sr" : "wp-label"}>{props.label}</legend>
      <div>
        {props.options.map(({ value, label }) => (
          <label key={value}>
            <input
              type="radio"
              name={group}
              value={value}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            <span>{label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
