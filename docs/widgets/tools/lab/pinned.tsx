import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Comparison } from "../../platform/pyrules";

export const Pinned = createContext<Comparison | undefined>(undefined);

/** Gives the change in a chance since the pinned result, if there is one. */
export function useShifts() {
  const { shifts = {} } = useContext(Pinned) ?? {};
  return (about = "") => (Object.hasOwn(shifts, about) ? shifts[about] : undefined);
}

export function Shift({ about }: { about: string }) {
  const shift = useShifts()(about);
  return shift ? <span class="wp-pill wp-shift">{shift}</span> : null;
}
