import { useEffect, useRef, useState } from "preact/hooks";
import { Button, Notice, useShowing } from "../../kit";
import { complain } from "../../kit/refusal";
import { Working } from "../../platform/runtime";
import { Adding } from "./adding";
import { useAwake } from "./awake";
import { Board } from "./board";
import { Dock, Ended } from "./dock";
import { FightMenu } from "./fight-menu";
import { FighterMenu } from "./fighter-menu";
import { Hazard } from "./hazard";
import { Log } from "./log";
import { LooseDice } from "./loose-dice";
import { Onward } from "./onward";
import type { Move } from "./play";
import { titleOf } from "./saved";
import type { SystemInfo } from "./types";
import { type Stored, useFight } from "./use-fight";

interface Props {
  stored: Stored;
  system: SystemInfo;
  nameLimit: number;
  onClose: () => void;
}

type Open =
  | { is: "adding"; side: string }
  | { is: "fighter"; who: string }
  | { is: "menu" | "dice" | "hazard" };

/** A fight in progress. On a phone it fills the screen, with the next roll under the thumb. */
export function Fighting({ stored, system, nameLimit, onClose }: Props) {
  const { fight } = stored;
  const { view, damage, working, send } = useFight(stored);
  const [open, setOpen] = useState<Open | null>(null);
  const close = () => setOpen(null);
  const add = (side: string) => setOpen({ is: "adding", side });

  const ended = stored.ended || Boolean(view?.over);
  const screen = useRef<HTMLElement>(null);
  useEffect(() => {
    screen.current?.scrollIntoView();
    const empty = view?.sides.find(({ fighters }) => !fighters.length);
    if (empty && !ended && fight.past.length <= 1) add(empty.id);
  }, [Boolean(view)]);
  useShowing("fight", !damage);
  useAwake(!damage && !ended);

  if (damage) {
    const back = <Button onClick={onClose}>All fights</Button>;
    return (
      <div class="wp-stack">
        <Notice kind="error" title="This fight can't be opened" actions={back}>
          {damage.message} It is untouched, and a backup still holds it.
        </Notice>
        <Log fight={fight} system={system} />
      </div>
    );
  }
  const tap = (move: Move) => () => send(move).catch(complain);
  const travel = (label: string, move: "undo" | "redo", can: boolean) => (
    <Button aria-disabled={!can} onClick={can ? tap(move) : undefined}>
      {label}
    </Button>
  );
  const last = fight.past.at(-1);
  const shared = view && !ended && { stored, system, view, send, onClose: close };
  const everyone = view?.sides.flatMap(({ fighters }) => fighters);
  const card = open?.is === "fighter" && everyone?.find((each) => each.id === open.who);
  return (
    <>
      <section ref={screen} class="wp-fight" aria-label={titleOf(fight)} data-system={system.id}>
        <div class="wp-fight__bar">
          <h2 class="wp-card__title">
            {view ? `Round ${view.round}` : "Opening…"} <small>{view?.phase}</small>
          </h2>
          {ended ? (
            <Button onClick={onClose}>All fights</Button>
          ) : (
            <>
              {travel("Undo", "undo", Boolean(last && !last.fixed))}
              {travel("Redo", "redo", fight.future.length > 0)}
              <Button onClick={() => setOpen({ is: "dice" })}>Dice</Button>
              <Button onClick={() => setOpen({ is: "menu" })}>More</Button>
            </>
          )}
        </div>
        {view && (
          <Board
            {...{ view, ended, tap }}
            onFighter={(who) => setOpen({ is: "fighter", who })}
            onAdd={add}
          />
        )}
        {view && ended && <Ended view={view} tap={tap} />}
        {view && !ended && (
          <Dock {...{ fight, system, view, send, tap }}>
            <Onward {...{ stored, view, send }} />
            <Working {...working} label="Rolling…" />
          </Dock>
        )}
      </section>
      <Log fight={fight} system={system} />
      {shared && open?.is === "adding" && (
        <Adding {...shared} key={open.side} side={open.side} onSide={add} />
      )}
      {shared && card && <FighterMenu {...shared} card={card} />}
      {shared && open?.is === "dice" && <LooseDice {...shared} />}
      {shared && open?.is === "hazard" && <Hazard {...shared} />}
      {shared && open?.is === "menu" && (
        <FightMenu
          {...{ ...shared, nameLimit }}
          onLeave={onClose}
          onHazard={() => setOpen({ is: "hazard" })}
        />
      )}
    </>
  );
}
