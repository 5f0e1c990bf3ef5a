import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Control } from "../platform/pyrules";
import * as tab from "../platform/store/tab";
import { NumberField, Select, TextField } from ".";
import { reasonFor } from "./refusal";
import { type Run, typedOn } from "./typing";

interface Props {
  /** Text past its `limit` stays on show and isn't saved. */
  control: Pick<Control, "label"> & Partial<Control>;
  /** Rejects, with the reason, what Python won't take. */
  save: (typed: string) => Promise<unknown>;
  /** Names this field of this record, so that typing outlives a reload. */
  keep?: string;
  hint?: ComponentChildren;
  hideLabel?: boolean;
  rows?: number;
}

/** Saves as it is typed in. What was refused stays on show, with the reason, and isn't saved. */
export function LiveField({ control, save, keep, rows, hint, hideLabel }: Props) {
  const { label, options, low, high, step, blank, limit = Infinity } = control;
  const stored = String(control.value ?? "");
  const [typed, setTyped] = useState<string | null>(null);
  const [error, setError] = useState<string | null>(null);
  const saving = useRef(0);
  const run = useRef<Run | undefined>(undefined);
  const box = useRef<HTMLDivElement>(null);
  const isNumber = !options && high !== undefined;
  // Saving takes a moment, which a reload doesn't wait for.
  const unsaved = () => (keep ? tab.recall<string>(`typing:${keep}`) : undefined);
  const noteUnsaved = (text?: string) => keep && tab.keep(`typing:${keep}`, text);

  function showStored() {
    run.current = undefined;
    setTyped(null);
    setError(null);
  }

  useEffect(() => {
    const typing = box.current?.querySelector("input:focus, textarea:focus") && document.hasFocus();
    if (!saving.current && !typing && unsaved() === undefined) showStored();
  }, [stored]);

  useEffect(() => {
    const left = unsaved();
    if (left !== undefined) void onChange(left);
  }, [keep]);

  async function onChange(text: string) {
    const own = typedOn(run.current, stored, text);
    const halfSaved = run.current?.before === own.before;
    run.current = own;
    setTyped(text);
    noteUnsaved(text);
    const over = [...text.trim()].length - limit;
    if (over > 0) {
      return setError(`Not saved: ${over} over the limit of ${limit} characters.`);
    }
    saving.current++;
    try {
      await save(text);
      if (run.current !== own) return;
      noteUnsaved();
      setError(null);
    } catch (refusal) {
      own.refused = true;
      if (run.current !== own) return;
      const problem = reasonFor(refusal);
      setError(isNumber && own.before ? `${problem} It stays at ${own.before}.` : problem);
      if (isNumber) noteUnsaved();
      if (isNumber && halfSaved) await save(own.before).catch(() => undefined);
    } finally {
      saving.current--;
    }
  }

  const shared = {
    label,
    hideLabel,
    hint: hint ?? control.hint,
    value: typed ?? stored,
    error,
    onChange,
  };
  return (
    <div
      ref={box}
      class="wp-live-field"
      onFocusOut={() => !saving.current && !error && showStored()}
    >
      {options ? (
        <Select
          {...shared}
          options={options.map((each) => ({ value: String(each.value ?? ""), label: each.label }))}
        />
      ) : isNumber ? (
        <NumberField {...shared} min={low} max={high} placeholder={blank} step={step} />
      ) : (
        <TextField {...shared} rows={rows} placeholder={blank} />
      )}
    </div>
  );
}
