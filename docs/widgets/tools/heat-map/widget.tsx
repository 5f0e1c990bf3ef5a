import { useEffect, useRef, useState } from "preact/hooks";
import type { HeatGrid } from "../../platform/pyrules";
import { siteUrl } from "../../platform/runtime";
import { DRAWN, DRAWN_NOTE } from "../lab/matchup";
import { Shift, useShifts } from "../lab/pinned";

type Cell = HeatGrid["cells"][number];

const MOST_LEVEL_HEADINGS = 6;
const STEPS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

const shade = (lead: number) =>
  `--wp-heat:var(--wp-heat-${lead < 0 ? "b" : "a"});--wp-depth:${Math.round(100 * Math.abs(lead))}%`;

/** Moves to the next duel in the arrow's direction, passing over cells that have none. */
function moveFocus(event: KeyboardEvent): void {
  const [down, across] = STEPS[event.key] ?? [];
  const from = (event.target as Element).closest("td");
  const row = from?.closest("tr");
  if (down === undefined || across === undefined || !from || !row || event.altKey) return;
  event.preventDefault();
  const rows = row.closest("table")?.rows;
  for (let far = 1; ; far++) {
    const cell = rows?.[row.rowIndex + down * far]?.cells[from.cellIndex + across * far];
    const link = cell?.querySelector("a");
    if (link) link.focus();
    if (link || !cell) return;
  }
}

/** A table of chances, shaded by who is favored. It is one tab stop, and arrows move within it. */
export default function HeatMap({ caption, rows, columns, cells }: HeatGrid & { caption: string }) {
  const [focused, setFocused] = useState(-1);
  const shiftOf = useShifts();
  const opens = (cell: Cell | undefined) => cell && "link" in cell && cell.link;
  const tabStop = opens(cells[focused]) ? focused : cells.findIndex(opens);
  const faults = [...new Set(cells.flatMap((cell) => ("illegal" in cell ? [cell.illegal] : [])))];
  const crowded =
    columns.labels.length > MOST_LEVEL_HEADINGS && columns.labels.some(({ length }) => length > 3);

  const table = useRef<HTMLTableElement>(null);
  const [fit, setFit] = useState<"whole" | "wide">();
  useEffect(() => {
    const [inner, box] = [table.current, table.current?.parentElement];
    if (!inner || !box) return;
    const sizes = new ResizeObserver(() =>
      setFit(inner.offsetWidth > box.offsetWidth ? "wide" : "whole"),
    );
    for (const each of [inner, box]) sizes.observe(each);
    return () => sizes.disconnect();
  }, []);

  const draw = (row: string, column: string, at: number) => {
    const cell = cells[at];
    if (!cell) return <td key={at} />;
    if ("illegal" in cell) {
      return (
        <td key={at} class="wp-heat__illegal" title={cell.illegal}>
          <span class="wp-sr">Not allowed: see </span>note {faults.indexOf(cell.illegal) + 1}
        </td>
      );
    }
    const figure = cell.drawn ? cell.text + DRAWN : cell.text;
    const shift = shiftOf(cell.about);
    const content = (
      <>
        {figure} <Shift about={cell.about} />
      </>
    );
    const story = `${rows.title} ${row}, ${columns.title.toLowerCase()} ${column}: ${cell.story}`;
    return (
      <td key={at} style={shade(cell.lead)} title={story}>
        {cell.link ? (
          <a
            href={siteUrl(cell.link)}
            aria-label={`${figure}${shift ? ` ${shift} points` : ""}. ${story}`}
            tabIndex={at === tabStop ? 0 : -1}
            onFocus={() => setFocused(at)}
            onKeyDown={moveFocus}
          >
            {content}
          </a>
        ) : (
          content
        )}
      </td>
    );
  };

  return (
    <div class="wp-stack wp-heat">
      <div class="wp-heat__across wp-label" aria-hidden="true">
        {columns.title} →
      </div>
      <div class="wp-scroll" data-fit={fit} tabIndex={tabStop < 0 ? 0 : undefined}>
        <table
          ref={table}
          style={`--wp-columns:${columns.labels.length}`}
          class="wp-heat__table"
          data-crowded={crowded || undefined}
        >
          <caption class="wp-sr">{caption}</caption>
          <thead>
            <tr>
              <th scope="col">{rows.title}</th>
              {columns.labels.map((label, at) => (
                <th key={at} scope="col">
                  <span>{label}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.labels.map((row, down) => (
              <tr key={down}>
                <th scope="row">{row}</th>
                {columns.labels.map((column, across) =>
                  draw(row, column, down * columns.labels.length + across),
                )}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div class="wp-heat__key wp-hint">
        Foe favored <i /> You are favored
      </div>
      {cells.some((cell) => "drawn" in cell && cell.drawn) && (
        <div class="wp-hint">{DRAWN_NOTE}</div>
      )}
      {faults.map((fault, at) => (
        <div key={fault} class="wp-hint">
          <strong>Note {at + 1}.</strong> {fault}
        </div>
      ))}
    </div>
  );
}
