import { useState } from "preact/hooks";
import { Button, Card, Dice, Notice, TextField } from "../../kit";
import { classes } from "../../kit/classes";
import type { LoggedDice, RolledDuel } from "../../platform/pyrules";
import { useAnswer, Working } from "../../platform/runtime";
import { Cited } from "./parts";
import { type BySide, type Scenario, SIDES } from "./types";

const ROUNDS_AT_FIRST = 25;

export const freshSeed = () => String(Math.floor(Math.random() * 1e6));

function Handful({ roll, names }: { roll: LoggedDice; names: BySide<string> }) {
  const side = SIDES.find((each) => names[each] === roll.who);
  const kept = roll.keep === "total" ? [] : [roll.faces.indexOf(roll.result)];
  // A pool of one die has nothing to itemize.
  const why = roll.why === String(roll.faces.length) ? "" : roll.why;
  return (
    <span class="wp-duel__dice">
      <span class="wp-hint">{[roll.who, why].filter(Boolean).join(", ")}</span>
      <span class={classes("wp-duel__faces", side && `wp-tone--${side}`)}>
        <Dice {...roll} kept={kept} />
      </span>
    </span>
  );
}

export function RolledFight(props: {
  scenario: Scenario;
  ready: boolean;
  names: BySide<string>;
  seed: string;
  onSeed(seed: string): void;
}) {
  const { scenario, ready, names, seed, onSeed } = props;
  const asked = useAnswer("duel.roll", ready && seed.trim() ? { seed, scenario } : null);
  const [unfolded, unfold] = useState<RolledDuel>();
  const fight = asked.error ? undefined : asked.latest;
  const rounds = fight?.rounds.slice(0, unfolded === fight ? undefined : ROUNDS_AT_FIRST) ?? [];
  return (
    <Card title="One roll of this fight">
      <div class="wp-duel__seed">
        <Button variant="primary" onClick={() => onSeed(freshSeed())}>
          Roll again
        </Button>
        <TextField label="Seed, to replay it" value={seed} onChange={onSeed} />
      </div>
      <Working {...asked} label="Rolling…" />
      {asked.fault && <Notice kind="error">{asked.fault.problem}</Notice>}
      <p class="wp-duel__verdict wp-duel__verdict--rolled" role="status">
        {asked.answer?.verdict ?? "\u00a0"}
      </p>
      <ol class="wp-list wp-duel__rounds" data-stale={!asked.answer || undefined}>
        {rounds.map((events, round) => (
          <li key={round}>
            <span class="wp-label">Round {round + 1}</span>
            {events.map((event, at) => (
              <div key={at} class="wp-duel__event">
                {event.rolls.map((roll, place) => (
                  <Handful key={place} roll={roll} names={names} />
                ))}
                <div>
                  <Cited system={scenario.system} note={event} />
                </div>
              </div>
            ))}
          </li>
        ))}
      </ol>
      {fight && rounds.length < fight.rounds.length && (
        <Button onClick={() => unfold(fight)}>Show all {fight.rounds.length} rounds</Button>
      )}
    </Card>
  );
}
