import { Card, Disclosure, Notice, Table } from "../../kit";
import type { Aftermath, BandRisks, EncounterOdds, Risk } from "../../platform/pyrules";
import { SIDES } from "../duel/types";
import { Shift } from "../lab/pinned";
import type { Planner, System } from "./types";

function Chance({ of, large }: { of: Risk; large?: boolean }) {
  return (
    <>
      <b class={large ? "wp-figure" : undefined}>{of.text}</b>{" "}
      <span class="wp-hint">{of.give_or_take}</span> <Shift about={of.about} />
    </>
  );
}

function Barred({ of }: { of: Risk }) {
  return (
    <td>
      <Chance of={of} />
      <i class="wp-fates__bar" style={`--wp-share:${(100 * of.chance).toFixed(1)}%`} />
    </td>
  );
}

/** What matters most. It stays in view while the encounter is changed. */
export function Headline({ lab, missing }: { lab: Planner; missing: boolean }) {
  const { shown, current } = lab;
  const instead = missing ? "Each side needs someone on it." : lab.asked.error?.problem;
  const waiting = instead ?? (current ? "" : "Simulating…");
  return (
    <div class="wp-score wp-risk">
      {waiting && <p class="wp-hint wp-risk__waiting">{waiting}</p>}
      <div class="wp-lab__figures wp-risk__figures" data-stale={!current || undefined}>
        <div class="wp-tone--b">
          <span class="wp-label">Party loses</span>
          <Chance of={shown.loses} large />
        </div>
        <div>
          <span class="wp-label">Someone dies</span>
          <Chance of={shown.any_dies} large />
        </div>
        <div>
          <span class="wp-label">All die</span>
          <Chance of={shown.all_die} large />
        </div>
        <div class="wp-hint">
          {shown.chain.length > 0 && `Over ${shown.chain.length} in a row. `}
          Simulated in {shown.fights} fights{lab.answer ? "" : " so far"}. {shown.title}.
        </div>
      </div>
    </div>
  );
}

function Fates({ title, fates }: { title: string; fates: BandRisks[] }) {
  return (
    <Table
      class={`wp-table wp-fates wp-tone--${fates[0]?.side}`}
      aria-label={`${title}: fates`}
      columns={[title, "Dies", "Falls", Boolean(fates[0]?.flees) && "Flees"]}
    >
      {fates.map(({ name, count, falls, dies, flees }) => (
        <tr key={name}>
          <th scope="row">
            {name} {count !== 1 && <span class="wp-hint">each of {count}</span>}
          </th>
          <Barred of={dies} />
          <Barred of={falls} />
          {flees && <Barred of={flees} />}
        </tr>
      ))}
    </Table>
  );
}

function After({ fight }: { fight: Aftermath }) {
  const risks = {
    "Has lost": fight.loses,
    "Someone is dead": fight.any_dies,
    "All are dead": fight.all_die,
  };
  return (
    <Card title={fight.title} class="wp-aftermath">
      {fight.rest && (
        <span class="wp-hint">{fight.rest} before it. These count the earlier fights too.</span>
      )}
      <div class="wp-simulated">
        {Object.entries(risks).map(([label, risk]) => (
          <div key={label}>
            <span class="wp-label">{label}</span>
            <Chance of={risk} />
          </div>
        ))}
      </div>
      <Table
        class="wp-table wp-fates wp-tone--a"
        aria-label={fight.title}
        columns={["On average, if standing", "Stands"]}
      >
        {fight.party.map(({ name, stands, left }) => (
          <tr key={name}>
            <th scope="row">
              {name} <span class="wp-hint">{left.join(" · ")}</span>
            </th>
            <Barred of={stands} />
          </tr>
        ))}
      </Table>
    </Card>
  );
}

export function Results({ odds, titles }: { odds: EncounterOdds; titles: System["titles"] }) {
  const { outcomes, fates, chain } = odds;
  return (
    <>
      {odds.left_out.length > 0 && (
        <Notice kind="warning" title="These odds leave out">
          {odds.left_out.map((each) => (
            <div key={each}>{each}</div>
          ))}
        </Notice>
      )}
      <div>
        <div class="wp-simulated">
          {outcomes.map((each) => (
            <div key={each.key}>
              <span class="wp-label">{each.about}</span>
              <Chance of={each} />
            </div>
          ))}
        </div>
        <div class="wp-score__bar" aria-hidden="true">
          {outcomes.map(({ key, chance, tone }) => (
            <i key={key} class={`wp-fill wp-tone--${tone}`} style={`width:${100 * chance}%`} />
          ))}
        </div>
      </div>
      <div class="wp-columns wp-simulated__fates">
        {SIDES.map((side) => (
          <Fates
            key={side}
            title={titles[side] + (chain.length ? " in fight 1" : "")}
            fates={fates.filter((it) => it.side === side)}
          />
        ))}
      </div>
      {chain.length > 0 && (
        <div class="wp-columns">
          {chain.map((fight) => (
            <After key={fight.title} fight={fight} />
          ))}
        </div>
      )}
      <p class="wp-hint">
        To fall is to be out of the fight, dead or alive. {chain.length ? "The first" : "The"} fight
        lasts {odds.mean_rounds} rounds on average. The true chance lies within the ± points shown,{" "}
        {odds.confidence}.
      </p>
      <Disclosure summary="What the simulation assumes">
        <ul>
          {odds.assumptions.map((each) => (
            <li key={each}>{each}</li>
          ))}
        </ul>
      </Disclosure>
    </>
  );
}
