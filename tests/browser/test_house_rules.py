"""The House rules page, and what is changed there on its way to every tool and player."""

import json
import random
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from pyrules.api import odds, read_link
from pyrules.api.operations import perform
from pyrules.chance.percent import percent
from pyrules.house import read_house
from pyrules.work import finish
from tests.browser.driving import go, settle
from tests.browser.fighting import asks, play
from tests.browser.house_rules import rule, turn_to
from tests.browser.inspecting import axe_findings, overflow, small_targets
from tests.browser.serving import Server
from tests.browser.storing import button, downloaded, field, import_backup, open_character, visit

pytestmark = pytest.mark.warm

NAME = "=1+1 <img src=x>"
HOUSE_FILE = Path(__file__).parents[1] / "released/house-2.toml"


def open_editor(page):
    visit(page, "table/rulings/#gear")
    turn_to(page, "Parry Dice")


def forge(page, name=NAME):
    open_editor(page)
    button(page, "Add a weapon").click()
    field(page, "Name").fill(name)
    page.get_by_label("Start from").select_option("bludgeon")
    field(page, "Damage").fill("2D6")
    button(page, "Save").click()
    expect(button(page, f"Delete {name}")).to_be_visible()


def arm_a_character(page):
    visit(page, "parry/generator/")
    field(page, "Name").fill("Bearer")
    page.get_by_label("Add gear").select_option(label=NAME)
    page.get_by_role("checkbox", name=NAME).check()
    settle(page)
    button(page, "Save to the roster").click()
    expect(page.get_by_role("link", name="Open in the roster")).to_be_visible()


def expect_calm(page):
    assert [*overflow(page), *small_targets(page), *axe_findings(page)] == []


def test_a_referee_tinkers_on_a_phone_and_a_player_has_it_all_offline(phone, new_page, site_folder):
    visit(phone, "table/rulings/#parry-refresh")
    expect(phone.locator("input[value=round]")).to_be_in_viewport()
    rule(phone, "round")

    turn_to(phone, "Numbers")
    for slowly in (False, True):
        field(phone, "Base HP").click()
        field(phone, "Base HP").press("2")
        if slowly:
            expect(phone.get_by_text("House rule. Usually 4.")).to_be_visible()
            settle(phone)
        field(phone, "Base HP").press("5")
        expect(phone.get_by_text("25 isn't a whole number from 1 to 20.")).to_be_visible()
        phone.reload()
        expect(field(phone, "Base HP")).to_have_value("4")
    field(phone, "Base HP").fill("8")
    expect(phone.get_by_text("House rule. Usually 4.")).to_be_visible()
    settle(phone)
    expect_calm(phone)

    turn_to(phone, "Notes")
    field(phone, "Your table's title").fill(NAME)
    expect(phone.locator(".wp-brand")).to_have_text(NAME)
    button(phone, "Add a note").click()
    field(phone, "Heading").fill("Heirlooms")
    field(phone, "Note").fill("A named shield can be mended.")
    phone.get_by_label("Where it goes").select_option("shields")
    button(phone, "Save").click()
    expect(phone.get_by_text("Beside Shields")).to_be_visible()
    button(phone, "Send to players").click()
    expect(phone.get_by_alt_text("The link as a QR code")).to_be_visible()
    expect_calm(phone)
    phone.context.grant_permissions(["clipboard-read", "clipboard-write"])
    button(phone, "Copy the link").click()
    expect(phone.get_by_text("Link copied")).to_be_visible()
    token = phone.evaluate("navigator.clipboard.readText()").partition("#rulings=")[2]
    phone.close()

    with Server(site_folder) as host:
        player = new_page(base_url=host.url, service_workers="allow")
        visit(player, f"table/rulings/#rulings={token[:-4]}")
        expect(player.get_by_role("alert")).to_contain_text("damaged")
        player.goto(f"table/rulings/#rulings={token.upper()}")  # As the QR code spells it.
        expect(player.locator(".wp-offer tbody tr")).to_have_count(4)
        button(player, "Use the link's").click()
        expect(button(player, "Undo")).to_be_visible()
        expect(player).to_have_url(re.compile("rulings/$"))
        expect(player.locator("html")).to_have_attribute("data-offline", "ready")
        host.stop()
        player.add_init_script(
            """requestAnimationFrame(function look() {
              const brand = document.querySelector(".wp-brand");
              if (brand?.textContent.includes("Wound")) window.flashed = true;
              requestAnimationFrame(look);
            });
            print = () => { window.printed = document.querySelector("article").innerText; }"""
        )
        player.goto("parry/gear/")
        expect(player.locator(".wp-note", has_text="Heirlooms")).to_be_visible()
        assert player.title().endswith(f" - {NAME}")
        assert not player.evaluate("window.flashed")
        visit(player, "table/rulings/")
        expect(player.locator("input[value=round]")).to_be_visible()
        button(player, "Print or file").click()
        player.get_by_role("link", name="Print the Parry Dice card").click()
        assert "every round" in player.wait_for_function("window.printed").json_value()
        assert player.title().endswith(f" - {NAME}")
        expect(player.locator(".wp-brand")).to_have_text(NAME)


