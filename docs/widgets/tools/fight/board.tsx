import { Fragment } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Button } from "../../kit";
import { classes } from "../../kit/classes";
import type { FighterCard, FightSide, FightView } from "../../platform/pyrules";
import type { Open } from "./types";

/** The conditions that are on all of these who stand, which are then told just once. */
function shared(cards: FighterCard[]): string[] {
  const [first, ...others] = cards.filter(({ stands }) => stands);
  if (!first || !others.length) return [];
  return first.conditions.filter((it) => others.every((each) => each.conditions.includes(it)));
}

function Fighter(props: { card: FighterCard; now: boolean; onClick: (() => void) | undefined }) {
  const { name, stands, waiting, figures, gear, intent, troubles, conditions, special } =
    props.card;
  return (
    <button
      type="button"
      class={classes(
        "wp-combatant",
        !stands && "wp-combatant--down",
        waiting && "wp-combatant--waiting",
      )}
      aria-current={props.now}
      disabled={!props.onClick}
      onClick={props.onClick}
    >
      <strong>{name}</strong>
      {waiting && <span class="wp-sr">yet to act</span>}
      {intent && <span class="wp-combatant__intent">{intent}</span>}
      {figures && (
        <span>
          {figures}
          {gear && ", "}
          {gear && <span class="wp-combatant__gear">{gear}</span>}
        </span>
      )}
      {troubles.length > 0 && <b>{troubles.join(", ")}</b>}
      {conditions.map((condition) => (
        <i key={condition}>{condition}</i>
      ))}
      {special.map((text) => (
        <em key={text}>{text}</em>
      ))}
    </button>
  );
}

interface Props {
  view: FightView;
  /** Nothing opens in a fight that has ended. */
  open?: (what: Open) => void;
}

function Shared({ who, conditions, open }: { who: string; conditions: string[] } & Props) {
  if (!conditions.length) return null;
  return (
    <Button variant="quiet" disabled={!open} onClick={() => open?.({ is: "conditions" })}>
      {who}: {conditions.join(", ")}
    </Button>
  );
}

function Side({ side, room, view, open }: Props & { side: FightSide; room: string[] }) {
  const { id, name, fighters } = side;
  const theirs = shared(fighters).filter((each) => !room.includes(each));
  /** Less what the room, the side or the like of them just above has already said. */
  const told = (card: FighterCard, above?: FighterCard): FighterCard => ({
    ...card,
    conditions: card.conditions.filter((each) => ![...room, ...theirs].includes(each)),
    special: card.special.join() === above?.special.join() ? [] : card.special,
    gear: card.behind && !card.source && card.gear === above?.gear ? "" : card.gear,
  });
  return (
    <section class={`wp-tone--${id}`} aria-label={name}>
      <Shared who={name} conditions={theirs} {...{ view, open }} />
      {fighters.map((card, at) => (
        <Fragment key={card.id}>
          {card.behind && !fighters[at - 1]?.behind && <div class="wp-fight__rank">Behind</div>}
          <Fighter
            card={told(card, fighters[at - 1])}
            now={Boolean(open && view.next?.who.includes(card.id))}
            onClick={open && (() => open({ is: "fighter", who: card.id }))}
          />
        </Fragment>
      ))}
      {open && !fighters.some(({ stands }) => stands) && (
        <Button variant="quiet" onClick={() => open({ is: "adding", side: id })}>
          Add {name.toLowerCase()}
        </Button>
      )}
    </section>
  );
}

export function Board({ view, open }: Props) {
  const board = useRef<HTMLDivElement>(null);
  // The board scrolls by itself, to whoever is up.
  useEffect(() => {
    const up = board.current?.querySelector<HTMLElement>("[aria-current=true]");
    if (up)
      board.current?.scrollTo(0, up.offsetTop + (up.offsetHeight - board.current.clientHeight) / 2);
  }, [view.next?.who.join()]);
  const room = view.verdict ? [] : shared(view.sides.flatMap(({ fighters }) => fighters));
  return (
    <div ref={board} class="wp-fight__board">
      <Shared who="Everyone" conditions={room} {...{ view, open }} />
      {view.sides.map((side) => (
        <Side key={side.id} {...{ side, room, view, open }} />
      ))}
    </div>
  );
}
