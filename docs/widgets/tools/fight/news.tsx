import { useLayoutEffect, useRef } from "preact/hooks";
import type { FightView } from "../../platform/pyrules";
import { LiveControls } from "./controls";
import { Events } from "./log";
import type { SavedFight, Send, SystemInfo } from "./types";

/** Enough to fill a tall phone. */
const EARLIER = 8;

/** What the last tap did, under what came before it. Until the first roll, how the fight opens. */
export function News(props: {
  fight: SavedFight;
  system: SystemInfo;
  view: FightView;
  send: Send;
}) {
  const { fight, system, view, send } = props;
  const earlier = fight.past.slice(0, -1).flatMap(({ events }) => events);
  const latest = [...(fight.past.at(-1)?.events ?? []), ...(view.next?.events ?? [])];
  const opening = view.opening.length > 0 && ![...earlier, ...latest].some(({ rule }) => rule);
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (!opening) box.current?.scrollTo(0, box.current.scrollHeight);
  }, [fight, view]);
  // The live region is there from the start, or the first result wouldn't be announced.
  return (
    <section
      ref={box}
      class={opening ? "wp-dock__opening" : "wp-dock__news"}
      aria-label="Latest"
      tabIndex={opening ? undefined : 0}
    >
      {opening ? (
        <LiveControls controls={view.opening} send={send} />
      ) : (
        <div class="wp-dock__earlier">
          <Events events={earlier.slice(-EARLIER)} system={system} />
        </div>
      )}
      <div role="status">{!opening && <Events events={latest} system={system} />}</div>
    </section>
  );
}
