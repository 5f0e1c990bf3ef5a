import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { same } from "../../platform/json";
import type { FightView } from "../../platform/pyrules";
import { useAnswer } from "../../platform/runtime";
import type { Entry } from "../../platform/store";
import { useInOrder } from "../../platform/store";
import { roster } from "../characters/saved";
import { type Move, play } from "./play";
import { fights, hasEnded, readSheets, type Sheets } from "./saved";
import type { SavedFight } from "./types";

export interface Stored {
  id: string;
  fight: SavedFight;
  ended: boolean;
  /** None for a fight that has ended, which is shown as it was. */
  sheets: Sheets;
}

/** A fight and its sheets, read together so that neither is shown with a stale other. */
export function useStored(id: string | null) {
  const [found, setFound] = useState<{ id: string; stored?: Stored }>();
  useEffect(() => {
    if (!id) return;
    let others: Promise<Entry<SavedFight>[]>;
    let loads = 0;
    const load = async () => {
      const turn = ++loads;
      const [entry, all] = [await fights.entry(id), await others];
      const ended = !entry || hasEnded(entry, all);
      const sheets = ended ? {} : await readSheets(entry.value.summary.party);
      const stored = entry && { id, fight: entry.value, ended, sheets };
      if (turn === loads) setFound({ id, ...(stored && { stored }) });
    };
    const onFights = (ids: string[] | null) => {
      if (!same(ids && [...new Set(ids)], [id])) {
        others = fights.list().then((all) => all.filter((each) => each.id !== id));
      }
      void load();
    };
    onFights(null);
    const stops = [fights.subscribe(onFights), roster.subscribe(load)];
    return () => stops.map((stop) => stop());
  }, [id]);
  return found?.id === id ? { loaded: true, stored: found.stored } : { loaded: false };
}

/** These answer whatever is being asked, so one made before the last has shown is a slip. */
const isAnswer = (move: Move) => typeof move !== "string" && /^(answer|roll)$/.test(move.action);

export function useFight({ id, fight, sheets }: Stored) {
  const shown = useMemo(() => JSON.stringify(fight.state), [fight.state]);
  // A step brings its own view. Only a state from elsewhere needs one worked out.
  const made = useRef<{ state: string; sheets: Sheets; view: FightView }[]>([]);
  const own = made.current.findLast((each) => each.state === shown && same(each.sheets, sheets));
  const asked = useAnswer("tracker.view", own ? null : { state: fight.state, sheets });
  const view = useRef<FightView | undefined>(undefined);
  view.current = own?.view ?? asked.answer ?? view.current;
  const seen = useRef(shown);
  if (own ?? asked.answer) seen.current = shown;

  const inOrder = useInOrder();
  const [work, setWork] = useState<AbortController>();
  const latest = useRef(shown);
  const underWay = useRef<Move[]>([]);

  /** A tap means what was on the screen, so it is refused if another tab has moved the fight on. */
  const make = (move: Move) => async () => {
    const working = new AbortController();
    let result = latest.current;
    setWork(working);
    await play(id, move, {
      signal: working.signal,
      isMeant: ({ state }) => [seen.current, latest.current].includes(JSON.stringify(state)),
      onResult({ state, view }, sheets) {
        result = JSON.stringify(state);
        made.current = [...made.current.slice(-3), { state: result, sheets, view }];
      },
    }).finally(() => setWork(undefined));
    latest.current = result;
  };

  async function send(move: Move) {
    const repeats = typeof move !== "string" && move.action !== "set";
    const waiting = underWay.current;
    if (isAnswer(move) ? waiting.some(isAnswer) : repeats && waiting.some((e) => same(e, move))) {
      throw new DOMException("A second tap", "AbortError");
    }
    waiting.push(move);
    await inOrder(make(move)).finally(() => waiting.shift());
  }

  return {
    view: view.current,
    damage: asked.fault,
    working: { busy: Boolean(work), progress: 0, cancel: () => work?.abort() },
    send,
  };
}

/** All that can be changed or called for: of the fighter `who`, or else of the whole fight. */
export const usePanel = ({ fight, sheets }: Stored, who?: string) =>
  useAnswer("tracker.panel", { state: fight.state, sheets, who }).latest;
