"""What iPhones and old browsers need, as far as Chromium can stand in for them."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import settle
from tests.browser.journeys import change_the_duel
from tests.browser.tampering import python_worker, run_first_in_worker

IPAD = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.3 Safari/605.1.15"  # noqa: E501
# Counts the modules that the browser is given with a wasm-GC cast or test in them.
COUNT_GC = """{
  self.gcModules = 0;
  const note = (bytes) => { gcModules += bytes.join().includes("251,20,"); return bytes; };
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = (bytes) => compile(note(bytes));
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(note(bytes)) });
}"""


@pytest.mark.parametrize(("agent", "modules"), [(None, 2), (IPAD, 0)], ids=["chrome", "ipad"])
def test_python_starts_on_apples_webkit_without_wasm_gc(new_page, site_folder, agent, modules):
    page = new_page(user_agent=agent)
    run_first_in_worker(page, site_folder, COUNT_GC)
    page.goto("parry/duel/")
    change_the_duel(page)
    assert python_worker(page).evaluate("gcModules") == modules


def test_controls_keep_clear_of_the_notch_and_the_home_bar(new_page):
    page = new_page(viewport={"width": 844, "height": 390}, has_touch=True)
    insets = {"left": 47, "right": 47, "bottom": 21}
    page.context.new_cdp_session(page).send(
        "Emulation.setSafeAreaInsetsOverride", {"insets": insets}
    )
    page.goto("parry/combat/")
    assert "viewport-fit=cover" in page.locator("meta[name=viewport]").get_attribute("content")
    edges = page.locator(":is(h1, .md-header__button, .wp-shortcuts a):visible").evaluate_all(
        "(all) => all.map((each) => each.getBoundingClientRect().toJSON())"
    )
    assert min(box["left"] for box in edges) >= 47
    assert max(box["right"] for box in edges) <= 844 - 47
    assert max(box["bottom"] for box in edges) <= 390 - 21


def test_an_old_browser_is_told_so_and_not_to_check_its_connection(page, site_folder, problems):
    page.add_init_script("delete self.DecompressionStream;")
    run_first_in_worker(page, site_folder, "delete self.WebAssembly;")
    page.goto("parry/duel/")
    settle(page)
    expect(page.locator("#wp-old-browser")).to_contain_text("Safari 16.4")
    expect(page.locator(".wp-runtime")).to_contain_text("too old")


@pytest.mark.parametrize("lacking", ["animation-composition", "zoom"])
@pytest.mark.warm
def test_chrome_111_and_firefox_125_are_told_that_they_are_too_old(page, lacking):
    page.add_init_script(f"CSS.supports = (property) => property !== '{lacking}'")
    page.goto("parry/combat/")
    expect(page.locator("#wp-old-browser")).to_contain_text("Chrome 112 or Firefox 126")
