import type { Ruleset } from "../store/ruleset";
import type { Launched } from "./launch";
import type { Part } from "./protocol";

interface Site {
  /** The address of the site's root, ending in a slash. */
  base: string;
  title: string;
  /** Shows the table's own title in its place. */
  showTitle(): void;
  /** Differs between any two builds whose pages and code must not be mixed. */
  build: string;
  /** Under `mkdocs serve`, where nothing is kept for offline use. */
  preview: boolean;
  /** What this edition changes in each system. */
  rulesets: Record<string, Ruleset>;
  /** The edition's notes for each system's book. */
  notes: Record<string, { title: string; text: string; rule: string }[]>;
  runtime: Record<Part, { path: string; bytes: number }>;
  /** Whether the page that was opened has a `RuntimeStatus`. */
  needsPython: boolean;
  launched?: Promise<Launched>;
  embedded?: Record<string, string>;
}

declare global {
  /** Set in each page's head, before first paint. Under Node only `base` is set. */
  var WP: Site;
  /** Material's stream of pages. */
  var document$: { subscribe(listener: () => void): unknown } | undefined;
}

export const site = (): Site => globalThis.WP;

/** Whether this is the copy that runs from a folder on disk. */
export const inFolder = (): boolean => site().base.startsWith("file:");

/** The full address of a path such as `injury/duel/#fight=…`. */
export const siteUrl = (path: string): string => site().base + path;

/** Runs a classic script, which even a page on disk may load. */
export const runScript = (path: string) =>
  new Promise((onload, onerror) => {
    const src = siteUrl(path);
    document.body.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });

/** Goes to a page of the site, so that Python keeps running. */
export const navigate = (path: string): void => follow(siteUrl(path));

/** Goes to a full address as a tapped link would. */
export function follow(href: string): void {
  const link = Object.assign(document.createElement("a"), { href, hidden: true });
  document.body.append(link);
  link.click();
  link.remove();
}

let widgetsPath = "";
let readFragment = "";

/** Notes that the page knows what its address now holds. */
export function noteFragment(): void {
  readFragment = location.hash;
}

/** Material follows a link within the page with no `hashchange`. */
function tellOfLink({ defaultPrevented }: Event): void {
  const moved = location.pathname === widgetsPath && location.hash !== readFragment;
  if (defaultPrevented && moved) dispatchEvent(new HashChangeEvent("hashchange"));
  queueMicrotask(noteFragment);
}

/** Notes which page the widgets on the screen belong to. */
export function claimAddress(): void {
  widgetsPath = location.pathname;
  noteFragment();
  addEventListener("click", tellOfLink);
}

/** After Back or a new link the address changes before the page hears of it, and isn't its own. */
export const ownsAddress = (): boolean =>
  location.pathname === widgetsPath && location.hash === readFragment;

/** Rewrites the part of the address from `#` on, without adding a step to the history. */
export function showFragment(fragment: string): void {
  if (!ownsAddress() || location.hash === fragment) return;
  try {
    history.replaceState(history.state, "", location.pathname + location.search + fragment);
    noteFragment();
  } catch {
    // Safari refuses more than 100 changes in ten seconds. The next one catches up.
  }
}

/** Calls `listener` for this page, and again for each page that replaces it. */
export function onPage(listener: () => void): void {
  listener();
  // The stream starts by repeating the page that is already here.
  let pages = 0;
  const listen = () => globalThis.document$?.subscribe(() => pages++ && listener());
  if (globalThis.document$) listen();
  else addEventListener("wp-theme", listen, { once: true });
}