def test_a_refused_number_holds_up_no_other(page):
    visit(page, "table/rulings/#numbers")
    turn_to(page, "Parry Dice")
    field(page, "Base HP").fill("25")
    field(page, "Base AC").fill("12")
    expect(page.get_by_text("Not saved. It stays at 4.")).to_be_visible()
    page.reload()
    expect(field(page, "Base AC")).to_have_value("12")
    field(page, "Base AC").fill("10")
    field(page, "Base HP").fill("3")
    expect(page.get_by_text("House rule. Usually 4.")).to_be_visible()
    settle(page)


def test_a_house_file_is_asked_about_opened_and_downloaded_again_whole(page):
    def choose_file(data):
        button(page, "Print or file").click()
        file = {"name": "house.toml", "mimeType": "text/plain", "buffer": data}
        page.get_by_label("Open a house.toml").set_input_files(file)

    visit(page, "table/rulings/")
    choose_file(b"[parry.numbers]\nbase-hp = 0")
    expect(page.get_by_role("alert")).to_contain_text("parry.numbers.base-hp: 0 isn't")
    noise = random.Random(1).randbytes(1500).hex()
    data = HOUSE_FILE.read_bytes() + f'[[notes]]\ntitle = "Long"\ntext = "{noise}"'.encode()
    choose_file(data)
    button(page, "Keep mine").click()
    expect(page.locator("input[value=must-beat]")).not_to_be_checked()
    choose_file(data)
    button(page, "Use the file's").click()
    expect(page.locator("input[value=must-beat]")).to_be_checked()
    button(page, "Undo").click()
    expect(page.locator("input[value=must-beat]")).not_to_be_checked()
    expect(page.locator(".wp-brand")).to_have_text("Wound & Parry")
    choose_file(data)
    button(page, "Use the file's").click()
    expect(page.locator(".wp-brand")).to_have_text("The Thursday Table")
    button(page, "Send to players").click()
    expect(page.get_by_text("too long for a QR code")).to_be_visible()
    page.keyboard.press("Escape")
    button(page, "Print or file").click()
    with page.expect_download() as saving:
        button(page, "Download house.toml").click()
    assert read_house(Path(saving.value.path()).read_bytes()) == read_house(data)
    go(page, "injury/")
    expect(page.locator(".wp-note", has_text="Latecomers")).to_be_visible()


def test_on_a_phone_gear_is_changed_reset_and_made_and_a_mistake_loses_nothing(phone):
    phone.goto("table/rulings/#gear")
    expect(button(phone, "Add a weapon")).to_be_visible()
    phone.get_by_text("Change the standard armor").click()
    button(phone, "Edit Plate").click()
    field(phone, "Reduction").fill("5")
    button(phone, "Save").click()
    expect(phone.get_by_role("listitem").filter(has_text="changed")).to_contain_text("Reduction: 5")
    button(phone, "Reset Plate").click()
    expect(phone.locator(".wp-shelf li", has_text="Plate")).to_contain_text("Reduction: 3")

    turn_to(phone, "Parry Dice")
    phone.reload()
    button(phone, "Add a weapon").click()
    field(phone, "Damage").fill("heaps")
    button(phone, "Save").click()
    expect(field(phone, "Name")).to_be_focused()
    field(phone, "Name").fill("Halberd")
    expect(field(phone, "Damage")).to_have_attribute("aria-invalid", "true")
    field(phone, "Damage").fill("1-10")
    expect(phone.get_by_label("Damage in two hands")).to_have_value("0")
    expect(phone.get_by_text("1–10 is read as 1d10.")).to_be_visible()
    expect(phone.get_by_text("Against medium sword, all else equal, it wins 70.4%")).to_be_visible()
    expect_calm(phone)
    field(phone, "Damage").press("Enter")
    expect(phone.get_by_role("listitem").filter(has_text="Halberd")).to_contain_text("1d10")
    expect(button(phone, "Add a weapon")).to_be_focused()


