import { useState } from "preact/hooks";
import { Card, FigureTable, Notice, Segmented } from "../../kit";
import { useAnswer, Working } from "../../platform/runtime";
import { Cited } from "./parts";
import { type BySide, type Scenario, SIDES, type Side } from "./types";

export function Coach(props: { scenario: Scenario; ready: boolean; names: BySide<string> }) {
  const { scenario, ready, names } = props;
  const [side, setSide] = useState<Side>("a");
  const asked = useAnswer("duel.coach", ready ? { scenario, side } : null);
  const counsel = asked.error ? undefined : asked.latest;
  return (
    <>
      <Segmented
        label="Advice for"
        value={side}
        options={SIDES.map((value) => ({ value, label: names[value] }))}
        onChange={setSide}
      />
      <Working {...asked} label="Weighing every choice…" />
      {asked.fault && <Notice kind="error">{asked.fault.problem}</Notice>}
      {counsel?.length === 0 && <Notice>{names[side]} has no choice to make here.</Notice>}
      <div class="wp-columns" data-stale={!asked.answer || undefined}>
        {counsel?.map(({ title, verdict, note, ...table }) => (
          <Card key={title} side={side} title={title}>
            <p class="wp-duel__verdict" role="status">
              {verdict}
            </p>
            <FigureTable {...table} />
            <p class="wp-hint">
              <Cited system={scenario.system} note={note} />
            </p>
          </Card>
        ))}
      </div>
    </>
  );
}
