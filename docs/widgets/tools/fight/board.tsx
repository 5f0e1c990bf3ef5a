import { useEffect, useRef } from "preact/hooks";
import { Button } from "../../kit";
import { classes } from "../../kit/classes";
import type { FighterCard, FightView } from "../../platform/pyrules";
import type { Tap } from "./types";

function Fighter(props: { card: FighterCard; now: boolean; onClick: (() => void) | undefined }) {
  const { name, stands, waiting, figures, intent, troubles, conditions } = props.card;
  return (
    <button
      type="button"
      class={classes("wp-combatant", !stands && "wp-combatant--down")}
      aria-current={props.now}
      disabled={!props.onClick}
      onClick={props.onClick}
    >
      <strong>
        {name}
        {waiting && <span class="wp-combatant__waiting" role="img" aria-label="yet to act" />}
      </strong>
      {intent && <span class="wp-combatant__intent">{intent}</span>}
      {figures && <span>{figures}</span>}
      {troubles.length > 0 && <b>{troubles.join(", ")}</b>}
      {conditions.map((condition) => (
        <i key={condition}>{condition}</i>
      ))}
    </button>
  );
}

export function Board(props: {
  view: FightView;
  ended: boolean;
  tap: Tap;
  onFighter: (id: string) => void;
  onAdd: (side: string) => void;
}) {
  const { view, ended, tap } = props;
  const board = useRef<HTMLDivElement>(null);
  // On a short screen the board scrolls by itself, to whoever is up.
  useEffect(() => {
    const up = board.current?.querySelector<HTMLElement>("[aria-current=true]");
    if (up)
      board.current?.scrollTo(0, up.offsetTop + (up.offsetHeight - board.current.clientHeight) / 2);
  }, [view.next?.who.join()]);
  return (
    <div ref={board} class="wp-fight__board">
      {view.sides.map(({ id, name, fighters, flight }) => (
        <section key={id} class={`wp-tone--${id}`} aria-label={name}>
          {fighters.map((card) => (
            <Fighter
              key={card.id}
              card={card}
              now={!ended && Boolean(view.next?.who.includes(card.id))}
              onClick={ended ? undefined : () => props.onFighter(card.id)}
            />
          ))}
          {!ended && (
            <div class="wp-fight__side wp-no-print">
              <Button variant="quiet" onClick={() => props.onAdd(id)}>
                Add {name.toLowerCase()}
              </Button>
              {flight && (
                <Button
                  variant="quiet"
                  aria-label={flight.label}
                  onClick={tap({ action: "do", step: flight.step })}
                >
                  Flee
                </Button>
              )}
            </div>
          )}
        </section>
      ))}
    </div>
  );
}
