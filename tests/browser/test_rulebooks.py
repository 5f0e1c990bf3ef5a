"""Reading the rules, finding one, and having them follow the table's rulings."""

import re
from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from pyrules.reading.links import pack
from tests.browser.driving import go, settle
from tests.browser.house_rules import rule, turn_to
from tests.browser.inspecting import axe_findings, overflow
from tests.browser.warm import hold_python

pytestmark = pytest.mark.warm


def shown(page, text):
    return page.locator("article").get_by_text(text).filter(visible=True)


def choose(page, *options):
    go(page, "table/rulings/")
    settle(page)
    rule(page, *options)


@pytest.mark.journey
def test_a_newcomer_reads_the_rules_on_a_phone(phone):
    phone.goto("./")
    rules = phone.get_by_role("link", name="Read the rules of Parry Dice")
    expect(rules).to_be_in_viewport()
    rules.click()
    expect(phone).to_have_url(re.compile("parry/$"))
    phone.get_by_role("navigation", name="Parry Dice").get_by_role(
        "link", name="Combat"
    ).first.click()
    expect(phone.locator("h1")).to_contain_text("Parry Dice: Combat")
    folded = phone.locator("details:has(#initiative)")
    expect(folded).to_have_text(
        re.compile("a coin, then.*ruling$", re.IGNORECASE | re.DOTALL), use_inner_text=True
    )

    phone.get_by_role("link", name="damage reduction").click()
    expect(phone.locator("#damage-reduction")).to_be_in_viewport()
    weapons = phone.get_by_role("table", name="Weapons", exact=True)
    expect(weapons.get_by_role("rowheader")).to_have_count(15)
    assert overflow(phone) == []

    bar = phone.get_by_role("navigation", name="Shortcuts")
    bar.get_by_role("link", name="Roster").click()
    expect(phone).to_have_url(re.compile("table/roster/$"))
    bar.get_by_role("link", name="Rules").click()
    expect(phone).to_have_url(re.compile("parry/combat/$"))
    phone.get_by_role("link", name="Switch to No Hit Points").click()
    expect(phone.locator("details:has(#outnumbered) .wp-kind")).to_have_text("supplement")


def test_each_lesson_is_short_and_is_played_with_no_python(phone):
    # Every die comes up high, so the ogre hits and the guard's best die ties with ours.
    phone.add_init_script("Math.random = () => 0.92")
    for system, taps, told in (
        ("injury", ["Torso", "Roll", "Roll"], "10 against 10: a tie"),
        ("parry", ["Roll", "1 die", "Roll", "Sunder"], "with 5 HP, 1 die and 2 sunders"),
    ):
        phone.goto(f"{system}/")
        phone.evaluate("for (const fold of document.querySelectorAll('.wp-fold')) fold.open = true")
        assert len(re.findall(r"\S*\w\S*", phone.locator("article").inner_text())) <= 600
        lesson = phone.locator(".wp-lesson")
        for name in taps:
            lesson.get_by_role("button", name=name).click()
        expect(lesson).to_contain_text(told)
        assert [*overflow(phone), *axe_findings(phone)] == []
        lesson.get_by_role("button", name="Play again").click()
        expect(lesson.get_by_role("log")).to_be_empty()

    phone.goto("injury/wounds/")
    figure = phone.get_by_role("figure")
    figure.get_by_role("group", name="Your dice").get_by_label("1").check()
    expect(figure).to_contain_text("Legs 24.0%")


def test_the_card_fits_a_phones_screen(phone):
    for system in ("injury", "parry"):
        phone.goto(f"{system}/card/")
        settle(phone)
        room = phone.locator(".wp-shortcuts").bounding_box()["y"]
        room -= phone.locator(".md-header").bounding_box()["height"]
        front, back = (side.bounding_box()["height"] for side in phone.locator(".wp-crib").all())
        assert max(front, back) <= room, system


