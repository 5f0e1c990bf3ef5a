// Every roll made from a rule page or the dice calculator.
import type { PastRoll } from "../../platform/pyrules";
import { call } from "../../platform/runtime";
import { collection, newId } from "../../platform/store";
import { type Baked, drawn } from "./drawn";

export interface Wanted {
  expression: string;
  /** With this, the roll needs no Python. */
  baked?: Baked;
  about?: string;
  meaning?(total: number): string;
}

const KEPT = 200;

export const rolls = collection<PastRoll>("rolls");

export async function roll(wanted: Wanted, signal: AbortSignal): Promise<PastRoll> {
  const { expression, terms, outcome, total, label, notes } = wanted.baked
    ? {
        ...drawn(wanted.baked),
        expression: wanted.expression.replaceAll("-", "−"),
        label: "",
        notes: [],
      }
    : await call("dice.roll", { expression: wanted.expression }, { signal });
  const [about, meaning] = [wanted.about ?? label, wanted.meaning?.(total) ?? notes.join(" ")];
  const made = { about, expression, terms, outcome, meaning, time: Date.now() };
  void remember(made);
  return made;
}

async function remember(made: PastRoll): Promise<void> {
  await rolls.put(newId(), made);
  const oldest = newestFirst(await rolls.list()).slice(KEPT);
  if (oldest.length) await rolls.takeOut(oldest.map(({ id }) => id));
}

/** By the roll's own time, since a restored backup stores old rolls anew. */
export const newestFirst = <T extends { value: PastRoll }>(entries: T[]): T[] =>
  [...entries].reverse().sort((a, b) => b.value.time - a.value.time);

/** Resolves to the undo. */
export const clearHistory = async () => rolls.takeOut((await rolls.list()).map(({ id }) => id));
