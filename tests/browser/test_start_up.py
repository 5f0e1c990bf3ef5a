"""A calculator before, while and after Python loads."""

import json
import re

import pytest
from playwright.sync_api import expect

from pyrules import api
from pyrules.chance.percent import percent
from tests.browser.driving import go, hold, new_visitor, settle
from tests.browser.journeys import change_the_duel, duel_text, pick_another_weapon, search_for
from tests.browser.storing import button, field
from tests.browser.tampering import python_worker


@pytest.fixture(scope="module")
def answered(browsers, server):
    """What the calculator says to another weapon when nothing gets in its way."""
    with new_visitor(browsers("chromium"), problems := [], base_url=server.url) as page:
        page.goto("injury/duel/")
        text = change_the_duel(page)
    assert problems == []
    return text


def test_input_made_before_the_form_wakes_or_python_loads_is_answered(page, answered):
    release_form, release_python = hold(page, "**/widget-*.js"), hold(page, "**/wasm-*")
    page.goto("injury/duel/", wait_until="domcontentloaded")
    weapon, picked = pick_another_weapon(page)

    release_form()
    expect(page.get_by_text("Loading the calculator")).to_be_visible()
    release_python()
    settle(page)
    expect(weapon).to_have_value(picked)
    assert duel_text(page) == answered


def test_a_tap_made_before_any_code_arrives_is_kept_through_a_cut_connection(page, problems):
    release = hold(page, "**/app/main-*.js")
    page.context.route("**/wasm-*", lambda route: route.abort())
    page.goto("parry/generator/", wait_until="commit")
    seed = page.get_by_text("Rolled from seed")
    opening = seed.inner_text()
    for _ in range(2):
        button(page, "Roll a character").click()
    expect(page.locator("[data-tapped]")).to_have_text("Roll a character")
    release()
    expect(page.locator(".wp-runtime")).to_contain_text("couldn't load")
    page.context.unroute("**/wasm-*")
    expect(seed).not_to_have_text(opening)
    assert all("/wasm-" in problem for problem in problems)
    problems.clear()


def test_whichever_file_fails_to_load_it_says_so_and_then_answers_what_was_entered(
    page, problems, answered
):
    files = ["worker", "pyodide", "wasm", "stdlib", "pyrules"]
    page.context.route(
        re.compile("/app/"),
        lambda route: (
            route.abort()
            if files and f"/app/{files[0]}-" in route.request.url
            else route.fallback()
        ),
    )
    page.goto("injury/duel/")
    settle(page)
    pick_another_weapon(page)
    notice = page.locator(".wp-runtime")
    while files:
        settle(page)
        expect(notice).to_contain_text("couldn't load")
        files.pop(0)
        page.evaluate("dispatchEvent(new Event('online'))")
    settle(page)
    problems.clear()
    assert duel_text(page) == answered


def test_when_the_worker_dies_the_form_keeps_its_input_and_is_answered(page, answered):
    page.goto("injury/duel/")
    settle(page)
    worker = python_worker(page)
    worker.evaluate("onmessage = () => close(); 0")
    with page.expect_worker(lambda worker: "/app/worker-" in worker.url):
        weapon, picked = pick_another_weapon(page)
    settle(page)
    expect(weapon).to_have_value(picked)
    assert duel_text(page) == answered


@pytest.mark.journey
@pytest.mark.parametrize("system", ["injury", "parry"])
@pytest.mark.warm
def test_a_player_rolls_a_character_and_sends_it_to_a_duel(page, system):
    page.goto(f"{system}/generator/")
    settle(page)
    seed = page.get_by_text("Rolled from seed")
    opening = seed.inner_text()
    button(page, "Roll a character").click()
    expect(seed).not_to_have_text(opening)
    name = field(page, "Name").input_value()
    button(page, "Send to the duel").click()
    page.wait_for_url(f"**/{system}/duel/#fight=*")
    settle(page)
    scenario = api.read_link(page.url)
    assert scenario["a"]["name"] == name
    expect(page.locator(".wp-duel")).to_contain_text(percent(api.odds(scenario)["a_wins"]))


@pytest.mark.journey
def test_a_player_reads_searches_duels_and_shares_on_one_python(page, lend):
    page.goto("./")
    search_for(page, "buckler")
    page.get_by_role("link", name="Duel calculator").filter(visible=True).first.click()
    page.wait_for_url("**/parry/duel/**")
    duel = change_the_duel(page)
    link = page.url

    page.evaluate("window.Worker = () => { throw new Error('Python started again.'); }; 0")
    for path in ("parry/combat/", "injury/combat/", "injury/duel/"):
        page.locator(f"a[href$='{path}']:visible").first.click()
        page.wait_for_url(f"**/{path}*")
    expect(page).to_have_title(re.compile("Duel", re.IGNORECASE))
    change_the_duel(page)
    assert "started again" in page.evaluate("String(Worker)")

    friend = lend("page")
    friend.goto(link)
    settle(friend)
    assert duel_text(friend) == duel


def test_a_link_followed_at_once_after_the_first_answer_keeps_python_running(page):
    page.goto("injury/duel/")
    change_the_duel(page)
    page.evaluate("window.sameDocument = true")
    page.locator("article a[href$='#melee-pool']").first.dispatch_event("click")
    expect(page.get_by_role("button", name="Roll 1d10")).to_be_visible()
    assert page.evaluate("window.sameDocument")


@pytest.mark.parametrize("path", ["parry/duel/", "table/fight/", "table/roster/"])
@pytest.mark.warm
def test_adding_an_element_does_not_restyle_the_whole_page(page, path):
    """One broad `:has()` selector is enough to cause that, and it slows every tap."""
    go(page, path)
    settle(page)
    browser = page.context.browser
    browser.start_tracing(page=page, categories=["devtools.timeline"])
    elements = page.evaluate(
        """() => {
          document.body.offsetTop;
          console.timeStamp("adding");
          document.querySelector("wp-widget div").append(document.createElement("p"));
          document.body.offsetTop;
          console.timeStamp("adding");
          return document.querySelectorAll("*").length;
        }"""
    )
    events = json.loads(browser.stop_tracing())["traceEvents"]
    # The page may restyle itself for its own reasons before or after.
    start, end = sorted(each["ts"] for each in events if each["name"] == "TimeStamp")
    during = [each["args"] for each in events if start <= each["ts"] <= end]
    restyled = [each["elementCount"] for each in during if "elementCount" in each]
    assert 0 < max(restyled) < elements / 10
