/** Back closes the open dialog, and stays on the page. Open dialogs share one step of history. */

import { follow } from "../platform/runtime/site";
import { keep, recall } from "../platform/store/tab";

const KEPT = "dialog-step";

const closers: (() => void)[] = [];
/** Our step, while it is the current one. */
let step: { path: string; length: number } | undefined;
let leaving = false;
/** A link that waits for our step to be taken off. */
let onward: string | undefined;

/** A link that was followed meanwhile has added a step of its own. */
const isCurrent = () => step?.path === location.pathname && step.length === history.length;

function keepInStep(): void {
  if (leaving) return;
  if (!isCurrent()) step = undefined;
  if (closers.length && !step) {
    history.pushState(history.state, "");
    step = { path: location.pathname, length: history.length };
  } else if (!closers.length && step) {
    leaving = true;
    history.back();
  }
}

/** Until the result is called, Back calls `close`. */
export function closeOnBack(close: () => void): () => void {
  closers.push(close);
  keepInStep();
  return () => {
    if (closers.includes(close)) closers.splice(closers.indexOf(close), 1);
    // One dialog may be making way for another.
    setTimeout(keepInStep);
  };
}

/** A link goes in place of our step. On top of it, the way back would have a press that did nothing. */
function leaveFirst(click: MouseEvent): void {
  const link = (click.target as Element).closest?.<HTMLAnchorElement>("a[href]");
  const elsewhere = click.ctrlKey || click.metaKey || click.shiftKey || link?.target;
  if (!link || elsewhere || link.hasAttribute("download") || !isCurrent()) return;
  click.preventDefault();
  click.stopImmediatePropagation();
  onward = link.href;
  for (const close of closers.splice(0)) close();
  keepInStep();
}

/** Must listen before the theme and the widgets, which would take the step for a change of page. */
export function watchBack(): void {
  let ours = false;
  addEventListener("popstate", (event) => {
    const asked = leaving;
    ours = isCurrent();
    step = undefined;
    leaving = false;
    if (!ours) return;
    event.stopImmediatePropagation();
    if (!asked) closers.pop()?.();
    keepInStep();
    if (onward) setTimeout(follow, 0, onward);
    onward = undefined;
  });
  // The page rewrote its address while the dialog was open, and the step beneath has the old one.
  addEventListener("hashchange", (event) => {
    if (!ours || !event.isTrusted) return;
    event.stopImmediatePropagation();
    history.replaceState(history.state, "", event.oldURL);
  });
  addEventListener("click", leaveFirst, true);
  // A reload closes the dialog, and would leave its step behind.
  addEventListener("pagehide", () => keep(KEPT, step));
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (load?.type === "reload") {
    step = recall(KEPT);
    keepInStep();
  }
}
