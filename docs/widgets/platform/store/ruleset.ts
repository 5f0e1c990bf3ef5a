import { useMemo } from "preact/hooks";
import { same } from "../json";
import type { TableTitle, WrittenNote, WrittenRules } from "../pyrules";
import { site } from "../runtime/site";
import { collection } from "./collection";
import { useRecord } from "./hooks";

export type Ruleset = WrittenRules;
export type Rulings = Ruleset["rulings"];
export type Gear = Ruleset["gear"];
export type Numbers = NonNullable<Ruleset["numbers"]>;

/** The table's own choices, one record for each system, under the system's id. */
export const tableRulings = collection<Rulings>("rulings");
export const tableNumbers = collection<Numbers>("numbers");
export const tableGear = collection<Gear>("gear");
/** Notes change no odds, so they stay out of the `Ruleset` that requests and links carry. */
export const tableNotes = collection<WrittenNote[]>("notes");
/** One record, `table`. */
export const tableTitle = collection<TableTitle>("titles");

function layered(edition: Gear = {}, own: Gear = {}): Gear {
  const gear = { ...edition };
  for (const [kind, items] of Object.entries(own)) {
    const changed = Object.entries(items).map(([id, item]) => [
      id,
      { ...gear[kind]?.[id], ...item },
    ]);
    if (changed.length) gear[kind] = { ...gear[kind], ...Object.fromEntries(changed) };
  }
  return gear;
}

function inForce(system: string, rulings?: Rulings, gear?: Gear, own?: Numbers): Ruleset {
  const edition = site().rulesets[system];
  const numbers = { ...edition?.numbers, ...own };
  return {
    rulings: { ...edition?.rulings, ...rulings },
    gear: layered(edition?.gear, gear),
    ...(Object.keys(numbers).length ? { numbers } : {}),
  };
}

export async function readRuleset(system: string): Promise<Ruleset> {
  const own = [tableRulings.get(system), tableGear.get(system), tableNumbers.get(system)] as const;
  return inForce(system, ...(await Promise.all(own)));
}

/** Whether a result baked for this edition doesn't apply under `ruleset`. */
export const isCustom = (system: string, ruleset: Ruleset): boolean =>
  !same(ruleset, inForce(system));

/**
 * The rulings, numbers and gear in force: the edition's, then the table's own.
 * `ruleset` is all three together, to spread into a request; it changes only when they do.
 * `custom` is true when the table has its own, so that a baked result doesn't apply.
 */
export function useRuleset(system: string) {
  const rulings = useRecord(tableRulings, system);
  const gear = useRecord(tableGear, system);
  const numbers = useRecord(tableNumbers, system);
  const loaded = rulings.loaded && gear.loaded && numbers.loaded;
  return useMemo(() => {
    const ruleset = inForce(system, rulings.value, gear.value, numbers.value);
    return { ruleset, loaded, custom: isCustom(system, ruleset) };
  }, [system, loaded, JSON.stringify([rulings.value, gear.value, numbers.value])]);
}
