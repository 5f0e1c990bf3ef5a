import { type Form, useForm } from "../../kit/fighter";
import type { PinnedFigure } from "../../platform/pyrules";
import { useLink } from "../../platform/runtime";
import { type Ruleset, useKept, useRuleset } from "../../platform/store";
import { keep, recall } from "../../platform/store/tab";
import { ADDRESS } from "../adventures/saved";
import { rulesIn, showInAddress } from "../duel/address";
import { type LabSystem, useSystem } from "./systems";

export interface ToolSystem<S> extends LabSystem {
  form: Form;
  /** The set-up that the tool opens with. */
  setup: S;
}

/** Also the name of its page. */
export type Tool = "grids" | "groups";

interface Visit<S> {
  setups: Record<string, S>;
  /** The rules that came in a link or are on trial, where they aren't the table's. Tabs hold them by this key. */
  lent: Record<string, Ruleset | undefined>;
  /** The table's rules as they were when those were lent, for a tool that can `follow` later edits. */
  under?: Record<string, Ruleset | undefined>;
  /** For each system, the figures that later results are compared with. */
  pins: Record<string, PinnedFigure[] | undefined>;
  shown?: string | null;
  system?: string;
}

/** A tool's set-up and pin, which the tab remembers. One from a link passes through `adopt`. */
export function useSetup<T extends Tool, B extends ToolSystem<object>>(
  tool: T,
  systems: [B, ...B[]],
  adopt = (linked: B["setup"]) => linked,
  follow = (_: B, lent: Ruleset, _under: Ruleset, _now: Ruleset) => lent,
) {
  type S = B["setup"];
  const [system, choose, known] = useSystem(systems);
  const table = useRuleset(system.id);
  const [visit, setVisit] = useKept<Visit<S>>(tool, { setups: {}, lent: {}, pins: {} });
  const update = (part: (before: Visit<S>) => Partial<Visit<S>>) =>
    setVisit((before) => ({ ...before, ...part(before) }));

  const tables = systems.map(({ id }) => ({ id, ...useRuleset(id) }));
  const rulesets = Object.fromEntries(tables.map(({ id, ruleset }) => [id, ruleset]));
  const setLinkRules = (id: string, rules?: Ruleset) =>
    update(({ lent, under }) => ({
      lent: { ...lent, [id]: rules },
      under: { ...under, [id]: rulesets[id] },
    }));
  const link = useLink(`${tool as Tool}.open`, {
    ask: (address) => (tables.every(({ loaded }) => loaded) ? { address, rulesets } : null),
    // The address that this tab left holds nothing that it doesn't remember.
    isNew(fragment) {
      if (fragment.startsWith(ADDRESS)) return false;
      const left = recall<Visit<S>>(tool);
      return left?.shown !== fragment || left.system !== recall("game");
    },
    open(opened, fragment) {
      const { system: id, setup } = opened;
      const adopted = adopt({ ...systems.find((each) => each.id === id)?.setup, ...setup });
      update(({ setups }) => ({ setups: { ...setups, [id]: adopted }, shown: null }));
      setLinkRules(id, rulesIn(fragment, opened) ?? undefined);
      choose(id);
      return true;
    },
  });

  const setup: S = visit.setups[system.id] ?? system.setup;
  const [lent, under] = [visit.lent[system.id], visit.under?.[system.id]];
  const linkRules =
    lent && under && table.loaded ? follow(system, lent, under, table.ruleset) : lent;
  const ruleset = linkRules ?? table.ruleset;
  const stockRules = !linkRules && !table.custom;
  const change = (changed: (before: S) => S) =>
    update(({ setups }) => ({
      setups: { ...setups, [system.id]: changed(setups[system.id] ?? system.setup) },
    }));
  return {
    tool,
    systems,
    system,
    choose,
    ruleset,
    stockRules,
    form: useForm(system.id, stockRules ? null : ruleset, system.form),
    setup,
    change,
    set: (part: Partial<S>) => change((before) => ({ ...before, ...part })),
    pin: visit.pins[system.id],
    setPin: (figures: PinnedFigure[] | undefined) =>
      update(({ pins }) => ({ pins: { ...pins, [system.id]: figures } })),
    showAddress(fragment: string | null) {
      showInAddress(fragment, Boolean(linkRules));
      keep("game", system.id);
      if (fragment !== visit.shown) update(() => ({ shown: fragment, system: system.id }));
    },
    settled: known && table.loaded && link.done,
    link,
    linkRules,
    setLinkRules: (rules?: Ruleset) => setLinkRules(system.id, rules),
    dropRules: linkRules && (() => setLinkRules(system.id)),
  };
}

export type KeptSetup<T extends Tool, B extends ToolSystem<object>> = ReturnType<
  typeof useSetup<T, B>
>;
