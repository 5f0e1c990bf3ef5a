"""Dice that roll when tapped in the rules, and their history."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import settle
from tests.browser.inspecting import axe_findings, overflow
from tests.browser.storing import button, downloaded, import_backup, visit


def tray(page):
    return page.get_by_role("complementary", name="Latest roll")


def outcome(page):
    return int(tray(page).locator(".wp-roll__outcome").inner_text().replace("−", "-"))


def history(page):
    return page.get_by_role("list", name="Rolls, newest first").get_by_role("listitem")


def test_a_tapped_die_rolls_with_no_python_fetched(page):
    fetched = []
    page.context.on("request", lambda request: fetched.append(request.url))
    page.goto("parry/gear/")
    settle(page)
    button(page, "Roll 1d6−1").click()
    assert 0 <= outcome(page) <= 5
    settle(page)
    assert page.locator("html").get_attribute("data-runtime") is None
    assert [url for url in fetched if url.endswith(".bin")] == []


@pytest.mark.journey
@pytest.mark.warm
def test_a_tapped_die_rolls_into_a_history_that_lasts(page):
    page.goto("parry/gear/")
    button(page, "Roll 1d6+1").click()
    total = outcome(page)
    expect(tray(page).get_by_role("img")).to_have_text([str(total - 1)])
    expect(page.locator("#wp-rolled")).to_have_text(f"Short sword. 1d6+1: {total}. +Str")
    button(page, "History").click()
    expect(history(page)).to_have_count(1)
    page.goto("lab/dice/")
    expect(history(page)).to_contain_text(["Short sword"])
    button(page, "Clear history").click()
    expect(history(page)).to_have_count(0)
    button(page, "Undo").click()
    expect(history(page)).to_have_count(1)


@pytest.mark.warm
def test_the_keyboard_rolls_and_keeps_its_place(page):
    page.goto("injury/wounds/")
    dice = button(page, "Roll 2d4").first
    dice.press("Space")
    assert 2 <= outcome(page) <= 8
    expect(tray(page)).to_contain_text("Disabled and dying")
    expect(dice).to_be_focused()
    button(page, "Close the roll").press("Enter")
    expect(dice).to_be_focused()
    dice.press("Enter")
    expect(tray(page)).to_be_visible()
    dice.press("Escape")
    expect(tray(page)).to_be_hidden()


@pytest.mark.parametrize("name", ["Roll a package", "Roll 1d12"])
@pytest.mark.warm
def test_a_random_table_marks_the_row_rolled(phone, name):
    phone.goto("parry/characters/")
    button(phone, name).tap()
    picked = phone.locator("tr[aria-current]")
    expect(picked.get_by_role("rowheader")).to_have_text(str(outcome(phone)))
    expect(picked).to_be_in_viewport()
    expect(tray(phone)).to_contain_text(picked.get_by_role("cell").first.inner_text())
    assert [*overflow(phone), *axe_findings(phone)] == []
    button(phone, "Close the roll").tap()
    expect(picked).to_have_count(0)


@pytest.mark.warm
def test_the_injury_chart_is_read_from_the_difference_of_two_dice(page):
    places = ["tie", *["legs"] * 3, *["arms"] * 2, *["torso"] * 2, *["head"] * 2]
    page.goto("injury/wounds/")
    page.get_by_role("button", name="unarmored exchange").click()
    expect(tray(page)).to_contain_text(places[abs(outcome(page))])


@pytest.mark.warm
def test_on_the_crowded_card_a_tap_lands_on_the_die_under_it(phone):
    phone.goto("parry/card/")
    settle(phone)
    assert phone.locator("span[data-roll]:visible").evaluate_all(
        """(all) => all.length > 10 && all.every((dice) => {
          const { x, y, width, height } = dice.getBoundingClientRect();
          return document.elementFromPoint(x + width / 2, y + height / 2) === dice;
        })"""
    )


@pytest.mark.warm
def test_dice_still_roll_after_moving_to_another_page(page):
    page.goto("parry/characters/")
    button(page, "Roll 3d6").click()
    expect(tray(page).get_by_role("img")).to_have_count(3)
    page.locator("article").get_by_role("link", name="hit", exact=True).click()
    expect(page).to_have_url(re.compile("parry/combat/"))
    expect(tray(page)).to_be_hidden()
    button(page, "Roll 1d20").click()
    expect(tray(page)).to_contain_text("Attacking")


@pytest.mark.warm
def test_a_backup_carries_the_history_which_keeps_its_newest_rolls(page, stranger):
    visit(page, "lab/dice/")
    button(page, "Roll dice").click()
    expect(history(page)).to_have_count(1)
    visit(page, "table/backup/")
    backup = downloaded(page, "Download a backup")
    (roll,) = backup["records"]["rolls"]
    older = [{"id": f"old-{n}", "value": {**roll["value"], "time": n}} for n in range(199)]
    backup["records"]["rolls"] += older

    import_backup(stranger, json.dumps(backup).encode())
    visit(stranger, "lab/dice/")
    button(stranger, "Show all 200").click()
    stranger.get_by_role("textbox", name="Dice").fill("d2")
    button(stranger, "Roll dice").click()
    expect(history(stranger).first).to_contain_text("1d2")
    expect(history(stranger)).to_have_count(200)
    expect(history(stranger).nth(1).locator("strong")).to_have_text(roll["value"]["outcome"])
