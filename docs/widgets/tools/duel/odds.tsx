import { BarChart, Button, Card, FigureTable, RuleLink } from "../../kit";
import type { DuelView, ShownOdds } from "../../platform/pyrules";
import { Cited } from "./parts";
import { SIDES } from "./types";

/** A slow chart, or a longer simulation, comes only on request. */
export interface Charting {
  busy: boolean;
  asked: boolean;
  ask(): void;
}

function NoChart({ busy, asked, ask }: Charting) {
  if (busy) return null;
  if (asked) return <p class="wp-hint">This duel has too many positions to chart.</p>;
  return (
    <>
      <p class="wp-hint">For a duel this large, the chart takes longer than the odds did.</p>
      <Button onClick={ask}>Chart its length</Button>
    </>
  );
}

export function Endings({ odds, charting }: { odds: ShownOdds; charting: Charting }) {
  const { outcomes, course } = odds;
  const { fates, length, bars } = course ?? {};
  const rows = outcomes.map(({ label, text }) => [label, text]);
  return (
    <div class="wp-columns">
      <Card title="How it ends">
        <FigureTable columns={["Result", "Chance"]} rows={rows} />
        {fates && <FigureTable {...fates} />}
        {odds.simulated && !charting.asked && (
          <Button onClick={charting.ask}>Simulate ten times as many</Button>
        )}
      </Card>
      {length && (
        <Card title="How long it takes">
          <p>{length}</p>
          {bars?.length ? (
            <BarChart
              title="Chance of ending, by round"
              axis="Round"
              measure="Chance"
              tone="ink"
              bars={bars}
            />
          ) : (
            <NoChart {...charting} />
          )}
        </Card>
      )}
    </div>
  );
}

export function Reasons({ system, view }: { system: string; view: DuelView }) {
  return (
    <>
      <div class="wp-columns">
        {SIDES.filter((side) => view.why[side].length).map((side) => (
          <Card key={side} side={side} title={`Why: ${view.names[side]}`}>
            <dl class="wp-duel__why">
              {view.why[side].map(({ label, terms, total }, at) => (
                <div key={at}>
                  <dt>{label}</dt>
                  <dd>
                    {terms.map(({ text, rule }) => (
                      <span key={text}>
                        <RuleLink system={system} rule={rule}>
                          {text}
                        </RuleLink>{" "}
                      </span>
                    ))}
                    {total && <strong>→ {total}</strong>}
                  </dd>
                </div>
              ))}
            </dl>
          </Card>
        ))}
      </div>
      {view.tactics.length > 0 && (
        <Card title="Tactics assumed">
          <ul>
            {view.tactics.map((note) => (
              <li key={note.text}>
                <Cited system={system} note={note} />
              </li>
            ))}
          </ul>
        </Card>
      )}
    </>
  );
}
