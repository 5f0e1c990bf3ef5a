import { useEffect, useRef, useState } from "preact/hooks";
import { Button, CopyButton, Failure, KindBadge, Notice, toast } from "../../kit";
import { complain } from "../../kit/refusal";
import type { RolledCharacter, SheetChoices, ShownRoll } from "../../platform/pyrules";
import { call, RuntimeStatus, showFragment, siteUrl, useAnswer } from "../../platform/runtime";
import { useInOrder, useRecord, useRuleset } from "../../platform/store";
import { sendToDuel } from "../characters/duel";
import { edit } from "../characters/editing";
import { Editor } from "../characters/editor";
import { Rolls } from "../characters/parts";
import { addCharacters, roster } from "../characters/saved";
import type { Change } from "../characters/types";
import { useDraft } from "./draft";

interface Props {
  system: string;
  opening: RolledCharacter;
  choices: SheetChoices;
}

const asDraft = ({ seed, rolls, sheet }: RolledCharacter) => ({
  seed,
  rolls,
  character: sheet.character,
});

export default function Generator({ system, opening, choices: bakedChoices }: Props) {
  const { ruleset, loaded, custom } = useRuleset(system);
  const [openingDraft] = useState(asDraft(opening));
  const { draft, latest, setDraft, restored, home } = useDraft(system, openingDraft);
  const inOrder = useInOrder();
  const [announcement, announce] = useState("");
  const saved = useRecord(roster, draft.savedAs ?? null).value;

  const baked = !custom && draft === openingDraft;
  const asked = useAnswer(
    "characters.sheet",
    baked ? null : { character: saved ?? draft.character, ...ruleset },
  );
  const choices = useAnswer("characters.choices", custom ? { system, ...ruleset } : null);
  // A roll brings its own sheet, so its dice are never shown beside the last character.
  const [fresh, setFresh] = useState<RolledCharacter>();
  const answeredFor = useRef("");
  if (asked.answer) answeredFor.current = draft.seed;
  const justRolled = fresh?.seed === draft.seed && answeredFor.current !== draft.seed;
  const sheet = baked ? opening.sheet : justRolled ? fresh.sheet : asked.latest;

  const step = (job: () => Promise<void>) => () => inOrder(job).catch(complain);

  const roll = step(async () => {
    const before = await latest();
    const rolled = await call("characters.roll", { system, ...ruleset });
    setFresh(rolled);
    await setDraft(asDraft(rolled));
    announce(rolled.sheet.text);
    if (before.edited && !before.savedAs)
      toast(`Replaced ${before.character.name}.`, () => setDraft(before));
  });

  const change = (wanted: Change) =>
    inOrder(async () => {
      const { seed } = draft;
      const up = wanted.action === "level-up";
      if (!up && wanted.field !== "level") return edit(home(seed), wanted);
      const value = up ? ((await home(seed).get())?.level ?? 0) + 1 : wanted.value;
      const { levelRolls: rolls = [] } = await latest();
      const changed = await edit(home(seed), { action: "level", value, seed, rolls });
      const others = rolls.filter(({ key }) => !changed.rolls.some((roll) => roll.key === key));
      await setDraft({ ...(await latest()), levelRolls: [...others, ...changed.rolls] });
      return changed;
    });
  const reached = ({ key }: ShownRoll) =>
    Number(key.replace("level-", "")) <= (sheet?.character.level ?? 0);

  const save = step(async () => {
    const now = await latest();
    if (now.savedAs && (await roster.get(now.savedAs))) return;
    const [savedAs = ""] = await addCharacters([now.character]);
    await setDraft({ ...now, savedAs });
  });

  const duel = step(async () =>
    sendToDuel((await home(draft.seed).get()) ?? draft.character, ruleset),
  );

  useEffect(() => {
    if (!loaded || !restored || location.hash !== "#roll") return;
    // Once only: a reload or the back button must find the same character.
    showFragment("");
    void roll();
  }, [loaded, restored]);

  const gearNote = (
    <div>
      <Rolls rolls={draft.rolls.filter(({ key }) => key === "package")} />
      <KindBadge kind="supplement" />{" "}
      <span class="wp-hint">Starting packages are our addition.</span>
    </div>
  );
  return (
    <div class="wp-stack" data-baked={baked && !loaded ? system : undefined}>
      <div class="wp-generator__actions">
        <Button variant="primary" onClick={roll}>
          Roll a character
        </Button>
        <Button onClick={duel}>Send to the duel</Button>
        {saved ? (
          <a class="wp-button" href={siteUrl(`table/roster/#id=${draft.savedAs}`)}>
            Open in the roster
          </a>
        ) : (
          <Button onClick={save}>Save to the roster</Button>
        )}
      </div>
      {saved && (
        <Notice>
          {saved.name} is in the roster, and what you change here is saved there too. For someone
          else, roll again.
        </Notice>
      )}
      <p class="wp-generator__summary">
        {draft === openingDraft && "An example: "}
        {sheet?.summary ?? "Working out the numbers…"}
      </p>
      <p class="wp-sr" aria-live="polite">
        {announcement}
      </p>
      <Failure of={asked.fault} />
      <div class={sheet ? undefined : "wp-generator__waiting"}>
        <Editor
          key={draft.seed}
          sheet={sheet ?? opening.sheet}
          choices={choices.answer ?? bakedChoices}
          keep={`${system}/${draft.seed}`}
          change={change}
          rolls={draft.rolls}
          levelRolls={draft.levelRolls?.filter(reached) ?? []}
          gearNote={gearNote}
        />
      </div>
      <div class="wp-row">
        <CopyButton text={sheet?.text ?? ""} disabled={!sheet}>
          Copy as text
        </CopyButton>
        <span class="wp-hint">Rolled from seed {draft.seed}.</span>
      </div>
      <RuntimeStatus />
    </div>
  );
}
