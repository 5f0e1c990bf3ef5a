import { Disclosure } from "./panels";
import { FigureTable } from "./table";

export type Tone = "a" | "b" | "draw" | "ink";

export interface Series {
  name: string;
  tone?: Tone;
}

export interface Bar {
  label: string;
  /** A shorter label, for under the bar. */
  tick?: string;
  /** One for each series, stacked from the bottom. */
  values: readonly number[];
  /** The values as the table shows them: Python formats chances, so that none reads 0% wrongly. */
  texts: readonly string[];
}

const TONES: readonly Tone[] = ["a", "b", "draw", "ink"];
const MOST_TICKS = 8;

/** Columns, with the same figures in a table behind them. */
export function BarChart(props: {
  title: string;
  /** What the bars' labels count, such as "Round". */
  axis: string;
  series: readonly Series[];
  bars: readonly Bar[];
}) {
  const { title, axis, series, bars } = props;
  const total = (bar: Bar) => bar.values.reduce((sum, value) => sum + value, 0);
  const tallest = Math.max(...bars.map(total), Number.MIN_VALUE);
  const tone = (index: number) => `wp-tone--${series[index]?.tone ?? TONES[index % TONES.length]}`;
  const stride = Math.ceil(bars.length / MOST_TICKS);
  const last = bars.length - 1;
  const ticked = (index: number) =>
    index === last || (index % stride === 0 && last - index >= stride);
  const readout = (bar: Bar) =>
    `${axis} ${bar.label}: ${series.map(({ name }, index) => `${name} ${bar.texts[index]}`).join(", ")}`;
  return (
    <figure class="wp-chart">
      <figcaption>
        <span class="wp-label">{title}</span>
        {series.length > 1 &&
          series.map(({ name }, index) => (
            <span key={name} class="wp-chart__key">
              <i class={`wp-fill ${tone(index)}`} /> {name}
            </span>
          ))}
      </figcaption>
      <div
        class="wp-chart__plot"
        role="img"
        aria-label={`${title}. The table below has the figures.`}
      >
        {bars.map((bar, position) => (
          <div key={bar.label} class="wp-chart__bar" title={readout(bar)}>
            {series.map(({ name }, index) => (
              <i
                key={name}
                class={`wp-fill ${tone(index)}`}
                style={`height:${((100 * (bar.values[index] ?? 0)) / tallest).toFixed(2)}%`}
              />
            ))}
            {ticked(position) && <span>{bar.tick ?? bar.label}</span>}
          </div>
        ))}
      </div>
      <div class="wp-chart__axis" aria-hidden="true">
        {axis}
      </div>
      <Disclosure summary="Show as a table">
        <FigureTable
          columns={[axis, ...series.map(({ name }) => name)]}
          rows={bars.map(({ label, texts }) => [label, ...texts])}
        />
      </Disclosure>
    </figure>
  );
}
