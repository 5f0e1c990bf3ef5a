// Rule pages follow the table's own rules. A reader who has none loads nothing more.
import { notLoaded } from "../../platform/runtime/banner";
import { onPage, site } from "../../platform/runtime/site";
import { collection } from "../../platform/store/collection";
import { BOTH, noteRules, OWN_RULES } from "../../platform/store/early";
import { redraw } from "./figures";
import { reveal } from "./reveal";

let everOwn = false;

/** The records have the last word, over what was noted for the first paint. */
async function follow(): Promise<void> {
  const own: string[] = [];
  for (const name of OWN_RULES) {
    const records = await collection<object>(name).list();
    for (const system of [...Object.keys(site().rulesets), BOTH]) {
      const value = records.find(({ id }) => id === system)?.value ?? {};
      noteRules(name, system, value);
      if (Object.keys(value).length) own.push(`${system}:${name}`);
    }
  }
  document.documentElement.dataset.rulings = own.join(" ");
  everOwn ||= own.length > 0;
  if (!everOwn) return;
  await import("./setting").then(
    ({ setPages }) => setPages(),
    () => notLoaded("Your table's rules"),
  );
}

/** A link that ends in `#print` prints its page, once that is set under the table's rules. */
function printIfAsked(): void {
  if (location.hash !== "#print") return;
  history.replaceState(history.state, "", location.pathname + location.search);
  print();
}

// Material takes a scroll made while a page is on its way for that page's own, and goes there.
let tapped: string | undefined;
addEventListener(
  "click",
  ({ target }) => {
    tapped = (target as Element).closest?.("a")?.href;
  },
  true,
);
addEventListener("popstate", () => {
  // Material also causes this event, by a jump to the anchor before its page is here.
  if (tapped !== location.href) tapped = undefined;
});

/** An anchor whose subject is now on another page leads on to it. */
function arrive(): HTMLElement | null {
  const target = reveal();
  if (target?.matches("a[data-moved]")) location.replace((target as HTMLAnchorElement).href);
  return target;
}

onPage(() => {
  const rule = arrive();
  if (tapped === location.href) {
    if (rule) requestAnimationFrame(() => rule.scrollIntoView());
    else if (!location.hash) scrollTo(0, 0);
  }
  // A dial may have been turned before this script arrived.
  for (const figure of document.querySelectorAll("[data-states]")) redraw(figure);
  if (document.querySelector("[data-part]")) void follow().then(printIfAsked);
});
addEventListener("change", ({ target }) => redraw((target as Element).closest("[data-states]")));
addEventListener("hashchange", arrive);
for (const name of OWN_RULES) collection(name).subscribe(follow);
