import io
import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from pyrules.api.characters import roll_character
from pyrules.characters.character import NOTES_LIMIT
from pyrules.characters.inventory import ITEMS_LIMIT
from tests.browser.driving import settle
from tests.browser.inspecting import axe_findings, overflow, small_targets
from tests.browser.storing import (
    add_characters,
    backup_of,
    button,
    field,
    import_backup,
    names,
    open_character,
    visit,
)
from tests.characters import character, sheet

pytestmark = pytest.mark.warm

HOSTILE = "<img src=x> {{ 7*7 }}"


def copied(page, label, done):
    button(page, label).click()
    expect(page.get_by_text(done, exact=True)).to_be_visible()
    return page.evaluate("navigator.clipboard.readText()")


def test_a_referee_equips_heals_shares_and_deletes(page, stranger):
    player = stranger
    page.set_viewport_size({"width": 360, "height": 740})
    for each in (page, player):
        each.context.grant_permissions(["clipboard-read", "clipboard-write"])
    visit(page, "table/roster/")
    gear = ["weapons/axe", "shields/medium", "armor/light"]
    add_characters(page, "Raider 1", "Raider 2", level=2, stats={"con": 13}, using=gear)
    open_character(page, "Raider 2")

    field(page, "Name").fill(HOSTILE)
    field(page, "Strength").select_text()
    field(page, "Strength").press_sequentially("35")
    expect(page.get_by_text("isn't a whole number from 3 to 18. It stays at 10.")).to_be_visible()
    button(page, "Str").click()
    expect(page.get_by_text("needing more than 10.")).to_be_visible()
    field(page, "Strength").fill("7")
    page.get_by_label("Add gear").select_option(label="Bow")
    expect(page.get_by_label("Wield Heater shield")).not_to_be_checked()
    expect(page.get_by_text("Slots: 8 of 7.").first).to_be_visible()
    expect(page.get_by_text("1 slot more than Strength allows").first).to_be_visible()
    field(page, "HP now").fill("1")
    button(page, "Night's rest").click()
    expect(field(page, "HP now")).to_have_value("5")
    button(page, "Undo").click()
    expect(field(page, "HP now")).to_have_value("1")
    expect(page.get_by_text("1 of 5 HP", exact=True).first).to_be_visible()
    page.evaluate("scrollTo(0, 0)")  # A button half under the header would count as too small.
    assert [*axe_findings(page), *overflow(page), *small_targets(page)] == []

    text = copied(page, "Copy as text", "Copied")
    assert text.startswith(f"{HOSTILE}, level 2 (Parry Dice)\nStr 7, Dex 10")
    assert "Bow (in use), Arrows × 20" in text
    visit(player, copied(page, "Copy link", "Link copied") + ").")
    button(player, "Save to my roster").click()
    expect(field(player, "Name")).to_have_value(HOSTILE)
    expect(field(player, "HP now")).to_have_value("1")

    # The player's changes come back to the original, without undoing the referee's.
    button(player, "Level up").click()
    field(player, "Dexterity").fill("15")
    back = copied(player, "Copy link", "Link copied")
    field(page, "HP now").fill("3")
    field(page, "Dexterity").fill("8")
    expect(page.get_by_text("3 of 5 HP", exact=True).first).to_be_visible()
    settle(page)
    page.goto(back)
    for merged in ("Link: 3", "Mine: 3 of 5 HP"):
        expect(page.get_by_label(merged, exact=True)).to_be_checked()
    expect(button(page, "Update mine")).to_be_disabled()
    page.get_by_label("Link: 15").check()
    assert [*axe_findings(page), *overflow(page)] == []
    button(page, "Update mine").click()
    for label, value in (("Level", "3"), ("HP now", "3"), ("Dexterity", "15")):
        expect(field(page, label)).to_have_value(value)

    button(page, "Duplicate").click()
    expect(field(page, "Name")).to_have_value(f"{HOSTILE} 2")
    button(page, "Delete").click()
    expect(names(page)).to_have_count(2)
    button(page, "Undo").click()
    expect(names(page).last).to_have_text(f"{HOSTILE} 2")
    open_character(page, "Raider 1")
    page.go_back()
    expect(names(page).first).to_be_visible()


def test_the_party_rests_together_apart_from_its_dead_its_foes_and_other_parties(page):
    everyone = [
        character("parry", name="Ana", condition={"damage": 2}),
        character("parry", name="Bo", condition={"damage": 7}),
        character("parry", name="Bandit", notes="Wants your purse, not a fair fight."),
    ]
    import_backup(page, backup_of(characters=[sheet(each)["character"] for each in everyone]))
    visit(page, "table/roster/")
    parry = page.get_by_role("region", name="Parry Dice")
    party = parry.get_by_role("list", name="The party").get_by_role("listitem")
    expect(party).to_have_text([re.compile("^Ana.*2 of 4 HP$"), re.compile("^Bodead")])
    button(parry, "Night's rest").click()
    expect(party).to_have_text([re.compile("^Ana.*unarmed$"), re.compile("^Bodead")])
    button(parry, "Undo").click()
    expect(party.first).to_contain_text("2 of 4 HP")

    button(parry, "Parties").click()
    button(parry, "New party").click()
    expect(field(parry, "Name of the party")).to_have_value("Party 2")
    field(parry, "Name of the party").fill("Turncoats")
    parry.get_by_text("Foes (1)").click()
    open_character(page, "Bandit")
    page.get_by_label("Belongs to").select_option(label="Turncoats")
    field(page, "Notes").fill("x" * (NOTES_LIMIT + 5))
    expect(page.get_by_text("Not saved: 5 over the limit")).to_be_visible()
    field(page, "Notes").fill("Changed sides")
    page.reload()
    expect(field(page, "Notes")).to_have_value("Changed sides")
    expect(page.locator(".wp-paper__notes")).to_have_text("Changed sides")
    button(page, "← All").click()
    expect(parry.get_by_role("list", name="Turncoats").locator("strong")).to_have_text(["Bandit"])
    expect(parry.get_by_text("The party (2)")).to_be_visible()


