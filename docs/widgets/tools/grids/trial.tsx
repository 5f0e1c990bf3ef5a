import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button, Card, Select } from "../../kit";
import { same } from "../../platform/json";
import type { Finding } from "../../platform/pyrules";
import { site, useAnswer } from "../../platform/runtime";
import { type Gear, type Ruleset, useKept, useRuleset } from "../../platform/store";
import { Editor } from "../house/gear/editor";
import { SendButton } from "../house/sharing";
import { type House, readTable, replaceOwn } from "../house/table";
import { type Dial, DialChart, settingOf, turned } from "./dial";

/** Rules that are tried beside the table's own, until they are kept or dropped. */
export function Trial(props: {
  system: string;
  dials: Dial[];
  findings: Finding[];
  tried: Ruleset | undefined;
  onTry(rules?: Ruleset): void;
  edition: House;
  nameLimit: number;
  /** Says what the table's own rules are. */
  children: ComponentChildren;
}) {
  const { system, dials, tried, onTry } = props;
  const table = useRuleset(system);
  const rules = tried ?? table.ruleset;
  const [picked, setPicked] = useKept(`trying-${system}`, "");
  const [editing, setEditing] = useState(false);
  const [kept, setKept] = useState(false);
  const shelves =
    useAnswer("gear.shelves", table.loaded ? { system, rulings: {}, gear: rules.gear } : null)
      .latest ?? [];
  const edition = site().rulesets?.[system] ?? { rulings: {}, gear: {} };
  const request = tried && { system, ...tried, before: table.ruleset, edition };
  const { answer, latest, fault } = useAnswer("workshop.trial", request);

  const dial = dials.find(({ id }) => id === picked);
  const [kind, itemId] = picked.split(":");
  const shelf = shelves.find((each) => each.kind === kind);
  const item = shelf?.items.find(({ id }) => id === itemId);
  const groups = [
    ...["Numbers", "Rulings"].map((label) => ({
      label,
      options: dials
        .filter(({ part }) => part === label.toLowerCase())
        .map(({ id, title }) => ({ value: id, label: title })),
    })),
    ...shelves.map(({ kind, noun, items }) => ({
      label: `Gear: ${kind}`,
      options: [...items, { id: "", label: `A new ${noun}` }].map(({ id, label }) => ({
        value: `${kind}:${id}`,
        label,
      })),
    })),
  ];
  const attempt = (next: Ruleset) => {
    const dialed = dials.some((it) => settingOf(next, it) !== settingOf(table.ruleset, it));
    onTry(dialed || !same(next.gear, table.ruleset.gear) ? next : undefined);
  };
  const forge = (kind: string, id: string, entry?: Gear[string][string]) => {
    const { [id]: _replaced, ...others } = rules.gear[kind] ?? {};
    attempt({
      ...rules,
      gear: { ...rules.gear, [kind]: { ...others, ...(entry && { [id]: entry }) } },
    });
    setPicked(() => `${kind}:${id}`);
  };
  const keep = async () => {
    if (!answer) return;
    const own = Object.entries(answer.own).map(([part, record]) => [part, { [system]: record }]);
    await replaceOwn(Object.fromEntries(own), "Your table now plays this way.", [], () =>
      onTry(tried),
    );
    onTry(undefined);
    setKept(true);
  };

  return (
    <Card class="wp-trial">
      <Select
        label="Try a change"
        value={dial || shelf ? picked : ""}
        options={[{ value: "", label: "Pick a number, ruling or weapon" }, ...groups]}
        onChange={(id) => setPicked(() => id)}
      />
      {dial && (
        <DialChart
          key={dial.id}
          {...{ system, dial, rules, findings: props.findings }}
          onPick={(value) => attempt(turned(rules, dial, value))}
        />
      )}
      {item && <p class="wp-hint">{item.summary}</p>}
      {shelf && <Button onClick={() => setEditing(true)}>{item ? "Change it" : "Make it"}</Button>}
      {shelf && editing && (
        <Editor
          {...{ shelf, item, nameLimit: props.nameLimit }}
          table={{ system, ...rules }}
          onTry={forge}
          onClose={() => setEditing(false)}
        />
      )}
      {tried && (
        <div class="wp-trial__changes" role="status">
          <strong>On trial. Your table's rules are unchanged.</strong>
          {fault?.problem ?? latest?.changes.map((change) => <p key={change}>{change}</p>)}
          <div class="wp-row">
            <Button variant="primary" disabled={!answer?.changes.length} onClick={keep}>
              Keep
            </Button>
            <Button onClick={() => onTry(undefined)}>Use my table's rules</Button>
          </div>
        </div>
      )}
      {!tried && (kept || table.custom) && <SendButton table={() => readTable(props.edition)} />}
      {!tried && props.children}
    </Card>
  );
}
