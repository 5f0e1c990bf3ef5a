"""No fight is lost."""

import json
import os
import signal
from contextlib import suppress

import pytest
from playwright.sync_api import expect

from tests.browser.fighting import RELEASED_FIGHTS, asks, card, dock, log, open_released, play
from tests.browser.storing import (
    block_storage,
    button,
    choose_backup,
    downloaded,
    fill_storage,
    import_backup,
    in_records,
    visit,
)

SUNDER = "Does Cy sunder the heater shield?"


def saved(page):
    return page.get_by_role("list", name="Saved fights").locator("strong")


def renderers(browser):
    found = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return {each["id"] for each in found if each["type"] == "renderer"}


def test_a_decision_and_the_history_around_it_outlive_a_reload_and_a_killed_tab(browsers, new_page):
    browser = browsers("chromium")
    others = renderers(browser)
    page = new_page()
    open_released(page, "parry")
    play(page, f"{SUNDER} > Take the damage")
    asks(page, "Bandit 1: d6 (damage)")
    address = page.url
    # Closing the tab would give the page a last chance to save.
    with page.expect_event("crash"):
        for process in renderers(browser) - others:
            with suppress(ProcessLookupError):
                os.kill(process, signal.SIGKILL)
    page.close()
    later = page.context.new_page()
    later.goto(address)
    play(later, "Bandit 1: d6 (damage) > 5")
    expect(card(later, "Cy")).to_contain_text("HP 2/4")
    for _ in range(2):
        button(later, "Undo").click()
    asks(later, SUNDER)
    later.reload()
    asks(later, SUNDER)
    expect(card(later, "Cy")).to_contain_text("HP 4/4")
    for _ in range(2):
        button(later, "Redo").click()
    expect(card(later, "Cy")).to_contain_text("HP 2/4")


@pytest.mark.warm
def test_two_tabs_follow_one_fight_and_a_tap_never_answers_the_wrong_question(page):
    open_released(page, "injury")
    other = page.context.new_page()
    other.goto(page.url)
    for tab in (page, other):
        asks(tab, "Bo: 2d10")
        button(dock(tab), "7").evaluate(
            """(key) => {
              window.go = new BroadcastChannel("go");
              go.onmessage = () => key.click();
            }"""
        )
    page.evaluate("new BroadcastChannel('go').postMessage('')")
    for tab in (page, other):
        asks(tab, "Bandit 2:")
    play(other, "Bandit 2: > 6")
    expect(log(page)).to_contain_text("[Bo 2d10: highest 7; Bandit 2")
    expect(log(page)).to_contain_text("7 against 6")


@pytest.mark.warm
def test_with_storage_full_the_fight_goes_on_and_is_saved_once_there_is_room(page):
    open_released(page, "parry")
    fill_storage(page)
    play(page, f"{SUNDER} > Take the damage")
    expect(page.get_by_text("Storage is full.")).to_be_visible()
    play(page, "Bandit 1: d6 > 5")
    expect(card(page, "Cy")).to_contain_text("HP 2/4")
    page.evaluate("makeRoom()")
    button(page, "Try saving again").click()
    expect(page.get_by_text("Storage is full.")).to_be_hidden()
    page.reload()
    expect(card(page, "Cy")).to_contain_text("HP 2/4")


@pytest.mark.warm
def test_with_storage_blocked_a_fight_runs_and_can_be_backed_up(page):
    block_storage(page)
    visit(page, "table/fight/")
    for label in ("New Parry Dice fight", "Roll someone new", "Next: foes", "Add 3: Goblin"):
        button(page, label).click()
    play(page, "Who goes first? > Players")
    expect(log(page)).to_contain_text("The players go first.")
    expect(page.get_by_text("This browser is blocking storage.")).to_be_visible()
    (fight,) = downloaded(page, "Download a backup")["records"]["fights"]
    assert len(fight["value"]["state"]["fighters"]) == 4


@pytest.mark.warm
def test_a_damaged_fight_is_kept_and_a_deleted_one_comes_back(page):
    import_backup(page, RELEASED_FIGHTS.read_bytes())
    key = ["fights", "parry-fight"]
    record = in_records(page, f"(records) => records.get({key})")
    record["text"] = record["text"][:-40]
    in_records(page, f"(records) => records.put({json.dumps(record)}, {key})")
    visit(page, "table/fight/#id=parry-fight")
    kept = downloaded(page, "Download the damaged data")["records"]
    assert kept == [{"key": key, "stored": record}]
    button(page, "Dismiss").click()
    expect(saved(page)).to_have_count(1)
    page.get_by_role("button", name="Delete Ana").click()
    expect(saved(page)).to_have_count(0)
    button(page, "Undo").click()
    saved(page).click()
    asks(page, "Bo: 2d10")


@pytest.mark.warm
def test_a_backup_carries_a_fight_to_another_browser_and_a_bad_fight_refuses_it(page, stranger):
    open_released(page, "parry")
    play(page, f"{SUNDER} > Take the damage")
    asks(page, "Bandit 1: d6")
    visit(page, "table/backup/")
    data = json.dumps(downloaded(page, "Download a backup"))

    visit(stranger, "table/backup/")
    choose_backup(stranger, data.replace('"short-sword"', '"short-swerd"').encode())
    expect(stranger.get_by_role("alert")).to_contain_text('Did you mean "short')
    choose_backup(stranger, data.encode())
    title = "Cy and Di against Bandit 1 and Bandit 2"
    expect(stranger.get_by_text("New fights:")).to_contain_text(title)
    button(stranger, "Import").click()
    expect(stranger.get_by_text("Imported backup.json")).to_be_visible()
    visit(stranger, "table/fight/#id=parry-fight")
    button(stranger, "Undo").click()
    asks(stranger, SUNDER)
