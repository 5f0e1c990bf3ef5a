import { useState } from "preact/hooks";
import type { DiceOdds } from "../../platform/pyrules";
import type { Line, View } from "./types";

const MOST_TICKS = 8;
const MOST_GAPPED = 60;
const MOST_DOTTED = 40;

export function Swatch({ slot }: { slot: number }) {
  return (
    <svg class="wp-dice__swatch" viewBox="0 0 30 8" aria-hidden="true">
      <path class={`wp-dice__line wp-dice__line--${slot}`} d="M0 4H30" />
    </svg>
  );
}

/** Round totals: every one, or every 2, 5, 10, 20… */
function ticks(low: number, high: number): number[] {
  const rough = Math.max(1, (high - low) / (Math.max(high, -low) > 999 ? 3 : MOST_TICKS));
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((each) => each * power >= rough) ?? 10);
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, n) => (first + n) * step);
}

/** Bars for one expression, and lines for several. A bar is as wide as the least gap between totals. */
export function Chart(props: { odds: DiceOdds; lines: Line[]; view: View; title: string }) {
  const { odds, lines, view, title } = props;
  const { totals, labels } = odds;
  const [pointed, setPointed] = useState<number>();
  const [low = 0, high = 0] = [totals[0], totals.at(-1)];
  const gaps = totals.slice(1).map((total, place) => total - (totals[place] ?? 0));
  const unit = gaps.length ? Math.min(...gaps) : 1;
  const width = high - low + unit;
  const peaks = lines.map(({ chances }) => Math.max(...chances[view]));
  const tallest = Math.max(...peaks);
  const leader = lines[peaks.indexOf(tallest)];
  const x = (total: number) => (100 * (total - low + unit / 2)) / width;
  const points = ({ chances }: Line) =>
    totals.map((total, place) => ({
      total,
      y: (100 - (100 * (chances[view][place] ?? 0)) / tallest).toFixed(2),
    }));

  function bars(line: Line, passing: boolean): string {
    const half = Math.max(0.05, ((width > MOST_GAPPED * unit ? 50 : 41) * unit) / width).toFixed(3);
    const passes = new Set(line.test?.passing ?? totals);
    return points(line)
      .filter(({ total }) => passes.has(total) === passing)
      .map(({ total, y }) => `M${x(total).toFixed(3)} 100h-${half}V${y}h${2 * +half}V100z`)
      .join("");
  }
  function trace(line: Line, joint: string, dot = ""): string {
    const possible = ({ total }: { total: number }) =>
      view !== "exactly" || (total >= line.lowest && total <= line.highest);
    const steps = points(line).filter(possible);
    return `M${steps.map(({ total, y }) => `${x(total).toFixed(3)} ${y}${dot}`).join(joint)}`;
  }
  function point(event: PointerEvent): void {
    const box = (event.currentTarget as HTMLElement).getBoundingClientRect();
    setPointed(low + unit * Math.floor((width * (event.clientX - box.left)) / box.width / unit));
  }

  const place = pointed === undefined ? -1 : totals.indexOf(pointed);
  const only = lines.length === 1 ? lines[0] : undefined;
  return (
    <figure class="wp-chart">
      <figcaption>
        <span class="wp-label">{title}</span>
        {only?.test && <span class="wp-hint">Solid bars succeed</span>}
      </figcaption>
      <div class="wp-dice__scale" aria-hidden="true">
        <span>{leader?.texts[view][leader.chances[view].indexOf(tallest)]}</span>
        {place >= 0 && (
          <b>
            {labels[place]}: {lines.map(({ texts }) => texts[view][place]).join(" · ")}
          </b>
        )}
      </div>
      <div
        class="wp-dice__plot"
        role="img"
        aria-label={`${title}. The table below has the figures.`}
        onPointerDown={point}
        onPointerMove={point}
      >
        <svg
          class="wp-dice__drawing"
          viewBox="0 0 100 100"
          preserveAspectRatio="none"
          aria-hidden="true"
        >
          {only ? (
            <>
              <path class="wp-dice__bars wp-dice__bars--failing" d={bars(only, false)} />
              <path class="wp-dice__bars" d={bars(only, true)} />
            </>
          ) : (
            lines.map((line) => (
              <g key={line.slot} class={`wp-dice__line wp-dice__line--${line.slot}`}>
                <path d={trace(line, "L")} />
                {(totals.length <= MOST_DOTTED || line.lowest === line.highest) && (
                  <path class="wp-dice__dots" d={trace(line, "M", "h.001")} />
                )}
              </g>
            ))
          )}
          {place >= 0 && <path class="wp-dice__pointer" d={`M${x(pointed ?? 0)} 0V100`} />}
        </svg>
        {ticks(low, high).map((total) => (
          <span key={total} style={`left:${x(total).toFixed(2)}%`}>
            {String(total).replace("-", "−")}
          </span>
        ))}
      </div>
    </figure>
  );
}
