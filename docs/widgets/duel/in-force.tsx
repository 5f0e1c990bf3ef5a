import { useRuleset } from "../store";
import { Button, Notice } from "../ui";
import { Cited } from "./parts";
import type { Note } from "./types";

export function RulesInForce(props: {
  what?: string;
  system: string;
  departures: Note[];
  onOwn: (() => void) | null;
}) {
  const { what = "duel", system, departures, onOwn } = props;
  const whose = useRuleset(system).custom ? "Not the default rules" : "This edition's house rules";
  if (!departures.length && !onOwn) return null;
  return (
    <Notice
      title={onOwn ? `This ${what} has its own rules. Yours are unchanged.` : whose}
      actions={onOwn && <Button onClick={onOwn}>Use my table's rules</Button>}
    >
      {!departures.length && <div>It uses the default rulings and gear.</div>}
      {departures.map((note) => (
        <div key={note.text}>
          <Cited system={system} note={{ ...note, text: `${note.text}.` }} />
        </div>
      ))}
    </Notice>
  );
}
