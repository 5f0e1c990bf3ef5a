import { useState } from "preact/hooks";
import type { CallError } from "../../platform/runtime";
import { Button, Check, NumberField, Select, TextField } from "..";
import type { Option, OptionGroup } from "../fields";
import {
  type Choice,
  type Control,
  chosen,
  inView,
  isTicked,
  patched,
  patchOf,
  read,
  type Values,
} from "./form";

interface FieldProps {
  control: Control;
  values: Values;
  set(patch: Values): void;
  name: string;
  error: string | undefined;
  fault: Fault | undefined;
  figure: number | undefined;
  ticked: boolean;
}

const STRAY = "?";

function ChoiceField(props: FieldProps) {
  const { control, values, set, name, error } = props;
  const choices = control.options ?? [];
  const option = ({ value, label }: Choice) => ({ value: String(value ?? ""), label });
  const groups = [...new Set(choices.map((each) => each.group))];
  const options = groups.flatMap<Option | OptionGroup>((label) => {
    const members = choices.filter((each) => each.group === label).map(option);
    return label ? [{ label, options: members }] : members;
  });
  const current = chosen(control, values);
  // Gear that was since deleted stays in view, beside the error that names it.
  const stray = String(read(values, control.key)).replaceAll("-", " ");
  if (!current) options.unshift({ value: STRAY, label: stray });
  const count = current?.count;
  const select = (
    <Select
      label={control.label}
      hint={control.hint}
      name={count ? undefined : name}
      error={count ? undefined : error}
      class={control.wide ? "wp-controls__wide" : undefined}
      options={options}
      value={current ? option(current).value : STRAY}
      onChange={(value) => {
        const choice = choices.find((each) => option(each).value === value);
        if (choice) set(patchOf(control, choice));
      }}
    />
  );
  return (
    <>
      {select}
      {count && <CountField {...props} control={{ ...control, ...count, default: count.start }} />}
    </>
  );
}

function CountField({ control, values, set, name, error, figure }: FieldProps) {
  // A cleared field means the default, but must stay empty for what is typed next.
  const [cleared, setCleared] = useState(false);
  const value = read(values, control.key) ?? control.default;
  return (
    <NumberField
      label={control.label}
      hint={control.hint}
      name={name}
      error={error}
      value={cleared && value === control.default ? "" : String(value ?? "").replace("-", "−")}
      placeholder={String(figure ?? control.blank ?? control.default ?? "")}
      min={control.low}
      max={control.high}
      step={control.step}
      start={control.start}
      onChange={(typed) => {
        setCleared(!typed.trim());
        const number = /^(0|-?[1-9]\d{0,8})$/.test(typed) ? Number(typed) : typed;
        set({ [control.key]: typed.trim() ? number : control.default });
      }}
    />
  );
}

function FlagField({ control, values, set, name, error, ticked }: FieldProps) {
  return (
    <div class="wp-controls__wide">
      <Check
        label={control.label}
        hint={control.hint}
        name={name}
        checked={ticked || Boolean(read(values, control.key) ?? control.default)}
        disabled={ticked}
        onChange={(on) => set({ [control.key]: on === control.default ? null : on })}
      />
      {error && <div class="wp-field__error">{error}</div>}
    </div>
  );
}

function WordsField({ control, values, set, name, error }: FieldProps) {
  return (
    <TextField
      label={control.label}
      hint={control.hint}
      name={name}
      error={error}
      class={control.wide ? "wp-controls__wide" : undefined}
      value={[read(values, control.key) ?? ""].flat().join(" / ")}
      placeholder={control.blank}
      maxLength={control.limit}
      onChange={(typed) => set({ [control.key]: typed || null })}
    />
  );
}

function ListField({ control, values, set, name, fault }: FieldProps) {
  const { key, label, entry: controls = [], limit = Infinity } = control;
  const held = read(values, key);
  const entries: Values[] = Array.isArray(held) ? held : [];
  const keep = (kept: Values[]) => set({ [key]: kept.length ? kept : null });
  return (
    <div class="wp-controls__wide wp-stack">
      {entries.map((entry, at) => (
        <fieldset key={at} class="wp-controls__entry">
          <legend>
            {label} {at + 1}
          </legend>
          <Controls
            controls={controls}
            shown={inView(controls, entry)}
            values={entry}
            onChange={(edited) => keep(entries.map((each) => (each === entry ? edited : each)))}
            path={`${name}[${at + 1}]`}
            error={fault}
          />
          <Button onClick={() => keep(entries.filter((each) => each !== entry))}>Remove</Button>
        </fieldset>
      ))}
      {fault?.field === name && <div class="wp-field__error">{fault.problem}</div>}
      <Button disabled={entries.length >= limit} onClick={() => keep([...entries, {}])}>
        Add: {label}
      </Button>
    </div>
  );
}

const FIELDS = {
  select: ChoiceField,
  number: CountField,
  check: FlagField,
  text: WordsField,
  list: ListField,
};

export type Fault = Pick<CallError, "field" | "problem">;

export interface ControlsProps {
  controls: Control[];
  values: Values;
  onChange(values: Values): void;
  /** Where `values` stands in the request, such as `a`: how errors name its fields. */
  path?: string;
  error?: Fault;
  /** What each blank number comes to, where that is known. */
  figures?: Record<string, number>;
}

export const fieldName = (path: string | undefined, key: string) => (path ? `${path}.${key}` : key);

/** What is wrong with the field of this name, if anything. A list's entries count as the list. */
export const problemAt = (fault: Fault | undefined, name: string) =>
  fault && [fault.field, fault.field.split("[")[0]].includes(name) ? fault.problem : undefined;

/** The fields for `shown`, which are some or all of `controls`. */
export function Controls(props: ControlsProps & { shown?: Control[]; fitting?: Control[] }) {
  const { controls, shown = controls, values, onChange, path, error, figures } = props;
  return (
    <div class="wp-controls">
      {shown.map((control) => {
        const Field = FIELDS[control.type];
        const name = fieldName(path, control.key);
        return (
          <Field
            key={control.key}
            control={control}
            values={values}
            set={(patch) => onChange(patched(controls, values, patch))}
            name={name}
            ticked={isTicked(control, props.fitting ?? shown, values)}
            figure={figures?.[control.key]}
            error={problemAt(error, name)}
            fault={error}
          />
        );
      })}
    </div>
  );
}
