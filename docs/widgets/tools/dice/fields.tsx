import { useRef } from "preact/hooks";
import { Button, CrossButton, Select } from "../../kit";
import type { DiceFault } from "../../platform/pyrules";
import { Swatch } from "./chart";

/** Signs that a phone's keyboard hides or lacks. */
const KEYS = [
  ["d", "d, for dice"],
  ["+", "+, plus"],
  ["−", "−, minus"],
  ["×", "×, times"],
  ["kh", "kh, keep highest"],
  ["kl", "kl, keep lowest"],
  ["≥", "≥, at least"],
] as const;

function Complaint({ fault, place }: DiceFault) {
  return (
    <>
      {place && (
        <span class="wp-dice__place">
          {place[0]}
          <mark>
            <span class="wp-sr">{place[1] ? " fault at " : " fault at the end"}</span>
            {place[1] || "\u2002"}
          </mark>
          {place[2]}
        </span>
      )}{" "}
      {fault}
    </>
  );
}

export function Fields(props: {
  expressions: string[];
  faults: (DiceFault | undefined)[];
  most: number;
  examples: Record<string, string[]>;
  onChange(expressions: string[]): void;
}) {
  const { expressions, faults, examples, onChange } = props;
  const inputs = useRef<(HTMLInputElement | null)[]>([]);
  const lastUsed = useRef(0);
  const several = expressions.length > 1;

  const replace = (slot: number, text: string) =>
    onChange(expressions.map((old, place) => (place === slot ? text : old)));
  function resize(next: string[]): void {
    onChange(next);
    setTimeout(() => inputs.current[next.length - 1]?.focus());
  }
  function press(key: string): void {
    const slot = Math.min(lastUsed.current, expressions.length - 1);
    const input = inputs.current[slot];
    if (!input) return;
    const { length } = input.value;
    const untouched = !input.dataset.used;
    if (untouched) input.setSelectionRange(length, length);
    input.setRangeText(key, input.selectionStart ?? length, input.selectionEnd ?? length, "end");
    input.focus();
    replace(slot, input.value);
  }
  async function roll(event: Event, slot: number): Promise<void> {
    event.preventDefault();
    const from = inputs.current[slot];
    // A phone's keyboard would cover the result.
    if (matchMedia("(pointer: coarse)").matches) from?.blur();
    const button = (event.currentTarget as HTMLElement).querySelector("button");
    const { rollInTray } = await import("../rolls/tray");
    if (button) rollInTray({ from: button, expression: expressions[slot] ?? "" });
  }

  return (
    <div class="wp-stack">
      {expressions.map((typed, slot) => {
        const name = several ? `Dice ${slot + 1}` : "Dice";
        const fault = faults[slot];
        return (
          <form key={slot} class="wp-row wp-dice__field" onSubmit={(event) => roll(event, slot)}>
            <label>
              <span class="wp-label">
                {name} {several && <Swatch slot={slot} />}
              </span>
              <input
                ref={(input) => {
                  inputs.current[slot] = input;
                }}
                type="text"
                class="wp-input"
                value={typed}
                placeholder="2d6+1"
                autocomplete="off"
                autocapitalize="off"
                spellcheck={false}
                aria-invalid={fault ? true : undefined}
                aria-describedby={`dice-fault-${slot}`}
                onFocus={(event) => {
                  lastUsed.current = slot;
                  event.currentTarget.dataset.used = "yes";
                }}
                onInput={(event) => replace(slot, event.currentTarget.value)}
              />
            </label>
            <Button type="submit" variant="primary" aria-label={`Roll ${name.toLowerCase()}`}>
              Roll
            </Button>
            {several && (
              <CrossButton
                label={`Remove ${name.toLowerCase()}`}
                onClick={() => resize(expressions.filter((_, place) => place !== slot))}
              />
            )}
            <div id={`dice-fault-${slot}`} class="wp-field__error" aria-live="polite">
              {fault && <Complaint {...fault} />}
            </div>
          </form>
        );
      })}
      <div class="wp-dice__keys">
        {KEYS.map(([key, name]) => (
          <Button
            key={key}
            aria-label={`Type ${name}`}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => press(key)}
          >
            {key}
          </Button>
        ))}
      </div>
      <div class="wp-fields">
        <Button
          disabled={expressions.length >= props.most}
          onClick={() => resize([...expressions, ""])}
        >
          Compare more
        </Button>
        <Select
          label="Examples"
          hideLabel
          value={
            Object.keys(examples).find((name) => `${examples[name]}` === `${expressions}`) ?? ""
          }
          options={[
            { value: "", label: "Examples…" },
            ...Object.keys(examples).map((name) => ({ value: name, label: name })),
          ]}
          onChange={(name) => onChange([...(examples[name] ?? expressions)])}
        />
      </div>
    </div>
  );
}
