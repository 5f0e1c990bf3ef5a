/** Reads and changes a document through the controls that `pyrules.rules.form` describes. */

import { isGroup, same } from "../../platform/json";
import type { ControlOption as Choice, Control, DuelForm as Form } from "../../platform/pyrules";

export type { Choice, Control, Form };
export type Values = Record<string, unknown>;

export function read(values: Values, key: string): unknown {
  return key.split(".").reduce<unknown>((at, name) => (isGroup(at) ? at[name] : undefined), values);
}

/** A copy with `key` set. A null leaves the key out. */
export function write(values: Values, key: string, value: unknown): Values {
  const [name = "", ...inner] = key.split(".");
  const { [name]: old, ...others } = values;
  if (!inner.length) return value == null ? others : { ...values, [name]: value };
  if (!isGroup(old) && value == null) return values;
  const group = write(isGroup(old) ? old : {}, inner.join("."), value);
  return write(values, name, Object.keys(group).length ? group : null);
}

function fits(values: Values, patch: Values): boolean {
  return Object.entries(patch).every(([key, value]) =>
    isGroup(value) ? isGroup(values[key]) : same(values[key], value),
  );
}

export function chosen(control: Control, values: Values): Choice | undefined {
  const value = read(values, control.key) ?? control.default;
  return control.options?.find((each) =>
    each.patch ? fits(values, each.patch) : same(each.value, value),
  );
}

function applies(control: Control, controls: Control[], values: Values): boolean {
  if (controls.some((each) => each.replaces?.includes(control.key) && isSet(each, values))) {
    return false;
  }
  if (!control.when) return true;
  return Object.entries(control.when).some(([key, wanted]) => {
    const other = controls.find((each) => each.key === key);
    if (!other || !applies(other, controls, values)) return false;
    const value = other.options
      ? chosen(other, values)?.value
      : (read(values, key) ?? other.default);
    return wanted.some((each) => same(each, value));
  });
}

export const isSet = (control: Control, values: Values): boolean =>
  !same(read(values, control.key) ?? control.default, control.default);

/** A control that doesn't apply is still shown while it holds something, so it can be cleared. */
export function inView(controls: Control[], values: Values, role?: string): Control[] {
  return controls.filter(
    (control) =>
      (!role || !control.roles || control.roles.includes(role)) &&
      (applies(control, controls, values) || isSet(control, values)),
  );
}

/** Whether other controls in view leave this box no choice but to be ticked. */
export function isTicked(control: Control, fitting: Control[], values: Values): boolean {
  const deciding = fitting.find((each) => control.ticked_by?.[each.key]);
  const value = deciding && chosen(deciding, values)?.value;
  return Boolean(deciding && control.ticked_by?.[deciding.key]?.includes(value));
}

/** What choosing an option sets. */
export function patchOf(control: Control, { patch, count, value }: Choice): Values {
  return patch
    ? { ...patch, ...(count && { [control.key]: count.start }) }
    : { [control.key]: value };
}

/** Sets `patch`, and drops whatever that leaves with no meaning, such as a knife's `throw`. */
export function patched(controls: Control[], values: Values, patch: Values): Values {
  const set = Object.entries(patch).reduce((at, [key, value]) => write(at, key, value), values);
  return controls
    .filter((each) => applies(each, controls, values) && !applies(each, controls, set))
    .reduce((at, each) => write(at, each.key, null), set);
}
