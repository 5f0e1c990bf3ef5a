import type { ComponentProps } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Disclosure } from "..";
import { Controls, type ControlsProps, type Fault, fieldName, problemAt } from "./controls";
import { type Control, type Form, inView, isSet, type Values } from "./form";

/** It opens when a fault turns up inside, and stays open while that is mended. */
export function Fold({
  faulty,
  ...props
}: ComponentProps<typeof Disclosure> & { faulty: boolean }) {
  const [open, setOpen] = useState(false);
  useEffect(() => {
    if (faulty) setOpen(true);
  }, [faulty]);
  return <Disclosure {...props} open={open} onToggle={setOpen} />;
}

/** A fighter as a scenario gives one. The rarer fields are folded away, with a count of those set. */
export function FighterForm(props: {
  form: Form;
  fighter: Values;
  onChange(fighter: Values): void;
  /** Where the fighter stands in the request, such as `a`: how errors name its fields. */
  path: string;
  error?: Fault;
  figures?: ControlsProps["figures"];
  /** Hides what a fighter in this part has no use for. A scenario's kind of fight gives it. */
  role?: string;
  /** Keys that the tool itself fills in. */
  without?: readonly string[];
}) {
  const { form, fighter, onChange, path, error, figures, role, without = [] } = props;
  const shared = { controls: form.fighter, values: fighter, onChange, path, error, figures };
  const isFaulty = (control: Control) => Boolean(problemAt(error, fieldName(path, control.key)));
  const fitting = inView(form.fighter, fighter, role);
  const shown = form.fighter.filter(
    (each) => !without.includes(each.key) && (fitting.includes(each) || isFaulty(each)),
  );
  const groups = [...new Set(shown.map((each) => each.group))];
  return (
    <div class="wp-fighter">
      {groups.map((group) => {
        const members = shown.filter((each) => each.group === group);
        const fields = <Controls key={group} {...shared} shown={members} fitting={fitting} />;
        if (!group) return fields;
        const set = members.filter((each) => isSet(each, fighter)).length;
        const summary = (
          <>
            {group} {set > 0 && <span class="wp-pill">{set} set</span>}
          </>
        );
        // What stands in for a field outside the fold is too important to hide.
        const standsIn = members.some((each) => each.replaces && isSet(each, fighter));
        return (
          <Fold key={group} summary={summary} faulty={standsIn || members.some(isFaulty)}>
            {fields}
          </Fold>
        );
      })}
    </div>
  );
}
