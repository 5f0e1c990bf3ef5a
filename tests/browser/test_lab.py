"""The workshop's findings, grids and loadouts, used as a designer would."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from pyrules.api import odds
from pyrules.chance.percent import percent
from pyrules.injury.duel.lab import EVERYMAN
from tests.browser.driving import go, settle
from tests.browser.inspecting import axe_findings, overflow, small_targets
from tests.browser.storing import RELEASED_BACKUP, button, import_backup

RELEASED = json.loads((RELEASED_BACKUP.parent / "lab-links-1.json").read_bytes())
# The changelog's step for the page that moved.
RELEASED = [it | {"link": it["link"].replace("lab/loadouts/", "lab/grids/")} for it in RELEASED]
DAGGER_AND_SPEAR = EVERYMAN | {"weapon": "minor"}, EVERYMAN | {"weapon": "pole"}


def visit(page, address, game=None):
    go(page, address)
    page.locator("wp-widget[data-live]").first.wait_for()
    if game:
        page.get_by_role("radio", name=game).check()


def visit_grid(page, game=None):
    visit(page, "lab/grids/", game)
    page.get_by_role("radio", name="A grid").check()


def finding(page, name):
    return page.locator(f"[data-finding={name}]")


def status(page):
    return page.locator(".wp-lab__status > p")


def cells(page):
    return page.locator(".wp-heat td a")


def unfold(page, title):
    page.locator("summary", has_text=title).first.click()


def field(page, name):
    return page.locator(f'[name="{name}"]')


def wins(system, a, b, **more):
    return percent(odds({"system": system, "a": a, "b": b, **more})["a_wins"])


def test_the_opening_results_are_in_the_html(unscripted):
    unscripted.goto("lab/grids/")
    expect(finding(unscripted, "reach").locator("b")).to_have_text(
        wins("injury", *DAGGER_AND_SPEAR)
    )


@pytest.mark.warm
def test_a_designer_finds_that_daggers_beat_spears_mends_it_and_hands_it_to_the_table(
    phone, stranger
):
    before, after = (
        wins("injury", *DAGGER_AND_SPEAR, numbers=numbers) for numbers in ({}, {"reach-dice": 3})
    )
    visit(phone, "lab/grids/")
    reach = finding(phone, "reach")
    expect(reach).to_contain_text("The dagger usually beats the spear.")
    phone.get_by_label("Try a change").select_option("reach-dice")
    phone.locator(f'.wp-dial [title="3: {after}"]').click()
    expect(phone.get_by_text("Tap a bar to try that value.")).to_be_visible()
    expect(reach.get_by_role("link")).to_have_text(f"{after} chance to win was {before}")
    expect(status(phone)).to_contain_text("findings moved")
    expect(phone.locator(".wp-findings li").first).to_have_attribute("data-moved", "true")
    expect(phone.locator(".wp-findings li").last).to_have_attribute("data-moved", "false")
    phone.evaluate("scrollTo(0, 0)")
    assert [*overflow(phone), *small_targets(phone), *axe_findings(phone)] == []

    # What lies behind a finding is under the trial's rules, which outlast Back and a reload.
    reach.get_by_role("link").click()
    expect(phone.locator(".wp-score .wp-tone--a .wp-figure")).to_have_text(after)
    phone.go_back()
    expect(reach).to_contain_text(after)
    idle = finding(phone, "armor").locator("b")
    expect(idle).to_contain_text("of 4")
    count = idle.inner_text()
    idle.click()
    expect(status(phone)).to_contain_text(f"never the best: {count}")
    expect(phone.locator(".wp-heat")).to_be_in_viewport()
    phone.go_back()
    expect(reach).to_contain_text(after)
    phone.reload()
    expect(reach).to_contain_text(f"was {before}")
    assert not phone.locator("html").get_attribute("data-rulings")

    phone.context.grant_permissions(["clipboard-read", "clipboard-write"])
    button(phone, "Share").click()
    button(phone, "Copy as text").click()
    expect(phone.get_by_text("Copied")).to_be_visible()
    *comment, link = phone.evaluate("navigator.clipboard.readText()").splitlines()
    assert f"Speed or reach: which wins? {before} → {after} (chance to win)" in comment
    button(phone, "Close").click()
    stranger.goto(link)
    expect(finding(stranger, "reach")).to_contain_text(f"was {before}")

    button(phone, "Keep").click()
    expect(phone.get_by_text("Not the default rules")).to_be_visible()
    button(phone, "Undo").click()
    expect(reach).to_contain_text(f"was {before}")
    button(phone, "Keep").click()
    expect(reach.get_by_role("link")).to_have_text(f"{after} chance to win")
    button(phone, "Send to players").click()
    button(phone, "Copy the link").click()
    expect(phone.get_by_text("Link copied")).to_be_visible()
    stranger.goto(phone.evaluate("navigator.clipboard.readText()"))
    expect(stranger.locator(".wp-offer tbody tr")).to_contain_text(["reach"], ignore_case=True)


@pytest.mark.warm
def test_a_trial_lies_on_top_of_house_rules_that_are_edited_meanwhile(page):
    visit(page, "lab/grids/")
    page.get_by_label("Try a change").select_option("reach-dice")
    page.locator('.wp-dial [title^="3: "]').click()
    changes = page.locator(".wp-trial__changes p")
    expect(changes).to_have_count(1)
    other = page.context.new_page()
    visit(other, "lab/grids/")
    other.get_by_label("Try a change").select_option("speed-dice")
    other.locator('.wp-dial [title^="2: "]').click()
    button(other, "Keep").click()
    expect(other.get_by_text("Not the default rules")).to_be_visible()
    other.close()
    page.reload()
    expect(changes).to_have_text([re.compile("reach.* → 3", re.IGNORECASE)])
    button(page, "Keep").click()
    expect(page.get_by_text("Not the default rules")).to_be_visible()
    page.get_by_label("Try a change").select_option("speed-dice")
    page.locator('.wp-dial [title^="3: "]').click()
    expect(changes).to_have_text([re.compile("speed.*2 → 3", re.IGNORECASE)])


@pytest.mark.warm
def test_an_old_anchor_finds_its_finding_and_a_weapon_on_trial_moves_none_under_the_mouse(page):
    page.goto("lab/balance/#parry-weapons")
    expect(finding(page, "weapons")).to_contain_text("Arquebus")
    expect(finding(page, "weapons")).to_be_in_viewport()
    page.get_by_label("Try a change").select_option("weapons:knife")
    button(page, "Change it").click()
    page.get_by_label("Damage", exact=True).fill("4d6")
    button(page, "Try it").click()
    expect(page.get_by_text("What is the knife worth?")).to_be_visible()
    page.locator(".wp-findings li").nth(2).hover()
    order = page.locator(".wp-findings strong").all_inner_texts()
    expect(status(page)).to_contain_text("findings moved")
    expect(page.locator(".wp-findings strong")).to_have_text(order)
    expect(finding(page, "reach")).to_contain_text(re.compile("The knife .* beats the polearm"))


@pytest.mark.journey
@pytest.mark.warm
def test_a_cell_opens_its_duel_and_the_address_restores_the_grid(page):
    visit_grid(page)
    page.get_by_label("Rows: your").select_option("skill")
    page.get_by_label("Columns: the foe's").select_option("skill")
    unfold(page, "The foe")
    field(page, "b.armor").select_option("heavy")
    chance = wins("injury", EVERYMAN | {"skill": 2}, EVERYMAN | {"skill": 1, "armor": "heavy"})
    expect(cells(page).nth(9)).to_have_text(chance)
    expect(status(page)).to_contain_text("81 duels")
    address = page.url

    cells(page).nth(9).click()
    expect(page.locator(".wp-score .wp-tone--a .wp-figure")).to_have_text(chance)
    page.go_back()
    expect(cells(page).nth(9)).to_have_text(chance)
    friend = page.context.new_page()
    friend.goto(address)
    expect(cells(friend).nth(9)).to_have_text(chance)
    expect(friend.get_by_label("Rows: your")).to_have_value("skill")


@pytest.mark.warm
def test_a_grid_is_drawn_as_it_arrives_and_can_be_canceled_and_run_again(page):
    visit_grid(page, "Parry Dice")
    page.get_by_label("Columns: the foe's").select_option("weapon")
    unfold(page, "The foe")
    field(page, "b.defense").select_option("best")
    field(page, "b.level").fill("6")
    expect(page.locator(".wp-heat thead th")).to_have_count(17)
    page.locator(".wp-lab__figures:not([data-stale]) .wp-heat td a").first.wait_for()
    button(page, "Cancel").click()
    settle(page)
    assert 0 < cells(page).count() < 16 * 16
    expect(button(page, "Pin result")).to_be_disabled()
    button(page, "Run again").click()
    expect(button(page, "Cancel")).to_be_visible()
    page.get_by_label("Rows: your").select_option("shield")
    page.get_by_label("Columns: the foe's").select_option("level")
    field(page, "b.defense").select_option("careful")
    expect(status(page)).to_contain_text("44 duels")


@pytest.mark.warm
def test_on_a_phone_illegal_cells_are_explained_and_arrows_pass_over_them(phone):
    visit_grid(phone, "Parry Dice")
    phone.get_by_label("Columns: the foe's").select_option("weapon")
    unfold(phone, "You")
    field(phone, "a.shield").select_option("small")
    expect(status(phone)).to_contain_text("160 duels")
    expect(phone.get_by_text("Note 2. The long sword takes two hands")).to_be_visible()
    expect(phone.locator('.wp-heat a[tabindex="0"]')).to_have_count(1)
    sword = phone.get_by_role("rowheader", name="Medium sword, one hand")
    phone.get_by_role("row").filter(has=sword).get_by_role("link").first.focus()
    phone.keyboard.press("ArrowDown")
    phone.keyboard.press("ArrowRight")
    name = phone.locator(":focus").get_attribute("aria-label")
    assert "Your weapon Bludgeon, foe's weapon Improvised weapon" in name
    assert [*overflow(phone), *small_targets(phone), *axe_findings(phone)] == []


@pytest.mark.warm
def test_a_mistake_is_named_at_its_field_and_hides_the_old_figures(page):
    visit_grid(page, "Parry Dice")
    unfold(page, "You")
    field(page, "a.level").fill("99")
    expect(page.get_by_role("alert")).to_contain_text("isn't a whole number from 0 to 30")
    expect(field(page, "a.level")).to_have_attribute("aria-invalid", "true")
    expect(cells(page).first).to_be_hidden()
    field(page, "a.level").fill(" 2 ")
    expect(status(page)).to_contain_text("64 duels")


@pytest.mark.warm
def test_loadouts_for_a_saved_character_follow_the_tables_rules_and_fit_the_slots(phone):
    import_backup(phone, RELEASED_BACKUP.read_bytes())
    visit(phone, "lab/grids/")
    phone.get_by_role("radio", name="Best loadout").check()
    expect(status(phone)).to_contain_text("Best of 32: Dagger, Chain")
    phone.get_by_role("radio", name="Parry Dice").check()
    phone.get_by_role("radio", name="Best loadout").check()
    button(phone, "Cancel").click()
    expect(phone.get_by_text("Canceled.")).to_be_visible()
    phone.get_by_role("checkbox", name="Shield", exact=True).uncheck()
    phone.get_by_role("button", name="Use ").first.click()
    expect(phone.locator("summary", has_text="You: ")).to_be_visible()
    button(phone, "Pick from the bestiary").click()
    button(phone, "Choose Ogre").click()
    expect(phone.locator("summary", has_text="The foe: Ogre")).to_be_visible()
    expect(status(phone)).to_contain_text("Best of")
    expect(phone.get_by_text("Stat modifiers: Fifth edition")).to_be_visible()
    phone.get_by_role("textbox", name="Slots to spare").fill("4")
    expect(phone.locator("tbody td:nth-child(3)").first).to_have_text(re.compile("^[0-4]$"))
    settle(phone)
    assert max(int(n) for n in phone.locator("tbody td:nth-child(3)").all_inner_texts()) == 4
    # A field that is half scrolled under the header would count as too small.
    phone.evaluate("scrollTo(0, document.body.scrollHeight)")
    assert [*overflow(phone), *small_targets(phone), *axe_findings(phone)] == []
    button(phone, "Share").click()
    with phone.expect_download() as saving:
        button(phone, "Download CSV").click()
    assert Path(saving.value.path()).read_bytes().startswith(b'\xef\xbb\xbf"Rank","Weapon"')
    with phone.expect_download() as saving:
        button(phone, "Save image").click()
    assert Path(saving.value.path()).read_bytes().startswith(b"\x89PNG")
    button(phone, "Close").click()
    best = phone.locator(".wp-chance").first
    chance = best.inner_text()
    best.click()
    expect(phone.locator(".wp-score .wp-tone--a .wp-figure")).to_have_text(chance)


@pytest.mark.parametrize("released", RELEASED, ids=lambda each: each["tool"])
@pytest.mark.warm
def test_a_released_link_keeps_its_own_rules_and_a_cut_one_shows_no_result(page, released):
    visit(page, released["link"])
    expect(page.get_by_text(re.compile("Your(s| table's rules) are unchanged"))).to_be_visible()
    expect(button(page, "Pin result")).to_be_enabled()
    page.goto(released["link"][:-5])
    expect(page.get_by_role("alert")).to_contain_text("damaged")
    expect(page.locator(".wp-lab table")).to_have_count(0)
    button(page, "Start afresh").click()
    expect(button(page, "Pin result")).to_be_enabled()


@pytest.mark.warm
def test_a_links_rules_can_give_way_to_the_tables(page):
    visit(page, next(each["link"] for each in RELEASED if each["tool"] == "loadouts"))
    button(page, "Use my table's rules").click()
    expect(page.locator(".wp-lab .wp-notice, .wp-trial__changes")).to_have_count(0)
    expect(status(page)).to_contain_text("Best of 4")


@pytest.mark.warm
def test_a_pinned_grid_shows_what_changing_a_weapon_does(phone):
    visit_grid(phone)
    button(phone, "Pin result").click()
    expect(phone.get_by_text("No chance differs from the pinned result")).to_be_visible()
    phone.get_by_label("Columns: the foe's").select_option("weapon")
    expect(phone).to_have_url(re.compile("#grid="))
    phone.get_by_label("Columns: the foe's").select_option("armor")
    phone.get_by_role("link", name="house rules", exact=True).click()
    phone.get_by_role("radio", name="Gear").check()
    phone.get_by_text("Change the standard weapons").click()
    button(phone, "Edit Dagger").click()
    phone.get_by_role("checkbox", name="Piercing").check()
    button(phone, "Save").click()
    expect(button(phone, "Reset Dagger")).to_be_visible()
    phone.go_back()
    expect(phone.get_by_text("Of 32 chances pinned, 3 rose and 0 fell")).to_be_visible()
    phone.reload()
    expect(cells(phone).nth(1)).to_have_text("78.6% +4.6")
    phone.evaluate("scrollTo(0, 0)")
    assert [*overflow(phone), *small_targets(phone), *axe_findings(phone)] == []
    button(phone, "Unpin").click()
    expect(phone.locator(".wp-shift")).to_have_count(0)
