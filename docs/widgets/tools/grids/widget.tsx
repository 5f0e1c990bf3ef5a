import { useEffect, useState } from "preact/hooks";
import { Check, NumberField, Segmented, Select } from "../../kit";
import { problemAt } from "../../kit/fighter";
import type { GridResult } from "../../platform/pyrules";
import { useAddress } from "../../platform/runtime";
import { type Ruleset, useKept, useRuleset } from "../../platform/store";
import { RulesInForce } from "../duel/in-force";
import HeatMap from "../heat-map/widget";
import type { House } from "../house/table";
import { Frame } from "../lab/frame";
import { type Axis, Pair, type Pairing } from "../lab/pair";
import { useLab } from "../lab/use-lab";
import { type ToolSystem, useSetup } from "../lab/use-setup";
import { type Dial, followed } from "./dial";
import { Findings } from "./findings";
import { Ranking } from "./ranking";
import { Trial } from "./trial";

/** Only a link has `findings`, to say that it is of a trial. */
interface Setup {
  scenario: Pairing;
  rows: string;
  columns: string;
  vary?: string[];
  slots?: string | number;
  findings?: boolean;
}

interface System extends ToolSystem<Setup> {
  axes: Axis[];
  gear: Axis[];
  usually_varied: string[];
  has_slots: boolean;
  dials: Dial[];
  opening: GridResult;
}

const VIEWS = [
  { value: "findings", label: "Findings" },
  { value: "grid", label: "A grid" },
  { value: "loadouts", label: "Best loadout" },
] as const;
const FINDINGS = { findings: true };

export default function Workshop(props: {
  systems: [System, ...System[]];
  edition: House;
  nameLimit: number;
}) {
  const { systems, ...house } = props;
  const [view, setView] = useKept<(typeof VIEWS)[number]["value"]>("workshop", "findings");
  const adopt = ({ findings, ...linked }: Setup) => {
    setView(() => (findings ? "findings" : linked.vary ? "loadouts" : "grid"));
    return linked;
  };
  const visit = useSetup("grids", systems, adopt, followed);
  const { system, setup, change, set, linkRules: tried } = visit;
  const vary = view === "loadouts" ? (setup.vary ?? system.usually_varied) : undefined;
  const table = useRuleset(system.id).ruleset;
  const wanted: Partial<Setup> & { before?: Ruleset } =
    view === "findings" ? { ...FINDINGS, before: tried && table } : { ...setup, vary };
  const lab = useLab(visit, wanted, { system, asked: FINDINGS, result: system.opening });
  const { fault, shown } = lab;

  // The plain address is the findings', and `#parry-weapons` is one of them.
  const [sought, seek] = useState<string>();
  useAddress((hash) => {
    const [, game, finding] = /^#(\w+)-(\w+)$/.exec(hash) ?? [];
    const named = systems.find(({ id }) => id === game);
    if (named || !hash) setView(() => "findings");
    if (named) visit.choose(named.id);
    if (named) seek(`[data-finding=${finding}]`);
  });
  useEffect(() => {
    const target = sought && lab.current && lab.settled && document.querySelector(sought);
    if (!target) return;
    target.scrollIntoView({ block: "center" });
    seek(undefined);
  }, [sought, lab.current, lab.settled]);

  const among = (axes: Axis[], ...keys: string[]) => axes.filter(({ key }) => keys.includes(key));
  const varied = vary
    ? { a: among(system.gear, ...vary), b: [] }
    : { a: among(system.axes, setup.rows), b: among(system.axes, setup.columns) };
  const picker = (label: string, side: "rows" | "columns") => (
    <Select
      label={label}
      hint={among(system.axes, setup[side])[0]?.hint}
      value={setup[side]}
      options={system.axes.map(({ key, label }) => ({ value: key, label }))}
      onChange={(key) => set({ [side]: key })}
    />
  );
  const settings = vary ? (
    <>
      <fieldset class="wp-row wp-ranking__vary">
        <legend class="wp-label">Try every</legend>
        {system.gear.map(({ key, label }) => (
          <Check
            key={key}
            label={label}
            checked={vary.includes(key)}
            onChange={(on) => set({ vary: on ? [...vary, key] : vary.filter((it) => it !== key) })}
          />
        ))}
        <div class="wp-hint">{varied.a.map(({ hint }) => hint)}</div>
      </fieldset>
      {system.has_slots && (
        <NumberField
          label="Slots to spare"
          class="wp-ranking__limit"
          value={setup.slots ?? ""}
          placeholder="any"
          min={0}
          start={5}
          error={problemAt(fault, "slots")}
          onChange={(slots) => set({ slots })}
        />
      )}
    </>
  ) : (
    <div class="wp-fields">
      {picker("Rows: your", "rows")}
      {picker("Columns: the foe's", "columns")}
    </div>
  );
  return (
    <Frame
      lab={lab}
      tellsRules
      unpinned={view === "findings"}
      setup={
        <>
          <Segmented
            label="Show"
            hideLabel
            value={view}
            options={VIEWS}
            onChange={(to) => setView(() => to)}
          />
          <Trial
            key={system.id}
            {...{ ...house, tried, system: system.id, dials: system.dials }}
            findings={system.opening.findings ?? []}
            onTry={visit.setLinkRules}
          >
            <RulesInForce system={system.id} departures={shown.departures} onOwn={null} />
          </Trial>
          {view !== "findings" && settings}
          {view !== "findings" && (
            <Pair
              lab={lab}
              scenario={setup.scenario}
              onChange={(to) => change((before) => ({ ...before, scenario: to(before.scenario) }))}
              varied={varied}
            />
          )}
        </>
      }
    >
      {view === "findings" && (
        <Findings
          findings={shown.findings ?? system.opening.findings ?? []}
          trial={JSON.stringify(lab.request)}
          onGrid={() => seek(".wp-heat")}
        />
      )}
      {view === "grid" && shown.grid && <HeatMap caption="Your chance to win" {...shown.grid} />}
      {vary && shown.loadouts && <Ranking loadouts={shown.loadouts} />}
    </Frame>
  );
}
