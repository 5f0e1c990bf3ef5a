"""Steps that several tests take."""

import re

from playwright.sync_api import expect

from tests.browser.driving import go, settle


def duel_text(page):
    return page.locator("article.md-content__inner").inner_text()


def pick_another_weapon(page):
    weapon = page.get_by_role("combobox", name="Weapon").first
    other = weapon.evaluate("(list) => list.options[list.selectedIndex === 1 ? 2 : 1].value")
    weapon.select_option(other)
    return weapon, other


def change_the_duel(page):
    """Gives the page's text once Python has answered."""
    settle(page)
    before = duel_text(page)
    pick_another_weapon(page)
    settle(page)
    expect(page.locator("html")).to_have_attribute("data-runtime", "ready")
    assert duel_text(page) != before
    return duel_text(page)


def use_the_dice(page, rules, calculator):
    """Rolls on the page of `rules`, and works out odds, for which icepool must load too."""
    go(page, rules)
    page.get_by_role("button", name="Roll 1d4").click()
    expect(page.locator(".wp-tray .wp-die")).to_have_count(1)
    go(page, calculator)
    settle(page)
    page.get_by_role("textbox", name="Dice").fill("d%")
    expect(page.locator(".wp-dice .wp-figure")).to_have_text("50.5")


def search_for(page, word):
    """Follows the first result."""
    box = page.get_by_role("textbox", name="Search")
    box.click()
    box.fill(word)
    result = page.locator(f'.wp-found[data-for="{word}"] a').first
    address = result.evaluate("(link) => link.href")
    result.click()
    expect(page).to_have_url(re.compile(re.escape(address.partition("#")[0])))
    settle(page)
    expect(page.locator("article.md-content__inner")).to_contain_text(word, ignore_case=True)
