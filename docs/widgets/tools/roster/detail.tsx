import { useEffect, useRef } from "preact/hooks";
import { Button, CopyButton, Failure, Select, toast } from "../../kit";
import { complain } from "../../kit/refusal";
import { call, siteUrl, useAnswer } from "../../platform/runtime";
import { type Entry, useInOrder, useRuleset } from "../../platform/store";
import { sendToDuel } from "../characters/duel";
import { edit, inRoster } from "../characters/editing";
import { Editor } from "../characters/editor";
import { PaperSheet } from "../characters/paper";
import { useParty } from "../characters/party";
import { AWAY, FOES } from "../characters/places";
import {
  addCharacters,
  exchanges,
  exchangesOf,
  moveCharacters,
  removeCharacters,
  roster,
} from "../characters/saved";
import type { Change, Character } from "../characters/types";
import type { SystemInfo } from "./types";

interface Props {
  entry: Entry<Character>;
  system: SystemInfo;
  open: (id: string) => void;
  onClose: () => void;
}

export function Detail({ entry, system, open, onClose }: Props) {
  const { id, value: character } = entry;
  const party = useParty(system.id);
  const place = party.placeOf(entry);
  const { ruleset, loaded, custom } = useRuleset(system.id);
  const request = { character, ...ruleset };
  const { latest: sheet, fault } = useAnswer("characters.sheet", loaded ? request : null);
  const choices = useAnswer(
    "characters.choices",
    custom ? { system: system.id, ...ruleset } : null,
  );
  const inOrder = useInOrder();
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);

  const change = (wanted: Change) => inOrder(() => edit(inRoster(id), wanted));

  /** Waits for typing to be saved, and acts on the character as it then stands. */
  const step = (job: (saved: Character) => Promise<void>) => () =>
    inOrder(async () => job((await roster.get(id)) ?? character)).catch(complain);

  const duplicate = step(async (saved) => {
    const taken = (await roster.list()).map(({ value }) => value.name);
    const copy = await call("characters.copy", { character: saved, taken });
    const [copied = ""] = await addCharacters([copy], place);
    open(copied);
    toast(`Copied as ${copy.name}.`);
  });

  const remove = step(async (saved) => {
    const run = await removeCharacters([id]);
    onClose();
    toast(`Deleted ${saved.name}.`, run);
  });

  const link = () =>
    inOrder(async () => {
      const request = {
        id,
        character: (await roster.get(id)) ?? character,
        exchanges: await exchanges.get(exchangesOf(id)),
      };
      const made = await call("characters.link", { ...request, ...ruleset });
      await exchanges.put(exchangesOf(id), made.exchanges);
      return siteUrl(made.link);
    });

  return (
    <>
      <div class="wp-stack wp-no-print" data-system={system.id}>
        <div class="wp-roster__head">
          <Button variant="quiet" onClick={onClose}>
            ← All
          </Button>
          <h2 ref={heading} tabIndex={-1} class="wp-card__title">
            {character.name}
          </h2>
          <Button onClick={step((saved) => sendToDuel(saved, ruleset))}>Duel</Button>
        </div>
        <Failure of={fault} title="This character can't be shown" />
        {sheet && (
          <Editor
            sheet={sheet}
            choices={choices.answer ?? system.choices}
            keep={id}
            change={change}
            withCondition
          />
        )}
        <Select
          label="Belongs to"
          class="wp-roster__place"
          value={place}
          options={[
            ...party.all.map((each) => ({ value: each.id, label: each.name })),
            { value: AWAY, label: "No party" },
            { value: FOES, label: "The foes" },
          ]}
          onChange={(to) => moveCharacters(system.id, [id], to)}
        />
        <div class="wp-row">
          <CopyButton text={sheet?.text ?? ""} disabled={!sheet}>
            Copy as text
          </CopyButton>
          <CopyButton text={link} done="Link copied">
            Copy link
          </CopyButton>
          <Button disabled={!sheet} onClick={() => print()}>
            Print
          </Button>
          <Button onClick={duplicate}>Duplicate</Button>
          <Button variant="danger" onClick={remove}>
            Delete
          </Button>
        </div>
      </div>
      <div class="wp-print-only">{sheet && <PaperSheet sheet={sheet} />}</div>
    </>
  );
}
