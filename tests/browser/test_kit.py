"""What every tool does on a double tap and on Back, tried in the tracker."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import double_tap, settle
from tests.browser.fighting import asks, card, dock, open_released
from tests.browser.storing import button, visit


@pytest.mark.warm
def test_a_double_tap_acts_once_and_back_closes_a_sheet_before_it_leaves_the_page(phone):
    open_released(phone, "injury")
    asks(phone, "Bo: 2d10")
    double_tap(button(dock(phone), "7"), then=dock(phone).get_by_text("Bandit 2: "))
    settle(phone)
    asks(phone, "Bandit 2: ")

    address, sheet = phone.url, phone.locator("dialog[open]")
    card(phone, "Ana").click()
    expect(sheet).to_be_visible()
    phone.go_back()
    expect(sheet).to_have_count(0)
    assert phone.url == address
    expect(card(phone, "Ana")).to_be_focused()
    # A sheet that is closed by hand leaves no step behind.
    button(phone, "More").click()
    button(phone, "Close").click()
    settle(phone)
    # Nor does one that is left by a link, or by a reload.
    for leave in ("link", "reload"):
        button(phone, "More").click()
        button(phone, "Trap, fall or spell").click()
        if leave == "link":
            sheet.get_by_role("link").click()
            phone.wait_for_url("**/#hazards")
            settle(phone)
            phone.go_back()
        else:
            phone.reload()
        asks(phone, "Bandit 2: ")
        settle(phone)
    phone.go_back()
    phone.wait_for_url("**/table/backup/")

    visit(phone, "table/fight/#all")
    saved = phone.get_by_role("list", name="Saved fights").get_by_role("listitem")
    double_tap(phone.get_by_role("button", name="Delete ").first, then=button(phone, "Undo"))
    settle(phone)
    expect(saved).to_have_count(1)