@pytest.mark.journey
def test_a_new_weapon_goes_from_the_roster_to_a_duel_that_a_stranger_can_open(page, lend):
    forge(page)
    arm_a_character(page)
    visit(page, "table/roster/")
    open_character(page, "Bearer")
    button(page, "Duel").click()
    expect(page.locator('[name="a.weapon"] option:checked')).to_contain_text(f"{NAME} (2d6")
    settle(page)
    stranger = lend("stranger")
    stranger.goto(page.url)
    chance = percent(odds(read_link(page.url))["a_wins"])
    expect(stranger.locator(".wp-score .wp-tone--a .wp-figure")).to_have_text(chance)
    expect(stranger.locator('[name="a.weapon"] option:checked')).to_contain_text(NAME)


def test_a_backup_carries_it_to_another_lab_whose_csv_keeps_it_text(page, stranger):
    forge(page)
    visit(page, "table/backup/")
    import_backup(stranger, json.dumps(downloaded(page, "Download a backup")).encode())
    visit(stranger, "lab/grids/")
    stranger.get_by_role("radio", name="Parry Dice").check()
    stranger.get_by_role("radio", name="A grid").check()
    expect(stranger.get_by_role("rowheader", name=NAME)).to_be_visible()
    expect(button(stranger, "Pin result")).to_be_enabled()
    button(stranger, "Share").click()
    with stranger.expect_download() as saving:
        button(stranger, "Download CSV").click()
    assert f'\n"\'{NAME}",0.' in Path(saving.value.path()).read_text(encoding="utf-8")


def test_deleting_what_is_in_use_loses_no_character_and_can_be_undone(page):
    forge(page)
    arm_a_character(page)
    roster = page.context.new_page()
    visit(roster, "table/roster/")
    open_character(roster, "Bearer")
    open_editor(page)
    button(page, f"Delete {NAME}").click()
    expect(page.get_by_text("Bearer will keep it, but fight without it.")).to_be_visible()
    page.locator(".wp-toast").hover()
    expect(roster.get_by_text("Not in this table's gear").first).to_be_visible()
    button(page, "Undo").click()
    expect(roster.get_by_role("checkbox", name=NAME)).to_be_checked()
    expect(roster.get_by_text("Not in this table's gear")).to_have_count(0)


def test_a_rules_link_spares_a_players_own_gear_and_takes_back_the_referees(page):
    def receive(**weapons):
        table = {"parry": {"gear": {"weapons": weapons}}}
        visit(page, "table/rulings/" + finish(perform("handout.link", {"table": table})))

    forge(page)
    arm_a_character(page)
    receive(**{"1-1-img-src-x": {"name": NAME, "damage": "1d4"}})
    expect(page.get_by_label(f"Keep my own {NAME} too")).to_be_checked()
    button(page, "Use the link's").click()
    expect(button(page, "Undo")).to_be_visible()
    visit(page, "table/roster/")
    open_character(page, "Bearer")
    expect(page.get_by_role("checkbox", name=f"{NAME} (mine)")).to_be_checked()
    receive()
    expect(page.get_by_label(f"Keep {NAME}, which came")).not_to_be_checked()
    button(page, "Use the link's").click()
    expect(button(page, "Undo")).to_be_visible()
    open_editor(page)
    expect(page.get_by_role("button", name="Delete")).to_have_count(1)
    expect(button(page, f"Delete {NAME} (mine)")).to_be_visible()


def test_it_is_ranked_fights_in_a_group_that_a_stranger_can_open_and_is_tracked(page, stranger):
    forge(page)
    arm_a_character(page)
    visit(page, "lab/grids/")
    page.get_by_role("radio", name="Parry Dice").check()
    page.get_by_role("radio", name="Best loadout").check()
    page.get_by_role("checkbox", name="Shield", exact=True).uncheck()
    expect(page.get_by_role("rowheader", name=f"{NAME} Plate")).to_be_visible()

    visit(page, "lab/groups/")
    page.get_by_role("radio", name="Parry Dice").check()
    expect(page.get_by_role("rowheader", name="Bearer")).to_be_visible()
    settle(page)
    visit(stranger, page.url)
    expect(stranger.locator("summary", has_text="Bearer")).to_contain_text(NAME)
    expect(stranger.get_by_role("row", name="Bearer")).to_contain_text("%")

    visit(page, "table/fight/")
    for label in ("New Parry Dice fight", "Add 5: Bandit"):
        button(page, label).click()
    play(page, "Who goes first? > Players")
    asks(page, f"{NAME}, hits on")
