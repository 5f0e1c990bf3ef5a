import { useLayoutEffect, useRef } from "preact/hooks";
import type { FightView } from "../../platform/pyrules";
import { LiveControls } from "./controls";
import { Blows } from "./log";
import type { SavedFight, Send, SystemInfo } from "./types";

/** What has just happened. Until the first roll, how the fight opens. */
export function News(props: {
  fight: SavedFight;
  system: SystemInfo;
  view: FightView;
  send: Send;
}) {
  const { fight, system, view, send } = props;
  const underWay = view.next?.events ?? [];
  const entry = underWay.length
    ? fight.past.at(-1)
    : fight.past.findLast(({ events }) => events.length);
  const latest = [...(entry?.events ?? []), ...underWay];
  const begun = [...fight.past.flatMap(({ events }) => events), ...underWay].some((it) => it.rule);
  const opening = view.opening.length > 0 && !begun;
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
      {opening && <LiveControls controls={view.opening} send={send} />}
      <div role="status">
        {!opening && <Blows key={fight.past.length} events={latest} system={system} />}
      </div>
    </section>
  );
}
