import { useState } from "preact/hooks";
import { Button, Card, Check, Notice } from "../../kit";
import type { SharedCharacter } from "../../platform/pyrules";
import { useAnswer } from "../../platform/runtime";
import { type Entry, useRuleset } from "../../platform/store";
import type { Character } from "../characters/types";

interface Props {
  original: Entry<Character>;
  shared: SharedCharacter;
  /** With the keys of the character to take from the link. */
  onUpdate: (keys: string[]) => void;
  onKeepBoth: () => void;
  onOpen: () => void;
}

function Line({ was, now }: { was: string; now: string }) {
  return (
    <div>
      {!was && "Adds "}
      {!now && "Removes "}
      {was}
      {was && now && " → "}
      <b>{now}</b>
    </div>
  );
}

/** What a link would change in a character who is already here, to be taken part by part. */
export function Update({ original, shared, onUpdate, onKeepBoth, onOpen }: Props) {
  const mine = original.value;
  const { ruleset, loaded } = useRuleset(mine.system);
  const request = { character: mine, other: shared.sheet.character, ...ruleset };
  const { answer: differences, fault } = useAnswer("characters.compare", loaded ? request : null);
  const [left, setLeft] = useState<string[]>([]);
  const keepBoth = <Button onClick={onKeepBoth}>Keep both</Button>;
  if (fault) {
    return (
      <Notice kind="error" title="Yours can't be compared with this" actions={keepBoth}>
        {fault.message}
      </Notice>
    );
  }
  if (!differences) return <p role="status">Comparing with yours…</p>;
  if (!differences.length) {
    return (
      <Notice actions={<Button onClick={onOpen}>Open the sheet</Button>}>
        Your {mine.name} is already just like this.
      </Notice>
    );
  }
  const certain = original.id === shared.id;
  const keys = differences.flatMap(({ label, keys }) => (left.includes(label) ? [] : keys));
  return (
    <Card title={`What this changes in your ${mine.name}`}>
      {!certain && (
        <Notice kind="warning">Only the name matches. If this is someone else, keep both.</Notice>
      )}
      {certain && Math.floor(original.updated) > shared.changed && (
        <Notice kind="warning">
          Yours changed more recently than this one did. Untick whatever is out of date.
        </Notice>
      )}
      {differences.map(({ label, changes }) => (
        <div key={label} class="wp-roster__difference">
          <Check
            label={label}
            checked={!left.includes(label)}
            onChange={(on) => setLeft(on ? left.filter((it) => it !== label) : [...left, label])}
          />
          <div>
            {changes.map(([was, now]) => (
              <Line key={was + now} was={was} now={now} />
            ))}
          </div>
        </div>
      ))}
      <div class="wp-row">
        <Button
          variant={certain ? "primary" : undefined}
          disabled={!keys.length}
          onClick={() => onUpdate(keys)}
        >
          Update mine
        </Button>
        {keepBoth}
      </div>
    </Card>
  );
}
