import { useEffect, useState } from "preact/hooks";
import { Button, Dialog, Select, TextField, toast } from "../../../kit";
import { Controls, problemAt, type Values } from "../../../kit/fighter";
import { useAttempt } from "../../../kit/refusal";
import type { GearShelf, Requests, ShelvedItem } from "../../../platform/pyrules";
import { call, useAnswer } from "../../../platform/runtime";
import { setEntry } from "./saved";

interface EditorProps {
  table: Requests["gear.shelves"];
  shelf: GearShelf;
  /** Without one, a new item is made. */
  item: ShelvedItem | undefined;
  nameLimit: number;
  /** Takes the entry in place of the table's store. */
  onTry?(kind: string, id: string, entry?: Values): void;
  onClose(): void;
}

export function Editor({ table, shelf, item, nameLimit, onTry, onClose }: EditorProps) {
  const valuesOf = (id: string) => shelf.items.find((each) => each.id === id)?.values;
  const [model, setModel] = useState(shelf.plain);
  const [typed, setTyped] = useState<Values>(item?.values ?? { name: "" });
  // A new item follows its model wherever nothing is typed, but not in what went with a change.
  const usual: Values = { ...(!item && valuesOf(model)) };
  for (const [key, other] of Object.entries(item ? {} : shelf.goes_with)) {
    if (other in typed && typed[other] !== usual[other]) usual[key] = "0";
  }
  const values = { ...usual, ...typed };
  const { busy, refusal, attempt, forget } = useAttempt();
  const request = { ...table, kind: shelf.kind, id: item?.id, item: values };
  const named = { ...values, name: values.name || `A new ${shelf.noun}` };
  const trial = useAnswer("gear.trial", busy ? null : { ...request, item: named });
  const fault = refusal ?? trial.error;
  const readings = trial.answer?.readings ?? {};

  const change = (changed: Values) => {
    forget();
    const keys = Object.keys({ ...values, ...changed }).filter((it) => changed[it] !== values[it]);
    setTyped({ ...typed, ...Object.fromEntries(keys.map((key) => [key, changed[key]])) });
  };
  const startFrom = (id: string) => {
    setModel(id);
    forget();
    setTyped({ name: values.name });
  };
  const store = async () => {
    const { id, entry } = await call("gear.forge", request);
    const kept = Object.keys(entry).length ? entry : undefined;
    if (onTry) onTry(shelf.kind, id, kept);
    else toast(`Saved ${values.name}.`, await setEntry(table.system, shelf.kind, id, kept));
  };
  const save = (event: Event) => {
    event.preventDefault();
    if (!busy) attempt(store(), onClose);
  };
  useEffect(() => {
    if (refusal) document.getElementsByName(refusal.field)[0]?.focus();
  }, [refusal]);

  return (
    <Dialog title={item ? `Edit ${item.label}` : `New ${shelf.noun}`} onClose={onClose}>
      <form class="wp-stack wp-forge" onSubmit={save}>
        <div class="wp-controls">
          <TextField
            label="Name"
            name="name"
            value={String(values.name)}
            maxLength={nameLimit}
            error={problemAt(fault, "name")}
            onChange={(name) => change({ ...values, name })}
          />
          {!item && (
            <Select
              label="Start from"
              value={model}
              options={shelf.items.map(({ id, label }) => ({ value: id, label }))}
              onChange={startFrom}
            />
          )}
        </div>
        <Controls
          controls={shelf.controls.map((each) => ({ ...each, hint: readings[each.key] ?? "" }))}
          values={values}
          error={fault}
          onChange={change}
        />
        <div class="wp-row wp-dialog__actions">
          <p role="status" class={fault ? "wp-field__error" : "wp-hint"}>
            {fault?.problem ?? trial.answer?.text ?? "Trying it out…"}
          </p>
          <Button type="submit" variant="primary" aria-disabled={busy}>
            {onTry ? "Try it" : busy ? "Saving…" : "Save"}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