@pytest.mark.journey
def test_pages_cards_and_examples_follow_the_tables_rules(page):
    other_tab = page.context.new_page()
    other_tab.goto("parry/gear/#bludgeon-half")
    plate = other_tab.get_by_role("table", name="DR against a bludgeon").get_by_role("row").last
    expect(plate).to_have_text("Plate 5 3", use_inner_text=True)
    settle(other_tab)

    page.bring_to_front()
    choose(page, "ignore-more", "lose-die")
    expect(plate).to_have_text("Plate 5 2", use_inner_text=True)
    expect(shown(other_tab, "This table plays with 1 change").first).to_be_visible()

    other_tab.goto("parry/gear/#bludgeon-half")
    expect(plate).to_have_text("Plate 5 2", use_inner_text=True)
    page.bring_to_front()
    turn_to(page, "Parry Dice")
    page.get_by_role("button", name="Reset the rulings").click()
    expect(plate).to_have_text("Plate 5 3", use_inner_text=True)
    page.get_by_role("button", name="Undo").click()
    expect(plate).to_have_text("Plate 5 2", use_inner_text=True)


def test_baked_text_is_hidden_until_python_has_set_it_and_then_the_book_needs_none(page):
    choose(page, "ignore-more", "lose-die")
    page.goto("table/backup/")
    page.evaluate(
        "for (const key in localStorage) if (key.includes(':page:')) localStorage.removeItem(key)"
    )
    page.add_init_script(
        """new MutationObserver(() => {
          const part = document.querySelector("[data-part]:not([data-set=done])");
          if (part && getComputedStyle(part).visibility !== "hidden") window.flashed = true;
        }).observe(document, { childList: true, subtree: true, attributes: true })"""
    )
    release = hold_python(page)
    page.goto("injury/wounds/#disadvantage")
    meanwhile = page.get_by_role("button", name="Show the usual rules meanwhile")
    expect(meanwhile).to_be_visible()
    expect(shown(page, "Roll your whole pool twice")).to_have_count(0)
    meanwhile.click()
    expect(shown(page, "the usual rules, not your table's")).to_be_visible()
    expect(shown(page, "Roll your whole pool twice")).to_be_visible()
    release()
    expect(shown(page, "Roll one die fewer")).to_have_attribute("data-mark", "ruling")
    expect(shown(page, "Roll one die fewer")).to_be_in_viewport()
    assert not page.evaluate("window.flashed")
    assert axe_findings(page) == []

    # The rest of the book is then set too, and is read with no Python.
    page.wait_for_function(
        "Object.keys(localStorage).some((key) => key.endsWith('injury/examples'))"
    )
    page.goto("injury/examples/")
    expect(shown(page, "− 1 wound").first).to_be_visible()
    assert page.locator("html").get_attribute("data-runtime") is None
    page.goto("injury/card/")
    expect(shown(page, "lose a die.").last).to_have_attribute("data-mark", "ruling")

    page.goto("lab/balance/")
    expect(shown(page, "This table plays with 2 changes").first).to_be_visible()
    expect(page.get_by_role("columnheader", name="Cairn").first).to_be_visible()


def test_gear_from_a_link_is_listed_on_the_gear_page_as_text(page):
    gear = {"weapons": {"<img src=x>": {"damage": "2d6"}}}
    go(page, f"table/rulings/{pack('rulings', {'parry': {'gear': gear}})}")
    page.get_by_role("button", name="Use the link's").click()
    expect(page.get_by_role("button", name="Undo")).to_be_visible()
    go(page, "parry/gear/")
    row = page.get_by_role("row", name="<img src=x> house rule")
    expect(row.get_by_role("button", name="Roll 2d6")).to_be_visible()


def test_a_card_prints_on_one_sheet(page):
    page.goto("parry/card/")
    (sheet,) = PdfReader(BytesIO(page.pdf())).pages
    assert "Arquebus" in sheet.extract_text()
    assert "Roster" not in sheet.extract_text()
