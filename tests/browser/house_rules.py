"""Changes a table's rules as a referee would."""

from playwright.sync_api import expect

from pyrules.reading.fields import Fields
from pyrules.systems import SYSTEMS
from tests.browser.driving import settle

SYSTEM_OF = {
    option.id: system
    for system in SYSTEMS.values()
    for switch in system.read_ruleset(Fields({})).switches
    for option in switch.options
}


def turn_to(page, *choices):
    """On the House rules page: a system's title, a part such as Gear, or both."""
    for name in choices:
        page.get_by_role("radio", name=name, exact=True).check()


def rule(page, *options):
    """On the House rules page, picks each of these readings."""
    for option in options:
        turn_to(page, SYSTEM_OF[option].title, "Rulings")
        page.locator(f"input[value={option}]").check()
        expect(page.locator(f"[data-changed=true] input[value={option}]")).to_be_checked()
    settle(page)
