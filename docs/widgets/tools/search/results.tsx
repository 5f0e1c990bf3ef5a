import { render } from "preact";
import { type Kind, KindBadge } from "../../kit";
import type { SearchEntry } from "../../platform/pyrules";
import { call, site, siteUrl } from "../../platform/runtime";
import { runScript } from "../../platform/runtime/site";
import { tablesOf } from "../book/shelf";
import { Finder } from "./finder";

/** Written by macros/build/search.py. */
interface Index {
  titles: Record<string, string>;
  books: Record<string, SearchEntry[]>;
  pages: SearchEntry[];
}

const MOST_SHOWN = 12;

let loading: Promise<unknown> | undefined;
/** For each system with rules of its own, what they are and the entries that Python made of them. */
const own = new Map<string, { table: string; entries?: SearchEntry[] }>();
let finder: Finder | undefined;

/** Has Python restate a book whose rules the table has changed, and then calls `redraw`. */
async function followTable(system: string, redraw: () => void): Promise<void> {
  const rules = (await tablesOf([system]))?.[system];
  const table = rules && JSON.stringify(rules);
  if (table === own.get(system)?.table) return;
  finder = undefined;
  if (!table) return void own.delete(system);
  own.set(system, { table });
  call("search.entries", { system, ...rules }).then(
    (entries) => {
      if (own.get(system)?.table !== table) return;
      own.set(system, { table, entries });
      finder = undefined;
      redraw();
    },
    () => {}, // The titles still lead to the rules, whose page says what is wrong.
  );
}

function Found({ entry, book }: { entry: SearchEntry; book: string | undefined }) {
  const { address, system, title, kind, answer } = entry;
  const withheld = kind && own.has(system) && !own.get(system)?.entries;
  return (
    <li data-system={system || undefined}>
      <a href={siteUrl(address)}>
        <span class="wp-found__head">
          <strong>{title}</strong> {kind && kind !== "source" && <KindBadge kind={kind as Kind} />}
          <small>{book}</small>
        </span>
        <span class="wp-found__answer">{withheld ? "Under your table's rules…" : answer}</span>
      </a>
    </li>
  );
}

export async function showResults(typed: () => string): Promise<void> {
  loading ??= runScript("assets/search.js");
  await loading.catch((error) => {
    loading = undefined;
    throw error;
  });
  const { titles, books, pages } = (site() as unknown as { searched: Index }).searched;
  const draw = () => {
    const rules = Object.keys(books).flatMap((id) => own.get(id)?.entries ?? books[id] ?? []);
    finder ??= new Finder([...rules, ...pages]);
    const folder = location.href.slice(site().base.length).split("/")[0] ?? "";
    const reading = folder in titles ? folder : (document.documentElement.dataset.book ?? "");
    const found = finder.find(typed(), reading).slice(0, MOST_SHOWN);
    const host = document.querySelector<HTMLElement>(".wp-found");
    if (!host) return;
    host.dataset.for = typed();
    const none = typed().trim()
      ? "Nothing found. Try another word."
      : "Ask as you would at the table.";
    render(
      <>
        <p role="status" class={found.length ? "wp-sr" : undefined}>
          {found[0] ? `Best match: ${found[0].title}` : none}
        </p>
        <ol>
          {found.map((entry) => (
            <Found key={entry.address + entry.title} entry={entry} book={titles[entry.system]} />
          ))}
        </ol>
      </>,
      host,
    );
  };
  await Promise.all(Object.keys(books).map((system) => followTable(system, draw)));
  draw();
}
