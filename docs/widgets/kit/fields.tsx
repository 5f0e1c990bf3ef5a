import type { ComponentChildren } from "preact";
import { useId, useRef } from "preact/hooks";
import { classes } from "./classes";

interface FieldProps {
  label: string;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  hint?: ComponentChildren;
  error?: string | null;
  name?: string;
  class?: string;
}

/** The attributes that tie a control to its hint and error. */
function useControl({ hint, error, name }: FieldProps) {
  const id = useId();
  return {
    name,
    "aria-invalid": error ? true : undefined,
    "aria-describedby": hint || error ? id : undefined,
  };
}

function Field(props: {
  field: FieldProps;
  noteId: string | undefined;
  children: ComponentChildren;
  beside?: ComponentChildren;
}) {
  const { label, hideLabel, hint, error, class: extra } = props.field;
  return (
    <div class={classes("wp-field", Boolean(props.beside) && "wp-field--stepped", extra)}>
      {/* biome-ignore lint/a11y/noLabelWithoutControl: the control is the child */}
      <label>
        <span class={hideLabel ? "wp-sr" : "wp-label"}>{label}</span>
        {props.children}
      </label>
      {props.beside}
      <div id={props.noteId} class={error ? "wp-field__error" : "wp-hint"} aria-live="polite">
        {error || hint}
      </div>
    </div>
  );
}

export interface Option<T extends string = string> {
  value: T;
  label: string;
  disabled?: boolean;
}

export interface OptionGroup<T extends string = string> {
  label: string;
  options: readonly Option<T>[];
}

export function Select<T extends string>(
  props: FieldProps & {
    value: T;
    options: readonly (Option<T> | OptionGroup<T>)[];
    onChange: (value: T) => void;
  },
) {
  const control = useControl(props);
  const option = ({ value, label, disabled }: Option<T>) => (
    <option key={value} value={value} disabled={disabled} selected={value === props.value}>
      {label}
    </option>
  );
  return (
    <Field field={props} noteId={control["aria-describedby"]}>
      <select
        class="wp-input"
        {...control}
        aria-label={props.label}
        value={props.value}
        onChange={(event) => props.onChange(event.currentTarget.value as T)}
      >
        {props.options.map((entry) =>
          "options" in entry ? (
            <optgroup key={entry.label} label={entry.label}>
              {entry.options.map(option)}
            </optgroup>
          ) : (
            option(entry)
          ),
        )}
      </select>
    </Field>
  );
}

export function TextField(
  props: FieldProps & {
    value: string;
    onChange: (value: string) => void;
    placeholder?: string;
    maxLength?: number;
    /** Makes it a text area of this height. */
    rows?: number;
  },
) {
  const control = useControl(props);
  const shared = {
    ...control,
    class: "wp-input",
    value: props.value,
    placeholder: props.placeholder,
    maxLength: props.maxLength,
    autocomplete: "off",
    onInput: (event: { currentTarget: { value: string } }) =>
      props.onChange(event.currentTarget.value),
  };
  return (
    <Field field={props} noteId={control["aria-describedby"]}>
      {props.rows ? <textarea rows={props.rows} {...shared} /> : <input type="text" {...shared} />}
    </Field>
  );
}

/**
 * Hands on exactly what was typed, so Python alone decides what is valid. `min` and `max` only
 * stop the steppers, which also reach negative numbers on keypads with no minus key.
 */
export function NumberField(
  props: FieldProps & {
    value: string | number;
    onChange: (typed: string) => void;
    min?: number;
    max?: number;
    step?: number;
    /** Where the steppers go from a blank. Without it they ask for a number, and never guess. */
    start?: number;
    placeholder?: string;
    /** It may also be a roll, such as 2d4, which needs a keyboard with letters. */
    dice?: boolean;
  },
) {
  const { label, min = -Infinity, max = Infinity, step = 1, start, placeholder } = props;
  const control = useControl(props);
  const typed = String(props.value);
  const shown = Number.parseInt(
    (typed || placeholder || "").trim().slice(0, 40).normalize("NFKC").replace("−", "-"),
    10,
  );
  const input = useRef<HTMLInputElement>(null);
  const move = (by: number) => {
    const next = Number.isNaN(shown) ? start : shown + by;
    if (next === undefined) input.current?.focus();
    else props.onChange(String(Math.min(max, Math.max(min, next))));
  };
  const stepper = (sign: string, verb: string, by: number, spent: boolean) => (
    <button
      type="button"
      class="wp-stepper"
      data-repeats
      aria-label={`${verb} ${label}`}
      aria-disabled={spent}
      tabIndex={-1}
      onClick={() => move(by)}
    >
      {sign}
    </button>
  );
  return (
    <Field
      field={props}
      noteId={control["aria-describedby"]}
      beside={
        <>
          {stepper("−", "Decrease", -step, shown <= min)}
          {stepper("+", "Increase", step, shown >= max)}
        </>
      }
    >
      <input
        type="text"
        class="wp-input"
        inputMode={props.dice ? "text" : "numeric"}
        autocomplete="off"
        size={3}
        ref={input}
        {...control}
        value={typed}
        placeholder={placeholder}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => props.onChange(event.currentTarget.value)}
        onKeyDown={(event) => {
          if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
          event.preventDefault();
          move(event.key === "ArrowUp" ? step : -step);
        }}
      />
    </Field>
  );
}
