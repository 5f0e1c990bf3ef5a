import argparse
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from bench import (
    at_the_table,
    first_visit,
    groups,
    pages,
    report,
    solvers,
    stage,
    startup,
    taps,
    workers,
)
from tests.browser.driving import launch
from tests.browser.serving import Server

PARTS = {
    "solvers": solvers.measure,
    "groups": groups.measure,
    "workers": workers.measure,
    "startup": startup.measure,
    "phone": first_visit.measure,
    "pages": pages.measure,
    "table": at_the_table.measure,
    "taps": taps.measure,
}
USUAL_RUNS = 3
# Long timings are steady, and short ones cheap.
RUNS = {"workers": 1, "phone": 1, "groups": 9}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--runs", type=int, help="each figure is the median of these")
    parser.add_argument("--write", action="store_true", help="put the tables on the Speed page")
    options = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as scratch,
        Server(stage.build(Path(scratch))) as server,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        version = browser.version
        browser.close()
        for name in options.only:
            start = time.monotonic()
            runs = options.runs or RUNS.get(name, USUAL_RUNS)
            figures = f"{PARTS[name](playwright, server, runs)}\n\n{report.setting(version, runs)}"
            print(f"\n{figures}\n\n{name} took {time.monotonic() - start:.0f} s.", flush=True)
            if options.write:
                report.write(name, figures)


main()
