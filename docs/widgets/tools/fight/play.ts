/** One input, undo or redo: from the stored fight and sheets, through Python, and back. */

import { same } from "../../platform/json";
import type { HistoryEntry, Stepped } from "../../platform/pyrules";
import { call } from "../../platform/runtime";
import { mayEnd } from "./ending";
import { ending, fights, reached, readSheets, type Sheets, saveStep } from "./saved";
import type { Input, SavedFight } from "./types";

export type Move = Input | "undo" | "redo";

const OVERTAKEN = "This fight has just changed in another tab. Check it, then try again.";

const pushed = (entries: HistoryEntry[], entry: HistoryEntry | null) =>
  entry ? [...entries, entry] : entries;

function ask(move: Move, seed: string, fight: SavedFight, sheets: Sheets, signal?: AbortSignal) {
  const { state, past, future } = fight;
  if (typeof move === "string") {
    const entry = (move === "undo" ? past : future).at(-1);
    return call("tracker.revert", { state, sheets, entry }, { signal });
  }
  const last = move.action === "set" ? past.at(-1) : undefined;
  return call("tracker.step", { state, sheets, input: move, seed, last }, { signal });
}

function history(move: Move, { past, future }: SavedFight, { entry, amends }: Stepped) {
  if (move === "undo") return { past: past.slice(0, -1), future: pushed(future, entry) };
  if (move === "redo") return { past: pushed(past, entry), future: future.slice(0, -1) };
  return {
    past: pushed(amends ? past.slice(0, -1) : past, entry),
    future: entry || amends ? [] : future,
  };
}

interface Options {
  /** Whether the move was made on seeing the fight as it is now stored. */
  isMeant?(before: SavedFight): boolean;
  /** Hears of the result just before it is stored. */
  onResult?(stepped: Stepped, sheets: Sheets): void;
  signal?: AbortSignal;
}

/** If a sheet is edited at the same moment, it starts again from that. */
export async function play(id: string, move: Move, { isMeant, onResult, signal }: Options = {}) {
  const input = typeof move === "string" ? undefined : move;
  const resumes = input?.action === "resume";
  let first: SavedFight | undefined;
  for (let saved = false; !saved; ) {
    const before = await fights.get(id);
    if (!before) throw new Error("This fight has been deleted.");
    const meant = first ? same(first.state, before.state) : (isMeant?.(before) ?? true);
    if (!meant) throw new Error(OVERTAKEN);
    first = before;
    if (before.ended && !resumes) {
      throw new Error("This fight has ended: its characters are in a later one.");
    }
    const joining = (input?.action === "add" && input.characters) || [];
    const read = await readSheets([...before.summary.party, ...joining]);
    const stepped = await ask(move, id, before, read, signal);
    onResult?.(stepped, { ...read, ...stepped.sheets });
    const held = resumes ? [] : before.summary.party;
    const taken = stepped.view.summary.party.filter((each) => !held.includes(each));
    const all = taken.length ? await fights.list() : [];
    await mayEnd(all, id, taken);
    saved = await saveStep({
      ...{ id, before, read, written: stepped.sheets },
      after: (now) => ({
        ...now,
        ...reached(stepped),
        ...history(move, now, stepped),
        ...(resumes && { ended: false }),
      }),
      also: ending(all, id, taken),
    });
  }
}
