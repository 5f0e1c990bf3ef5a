import type { LengthBar } from "../platform/pyrules";
import { Disclosure } from "./panels";
import { FigureTable } from "./table";

const MOST_TICKS = 8;

/** Columns, with the same figures in a table behind them. */
export function BarChart(props: {
  title: string;
  /** What the bars' labels count, such as "Round", and what their heights measure. */
  axis: string;
  measure: string;
  tone: "a" | "ink";
  bars: LengthBar[];
}) {
  const { title, axis, measure, tone, bars } = props;
  const tallest = Math.max(...bars.map(({ chance }) => chance), Number.MIN_VALUE);
  const stride = Math.ceil(bars.length / MOST_TICKS);
  const last = bars.length - 1;
  const ticked = (index: number) =>
    index === last || (index % stride === 0 && last - index >= stride);
  return (
    <figure class={`wp-chart wp-tone--${tone}`}>
      <figcaption>
        <span class="wp-label">{title}</span>
      </figcaption>
      <div
        class="wp-chart__plot"
        role="img"
        aria-label={`${title}. The table below has the figures.`}
      >
        {bars.map(({ label, tick, chance, text }, at) => (
          <div key={label} class="wp-chart__bar" title={`${axis} ${label}: ${measure} ${text}`}>
            <i class="wp-fill" style={`height:${((100 * chance) / tallest).toFixed(2)}%`} />
            {ticked(at) && <span>{tick}</span>}
          </div>
        ))}
      </div>
      <div class="wp-chart__axis" aria-hidden="true">
        {axis}
      </div>
      <Disclosure summary="Show as a table">
        <FigureTable
          columns={[axis, measure]}
          rows={bars.map(({ label, text }) => [label, text])}
        />
      </Disclosure>
    </figure>
  );
}
