"""What one tool hands to another, and what two tabs do to each other."""

import re

import pytest
from playwright.sync_api import expect

from pyrules.api import link
from tests.browser.driving import follow_link, settle
from tests.browser.fighting import card
from tests.browser.storing import (
    add_characters,
    backup_of,
    button,
    field,
    fill_storage,
    import_backup,
    in_records,
    names,
    open_character,
    visit,
)
from tests.browser.test_duel import expect_odds
from tests.browser.test_lab import unfold
from tests.characters import character

pytestmark = pytest.mark.warm


def plan(page, game, foes):
    visit(page, "lab/groups/")
    page.get_by_role("radio", name=game).check()
    for label in ("New encounter", "Pick from the bestiary", foes):
        button(page, label).click()


def test_run_keeps_the_targeting_and_the_fight_tab_leads_back_to_it(page):
    party = [character("injury", name=name) for name in ("Ada", "Bo")]
    import_backup(page, backup_of(characters=party))
    plan(page, "No Hit Points", "Add 3: Bandit")
    unfold(page, "Targeting")
    page.get_by_label("The foes: targeting").select_option("focus")
    button(page, "Run in the tracker").click()
    for number in "123":
        expect(card(page, f"Bandit {number}")).to_contain_text("Ada")
    running = page.url
    for label in ("More", "All fights"):
        button(page, label).click()
    expect(page).to_have_url(re.compile("#all$"))
    follow_link(page, "table/fight/")
    expect(page).to_have_url(running)
    expect(card(page, "Bandit 1")).to_be_visible()

    visit(page, "lab/groups/")
    for label in ("Run in the tracker", "Keep it running", "Run in the tracker", "End it"):
        button(page, label).click()
    expect(card(page, "Bandit 1")).to_be_visible()
    assert page.url != running


def test_a_link_within_the_page_opens_its_duel(page):
    visit(page, "parry/duel/")
    expect(page.locator("html")).to_have_attribute("data-theme", "awake")
    settle(page)
    for level in (3, 5):
        duel = {"system": "parry", "a": {"level": level}, "b": {}}
        follow_link(page, link(duel))
        expect_odds(page, duel)


def test_another_tabs_draft_keeps_a_removed_creature_as_it_last_was(page):
    visit(page, "table/bestiary/#parry")
    field(page, "Paste a stat line, a page of them, or an adventure").fill(
        "Imp: AC 12, HD 1, Att bite (1d4)"
    )
    for label in ("Save", "Clear"):
        button(page.locator("article"), label).click()
    other = page.context.new_page()
    plan(other, "Parry Dice", "Add 3: Imp")
    visit(other, "table/backup/")
    foes = page.get_by_role("region", name="Foes")
    button(foes, "Edit Imp").click()
    field(foes, "Level").fill("7")
    expect(foes).to_contain_text("Level 7")
    for label in ("Update", "Remove"):
        button(foes, label).click()
    expect(page.get_by_text("Removed Imp.")).to_be_visible()
    visit(other, "lab/groups/")
    expect(other.locator('[name="b.fighters[1].fighter.level"]')).to_have_value("7")
    other.close()


def test_a_version_that_made_way_for_a_held_one_can_be_chosen(page):
    visit(page, "table/roster/")
    add_characters(page, "Ada")
    open_character(page, "Ada")
    other = page.context.new_page()
    other.goto(page.url)
    fill_storage(page)
    field(page, "Name").fill("Held")
    expect(page.get_by_text("Storage is full.")).to_be_visible()
    field(other, "Name").fill("Stored")
    expect(other.get_by_role("heading", name="Stored")).to_be_visible()
    settle(other)
    other.close()
    page.evaluate("makeRoom()")
    for label in ("Try saving again", "Choose a version", "Review another tab's versions"):
        button(page, label).click()
    page.get_by_role("radio", name="Use the file's").check()
    button(page, "Import").click()
    expect(button(page, "Undo the import")).to_be_visible()
    visit(page, "table/roster/")
    expect(names(page)).to_have_text(["Stored"])

    def exchanges():
        keys = in_records(page, "(all) => all.getAllKeys()")
        return sum(key.startswith("exchanges-") for _, key in keys)

    open_character(page, "Stored")
    button(page, "Delete").click()
    expect(button(page, "Undo")).to_be_visible()
    assert exchanges() == 0
    button(page, "Undo").click()
    expect(names(page)).to_have_text(["Stored"])
    assert exchanges() == 1
