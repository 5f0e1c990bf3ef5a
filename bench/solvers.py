"""The duel solvers beside icepool, natively and in the runtime as shipped."""

import json
import pkgutil
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser, Page, Playwright

import pyrules
from bench.report import ms, ratio, verdict
from pyrules.reading.writing import markdown_table
from pyrules.work import Json
from tests.browser.driving import launch
from tests.browser.serving import ROOT, Server
from tests.browser.tampering import add_modules, python_worker, run_first_in_worker

OURS = "pyrules.api.odds"
BASELINE = "tests.icepool_models.injury_duel"
MOST_BYTES = 300_000_000

PROBE = """
from bench.probe import first_call
def time(*, call: object):
    return {"ms": first_call(*call)}
OPERATIONS = {"time": time}
"""
WATCH_THE_HEAP = """{
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (module, imports) => {
    const instance = await instantiate(module, imports);
    self.heap ??= instance.exports?.memory ?? imports?.env?.memory;
    return instance;
  };
}"""
# The browser goes on compiling the interpreter after it starts, which belongs to neither side.
REST_MS = 2000


class Figures(NamedTuple):
    ms: float
    peak_bytes: float


class Call(NamedTuple):
    scenario: Json
    options: Json | None = None
    function: str = OURS


def benchmark_case(system: str, **both_fighters: object) -> Json:
    cases = json.loads((ROOT / f"tests/cases/{system}.json").read_text(encoding="utf-8"))
    scenario = next(case["scenario"] for case in cases if case["name"].startswith("benchmark"))
    return {**scenario, **{side: {**scenario[side], **both_fighters} for side in "ab"}}


def against_a_beast(*attacks: str) -> Call:
    beast = {"level": 5, "con": 16, "armor": "light", "attacks": attacks}
    return Call(benchmark_case("parry") | {"b": beast})


BOTH_BEST = benchmark_case("parry", defense="best")
# Each with the most that it may take, in T.
TIMED = (
    ("No Hit Points benchmark", Call(benchmark_case("injury")), 0.05),
    ("Parry Dice benchmark: level 5, `careful`", Call(benchmark_case("parry")), 0.3),
    ("The same at level 20", Call(benchmark_case("parry", level=20)), 1.2),
    ("The same at level 5, `best` on both sides", Call(BOTH_BEST), 10),
    ("That again, with `lengths=True`", Call(BOTH_BEST, {"lengths": True}), 16),
)
ONE_ATTACK, THREE_ATTACKS = "Level 5 against a creature with one attack", "The same with three"
MOST_FOR_THREE = 3
WEIGHED = (
    ("Level 30, `careful`", Call(benchmark_case("parry", level=30))),
    ("Level 10, `best` on both sides", Call(benchmark_case("parry", level=10, defense="best"))),
)


def arguments(call: Call) -> list[str]:
    """The rules are imported beforehand, since `odds` would import them on demand."""
    rules = [
        module.name
        for module in pkgutil.walk_packages(pyrules.__path__, "pyrules.")
        if module.name.startswith((f"pyrules.{call.scenario['system']}", "pyrules.api.duel"))
    ]
    return [call.function, *map(json.dumps, (call.scenario, call.options or {}, rules))]


def modules_in(folder: Path) -> dict[str, str]:
    paths = (file.relative_to(folder) for file in sorted(folder.rglob("*.py")))
    return {
        ".".join(path.with_suffix("").parts).removesuffix(".__init__"): (folder / path).read_text(
            "utf-8"
        )
        for path in paths
    }


def natively(call: Call) -> Figures:
    command = [sys.executable, "-m", "bench.probe", *arguments(call)]
    return Figures(*json.loads(subprocess.check_output(command, cwd=ROOT)))


def rested_runtime(browser: Browser, server: Server, folder: Path | None) -> Page:
    page = browser.new_page(service_workers="block")
    modules = {"bench": "", "tests": "", "pyrules.api.probe": PROBE} | {
        name: (ROOT / f"{name.replace('.', '/')}.py").read_text(encoding="utf-8")
        for name in ("bench.probe", "tests.icepool_models")
    }
    add_modules(page, server.folder, modules | (modules_in(folder) if folder else {}))
    run_first_in_worker(page, server.folder, WATCH_THE_HEAP)
    page.goto(f"{server.url}about/sources/")
    page.evaluate("pyrules.call('distribution.none', {}).catch(() => {})")  # It brings icepool.
    page.wait_for_timeout(REST_MS)
    return page


def timed_in(page: Page, call: Call) -> float:
    timed = page.evaluate("(call) => pyrules.call('probe.time', { call })", arguments(call))
    return float(timed["ms"])


def in_runtime(browser: Browser, server: Server, call: Call) -> Figures:
    page = rested_runtime(browser, server, None)
    figures = Figures(timed_in(page, call), python_worker(page).evaluate("heap.buffer.byteLength"))
    page.close()
    return figures


def measure(playwright: Playwright, server: Server, runs: int) -> str:
    browser = launch(playwright)
    places: list[Callable[[Call], Figures]] = [natively, partial(in_runtime, browser, server)]

    # Taken in turn, so that a change in the machine's load falls on all alike.
    calls = {"T": Call(benchmark_case("injury"), function=BASELINE)}
    calls |= {name: call for name, call, _ in TIMED}
    calls |= {
        ONE_ATTACK: against_a_beast("1d8"),
        THREE_ATTACKS: against_a_beast("1d4", "1d4", "1d8"),
    }
    rounds = [
        {(name, place): place(call).ms for name, call in calls.items() for place in places}
        for _ in range(runs)
    ]

    def times(name: str) -> list[float]:
        return [median(each[name, place] for each in rounds) for place in places]

    speed = [["T: icepool on the No Hit Points benchmark", *map(ms, times("T")), "", ""]]
    for name, _, most in TIMED:
        pairs = list(zip(times(name), times("T"), strict=True))
        cells = [f"{ms(time)} ({ratio(time / baseline)} T)" for time, baseline in pairs]
        met = all(time <= most * baseline for time, baseline in pairs)
        speed.append([name, *cells, f"{most:g} T", verdict(met)])
    pairs = list(zip(times(THREE_ATTACKS), times(ONE_ATTACK), strict=True))
    cells = [f"{ms(three)} ({ratio(three / one)}× one)" for three, one in pairs]
    met = all(three <= MOST_FOR_THREE * one for three, one in pairs)
    speed.append([ONE_ATTACK, *map(ms, times(ONE_ATTACK)), "", ""])
    speed.append([THREE_ATTACKS, *cells, f"{MOST_FOR_THREE}× one", verdict(met)])

    memory = []
    for name, call in WEIGHED:
        found = [place(call) for place in places]
        cells = [f"{figures.peak_bytes / 1e6:.0f} MB, {ms(figures.ms)}" for figures in found]
        met = all(figures.peak_bytes <= MOST_BYTES for figures in found)
        memory.append([name, *cells, "300 MB", verdict(met)])
    browser.close()
    heads = ["Native", "In the browser", "Target", "Met"]
    tables = {"First call": speed, "Peak memory": memory}
    return "\n\n".join(markdown_table([title, *heads], rows) for title, rows in tables.items())
