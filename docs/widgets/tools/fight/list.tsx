import { useState } from "preact/hooks";
import { Button, CrossButton, Disclosure, Notice, toast } from "../../kit";
import { complain } from "../../kit/refusal";
import { DeleteSeveral } from "../../kit/several";
import { type Entry, useRecords } from "../../platform/store";
import { BackupReminder } from "../../platform/store/reminder";
import { useParty } from "../characters/party";
import { useNameSearch } from "../characters/search";
import { runEncounter } from "../groups/running";
import { encounters } from "../groups/saved";
import { fights, titleOf } from "./saved";
import { startFight } from "./start";
import type { SavedFight, SystemInfo } from "./types";

const MOST_NAMED = 5;

type Open = (id: string) => void;

function NewFight({ system, open }: { system: SystemInfo; open: Open }) {
  const [starting, setStarting] = useState(false);
  const { members, loaded } = useParty(system.id);
  const living = members.filter(({ value }) => value.status !== "dead");
  const names = living.slice(0, MOST_NAMED).map(({ value }) => value.name);
  if (living.length > MOST_NAMED) names.push(`${living.length - MOST_NAMED} more`);
  const nobody = loaded ? "No party yet: roll the players as you start" : "Finding your party…";
  const start = () => {
    setStarting(true);
    startFight(system.id, {}, open)
      .catch(complain)
      .finally(() => setStarting(false));
  };
  return (
    <div data-system={system.id}>
      <Button variant="primary" aria-busy={starting} onClick={start}>
        New {system.title} fight
      </Button>
      <div key={loaded} class="wp-hint">
        {names.length ? `With ${names.join(", ")}` : nobody}
      </div>
    </div>
  );
}

function Encounters({ systems }: { systems: SystemInfo[] }) {
  const { entries } = useRecords(encounters);
  const { found, field } = useNameSearch(entries);
  if (!entries.length) return null;
  return (
    <Disclosure
      summary={`Saved encounters (${entries.length})`}
      open={entries.length <= MOST_NAMED}
    >
      {field}
      <ul class="wp-roster wp-fights" aria-label="Saved encounters">
        {found.map(({ id, value }) => (
          <li key={id}>
            <button
              type="button"
              onClick={() => runEncounter(value.system, { ...value, id }).catch(complain)}
            >
              <strong>Run {value.name}</strong>
              <span class="wp-roster__summary wp-hint">
                {systems.find((each) => each.id === value.system)?.title}
              </span>
            </button>
          </li>
        ))}
      </ul>
    </Disclosure>
  );
}

const when = ({ created }: Entry<SavedFight>) =>
  new Date(created).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

async function remove({ id, value }: Entry<SavedFight>) {
  toast(`Deleted ${titleOf(value)}.`, await fights.takeOut([id]));
}

function Saved(props: { entry: Entry<SavedFight>; systems: SystemInfo[]; open: Open }) {
  const { id, value: fight } = props.entry;
  const system = props.systems.find((each) => each.id === fight.state.system);
  return (
    <li>
      <button type="button" onClick={() => props.open(id)}>
        <strong>{titleOf(fight)}</strong>
        <span class="wp-roster__summary">{fight.summary.status}</span>
        <span class="wp-roster__summary wp-hint">
          {system?.title}, {when(props.entry)}
        </span>
      </button>
      <CrossButton label={`Delete ${titleOf(fight)}`} onClick={() => remove(props.entry)} />
    </li>
  );
}

export function List(props: { systems: SystemInfo[]; missing: boolean; open: Open }) {
  const { systems, missing, open } = props;
  const { entries } = useRecords(fights);
  const latest = entries.toSorted((a, b) => b.created - a.created);
  const items = latest.map((it) => ({ id: it.id, name: titleOf(it.value), hint: when(it) }));
  return (
    <div class="wp-stack">
      {missing && (
        <Notice kind="warning" title="That fight isn't in this browser">
          Fights stay on the device that ran them. A backup moves them to another.
        </Notice>
      )}
      <div class="wp-columns wp-fights__new">
        {systems.map((system) => (
          <NewFight key={system.id} system={system} open={open} />
        ))}
      </div>
      <Encounters systems={systems} />
      {latest.length > 0 && (
        <ul class="wp-roster wp-fights" aria-label="Saved fights">
          {latest.map((entry) => (
            <Saved key={entry.id} entry={entry} systems={systems} open={open} />
          ))}
        </ul>
      )}
      <DeleteSeveral plural="fights" items={items} remove={fights.takeOut} />
      <BackupReminder entries={entries} />
    </div>
  );
}
