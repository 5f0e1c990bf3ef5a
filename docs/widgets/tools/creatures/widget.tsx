import { useEffect, useState } from "preact/hooks";
import { Button, Failure, Select, TextField, toast } from "../../kit";
import { complain } from "../../kit/refusal";
import { DeleteSeveral } from "../../kit/several";
import type { Bestiary, Foe } from "../../platform/pyrules";
import { RuntimeStatus, useAnswer, Working } from "../../platform/runtime";
import { useRuleset } from "../../platform/store";
import { type LabSystem, SystemPicker, useSystem } from "../lab/systems";
import { CreatureEditor, type Draft, type Table } from "./editor";
import { FoeEntry } from "./foe";
import { Paste } from "./paste";
import { useRated } from "./rated";
import { removeCreatures } from "./removing";
import { matching, unrated, useOwnCreatures } from "./saved";

interface Game extends LabSystem {
  /** Under this edition's rules. */
  bestiary: Bestiary;
}

function OwnFoe({ table, foe, onRemove }: { table: Table; foe: Foe; onRemove(): void }) {
  const [draft, setDraft] = useState<Draft>();
  const { row, rated, fault } = useRated(table, foe.id);
  const opened = table.own[foe.id] ?? {};
  const edit = () => setDraft({ creature: opened, opened, id: foe.id });
  return (
    <div ref={row}>
      {draft ? (
        <CreatureEditor {...{ table, draft }} open onChange={setDraft}>
          <Button variant="danger" onClick={onRemove}>
            Remove
          </Button>
          <Button variant="quiet" onClick={() => setDraft(undefined)}>
            Close
          </Button>
        </CreatureEditor>
      ) : (
        <FoeEntry system={table.system.id} foe={rated ?? foe} stale={!rated}>
          <Button aria-label={`Edit ${foe.name}`} onClick={edit}>
            Edit
          </Button>
        </FoeEntry>
      )}
      <Failure of={fault} />
    </div>
  );
}

function Findings({ title, bestiary }: { title: string; bestiary: Bestiary }) {
  const [first, fifth] = bestiary.yardsticks;
  return (
    <section class="wp-stack">
      <h2 class="wp-card__title">Where {title} bends</h2>
      <ul>
        {bestiary.findings.map((finding) => (
          <li key={finding}>{finding}</li>
        ))}
      </ul>
      <p class="wp-hint">
        The odds are against these two fighters. {first}. {fifth}.
      </p>
    </section>
  );
}

export default function Creatures(props: { systems: [Game, ...Game[]]; example: string }) {
  const [system, choose] = useSystem(props.systems);
  useEffect(() => {
    const named = props.systems.find(({ id }) => location.hash === `#${id}`);
    if (named) choose(named.id);
  }, []);
  const [typed, setTyped] = useState("");
  const [kind, setKind] = useState("");
  const { ruleset, custom, loaded } = useRuleset(system.id);
  const { own } = useOwnCreatures();
  const table = { system, ruleset, own };
  const rules = { system: system.id, ...ruleset };

  const redone = useAnswer("creatures.bestiary", custom ? rules : null);
  const bestiary = custom ? redone.answer : system.bestiary;
  const systems = props.systems.map(({ id }) => id);
  const remove = ({ id, name }: Foe) =>
    removeCreatures([id], systems).then((undo) => toast(`Removed ${name}.`, undo), complain);
  const shown = (foes: Foe[]) => matching(foes, typed).filter((foe) => !kind || foe.kind === kind);
  const yours = loaded ? Object.entries(own).map((each) => unrated(...each)) : [];
  const stock = (bestiary ?? system.bestiary).foes;
  const kinds = [...new Set([...yours, ...stock].map((foe) => foe.kind))];
  const count = shown(yours).length + shown(stock).length;
  const { error } = redone;
  return (
    <div class="wp-stack" data-system={system.id} data-baked={loaded ? undefined : system.id}>
      <SystemPicker systems={props.systems} system={system} onChange={choose} />
      <Paste table={table} example={props.example} />
      <div class="wp-fields wp-bestiary__filter wp-no-print">
        <TextField
          label="Find a foe"
          value={typed}
          onChange={setTyped}
          hint={`${count} of ${yours.length + stock.length}`}
        />
        <Select
          label="Kind"
          value={kind}
          onChange={setKind}
          options={["", ...kinds].map((value) => ({ value, label: value || "All" }))}
        />
      </div>
      <Failure of={error} />
      {custom && <Working {...redone} label="Working out the odds under your table's rules…" />}
      <DeleteSeveral
        plural="creatures"
        items={shown(yours)}
        remove={(ids) => removeCreatures(ids, systems)}
      />
      <section aria-label="Foes">
        {shown(yours).map((foe) => (
          <OwnFoe key={foe.id} {...{ table, foe }} onRemove={() => remove(foe)} />
        ))}
        {shown(stock).map((foe) => (
          <FoeEntry key={foe.id} system={system.id} foe={foe} stale={!bestiary} />
        ))}
      </section>
      {bestiary?.findings.length ? <Findings title={system.title} bestiary={bestiary} /> : null}
      <RuntimeStatus />
    </div>
  );
}
