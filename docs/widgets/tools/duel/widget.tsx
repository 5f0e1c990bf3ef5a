import { useEffect, useRef, useState } from "preact/hooks";
import { Button, Notice, Segmented } from "../../kit";
import { classes } from "../../kit/classes";
import { type Form, useForm } from "../../kit/fighter";
import { ShareButton } from "../../kit/share";
import type { DuelView } from "../../platform/pyrules";
import { useAnswer } from "../../platform/runtime";
import { type Ruleset, useRuleset } from "../../platform/store";
import { PartyPicker } from "../characters/picker";
import { PickFoe } from "../creatures/picker";
import { withSeed } from "./address";
import { Coach } from "./coach";
import { RulesInForce } from "./in-force";
import { Linked } from "./link";
import { Endings, Reasons } from "./odds";
import { Cited } from "./parts";
import { AgainstPinned } from "./pinned";
import { freshSeed, RolledFight } from "./rolled";
import { RulingsThatMatter } from "./rulings";
import { Scoreboard } from "./scoreboard";
import { equipped, placed, Setup, swapped } from "./setup";
import type { Scenario } from "./types";
import { useDuel } from "./use-duel";

const TABS = [
  { value: "odds", label: "Odds" },
  { value: "coach", label: "Coach" },
  { value: "rulings", label: "Rulings" },
  { value: "roll", label: "Roll this fight" },
] as const;

export default function DuelCalculator(baked: { opening: Scenario; form: Form; view: DuelView }) {
  const { system } = baked.opening;
  const table = useRuleset(system);
  const duel = useDuel(baked.opening, table.loaded ? table.ruleset : null);
  const ruleset: Ruleset = duel.ruleset ?? table.ruleset;
  const form = useForm(system, duel.ruleset || table.custom ? ruleset : null, baked.form);
  const scenario = { ...duel.scenario, ...ruleset };
  const settled = table.loaded && duel.link.done;

  // The first render's question is the baked one. No other is asked until the page knows its duel.
  const [bakedScenario] = useState(scenario);
  const [charted, setCharted] = useState("");
  const chart = charted === JSON.stringify(scenario);
  const request = { scenario: settled ? scenario : bakedScenario, chart: settled && chart };
  const asked = useAnswer("calculator.view", request, baked.view);
  const current = asked.answer ?? asked.partial;
  // Earlier figures only hold the page's shape: what is marked stale can't be seen.
  const last = useRef({ view: baked.view, odds: baked.view.odds, of: "" });
  const [view, of] = [current ?? last.current.view, JSON.stringify(request.scenario)];
  const known = last.current.of === of && !last.current.odds?.provisional;
  const solved = asked.answer?.odds ?? (known ? last.current.odds : current?.odds);
  last.current = solved ? { view, odds: solved, of } : { ...last.current, view };
  const { odds } = last.current;
  // A simulation that the reader stops is a result, with its wider margin.
  const final = solved?.provisional && !(solved.simulated && asked.cancelled) ? undefined : solved;
  const error = asked.fault;
  const panel = { scenario, ready: settled && Boolean(final), names: view.names };

  const tab = duel.seed === null ? duel.tab : "roll";
  const link = current && withSeed(current.link, duel.seed);
  useEffect(() => {
    if (settled && link) duel.showLink(link);
    else if (error) duel.showIllegal();
  }, [settled, link, Boolean(error)]);

  const field = (fighter: Partial<Scenario>) =>
    duel.change({ scenario: equipped(form, { ...duel.scenario, ...fighter }) });
  // Until Python has answered for another duel, the baked figures must not pass for its own.
  const borrowed = !solved && odds === baked.view.odds;
  return (
    <Linked
      link={duel.link}
      class={classes("wp-duel", borrowed && "wp-duel--unsolved")}
      baked={settled ? undefined : system}
      what="duel"
      afresh="Set up a duel instead"
    >
      {odds && (
        <Scoreboard
          stale={!solved}
          odds={odds}
          asked={asked}
          fault={error && placed(error, form, duel.scenario)}
        />
      )}
      <RulesInForce
        system={system}
        departures={view.departures}
        onOwn={duel.ruleset && (() => duel.change({ ruleset: null }))}
      />
      <Setup
        form={form}
        scenario={duel.scenario}
        onChange={(changed) => duel.change({ scenario: changed })}
        error={error}
        figures={view.figures}
        pickers={{
          a: <PartyPicker {...{ system, ruleset }} onPick={(a) => field({ a })} />,
          b: <PickFoe {...{ system, ruleset }} onPick={({ fighter: b }) => field({ b })} />,
        }}
      />
      <div class="wp-row">
        <Button onClick={() => duel.change({ pinned: scenario })} disabled={!final}>
          Pin result
        </Button>
        <Button onClick={() => duel.change({ scenario: equipped(form, swapped(duel.scenario)) })}>
          Swap sides
        </Button>
        <ShareButton
          name={`${system}-duel`}
          link={link}
          result={final?.share}
          pictured=".wp-score, .wp-duel__results .wp-chart"
        />
      </div>
      <div class="wp-stack wp-duel__results" hidden={Boolean(error)}>
        {current?.warnings.map((note) => (
          <Notice key={note.text} kind="warning">
            <Cited system={system} note={note} />
          </Notice>
        ))}
        {duel.pinned && (
          <AgainstPinned
            {...panel}
            pinned={duel.pinned}
            onUnpin={() => duel.change({ pinned: null })}
          />
        )}
        <Segmented
          label="Show"
          hideLabel
          value={tab}
          options={TABS}
          onChange={(next) => {
            duel.change(next === "roll" ? { seed: freshSeed() } : { tab: next, seed: null });
          }}
        />
        {tab === "odds" && (
          <>
            <div data-stale={!final || undefined}>
              {odds && (
                <Endings
                  odds={odds}
                  charting={{
                    busy: !asked.answer,
                    asked: chart,
                    ask: () => setCharted(JSON.stringify(scenario)),
                  }}
                />
              )}
            </div>
            <div class="wp-stack" data-stale={!current || undefined}>
              <Reasons system={system} view={view} />
            </div>
          </>
        )}
        {tab === "coach" && <Coach {...panel} />}
        {tab === "rulings" && (
          <RulingsThatMatter
            {...panel}
            onTry={(tried) =>
              duel.change({ ruleset: { ...ruleset, rulings: { ...ruleset.rulings, ...tried } } })
            }
          />
        )}
        {duel.seed !== null && (
          <RolledFight {...panel} seed={duel.seed} onSeed={(seed) => duel.change({ seed })} />
        )}
      </div>
    </Linked>
  );
}
