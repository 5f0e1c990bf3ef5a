"""A result's picture, and the headings that go with its figures."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import settle
from tests.browser.storing import button, visit

pytestmark = pytest.mark.warm

GAPS_IN_THE_NEXT_PICTURE = """() => {
  window.gaps = new Promise((measured) => new MutationObserver((_, observer) => {
    const parts = [...document.querySelectorAll(".wp-picture > div > *")];
    if (!parts.length) return;
    observer.disconnect();
    const boxes = parts.map((part) => part.getBoundingClientRect());
    measured(boxes.slice(1).map(({ top }, at) => top - boxes[at].bottom));
  }).observe(document.body, { childList: true, subtree: true }));
}"""


def test_nothing_overlaps_in_a_duels_picture_and_it_can_be_saved_again(phone):
    visit(phone, "parry/duel/")
    settle(phone)
    for _ in range(2):
        phone.evaluate(GAPS_IN_THE_NEXT_PICTURE)
        button(phone, "Share").click()
        assert min(phone.evaluate("gaps")) >= 0
        with phone.expect_download():
            button(phone, "Save image").click()
        expect(button(phone, "Save image")).to_be_enabled()
        button(phone, "Close").click()


def test_a_picture_follows_a_result_that_comes_late_and_a_grid_keeps_its_headings(phone):
    visit(phone, "lab/grids/")
    phone.get_by_role("radio", name="A grid").check()
    settle(phone)
    phone.get_by_role("radio", name="Parry Dice").check(force=True)
    button(phone, "Share").click()
    expect(button(phone, "Save image")).to_be_enabled()
    button(phone, "Close").click()
    phone.locator(".wp-heat td a").last.focus()
    for heading in ("thead", "tbody"):
        expect(phone.locator(f".wp-heat {heading} th").last).to_be_in_viewport(ratio=0.9)
