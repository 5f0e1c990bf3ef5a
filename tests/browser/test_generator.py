import re

import pytest
from playwright.sync_api import expect

from pyrules.api.characters import roll_character
from tests.browser.driving import go
from tests.browser.storing import RELEASED_BACKUP, button, field, import_backup, names, visit
from tests.browser.warm import hold_python

pytestmark = pytest.mark.warm


def seed_shown(page):
    return page.get_by_text("Rolled from seed")


def test_the_opening_character_needs_no_script(unscripted):
    unscripted.goto("parry/generator/")
    expect(unscripted.get_by_text("At exactly 0 HP, roll over 6 on a d20 or die.")).to_be_visible()
    expect(unscripted.get_by_role("img", name=re.compile("^d6: "))).to_have_count(18)


def test_a_roll_matches_its_seed_outlives_a_reload_and_never_overwrites_the_saved(page):
    visit(page, "injury/generator/")
    field(page, "Name").fill("First")
    button(page, "Save to the roster").click()
    expect(page.get_by_role("link", name="Open in the roster")).to_be_visible()
    opening = seed_shown(page).inner_text()
    visit(page, "table/roster/")
    page.get_by_role("region", name="No Hit Points").get_by_role("link", name="Roll a").click()
    expect(seed_shown(page)).not_to_have_text(opening)
    rolled = roll_character("injury", re.search(r"\d+", seed_shown(page).inner_text())[0])["sheet"]
    page.reload()
    expect(field(page, "Name")).to_have_value(rolled["character"]["name"])
    expect(page.get_by_text(rolled["summary"], exact=True)).to_be_visible()
    made = page.get_by_text(re.compile(r"Willpower, level \d: \d+ is(n't)? over"))
    field(page, "Level").fill("4")
    expect(made).to_have_count(3)
    field(page, "Level").fill("1")
    expect(made).to_have_count(0)
    expect(page.get_by_text(rolled["summary"], exact=True)).to_be_visible()
    button(page, "Level up").click()
    expect(made).to_be_visible()
    button(page, "Save to the roster").click()
    expect(page.get_by_role("link", name="Open in the roster")).to_be_visible()
    field(page, "Name").fill("Second")
    button(page, "Undo").click()
    expect(field(page, "Level")).to_have_value("1")
    expect(page.get_by_text("Second is in the roster")).to_be_visible()
    button(page, "Level up").click()
    expect(button(page, "Undo")).to_be_visible()
    page.get_by_role("link", name="Open in the roster").click()
    button(page, "← All").click()
    expect(button(page, "Undo")).to_have_count(0)
    expect(names(page)).to_have_text(["First", "Second"])


def test_the_generator_follows_the_tables_rulings_and_gear(page):
    import_backup(page, RELEASED_BACKUP.read_bytes())
    visit(page, "parry/generator/")
    expect(page.get_by_text("Stat modifiers: Fifth edition")).to_be_visible()
    field(page, "Constitution").fill("18")
    page.get_by_label("Add gear").select_option(label="Glaive")
    expect(page.get_by_text("HP 8 · AC 10 · 1 parry die · gambeson, Glaive")).to_be_visible()
    # Until Python is back, the example must not pass for the character who was kept.
    release_python = hold_python(page)
    page.reload()
    expect(page.get_by_text("Working out the numbers…")).to_be_visible()
    expect(page.locator(".wp-sheet")).to_be_hidden()
    release_python()


def test_one_tap_sends_the_character_as_edited_to_the_duel(page):
    visit(page, "injury/generator/")
    field(page, "Name").fill("Duelist")
    button(page, "Send to the duel").click()
    expect(field(page, "Name of fighter A")).to_have_value("Duelist")
    expect(page.get_by_role("status").filter(has_text="Duelist").first).to_contain_text("%")


def test_the_home_page_rolls_a_new_character_in_one_tap(page):
    visit(page, "parry/generator/")
    expect(page.get_by_text("An example: ")).to_be_visible()
    example = seed_shown(page).inner_text()
    go(page, "./")
    page.get_by_role("link", name="Roll a character for Parry Dice").click()
    expect(seed_shown(page)).not_to_have_text(example)
    expect(page.get_by_text("An example: ")).to_have_count(0)
