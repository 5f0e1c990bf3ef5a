"""Lighthouse's mobile score for rule pages, and how far any page moves as its widgets wake."""

import json
import os
import subprocess
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, Playwright

from bench.report import ms, verdict
from macros.build import chromium
from pyrules.reading.writing import markdown_table
from tests.browser.driving import PHONE, launch, settle
from tests.browser.inspecting import layout_shift
from tests.browser.serving import PAGES, Server

RULE_PAGES = ("injury/combat/", "parry/combat/", "parry/gear/")
LIGHTHOUSE = Path(__file__).with_name("node_modules") / ".bin" / "lighthouse"
LEAST_SCORE = 95


def lighthouse(url: str) -> dict[str, float]:
    flags = ["--headless", *chromium.QUIET, *(["--no-sandbox"] if os.geteuid() == 0 else [])]
    command = [
        *(str(LIGHTHOUSE), url, "--only-categories=performance", "--output=json", "--quiet"),
        *("--no-enable-error-reporting", f"--chrome-flags={' '.join(flags)}"),
    ]
    settings = {**os.environ, "CHROME_PATH": chromium.find() or ""}
    report = json.loads(subprocess.check_output(command, env=settings))
    figures = {name: audit.get("numericValue") for name, audit in report["audits"].items()}
    return {**figures, "score": 100 * report["categories"]["performance"]["score"]}


def shifts(page: Page, url: str) -> bool:
    page.goto(url)
    settle(page)
    return bool(layout_shift(page))


def measure(playwright: Playwright, server: Server, runs: int) -> str:
    rows = []
    for address in RULE_PAGES:
        reports = [lighthouse(server.url + address) for _ in range(runs)]
        score, paint, moved = (
            median(report[name] for report in reports)
            for name in ("score", "largest-contentful-paint", "cumulative-layout-shift")
        )
        met = verdict(score >= LEAST_SCORE)
        rows.append([address, f"{score:.0f}", ms(paint), f"{moved:.3f}", met])
    heads = ["Rule page", "Score", "Largest paint", "Layout shift", "95 or more"]

    browser = launch(playwright)
    phone = browser.new_page(**PHONE)
    moving = [address or "home" for address in PAGES if shifts(phone, server.url + address)]
    browser.close()
    still = f"{len(PAGES) - len(moving)} of {len(PAGES)} pages stay still as they wake, at 360 px."
    if moving:
        still += f" These don't: {', '.join(moving)}."
    return f"{markdown_table(heads, rows)}\n\n{still}"
