import { BarChart, Card, RuleLink } from "../ui";
import { Cited, Figures } from "./parts";
import { SIDES, type View } from "./types";

function Endings({ view }: { view: View }) {
  const { outcomes, fates, length, bars } = view;
  const rows = outcomes.map(({ label, text }) => [label, text]);
  return (
    <div class="wp-columns">
      <Card title="How it ends">
        <Figures columns={["Result", "Chance"]} rows={rows} />
        {fates && <Figures {...fates} />}
      </Card>
      {length && (
        <Card title="How long it takes">
          <p>{length}</p>
          {bars && bars.length > 0 && (
            <BarChart
              title="Chance of ending in each round"
              axis="Round"
              series={[{ name: "Chance", tone: "ink" }]}
              bars={bars}
            />
          )}
        </Card>
      )}
    </div>
  );
}

export function Odds({ system, view }: { system: string; view: View }) {
  return (
    <>
      <Endings view={view} />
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
          <ul class="wp-duel__notes">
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
