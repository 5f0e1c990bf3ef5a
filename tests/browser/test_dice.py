"""The dice calculator."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.driving import settle
from tests.browser.inspecting import axe_findings, overflow, small_targets
from tests.browser.storing import button, field, visit

RELEASED = json.loads((Path(__file__).parents[1] / "released/dice-link-1.json").read_text("utf-8"))


def row(page, total):
    heading = page.get_by_role("rowheader", name=str(total), exact=True)
    return page.get_by_role("row").filter(has=heading).get_by_role("cell")


def figures(page):
    return page.locator(".wp-dice .wp-figure")


def test_the_opening_odds_need_no_script(unscripted):
    unscripted.goto("lab/dice/")
    expect(row(unscripted, 10)).to_have_text(["12.5%", "62.5%", "50.0%"])


@pytest.mark.journey
@pytest.mark.warm
def test_dice_are_solved_compared_and_shared(page):
    visit(page, "lab/dice/")
    field(page, "Dice").fill(" 1 D 20 ")
    expect(row(page, 11)).to_have_text(["5.0%", "50.0%", "55.0%"])
    button(page, "Compare more").click()
    expect(field(page, "Dice 2")).to_be_focused()
    page.keyboard.type("2d20kh")
    page.get_by_role("radio", name="At least").check()
    expect(figures(page)).to_have_text(["10.5", "13.825"])
    expect(row(page, 11)).to_have_text(["50.0%", "75.0%"])
    settle(page)

    friend = page.context.new_page()
    friend.goto(page.url)
    expect(field(friend, "Dice 2")).to_have_value("2d20kh")
    expect(row(friend, 11)).to_have_text(["50.0%", "75.0%"])
    button(friend, "Remove dice 1").click()
    expect(figures(friend)).to_have_text(["13.825"])


@pytest.mark.warm
def test_a_phone_needs_no_minus_key_and_every_die_is_shown(phone):
    visit(phone, "lab/dice/")
    field(phone, "Dice").fill("4d6")
    button(phone, "Type kh, keep highest").tap()
    phone.keyboard.type("3")
    button(phone, "Type −, minus").tap()
    phone.keyboard.type("1")
    expect(figures(phone)).to_have_text(["11.245"])
    button(phone, "Roll dice").tap()
    tray = phone.get_by_role("complementary", name="Latest roll")
    expect(tray.get_by_role("img")).to_have_count(4)
    expect(tray.get_by_role("img", name="dropped")).to_have_count(1)
    faces = sorted(map(int, tray.get_by_role("img").all_text_contents()))
    expect(tray.locator(".wp-roll__outcome")).to_have_text(str(sum(faces[1:]) - 1))
    expect(phone.locator(".wp-history li")).to_have_count(1)
    assert [*overflow(phone), *small_targets(phone), *axe_findings(phone)] == []


@pytest.mark.warm
def test_a_fault_is_marked_in_its_place_as_text(phone):
    visit(phone, "lab/dice/")
    field(phone, "Dice").fill("4d6d1 <img src=x>")
    expect(phone.locator(".wp-dice mark")).to_contain_text("d1")
    expect(field(phone, "Dice")).to_have_accessible_description(re.compile("<img src=x>.*4d6dl1"))
    assert axe_findings(phone) == []
    field(phone, "Dice").fill("100d100")
    expect(field(phone, "Dice")).to_have_accessible_description(re.compile("limit for odds"))
    button(phone, "Roll dice").tap()
    expect(phone.locator(".wp-tray .wp-die")).to_have_count(100)
    expect(phone.locator(".wp-tray")).to_be_in_viewport(ratio=1)


@pytest.mark.warm
def test_the_largest_dice_within_the_limits_finish(page):
    visit(page, "lab/dice/")
    for typed, span in {
        "2d600": "2 to 1200",
        "100d12": "100 to 1200",
        "3d100kh2+3d100kl2-3d100dl": "−196 to 398",
        "20d15dl": "19 to 285",
    }.items():
        field(page, "Dice").fill(typed)
        expect(page.locator(".wp-dice__summary")).to_contain_text(f"Range {span}.")


@pytest.mark.warm
def test_a_link_never_shows_other_dice(page):
    page.goto(RELEASED["link"] + ").")
    expect(field(page, "Dice 1")).to_have_value(RELEASED["holds"]["expressions"][0])
    page.goto(RELEASED["link"][:-3])
    expect(page.get_by_role("alert")).to_contain_text("damaged")


@pytest.mark.warm
def test_a_late_answer_does_not_replace_a_link_that_the_page_has_yet_to_hear_of(page):
    visit(page, "lab/dice/")
    settle(page)
    fragment = RELEASED["link"][RELEASED["link"].index("#") :]
    # As a browser has it between a link's arrival and its event.
    page.evaluate("(fragment) => history.pushState(null, '', fragment)", fragment)
    field(page, "Dice").fill("4dF+7")
    expect(figures(page)).to_have_text(["7"])
    settle(page)
    assert page.evaluate("location.hash") == fragment
    page.evaluate("dispatchEvent(new HashChangeEvent('hashchange'))")
    expect(field(page, "Dice 1")).to_have_value(RELEASED["holds"]["expressions"][0])


def test_the_baked_odds_are_hidden_until_a_links_dice_are_solved(page):
    page.context.route(re.compile("icepool"), lambda route: None)
    page.goto(RELEASED["link"])
    expect(figures(page)).to_be_hidden()
    expect(field(page, "Dice 2")).to_have_value("d%")
    expect(figures(page)).to_be_hidden()


def test_only_this_page_fetches_icepool(page):
    fetched = []
    page.context.on("request", lambda request: fetched.append(request.url))
    page.goto("injury/wounds/")
    button(page, "Roll 1d4").click()
    expect(page.locator(".wp-roll__outcome")).to_be_visible()
    assert not [url for url in fetched if "icepool" in url]
    visit(page, "lab/dice/")
    field(page, "Dice").fill("d%")
    expect(figures(page)).to_have_text(["50.5"])
    assert [url for url in fetched if "icepool" in url]
