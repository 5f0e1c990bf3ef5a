import { useState } from "preact/hooks";
import { Button, CopyButton, Disclosure, inReadingOrder, KindBadge, RuleLink } from "../../kit";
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

const opensBlow = ({ follows }: LoggedEvent) => !follows;

/** One plain line for each of the blows in `events`. A tap shows their dice and rules. */
export function Blows({ events, system }: { events: LoggedEvent[]; system: SystemInfo }) {
  const lines = events
    .filter(opensBlow)
    .map(({ line, text }, at) => <div key={at}>{line ?? text}</div>);
  if (!events.some(({ rule, rolls }) => rule || rolls.length))
    return <div class="wp-blows">{lines}</div>;
  return (
    <Disclosure class="wp-blows" summary={<div>{lines}</div>}>
      <Events events={events} system={system} />
    </Disclosure>
  );
}

function grouped(
  events: LoggedEvent[],
  opens: (event: LoggedEvent, before?: LoggedEvent) => boolean,
): LoggedEvent[][] {
  const groups: LoggedEvent[][] = [];
  for (const [at, event] of events.entries()) {
    if (!at || opens(event, events[at - 1])) groups.push([]);
    groups.at(-1)?.push(event);
  }
  return groups;
}

const byRound = (events: LoggedEvent[]) =>
  grouped(events, (event, before) => event.round !== before?.round);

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
  const events = fight.past.flatMap((entry) => entry.events);
  const all = grouped(events, opensBlow);
  const rounds = byRound(all.slice(-most).flat()).reverse();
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
          {grouped(events, opensBlow).map((blow, place) => (
            <Blows key={place} events={blow} system={system} />
          ))}
        </div>
      ))}
      {all.length > most && (
        <Button onClick={() => setMost(most * 4)}>Show earlier ({all.length - most} left)</Button>
      )}
    </section>
  );
}
