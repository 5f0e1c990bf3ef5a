/** Saving encounters, opening them again, and running one in the tracker. */

import { useState } from "preact/hooks";
import { Button, CrossButton, Disclosure, TextField, toast } from "../../kit";
import { complain } from "../../kit/refusal";
import { same } from "../../platform/json";
import { CallError, call } from "../../platform/runtime";
import { type Entry, newId, readRuleset } from "../../platform/store";
import { startFight } from "../fight/start";
import { encounterIn, encounters, inWords, resolved } from "./saved";
import type { Encounter, Meeting, SavedEncounter } from "./types";
import type { Plan } from "./use-planner";

const NAME_LIMIT = 60;

function Run(props: { plan: Plan; meeting: Meeting; listed?: boolean }) {
  const { lab, going, own } = props.plan;
  const { name, b, scenario: setting } = props.meeting;
  const [starting, setStarting] = useState(false);
  const run = async () => {
    const system = lab.system.id;
    setStarting(true);
    try {
      const { foes } = await call("creatures.foes", {
        system,
        ...(await readRuleset(system)),
        own,
      });
      const bands = resolved(b, foes).fighters;
      await startFight(system, {
        name: name.trim(),
        party: going.map(({ id }) => id),
        foes: bands.map(({ fighter, count }) => ({ fighter, count: count || 1 })),
        setting,
      });
    } catch (error) {
      if (error instanceof CallError) toast(`The fight can't start. ${error.problem}`);
      else complain(error);
      setStarting(false);
    }
  };
  const label = props.listed ? "Run" : "Run in the tracker";
  return (
    <Button
      variant={props.listed ? undefined : "primary"}
      aria-label={props.listed ? `Run ${name}` : undefined}
      disabled={starting || !b.fighters.length}
      onClick={run}
    >
      {starting ? "Starting…" : label}
    </Button>
  );
}

const isSaved = ({ lab: { setup }, saved }: Plan) =>
  saved.some(({ id, value }) => id === setup.id && same(encounterIn(value), encounterIn(setup)));

/** Puts another encounter on the page. Unsaved work can be had back. */
function show(plan: Plan, encounter: Encounter, id?: string) {
  const { setup, system, set } = plan.lab;
  const left = { ...encounterIn(setup), id: setup.id };
  const worthless = !setup.b.fighters.length || same(encounterIn(setup), encounterIn(system.setup));
  set({ ...encounterIn(encounter), id });
  if (worthless || isSaved(plan)) return;
  toast("The last encounter had unsaved changes.", () => set(left));
}

export function SavedEncounters({ plan }: { plan: Plan }) {
  const { lab, saved, foes } = plan;
  if (!saved.length) return null;
  const about = ({ name, b, later }: Encounter) => {
    const told = inWords(resolved(b, foes), lab.system.nouns.b);
    return [told !== name && told, later.length && `then ${later.length} more`]
      .filter(Boolean)
      .join(", ");
  };
  const remove = async ({ id, value }: Entry<SavedEncounter>) => {
    toast(`Deleted ${value.name}.`, await encounters.takeOut([id]));
  };
  return (
    <Disclosure summary={`Saved encounters (${saved.length})`} open>
      <div>
        {saved.map((entry) => (
          <div key={entry.id} class="wp-encounter">
            <button
              type="button"
              aria-current={entry.id === lab.setup.id}
              onClick={() => show(plan, entry.value, entry.id)}
            >
              <b>{entry.value.name}</b> <span class="wp-hint">{about(entry.value)}</span>
            </button>
            <Run plan={plan} meeting={entry.value} listed />
            <CrossButton label={`Delete ${entry.value.name}`} onClick={() => remove(entry)} />
          </div>
        ))}
      </div>
    </Disclosure>
  );
}

export function NewEncounter({ plan }: { plan: Plan }) {
  const { setup, system } = plan.lab;
  const blank = { name: "", b: { ...system.setup.b, fighters: [] }, scenario: {}, later: [] };
  return (
    <Button
      variant="quiet"
      onClick={() => show(plan, blank)}
      disabled={same(blank, encounterIn(setup))}
    >
      New encounter
    </Button>
  );
}

export function SaveAndRun({ plan }: { plan: Plan }) {
  const { lab, saved, foes } = plan;
  const { setup, system } = lab;
  const [refused, setRefused] = useState<string>();
  const record = saved.find(({ id }) => id === setup.id)?.value;
  const unnamed = inWords(resolved(setup.b, foes), system.nouns.b).slice(0, NAME_LIMIT);
  const name = (setup.name?.trim() || unnamed).replace(/[\s\p{Cc}\p{Cs}]+/gu, " ").trim();
  const save = async (id = newId()) => {
    const namesake = ({ value }: Entry<Meeting>) => value.name.toLowerCase() === name.toLowerCase();
    if (saved.some((each) => each.id !== id && namesake(each))) return setRefused(name);
    lab.set({ id, name });
    await encounters.put(id, { version: 1, system: system.id, ...encounterIn(setup), name });
  };
  const empty = !setup.b.fighters.length;
  return (
    <div class="wp-row wp-keeping">
      <TextField
        label="Name of this encounter"
        value={setup.name ?? ""}
        placeholder={unnamed}
        maxLength={NAME_LIMIT}
        error={refused === name ? "Another encounter has that name." : undefined}
        onChange={(typed) => lab.set({ name: typed })}
      />
      <div class="wp-row">
        <Button onClick={() => save(setup.id)} disabled={empty || isSaved(plan)}>
          {isSaved(plan) ? "Saved" : "Save"}
        </Button>
        {record && record.name !== name && (
          <Button onClick={() => save()} disabled={empty}>
            Save as new
          </Button>
        )}
        <Run plan={plan} meeting={encounterIn(setup)} />
      </div>
    </div>
  );
}
