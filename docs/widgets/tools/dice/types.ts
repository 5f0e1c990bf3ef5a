import type { SolvedDice } from "../../platform/pyrules";

export const VIEWS = [
  { value: "exactly", label: "Exactly" },
  { value: "at-least", label: "At least" },
  { value: "at-most", label: "At most" },
] as const;

export type View = keyof SolvedDice["chances"];

/** A result, and the place of its field, which picks its line's look. */
export type Line = SolvedDice & { slot: number };

export const withView = (fragment: string, view: View): string =>
  `${fragment}${view === "exactly" ? "" : `&${view}`}`;
