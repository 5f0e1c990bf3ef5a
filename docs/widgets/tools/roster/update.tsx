import { useState } from "preact/hooks";
import { Button, Card, Failure, Notice, Segmented } from "../../kit";
import { complain } from "../../kit/refusal";
import type { MergedCharacter, SharedCharacter } from "../../platform/pyrules";
import { call, useAnswer } from "../../platform/runtime";
import { type Entry, useRecord, useRuleset } from "../../platform/store";
import { exchanges, exchangesOf } from "../characters/saved";
import type { Character } from "../characters/types";

interface Props {
  original: Entry<Character>;
  shared: SharedCharacter;
  onUpdate: (merged: MergedCharacter) => Promise<unknown>;
  onKeepBoth: () => void;
  onOpen: () => void;
}

const GROUPS = {
  both: "Changed on both sides. Pick one of each.",
  theirs: "Changed in the link",
  ours: "Changed here since",
};

/** What a link would change in a character who is already here, to be taken part by part. */
export function Update({ original, shared, onUpdate, onKeepBoth, onOpen }: Props) {
  const mine = original.value;
  const { ruleset, loaded } = useRuleset(mine.system);
  const past = useRecord(exchanges, exchangesOf(original.id));
  const other = { other: shared.sheet.character, stamps: shared.stamps };
  const request = { character: mine, exchanges: past.value, ...other, ...ruleset };
  const { answer, fault } = useAnswer("characters.compare", loaded && past.loaded ? request : null);
  const [picks, setPicks] = useState<Record<string, string>>({});
  const update = () =>
    call("characters.compare", { ...request, picks })
      .then(onUpdate)
      .catch(complain);
  const keepBoth = <Button onClick={onKeepBoth}>Keep both</Button>;
  if (fault) {
    return <Failure of={fault} title="Yours can't be compared with this" actions={keepBoth} />;
  }
  if (!answer) return <p role="status">Comparing with yours…</p>;
  const { differences, base } = answer;
  if (!differences.length) {
    // The link is remembered all the same, or its changes would count again next time.
    const open = () => exchanges.put(exchangesOf(original.id), answer.exchanges).then(onOpen);
    return (
      <Notice actions={<Button onClick={open}>Open the sheet</Button>}>
        Your {mine.name} is already just like this.
      </Notice>
    );
  }
  const certain = original.id === shared.id;
  const undecided = differences.some(({ id, changed }) => changed === "both" && !picks[id]);
  return (
    <Card title={`Merge this into your ${mine.name}`}>
      {!certain && (
        <Notice kind="warning">Only the name matches. If this is someone else, keep both.</Notice>
      )}
      {Object.entries(GROUPS).map(([group, title]) => {
        const parts = differences.filter(({ changed }) => changed === group);
        return (
          parts.length > 0 && (
            <section key={group} class="wp-stack wp-roster__differences">
              <strong>
                {base ? title : "This link doesn't say which is newer. Pick one of each."}
              </strong>
              {parts.map(({ id, label, ours, theirs }) => (
                <Segmented
                  key={id}
                  label={label}
                  value={picks[id] ?? group}
                  options={[
                    { value: "ours", label: `Mine: ${ours || "none"}` },
                    { value: "theirs", label: `Link: ${theirs || "none"}` },
                  ]}
                  onChange={(pick) => setPicks({ ...picks, [id]: pick })}
                />
              ))}
            </section>
          )
        );
      })}
      <div class="wp-row">
        <Button variant={certain ? "primary" : undefined} disabled={undecided} onClick={update}>
          Update mine
        </Button>
        {keepBoth}
      </div>
    </Card>
  );
}
