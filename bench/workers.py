"""A long encounter and an adventure of thirty rooms, on one worker and on two."""

from time import perf_counter

from playwright.sync_api import Browser, Page

from bench.groups import SCENARIOS
from tests.browser.serving import Server

FIGHTS = 4000
TARGET = 1.7
CORES = "Object.defineProperty(navigator, 'hardwareConcurrency', {{ value: {} }})"


def with_cores(browser: Browser, server: Server, cores: int) -> Page:
    """With the site saved, as on any visit but the first."""
    page = browser.new_page(base_url=server.url)
    page.add_init_script(CORES.format(cores))
    page.goto("table/offline/")
    page.wait_for_selector("html[data-offline=ready]")
    return page


def encounter(page: Page) -> dict[str, float]:
    scenario = SCENARIOS[1]
    request = {"system": scenario["system"]}
    for side in "ab":
        bands = [dict(each) for each in scenario[side]]
        request[side] = {"fighters": [{"count": it.pop("count", 1), "fighter": it} for it in bands]}
    solve = "(request) => pyrules.call('groups.solve', request)"
    page.evaluate(solve, request | {"fights": 100})
    start = perf_counter()
    page.evaluate(solve, request | {"fights": FIGHTS})
    return {f"One encounter, {FIGHTS:,} fights": 1000 * (perf_counter() - start)}
