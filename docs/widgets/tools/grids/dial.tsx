import { useState } from "preact/hooks";
import { Select } from "../../kit";
import { rebased } from "../../platform/json";
import type { Finding } from "../../platform/pyrules";
import { useAnswer, Working } from "../../platform/runtime";
import type { Ruleset } from "../../platform/store";

type Value = string | number;

/** A number or a ruling. Each option is a value, and for a ruling its label and its meaning. */
export interface Dial {
  part: "numbers" | "rulings";
  id: string;
  title: string;
  usual: Value;
  options: [Value, string?, string?][];
  /** The finding that it bears on most. */
  finding: string;
}

const MOST_LABELED = 6;

export const settingOf = (rules: Ruleset, { part, id, usual }: Dial) => rules[part]?.[id] ?? usual;

export const turned = (rules: Ruleset, { part, id }: Dial, value: Value): Ruleset => ({
  ...rules,
  [part]: { ...rules[part], [id]: value },
});

/** A trial begun `under` other rules, on top of the table's `now`. A link spells out usual values. */
export function followed(system: { dials: Dial[] }, tried: Ruleset, under: Ruleset, now: Ruleset) {
  const merged = rebased(under, tried, now) as Ruleset;
  return system.dials
    .filter((it) => settingOf(tried, it) === settingOf(under, it))
    .filter((it) => settingOf(merged, it) !== settingOf(now, it))
    .reduce((rules, it) => turned(rules, it, settingOf(now, it)), merged);
}

/** Its value, under a chart of one finding at each value that it can have. */
export function DialChart(props: {
  system: string;
  dial: Dial;
  rules: Ruleset;
  findings: Finding[];
  onPick(value: Value): void;
}) {
  const { system, dial, rules, findings, onPick } = props;
  const [finding, setFinding] = useState(dial.finding);
  // The chart is the same whichever value is picked, so picking one asks nothing anew.
  const request = { system, rules: turned(rules, dial, dial.usual), dial: dial.id, finding };
  const asked = useAnswer("workshop.sweep", request);
  const { found = [], refused = [] } = asked.answer ?? asked.partial ?? {};
  const now = settingOf(rules, dial);
  const bars = dial.options.map(([value, label = String(value), meaning], at) => {
    const text = refused[at] ? "not allowed" : found[at]?.text;
    return { value, label, meaning, text, size: found[at]?.value ?? 0, fault: refused[at] };
  });
  const top = Math.max(...bars.map(({ size }) => size), Number.MIN_VALUE);
  const stride = Math.ceil(bars.length / MOST_LABELED);
  const isFlat =
    asked.answer && new Set(found.flatMap((it) => (it ? it.text + it.words : []))).size === 1;
  const pick = (wanted?: string) => {
    const bar = bars.find(({ value, fault }) => String(value) === wanted && !fault);
    if (bar) onPick(bar.value);
  };
  return (
    <>
      <Select
        label="Chart"
        value={finding}
        options={findings.map(({ id, question }) => ({ value: id, label: question }))}
        onChange={setFinding}
      />
      <div class="wp-dial" aria-hidden="true" data-crowded={stride > 1}>
        {bars.map(({ value, label, text, size, fault }, at) => (
          // biome-ignore lint/a11y: the list below does the same from a keyboard.
          <div
            key={value}
            title={`${label}: ${fault || text}`}
            data-now={value === now}
            data-refused={Boolean(fault)}
            onClick={() => pick(String(value))}
          >
            <b>{!fault && (stride === 1 || value === now) && text}</b>
            <i style={`--wp-share:${fault ? 1 : size / top}`} />
            <span>{at % stride === 0 && label}</span>
          </div>
        ))}
      </div>
      <div class="wp-lab__status wp-hint">
        <div hidden={!asked.answer}>
          {isFlat ? "This finding doesn't depend on it." : "Tap a bar to try that value."}
          {refused.some(Boolean) && " Your other numbers rule out the hatched ones."}
        </div>
        <Working {...asked} />
      </div>
      <Select
        label={dial.title}
        hint={bars.find(({ value }) => value === now)?.meaning}
        value={String(now)}
        options={bars.map(({ value, label, text, fault }) => ({
          value: String(value),
          label: text ? `${label} (${text})` : label,
          disabled: Boolean(fault),
        }))}
        onChange={pick}
      />
    </>
  );
}
