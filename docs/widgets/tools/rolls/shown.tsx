import { useState } from "preact/hooks";
import { Button, Dice } from "../../kit";
import type { PastRoll, ShownTerm } from "../../platform/pyrules";
import { useRecords } from "../../platform/store";
import { clearHistory, newestFirst, rolls } from "./history";

const AT_FIRST = 10;

export const spoken = ({ about, expression, outcome, meaning }: PastRoll): string =>
  [about, `${expression}: ${outcome}`, meaning].filter(Boolean).join(". ");

function Faces({ signs, faces, sides, dropped, number }: ShownTerm) {
  return (
    <>
      {signs && <span>{signs}</span>}
      {faces && sides ? <Dice {...{ faces, sides, dropped }} /> : <span>{number}</span>}
    </>
  );
}

function when(time: number): string {
  const today = new Date(time).toDateString() === new Date().toDateString();
  return new Date(time).toLocaleString(
    [],
    today ? { timeStyle: "short" } : { dateStyle: "medium" },
  );
}

export function ShownRoll({ made, timed }: { made: PastRoll; timed?: boolean }) {
  return (
    <div class="wp-roll">
      <div class="wp-roll__head">
        <b>{made.expression}</b> {made.about} {timed && <span>{when(made.time)}</span>}
      </div>
      <div class="wp-row wp-roll__dice">
        {made.terms.map((term, place) => (
          <Faces key={place} {...term} />
        ))}
        <span aria-hidden="true">→</span>
        <strong class="wp-roll__outcome">{made.outcome}</strong>
        {made.meaning && <span>{made.meaning}</span>}
      </div>
    </div>
  );
}

export function History() {
  const { entries, loaded } = useRecords(rolls);
  const [all, setAll] = useState(false);
  const [cleared, setCleared] = useState<{ undo(): void }>();
  const undoable = entries.length ? undefined : cleared;
  const clear = async () => setCleared({ undo: await clearHistory() });
  return (
    <div class="wp-stack">
      {entries.length ? (
        <ol class="wp-list wp-history" aria-label="Rolls, newest first">
          {newestFirst(entries)
            .slice(0, all ? undefined : AT_FIRST)
            .map(({ id, value }) => (
              <li key={id}>
                <ShownRoll made={value} timed />
              </li>
            ))}
        </ol>
      ) : (
        <p class="wp-hint">{loaded && undoable ? "History cleared." : "Nothing rolled yet."}</p>
      )}
      {(entries.length > 0 || cleared) && (
        <div class="wp-row">
          {entries.length > AT_FIRST && (
            <Button onClick={() => setAll(!all)}>
              {all ? "Show fewer" : `Show all ${entries.length}`}
            </Button>
          )}
          <Button variant="quiet" onClick={undoable?.undo ?? clear}>
            {undoable ? "Undo" : "Clear history"}
          </Button>
        </div>
      )}
    </div>
  );
}
