import { useState } from "preact/hooks";
import { Button, CopyButton, inReadingOrder, KindBadge, RuleLink } from "../../kit";
import type { LoggedDice, LoggedEvent } from "../../platform/pyrules";
import { titleOf } from "./saved";
import type { SavedFight, SystemInfo } from "./types";

const PAGE = 60;

export function Rule({ system, rule }: { system: SystemInfo; rule: string }) {
  if (!rule) return null;
  return (
    <span class="wp-events__rule">
      <RuleLink system={system.id} rule={rule} />
      {system.supplements.includes(rule) && <KindBadge kind="supplement" />}
    </span>
  );
}

function rollText({ who, dice, sides, keep, result, faces }: LoggedDice): string {
  const shown = faces.join(" ") || `${keep} ${result}`;
  return `${who} ${dice > 1 ? dice : ""}d${sides}: ${shown}`.trim();
}

/** A lone die says nothing that the event's words don't. */
const diceText = ({ rolls }: LoggedEvent) =>
  rolls.length > 1 || rolls.some(({ faces }) => faces.length > 1)
    ? ` [${rolls.map(rollText).join("; ")}]`
    : "";

export function Events({ events, system }: { events: LoggedEvent[]; system: SystemInfo }) {
  return (
    <ul class="wp-list wp-events">
      {events.map((event, at) => (
        <li key={`${at}${event.text}`}>
          {event.text}
          <span class="wp-events__dice">{diceText(event)}</span>{" "}
          <Rule system={system} rule={event.rule} />
        </li>
      ))}
    </ul>
  );
}

function byRound(events: LoggedEvent[]): LoggedEvent[][] {
  const rounds: LoggedEvent[][] = [];
  for (const event of events) {
    if (rounds.at(-1)?.[0]?.round !== event.round) rounds.push([]);
    rounds.at(-1)?.push(event);
  }
  return rounds;
}

function logText(fight: SavedFight, system: SystemInfo): string {
  const line = (event: LoggedEvent) =>
    event.text + diceText(event) + (system.supplements.includes(event.rule) ? " (supplement)" : "");
  const rounds = byRound(fight.past.flatMap(({ events }) => events)).map((events) =>
    [`Round ${events[0]?.round}`, ...events.map(line)].join("\n"),
  );
  return [`${titleOf(fight)} (${system.title})`, ...rounds, fight.summary.status].join("\n\n");
}

/** The latest round comes first. */
export function Log({ fight, system }: { fight: SavedFight; system: SystemInfo }) {
  const [most, setMost] = useState(PAGE);
  const all = fight.past.flatMap(({ events }) => events);
  const rounds = byRound(all.slice(-most)).reverse();
  return (
    <section class="wp-stack wp-log" aria-label="Log">
      <div class="wp-card__head">
        <h2 class="wp-card__title">Log</h2>
        <CopyButton text={() => inReadingOrder(logText(fight, system))} done="Log copied">
          Copy the log
        </CopyButton>
      </div>
      {rounds.map((events, at) => (
        <div key={rounds.length - at}>
          <h3 class="wp-label">Round {events[0]?.round}</h3>
          <Events events={events} system={system} />
        </div>
      ))}
      {all.length > most && (
        <Button onClick={() => setMost(most * 4)}>Show earlier ({all.length - most} left)</Button>
      )}
    </section>
  );
}
