import { useEffect, useRef, useState } from "preact/hooks";
import { Button, Dice } from "../../kit";
import type { LessonRoll, LessonStep } from "../../platform/pyrules";
import { anyFace } from "../rolls/drawn";

/** A step that was answered, by its dice or by a choice, and the step that this led to. */
interface Played {
  from: LessonStep;
  faces: number[];
  chosen?: string;
  to: number;
}

const named = ({ who, why, dice, sides }: LessonRoll) =>
  `${who}: ${dice}d${sides}${/^\d+$/.test(why) ? "" : ` (${why})`}`;

function Handful({ roll, faces }: { roll: LessonRoll; faces: number[] }) {
  const kept = roll.keep === "total" ? [...faces.keys()] : [faces.indexOf(Math.max(...faces))];
  return (
    <div class="wp-row wp-lesson__handful">
      <span>{named(roll)}</span>
      <Dice faces={faces} sides={roll.sides} kept={kept} />
    </div>
  );
}

/** One exchange. The engine has played every way through it, and the last step opens it. */
export default function Lesson({ steps }: { steps: LessonStep[] }) {
  const [played, setPlayed] = useState<Played[]>([]);
  const step = steps[played.at(-1)?.to ?? steps.length - 1] as LessonStep;
  const { roll, question, options = [], next = [], moral } = step;
  const answer = (place: number, faces: number[], chosen = "") =>
    setPlayed([...played, { from: step, faces, chosen, to: next[place] ?? 0 }]);

  const throwDice = ({ dice, sides, keep, lowest }: LessonRoll) => {
    const faces = Array.from({ length: dice }, () => anyFace(sides));
    const result = keep === "total" ? faces.reduce((sum, face) => sum + face) : Math.max(...faces);
    answer(result - lowest, faces);
  };

  // The button that was pressed is gone, so the next one takes the focus.
  const prompt = useRef<HTMLDivElement>(null);
  const started = useRef(false);
  useEffect(() => {
    if (started.current) {
      prompt.current?.querySelector("button")?.focus({ preventScroll: true });
      prompt.current?.scrollIntoView({ block: "nearest" });
    }
    started.current = true;
  }, [played]);

  return (
    <div class="wp-card wp-lesson wp-no-print">
      <div role="log" aria-label="The exchange so far">
        {played.map(({ from, faces, chosen, to }, at) => (
          <div key={at}>
            {from.roll ? (
              <Handful roll={from.roll} faces={faces} />
            ) : (
              <p class="wp-hint">You chose: {chosen}.</p>
            )}
            {steps[to]?.told.map((text) => (
              <p key={text}>{text}</p>
            ))}
          </div>
        ))}
      </div>
      <div ref={prompt} class="wp-row wp-lesson__prompt">
        <p role="status">{question ?? moral}</p>
        {options.map(([label, remark], place) => (
          <Button key={label} onClick={() => answer(place, [], label.toLowerCase())}>
            {label} <small>{remark}</small>
          </Button>
        ))}
        {roll && (
          <Button variant="primary" onClick={() => throwDice(roll)}>
            Roll <small>{named(roll)}</small>
          </Button>
        )}
        {moral && <Button onClick={() => setPlayed([])}>Play again</Button>}
      </div>
    </div>
  );
}