def test_a_party_gains_a_spell_meets_a_trap_rests_and_is_carried_over(page):
    page.set_viewport_size({"width": 360, "height": 740})
    gear = ["weapons/medium", "missiles/bow", "armor/light"]
    heroes = [sheet(character("injury", name=it, using=gear))["character"] for it in ("Ana", "Bo")]
    import_backup(page, backup_of(characters=heroes))
    visit(page, "table/roster/")
    open_character(page, "Ana")
    for gain in ("Fire spell", "Silver dagger"):
        page.get_by_label("Add a power or a special weapon").select_option(gain)
        expect(page.get_by_text(f"Added: {gain.lower()}.")).to_be_visible()
    button(page, "Use Fire spell").click()
    expect(button(page, "Use Fire spell")).to_be_disabled()
    page.evaluate("scrollTo(0, 0)")
    expect(page.locator(".wp-sheet__vitals")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("group", name="Melee")).to_be_in_viewport(ratio=1)
    assert [*axe_findings(page), *overflow(page)] == []
    button(page, "← All").click()

    injury, parry = (page.get_by_role("region", name=it) for it in ("No Hit Points", "Parry Dice"))
    button(injury, "Trap or fall").click()
    button(page, "Bo").click()
    page.get_by_role("button", name="Lethal").click()
    expect(page.get_by_text("50.0% to die")).to_be_visible()
    button(page, "Strike 1").click()
    bo = injury.get_by_role("listitem").last
    expect(bo).not_to_have_text(re.compile("Level 1.*leather$"))
    button(injury, "Undo").click()
    expect(bo).to_have_text(re.compile("Level 1.*leather$"))
    field(injury, "Weeks of rest").fill("6")
    button(injury, "6 weeks pass").click()
    expect(injury.get_by_text("Powers have all their uses again.")).to_be_visible()
    button(injury, "Close").click()

    button(injury, "Parties").click()
    button(injury, "Copy the party to Parry Dice").click()
    expect(names(parry)).to_have_text(["Ana", "Bo"])
    button(injury, "Undo").click()
    expect(names(parry)).to_have_count(0)
    for told in ("Ana: Constitution 10 is from Strength.", "Ana: There already"):
        button(injury, "Copy the party to Parry Dice").click()
        expect(injury.get_by_text(told)).to_be_visible()
        button(injury, "Close").click()
    button(parry, "Parties").click()
    button(parry, "Copy the party to No Hit Points").click()
    expect(parry.get_by_text("Ana: There already")).to_be_visible()
    expect(names(page)).to_have_count(4)
    expect(parry.get_by_role("listitem").first).to_contain_text("silver knife")


def test_five_hundred_characters_can_be_searched_and_the_fullest_prints_on_one_page(page):
    crowd = [
        roll_character("parry", n, name=f"Soldier {n}")["sheet"]["character"] for n in range(499)
    ]
    laden = {**crowd[0], "name": "Mulétier", "notes": "Owes the ferryman.\n" * (NOTES_LIMIT // 20)}
    spare = range(ITEMS_LIMIT - len(laden["inventory"]))
    laden["inventory"] = laden["inventory"] + [{"kind": "other", "id": f"Sack {n}"} for n in spare]
    import_backup(page, backup_of(characters=[*crowd, laden]))
    visit(page, "table/roster/")
    expect(page.get_by_text("500 of 500")).to_be_visible()
    expect(page.get_by_text("A backup would be wise")).to_be_visible()
    button(page, "Not now").click()
    expect(page.get_by_text("A backup would be wise")).to_be_hidden()

    field(page, "Find by name").fill("soldier 49")
    button(page, "Delete several…").click()
    page.get_by_label("All 10").check()
    button(page, "Delete 10").click()
    expect(page.get_by_text("490 of 490")).to_be_visible()
    field(page, "Find by name").fill(" MULETIER")
    open_character(page, "Mulétier")
    expect(button(page, "Print")).to_be_enabled()
    (paper,) = PdfReader(io.BytesIO(page.pdf())).pages
    assert "Sack 30" in paper.extract_text()


def test_one_tap_sends_a_character_to_the_duel_calculator(page):
    visit(page, "table/roster/")
    add_characters(page, "Knight")
    open_character(page, "Knight")
    button(page, "Duel").click()
    page.wait_for_url("**/parry/duel/**")
    expect(page.get_by_role("status").filter(has_text="Knight").first).to_contain_text("%")
