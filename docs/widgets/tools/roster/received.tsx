import { useEffect, useState } from "preact/hooks";
import { Button, Notice, toast } from "../../kit";
import { same } from "../../platform/json";
import type { MergedCharacter, SharedCharacter } from "../../platform/pyrules";
import { call, useAnswer } from "../../platform/runtime";
import { commit, type Entry, newId, tableGear } from "../../platform/store";
import { inRoster, takeBack } from "../characters/editing";
import { PaperSheet } from "../characters/paper";
import { enlisting, exchanges, exchangesOf, roster } from "../characters/saved";
import type { Character } from "../characters/types";
import { Update } from "./update";

interface Props {
  link: string;
  /** The roster, once it has been read. */
  entries: Entry<Character>[] | undefined;
  onSaved: (id: string) => void;
  onClose: () => void;
}

/** Takes up the custom gear of what is newly carried. The table's own version always stays. */
async function takeGear({ new_gear }: SharedCharacter, after: Character, before?: Character) {
  const carries = (who: Character | undefined, id: string) =>
    who?.inventory.some((item) => item.id === id);
  for (const [kind, items] of Object.entries(new_gear)) {
    const added = Object.entries(items).filter(
      ([id]) => carries(after, id) && !carries(before, id),
    );
    if (!added.length) continue;
    await tableGear.update(after.system, (own = {}) => ({
      ...own,
      [kind]: { ...Object.fromEntries(added), ...own[kind] },
    }));
  }
}

/** The first release's links have no id, and what was saved from one has an id of its own. */
function originalOf({ id, sheet: { character } }: SharedCharacter, entries: Entry<Character>[]) {
  const own = entries.filter(({ value }) => value.system === character.system);
  const namesakes = own.filter(({ value }) => value.name === character.name);
  return own.find((each) => each.id === id) ?? (namesakes.length === 1 ? namesakes[0] : undefined);
}

/** A character from someone's link, under the sender's rules. Nothing is stored until asked. */
export function Received({ link, entries, onSaved, onClose }: Props) {
  const { answer: shared, fault } = useAnswer("characters.open", { link });
  const [freshId] = useState(newId);
  // A link may open in a tab that was scrolled far down another sheet.
  useEffect(() => {
    scrollTo(0, 0);
  }, [link, Boolean(shared)]);
  const back = <Button onClick={onClose}>Go to my roster</Button>;
  if (fault) {
    return (
      <Notice kind="error" title="This link can't be opened" actions={back}>
        {fault.problem}
      </Notice>
    );
  }
  if (!shared || !entries) return <p role="status">Opening the link…</p>;

  const { character } = shared.sheet;
  const original = originalOf(shared, entries);
  const bringsGear = Object.keys(shared.new_gear).length > 0;

  const saveNew = async () => {
    // Keeping the sender's id is what lets a link back find the original.
    const free = /^[\w-]+$/.test(shared.id) && !entries.some(({ id }) => id === shared.id);
    const id = free ? shared.id : freshId;
    const taken = entries.map(({ value }) => value.name);
    const twin = original?.value.name === character.name;
    const saved = twin ? await call("characters.copy", { character, taken }) : character;
    await takeGear(shared, saved);
    await commit(enlisting(id, saved));
    await exchanges.put(exchangesOf(id), shared.exchanges);
    onSaved(id);
    toast(`Saved ${saved.name} to the party.`);
  };

  const update = async ({ id, value: before }: Entry<Character>, merged: MergedCharacter) => {
    const after = merged.character;
    await takeGear(shared, after, before);
    if ((await roster.update(id, (now) => (same(now, before) ? after : now))) !== after) {
      return toast("Yours has just changed. Look at the differences again.");
    }
    const past = await exchanges.get(exchangesOf(id));
    await exchanges.put(exchangesOf(id), merged.exchanges);
    onSaved(id);
    // Once undone, the link is news again.
    const run = async () =>
      (await takeBack(inRoster(id), before, after))
        ? exchanges.update(exchangesOf(id), () => past)
        : toast("Not undone: that has been changed again since.");
    toast(`Updated ${after.name}.`, run);
  };

  return (
    <div class="wp-stack">
      <div class="wp-no-print">
        {original ? (
          <Update
            original={original}
            shared={shared}
            onUpdate={(merged) => update(original, merged)}
            onKeepBoth={saveNew}
            onOpen={() => onSaved(original.id)}
          />
        ) : (
          <Notice
            title="A shared character"
            actions={
              <>
                <Button variant="primary" onClick={saveNew}>
                  Save to my roster
                </Button>
                {back}
              </>
            }
          >
            Once saved, they follow your table's rules. Send their link back, and the sender can
            update the original.
            {bringsGear && " The custom gear that they carry joins yours."}
          </Notice>
        )}
      </div>
      <PaperSheet sheet={shared.sheet} />
    </div>
  );
}
