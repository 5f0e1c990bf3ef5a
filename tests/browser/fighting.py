"""Runs the fight tracker as a referee would."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.storing import backup_of, button, import_backup, visit

RELEASED_FIGHTS = Path(__file__).parents[1] / "released" / "fights-1.json"


def dock(page):
    """Not by its role, which would be worked out for the whole page at every tap."""
    return page.locator("section[aria-label=Next]")


def log(page):
    return page.locator("section[aria-label=Log]")


def card(page, name):
    return page.locator(".wp-combatant").filter(has=page.get_by_text(name, exact=True))


def asks(page, words):
    expect(dock(page).locator("[aria-live]").filter(has_text=words).first).to_be_visible()


def play(page, *script):
    """Each line is what the dock asks, then `>`, then the keys to tap."""
    for line in script:
        question, _, keys = line.partition(" > ")
        asks(page, question)
        for key in keys.split(", "):
            dock(page).get_by_role("button", name=key, exact=key.isdigit()).first.click()


def begin(page, title, party):
    """Four players against five bandits, in two taps."""
    import_backup(page, backup_of(characters=party))
    visit(page, "table/fight/")
    for label in (f"New {title} fight", "Add 5: Bandit"):
        button(page, label).click()
    expect(page.locator(".wp-combatant")).to_have_count(9)


def foes_roll_real_dice(page):
    button(page, "More").click()
    page.get_by_label("Foes roll real dice").check()
    expect(log(page)).to_contain_text("Foes roll real dice: yes")
    button(page, "Close").click()


def open_released(page, system):
    import_backup(page, RELEASED_FIGHTS.read_bytes())
    visit(page, f"table/fight/#id={system}-fight")
    expect(dock(page)).to_be_visible()
