"""Group fights a second, four against five, beside the last release's code."""

import io
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

from playwright.sync_api import Playwright

from bench.probe import first_call
from bench.report import verdict
from bench.solvers import Call, arguments, rested_runtime, timed_in
from pyrules.reading.writing import markdown_table
from pyrules.systems import SYSTEMS
from pyrules.work import Json
from tests.browser.driving import launch
from tests.browser.serving import ROOT, Server

RELEASE = "e8ec164"
FUNCTIONS = "pyrules.api.group_odds", "released.api.group_odds"
FIGHTS = 200
TARGET = 2
SCENARIOS: tuple[Json, ...] = (
    {
        "system": "injury",
        "a": [
            {"skill": 5, "armor": "medium"},
            {"skill": 4, "weapon": "pole", "armor": "light"},
            {"skill": 4, "weapon": "small", "missile": "bow"},
            {"skill": 3, "weapon": "great", "armor": "heavy"},
        ],
        "b": [{"count": 5, "skill": 3, "weapon": "small", "armor": "light"}],
    },
    {
        "system": "parry",
        "a": [
            {"level": 2, "armor": "medium", "shield": "medium"},
            {"level": 2, "weapon": "long-sword", "armor": "light", "str": 14},
            {"level": 2, "weapon": "bow"},
            {"level": 2, "weapon": "axe", "shield": "small", "con": 14},
        ],
        "b": [{"count": 5, "weapon": "short-sword", "armor": "light"}],
    },
)


def unpack_release(folder: Path) -> None:
    """As the package `released`, so that it can be loaded beside ours."""
    command = ["git", "archive", "--format=zip", f"{RELEASE}:pyrules"]
    zipfile.ZipFile(io.BytesIO(subprocess.check_output(command, cwd=ROOT))).extractall(
        folder / "released"
    )
    for file in folder.rglob("*.py"):
        file.write_text(file.read_text("utf-8").replace("pyrules", "released"), "utf-8")


def rates(timed: Callable[[Call], float], scenario: Json, runs: int) -> list[float]:
    """Ours and the release's, in turn, so that a change in the machine's load falls on both."""
    rounds = [
        [timed(Call(scenario, {"trials": FIGHTS, "seed": seed}, each)) for each in FUNCTIONS]
        for seed in range(runs + 1)
    ]
    # The first round loads the code.
    return [1000 * FIGHTS / median(times) for times in zip(*rounds[1:], strict=True)]


def measure(playwright: Playwright, server: Server, runs: int) -> str:
    browser = launch(playwright)
    rows = []
    with tempfile.TemporaryDirectory() as scratch:
        unpack_release(Path(scratch))
        sys.path.append(scratch)
        in_browser = partial(timed_in, rested_runtime(browser, server, Path(scratch)))
        for scenario in SCENARIOS:
            places = (lambda call: first_call(*arguments(call)), in_browser)
            found = [rates(place, scenario, runs) for place in places]
            cells = [f"{now:.0f} against {then:.0f} ({now / then:.2f})" for now, then in found]
            gain = min(now / then for now, then in found)
            title = SYSTEMS[scenario["system"]].title
            rows.append([title, *cells, verdict(gain >= 1), verdict(gain >= TARGET)])
    browser.close()
    heads = ["Fights a second", "Native", "In the browser", "No slower", f"{TARGET} times"]
    return markdown_table(heads, rows)
