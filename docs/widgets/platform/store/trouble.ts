/** What has gone wrong with storage. The notice loads and shows itself, whatever the page. */

import { isBlocked } from "./database";

export const NOT_SAVING = ["full", "blocked", "failed", "newer"] as const;
export type Trouble = (typeof NOT_SAVING)[number] | "damaged" | "unreadable" | "clashed";

export const troubles = new Set<Trouble>();

export function troubleFrom(error: unknown): Trouble {
  const name = (error as Error | null)?.name;
  if (name === "QuotaExceededError") return "full";
  if (name === "VersionError") return "newer";
  return isBlocked(error) ? "blocked" : "failed";
}

function show(): void {
  void import("./notice").then(({ showTroubles }) => showTroubles());
}

export function report(trouble: Trouble): void {
  troubles.add(trouble);
  show();
}

export function resolve(...solved: Trouble[]): void {
  if (solved.filter((trouble) => troubles.delete(trouble)).length) show();
}
