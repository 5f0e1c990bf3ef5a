import { useState } from "preact/hooks";
import { Button, Check, CrossButton, Disclosure, NumberField, Select, TextField } from "../../kit";
import { LiveField } from "../../kit/live-field";
import type { SheetChoices, SheetItem, ShownSheet } from "../../platform/pyrules";
import { Warnings } from "./parts";
import type { Change } from "./types";

interface Props {
  sheet: ShownSheet;
  choices: SheetChoices;
  keep: string;
  /** Rejects if Python refuses. */
  change: (change: Change) => Promise<unknown>;
  /** Shows its own refusal, and tells whether it worked. */
  act: (change: Change) => Promise<boolean>;
}

function Row({ item, choices, keep, change, act }: Props & { item: SheetItem }) {
  const { kind, id, label } = item;
  const count = {
    label: `Number of ${label}`,
    value: item.count,
    low: 0,
    high: choices.count_limit,
  };
  return (
    <li>
      <div>
        <strong>{label}</strong>
        {item.count !== 1 && item.verb && ` × ${item.count}`}
        <div class="wp-hint">{item.detail}</div>
      </div>
      {item.verb ? (
        <Check
          label={
            <>
              {item.verb}
              <span class="wp-sr"> {label}</span>
            </>
          }
          checked={item.equipped}
          onChange={(on) => act({ action: on ? "equip" : "unequip", kind, id })}
        />
      ) : (
        <LiveField
          hideLabel
          control={count}
          keep={`${keep}/${kind}/${id}`}
          save={(value) => change({ action: "count", kind, id, value })}
        />
      )}
      <CrossButton label={`Drop ${label}`} onClick={() => act({ action: "drop", kind, id })} />
    </li>
  );
}

function OtherItem({ sheet, act }: Props) {
  const [id, setId] = useState("");
  const [slots, setSlots] = useState("1");
  async function add(event: Event) {
    event.preventDefault();
    if (await act({ action: "add", kind: "other", id, slots: sheet.load ? slots : 0 })) setId("");
  }
  return (
    <Disclosure summary="Add something else">
      <form class="wp-fields wp-inventory__other" onSubmit={add}>
        <TextField label="Item" placeholder="Rope" value={id} onChange={setId} />
        {sheet.load && <NumberField label="Slots each" min={0} value={slots} onChange={setSlots} />}
        <Button type="submit" disabled={!id.trim()}>
          Add item
        </Button>
      </form>
    </Disclosure>
  );
}

export function Inventory(props: Props) {
  const { sheet, choices, act } = props;
  const [picked, setPicked] = useState("");
  async function add(value: string) {
    const [kind, ...id] = value.split("/");
    setPicked(value);
    await act({ action: "add", kind, id: id.join("/") });
    setPicked("");
  }
  return (
    <>
      <ul class="wp-list wp-shelf">
        {sheet.items.map((item) => (
          <Row key={`${item.kind}/${item.id}`} item={item} {...props} />
        ))}
      </ul>
      {sheet.load && <p>{sheet.load}</p>}
      <Warnings sheet={sheet} />
      <Select
        label="Add gear"
        hideLabel
        value={picked}
        options={[{ value: "", label: "Add gear…", disabled: true }, ...choices.items]}
        onChange={add}
      />
      <Select
        label="Add a power or a special weapon"
        hideLabel
        value=""
        options={[
          { value: "", label: "Add a spell, silver or magic…", disabled: true },
          ...sheet.gains.map((value) => ({ value, label: value })),
        ]}
        onChange={(id) => act({ action: "gain", id })}
      />
      <OtherItem {...props} />
    </>
  );
}
