import { FigureTable, Segmented } from "../../kit";
import type { DiceOdds } from "../../platform/pyrules";
import { Chart, Swatch } from "./chart";
import { type Line, VIEWS, type View } from "./types";

function Summary({ line, keyed }: { line: Line; keyed: boolean }) {
  const { expression, figures, test, notes, slot } = line;
  return (
    <div class="wp-dice__summary">
      <div>
        <b>{expression}</b> {keyed && <Swatch slot={slot} />}
      </div>
      <div>
        <span class="wp-figure">{test?.text ?? figures.mean}</span> {test ? "chance" : "mean"}
      </div>
      <div class="wp-hint">
        {test && `${test.contest ? "Left side’s lead" : "The roll"}: mean ${figures.mean}. `}
        Range {figures.range}. Standard deviation {figures.deviation}. {notes.join(" ")}
      </div>
    </div>
  );
}

function ChanceTable(props: {
  odds: DiceOdds;
  lines: Line[];
  view: View;
  axis: string;
  title: string;
}) {
  const { odds, lines, view } = props;
  const [first] = lines;
  const columns =
    first && lines.length === 1
      ? VIEWS.map(({ value, label }) => ({ label, texts: first.texts[value] }))
      : lines.map(({ expression, texts }) => ({ label: expression, texts: texts[view] }));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="wp-scroll wp-dice__table" tabIndex={0} aria-label="Table of chances">
      <FigureTable
        caption={lines.length > 1 ? props.title : undefined}
        columns={[props.axis, ...columns.map(({ label }) => label)]}
        rows={odds.labels.map((label, row) => [label, ...columns.map(({ texts }) => texts[row])])}
      />
    </section>
  );
}

export const linesOf = (odds: DiceOdds): Line[] =>
  odds.results.flatMap((result, slot) =>
    result && "chances" in result ? { ...result, slot } : [],
  );

export function Results(props: { odds: DiceOdds; view: View; onView(view: View): void }) {
  const { odds, view } = props;
  const lines = linesOf(odds);
  const axis = lines.every(({ test }) => test?.contest) ? "Lead" : "Total";
  const words = view === "exactly" ? "" : `${view.replace("-", " ")} `;
  const title = `Chance of ${words}each ${axis.toLowerCase()}`;
  const shown = { odds, lines, view, title };
  return (
    <>
      <div class="wp-fields" role="status">
        {lines.map((line) => (
          <Summary key={line.slot} line={line} keyed={lines.length > 1} />
        ))}
      </div>
      <Segmented label="Show" hideLabel value={view} options={VIEWS} onChange={props.onView} />
      <Chart {...shown} />
      <ChanceTable {...shown} axis={axis} />
    </>
  );
}
