/** A duel's address is `#fight=…`, or `#seed=…&fight=…` for one roll of it. */

import { showFragment } from "../../platform/runtime/site";
import type { Ruleset } from "../../platform/store";
import { keep, recall } from "../../platform/store/tab";

const OWN_KEPT = 300;

/** Lets CSS hide the opening duel at once from someone who came for another. */
export function markLinked(): void {
  document.documentElement.toggleAttribute("data-linked", location.hash.length > 1);
}

export const seedIn = (fragment: string): string | null =>
  new URLSearchParams(fragment.slice(1)).get("seed");

export const withSeed = (link: string, seed: string | null): string =>
  seed ? link.replace("#", `#${new URLSearchParams({ seed })}&`) : link;

const ownFragments = () => recall<string[]>("own-addresses") ?? [];

/** The rules that a link brings. An address that this tab wrote follows the table's instead. */
export const rulesIn = (fragment: string, opened: { ruleset: unknown }): Ruleset | null =>
  ownFragments().includes(fragment) ? null : (opened.ruleset as Ruleset | null);

/** `hasOwnRules` while the rules in `link` are someone else's, or only being tried. */
export function showInAddress(link: string | null, hasOwnRules = false): void {
  const fragment = link ? link.slice(link.indexOf("#")) : "";
  const others = ownFragments().filter((each) => each !== fragment);
  const own = hasOwnRules ? others : [...others.slice(-OWN_KEPT), fragment];
  if (fragment) keep("own-addresses", own);
  showFragment(fragment);
}
