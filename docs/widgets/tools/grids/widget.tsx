import { Check, NumberField, Segmented, Select } from "../../kit";
import { problemAt } from "../../kit/fighter";
import type { GridResult } from "../../platform/pyrules";
import HeatMap from "../heat-map/widget";
import { Frame } from "../lab/frame";
import { type Axis, Pair, type Pairing } from "../lab/pair";
import { useLab } from "../lab/use-lab";
import { type ToolSystem, useSetup } from "../lab/use-setup";
import { Ranking } from "./ranking";

/** With gear to `vary`, loadouts are ranked in place of a grid. */
interface Setup {
  scenario: Pairing;
  rows: string;
  columns: string;
  vary?: string[];
  slots?: string | number;
}

interface System extends ToolSystem<Setup> {
  axes: Axis[];
  gear: Axis[];
  usually_varied: string[];
  has_slots: boolean;
}

const VIEWS = [
  { value: "grid", label: "A grid" },
  { value: "loadouts", label: "Best loadout" },
] as const;

export default function Grids(baked: { systems: [System, ...System[]]; opening: GridResult }) {
  const visit = useSetup("grids", baked.systems);
  const lab = useLab(visit, visit.setup, {
    asked: baked.systems[0].setup,
    result: baked.opening,
  });
  const { system, setup, change, set, fault, shown } = lab;
  const { vary } = setup;

  const show = (view: string) => set({ vary: view === "grid" ? undefined : system.usually_varied });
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
      setup={
        <>
          <Segmented
            label="Show"
            hideLabel
            value={vary ? "loadouts" : "grid"}
            options={VIEWS}
            onChange={show}
          />
          {settings}
          <Pair
            lab={lab}
            scenario={setup.scenario}
            onChange={(to) => change((before) => ({ ...before, scenario: to(before.scenario) }))}
            varied={varied}
          />
        </>
      }
    >
      {shown.grid && <HeatMap caption="Your chance to win" {...shown.grid} />}
      {shown.loadouts && <Ranking loadouts={shown.loadouts} />}
    </Frame>
  );
}
