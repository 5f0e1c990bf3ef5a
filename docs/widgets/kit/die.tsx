import { classes } from "./classes";

const OUTLINES: Record<number, string> = {
  4: "M20 2 39 36H1z",
  8: "M20 1 39 20 20 39 1 20z",
  10: "M20 1 38 17v9L20 39 2 26v-9z",
  12: "M20 1 39 15l-7 23H8L1 15z",
  20: "M20 1l17 9.5v19L20 39 3 29.5v-19z",
};
const SQUARE = "M8 3h24a5 5 0 0 1 5 5v24a5 5 0 0 1-5 5H8a5 5 0 0 1-5-5V8a5 5 0 0 1 5-5z";

function Die({ face, sides, state }: { face: number; sides: number; state: string }) {
  return (
    <svg
      class={classes("wp-die", state && `wp-die--${state}`)}
      viewBox="0 0 40 40"
      role="img"
      aria-label={`d${sides}: ${face}${state ? `, ${state}` : ""}`}
    >
      <path d={OUTLINES[sides] ?? SQUARE} />
      <text x="20" y={sides === 4 ? 31 : 27} font-size={face > 99 ? 16 : 21}>
        {face}
      </text>
      {state === "dropped" && <path d="M7 33 33 7" />}
    </svg>
  );
}

/** Rolled dice. By their places, those `kept` are filled and those `dropped` are struck out. */
export function Dice(props: {
  faces: number[];
  sides: number;
  kept?: number[];
  dropped?: number[];
}) {
  const { faces, sides, kept = [], dropped = [] } = props;
  const state = (at: number) =>
    dropped.includes(at) ? "dropped" : kept.includes(at) ? "kept" : "";
  return faces.map((face, at) => <Die key={at} face={face} sides={sides} state={state(at)} />);
}
