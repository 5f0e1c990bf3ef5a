"""How soon a calculator answers, beside stock Pyodide's time to `1+1`."""

import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median

from playwright.sync_api import Page, Playwright

from bench.report import ms, verdict
from bench.stage import STOCK
from pyrules.reading.writing import markdown_table
from tests.browser.driving import PATIENCE_MS
from tests.browser.install import ensure
from tests.browser.serving import Server

SYSTEMS = {"injury": "No Hit Points", "parry": "Parry Dice"}
MOST_BYTES = 4_000_000
MOST_OF_STOCK = {"cold": 0.45, "warm": 0.5}
REST_MS = 2500

# Picks another weapon as soon as the form wakes, and notes when Python's odds have been drawn.
EAGER_PLAYER = """
window.startUps = 0;
window.Worker = class extends Worker {
  constructor(url, options) {
    super(url, options);
    if (options?.type === "module") startUps++;
    this.addEventListener("message", ({ data }) => {
      if (data.json?.includes('"headline"')) {
        requestAnimationFrame(() => { window.answeredAt ??= performance.now(); });
      }
    });
  }
};
new MutationObserver((changes) => {
  for (const { target } of changes) {
    const list = [...target.querySelectorAll("select")].find(
      (select) => /weapon/i.test(select.labels[0]?.textContent));
    if (list && target.isConnected) setTimeout(() => {
      list.selectedIndex = list.selectedIndex === 1 ? 2 : 1;
      for (const type of ["input", "change"]) list.dispatchEvent(new Event(type, {bubbles: true}));
    }, 100);
  }
}).observe(document, { subtree: true, attributeFilter: ["data-live"] });
"""


@contextmanager
def new_profile(playwright: Playwright) -> Iterator[Page]:
    """A browser that has never run, with a disk cache as a real one has."""
    with tempfile.TemporaryDirectory() as profile:
        context = playwright.chromium.launch_persistent_context(profile, **ensure("chromium"))
        context.set_default_timeout(PATIENCE_MS)
        yield context.pages[0]
        context.close()


def answered_at(page: Page) -> float:
    return float(page.wait_for_function("window.answeredAt", polling=100).json_value())


def visit(page: Page, url: str) -> float:
    """What the browser does after starting, or after the last visit, belongs to neither side."""
    page.wait_for_timeout(REST_MS)
    page.goto("about:blank")
    page.wait_for_timeout(REST_MS)
    page.goto(url, wait_until="commit")
    return answered_at(page)


def stock_run(playwright: Playwright, server: Server) -> dict[str, float]:
    with new_profile(playwright) as page:
        return {"cold": visit(page, server.url + STOCK), "warm": visit(page, server.url + STOCK)}


def site_run(playwright: Playwright, server: Server, system: str) -> dict[str, float]:
    url = f"{server.url}{system}/duel/"
    other = next(name for name in SYSTEMS if name != system)
    with new_profile(playwright) as page:
        page.add_init_script(EAGER_PLAYER)
        server.sent.clear()
        figures = {"cold": visit(page, url), "gzipped": sum(size for _, size in server.sent)}
        files = (server.folder / re.sub("/$", "/index.html", path) for path, _ in server.sent)
        figures["not compressed"] = sum(file.stat().st_size for file in files)
        page.wait_for_selector("html[data-offline=ready]")
        figures["warm"] = visit(page, url)
        page.wait_for_selector("html:not([data-working])")
        left_at = page.evaluate(
            """(href) => {
              delete window.answeredAt;
              window.sameDocument = true;
              document.body.appendChild(Object.assign(document.createElement("a"), {href})).click();
              return performance.now();
            }""",
            f"{server.url}{other}/duel/",
        )
        figures["later"] = answered_at(page) - left_at
        figures["restarts"] = page.evaluate("startUps !== 1 || !window.sameDocument")
        return figures


def opening_result_is_in_html(server: Server, system: str) -> bool:
    html = (server.folder / system / "duel/index.html").read_text(encoding="utf-8")
    return bool(re.search(r">[^<>]*\d\.\d%", html.partition("<wp-widget")[2]))


def measure(playwright: Playwright, server: Server, runs: int) -> str:
    # Taken in turn, so that a change in the machine's load falls on all alike. The first round
    # only lets the server compress its files.
    rounds = [
        {STOCK: stock_run(playwright, server)}
        | {system: site_run(playwright, server, system) for system in SYSTEMS}
        for _ in range(runs + 1)
    ][1:]

    def figure(who: str, what: str) -> float:
        return median(each[who][what] for each in rounds)

    def row(name: str, cells: list[str], target: str, met: bool) -> list[str]:
        return [name, *cells, target, verdict(met)]

    baked = [opening_result_is_in_html(server, system) for system in SYSTEMS]
    rows = [row("Opening result in the HTML", [*map(verdict, baked)], "yes", all(baked))]
    for state, most in MOST_OF_STOCK.items():
        stock, times = figure(STOCK, state), [figure(system, state) for system in SYSTEMS]
        cells = [f"{ms(time)} ({time / stock:.2f})" for time in times]
        target = f"{most} of stock's {ms(stock)}"
        met = max(times) <= most * stock
        rows.append(row(f"First live answer, {state}", cells, target, met))
    for sent in ("gzipped", "not compressed"):
        sizes = [figure(system, sent) for system in SYSTEMS]
        cells = [f"{size / 1e6:.2f} MB" for size in sizes]
        rows.append(row(f"Fetched for it, {sent}", cells, "4 MB", max(sizes) <= MOST_BYTES))
    restarted = any(each[system]["restarts"] for each in rounds for system in SYSTEMS)
    cells = [ms(figure(system, "later")) for system in SYSTEMS]
    rows.append(row("Then the other calculator", cells, "no new start-up", not restarted))
    return markdown_table(["Start-up", *SYSTEMS.values(), "Target", "Met"], rows)
