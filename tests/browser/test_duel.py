"""The duel calculators, used as a player would."""

import re

import pytest
from playwright.sync_api import expect

from pyrules.api import link, odds, read_link, roll_fight
from pyrules.chance.percent import percent
from pyrules.injury.duel.form import OPENING_SCENARIO as INJURY
from pyrules.parry.duel.form import OPENING_SCENARIO as PARRY
from tests.browser.driving import go, settle
from tests.browser.house_rules import rule
from tests.browser.warm import hold_python
from tests.scenarios import changed

pytestmark = pytest.mark.warm

SLOW = {
    "system": "parry",
    "a": {"level": 10, "con": 16, "weapon": "axe", "shield": "large", "defense": "best"},
    "b": {"level": 10, "con": 16, "weapon": "axe", "shield": "large", "defense": "best"},
}


def field(page, name):
    return page.locator(f'[name="{name}"]')


def expect_odds(page, scenario):
    result = odds(scenario)
    for side in "ab":
        figure = page.locator(f".wp-score:not([data-stale]) .wp-tone--{side} .wp-figure")
        expect(figure).to_have_text(percent(result[f"{side}_wins"]))
        expect(figure).to_be_visible()


def visit(page, address):
    go(page, address)
    settle(page)


def show(page, tab):
    page.get_by_role("radio", name=tab, exact=True).check()
    settle(page)


def test_the_opening_result_is_in_the_html(unscripted):
    unscripted.goto("injury/duel/")
    expect(unscripted.locator(".wp-score")).to_contain_text("48.5%")
    expect(unscripted.locator(".wp-duel__why").first).to_contain_text("1 + 1 skill + 1 reach")
    unscripted.goto("parry/duel/")
    expect_odds(unscripted, PARRY)


@pytest.mark.journey
def test_a_changed_duel_is_answered_and_its_address_restores_it(page):
    visit(page, "injury/duel/")
    field(page, "a.weapon").select_option("mace")
    field(page, "b.call").select_option("torso")
    field(page, "b.name").fill("<img src=x>")
    scenario = changed(changed(INJURY, "a", weapon="mace"), "b", call="torso", name="<img src=x>")
    expect_odds(page, scenario)
    settle(page)
    assert page.url.endswith(link(scenario))

    friend = page.context.new_page()
    visit(friend, page.url)
    expect_odds(friend, scenario)
    expect(field(friend, "a.weapon")).to_have_value("mace")
    expect(friend.locator(".wp-score")).to_contain_text("<img src=x> wins")


def test_a_duel_is_still_there_after_reading_a_rule(page):
    visit(page, "parry/duel/")
    field(page, "a.level").fill(" ５ ")
    scenario = changed(PARRY, "a", level=5)
    expect_odds(page, scenario)
    page.get_by_role("link", name="above AC 10").click()
    expect(page.locator("#armor-class")).to_be_visible()
    page.go_back()
    expect_odds(page, scenario)
    page.get_by_role("link", name="Home", exact=True).click()
    expect(page.locator(".wp-hero")).to_be_visible()
    page.goto("parry/duel/")
    expect_odds(page, scenario)


def test_an_illegal_pairing_is_explained_and_nothing_is_lost(phone):
    visit(phone, "parry/duel/")
    field(phone, "a.weapon").select_option("polearm")
    expect(phone.locator(".wp-score__fault")).to_contain_text("Guard, Shield: ")
    expect(phone.locator(".wp-score__fault")).to_contain_text("two hands")
    expect(phone.locator(".wp-duel__results")).to_be_hidden()
    field(phone, "a.shield").select_option("none")
    expect_odds(phone, changed(PARRY, "a", weapon="polearm", shield="none"))


def test_a_tactic_goes_with_the_weapon_that_allowed_it(page):
    visit(page, link(changed(PARRY, "a", weapon="knife", throw=True)))
    field(page, "a.weapon").select_option("rapier")
    expect_odds(page, changed(PARRY, "a", weapon="rapier"))
    field(page, "b.armor").select_option("heavy")
    expect(page.locator(".wp-notice--warning")).to_contain_text("only on a critical")


def test_typed_attacks_take_the_place_of_a_weapon_and_survive_a_reload(phone):
    visit(phone, "parry/duel/")
    phone.locator("summary", has_text="Creature").first.click()
    typed = "2 claws 1-4, bite 1d8 (Con save or paralysis)"
    field(phone, "a.attacks").fill(typed)
    scenario = changed(PARRY, "a", weapon=None, attacks=typed)
    expect_odds(phone, scenario)
    expect(field(phone, "a.weapon")).to_have_count(0)
    expect(phone.get_by_role("columnheader", name="Paralysis")).to_be_visible()
    expect(phone.get_by_text("1–4 is read as 1d4.")).to_be_visible()
    settle(phone)
    phone.reload()
    expect(field(phone, "a.attacks")).to_be_visible()
    expect(field(phone, "a.attacks")).to_have_value(re.compile("claws.*bite 1d8"))
    expect_odds(phone, scenario)


def test_one_shot_lends_the_shooter_a_bow(page):
    visit(page, "injury/duel/")
    page.get_by_label("Kind of fight").select_option("One aimed shot")
    shot = odds({**changed(INJURY, "a", missile="bow"), "shot": "aimed"})
    expect(page.get_by_role("row", name="Miss")).to_contain_text(percent(shot["miss"]))
    expect(field(page, "b.weapon")).to_have_count(0)


def test_a_rolled_fight_is_the_one_that_its_seed_gives(page, stranger):
    visit(page, "parry/duel/")
    show(page, "Roll this fight")
    page.get_by_label("Seed").fill("ogre")
    fight = roll_fight(PARRY, "ogre")
    expect(page.locator(".wp-duel__verdict")).to_have_text(fight["verdict"])
    faces = [
        f for events in fight["rounds"] for e in events for r in e["rolls"] for f in r["faces"]
    ]
    expect(page.locator(".wp-duel__rounds .wp-die text")).to_have_text([str(f) for f in faces])

    visit(stranger, page.url)
    expect(stranger.locator(".wp-duel__verdict")).to_have_text(fight["verdict"])


def test_the_coach_advises_either_side(phone):
    visit(phone, link(changed(INJURY, "b", armor="heavy")))
    show(phone, "Coach")
    expect(phone.locator(".wp-duel__verdict").first).to_contain_text("Call the")
    visit(phone, "parry/duel/")
    show(phone, "Coach")
    expect(phone.get_by_role("columnheader", name="Then sunder?").first).to_be_visible()
    show(phone, "Raider")
    expect(phone.get_by_role("columnheader", name="Then sunder?")).to_have_count(0)
    expect(phone.get_by_role("columnheader", name="Stay up").first).to_be_visible()


def test_a_ruling_that_matters_can_be_tried_without_changing_the_tables(page):
    visit(page, "parry/duel/")
    show(page, "Rulings")
    effects = page.locator(".wp-duel__effects")
    expect(effects).not_to_contain_text("Buckler")
    effects.get_by_role("button").first.click()
    settle(page)
    tried = read_link(page.url)
    assert tried["rulings"]["parry-refresh"] == "round"
    expect_odds(page, tried)
    assert page.evaluate("document.documentElement.dataset.rulings") == ""
    page.get_by_role("button", name="Use my table's rules").click()
    expect_odds(page, PARRY)


def test_the_tables_rulings_apply_except_to_someone_elses_link(page):
    visit(page, "table/rulings/")
    rule(page, "lose-die")
    visit(page, "injury/duel/")
    ours = {**INJURY, "rulings": {"disadvantage": "lose-die"}}
    expect_odds(page, ours)
    expect(page.get_by_text("Not the default rules")).to_be_visible()
    visit(page, link(INJURY))
    expect_odds(page, INJURY)
    expect(page.get_by_text("This duel has its own rules")).to_be_visible()
    page.get_by_role("button", name="Use my table's rules").click()
    expect_odds(page, ours)


def test_a_pages_own_address_follows_the_tables_rules_after_back_and_reload(page):
    visit(page, "parry/duel/")
    page.get_by_role("link", name="above AC 10").click()
    expect(page.locator("#armor-class")).to_be_visible()
    visit(page, "table/rulings/")
    rule(page, "round")
    page.evaluate("history.go(-2)")
    ours = {**PARRY, "rulings": {"parry-refresh": "round"}}
    expect_odds(page, ours)
    page.reload()
    expect_odds(page, ours)
    expect(page.get_by_text("This duel has its own rules")).to_have_count(0)


def test_a_pinned_result_shows_what_one_change_does(page):
    visit(page, "injury/duel/")
    page.get_by_role("button", name="Pin result").click()
    field(page, "a.armor").select_option("heavy")
    gain = odds(changed(INJURY, "a", armor="heavy"))["a_wins"] - odds(INJURY)["a_wins"]
    card = page.locator(".wp-card", has_text="Against the pinned result")
    expect(card).to_contain_text("Armor: Leather → Plate")
    expect(card.get_by_role("row", name="Spearman wins")).to_contain_text(f"+{100 * gain:.1f}")


def test_a_link_cut_short_shows_no_fight(page):
    visit(page, link(changed(INJURY, "a", skill=9))[:-3])
    expect(page.get_by_role("alert")).to_contain_text("damaged")
    expect(page.locator(".wp-score")).to_have_count(0)
    page.get_by_role("button", name="Set up a duel instead").click()
    expect_odds(page, INJURY)


def test_a_link_never_shows_the_opening_duel_while_python_loads(page):
    release_python = hold_python(page)
    scenario = changed(INJURY, "a", skill=9)
    page.goto(link(scenario) + ").")
    expect(page.get_by_text("Opening the duel")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("data-runtime", "loading")
    expect(page.locator(".wp-score")).to_be_hidden()
    release_python()
    expect_odds(page, scenario)


def test_a_link_on_the_other_systems_page_goes_to_its_own(page):
    scenario = changed(PARRY, "a", level=4)
    go(page, link(scenario).replace("parry", "injury", 1))
    expect_odds(page, scenario)
    assert "/parry/duel/" in page.url


def test_a_long_solve_shows_careful_odds_first_can_be_canceled_and_yields_to_a_newer_one(page):
    go(page, link(SLOW))
    expect_odds(page, changed(changed(SLOW, "a", defense="careful"), "b", defense="careful"))
    expect(page.locator(".wp-score__provisional")).to_contain_text("Odds with careful defense")
    expect(page.get_by_role("button", name="Pin result")).to_be_disabled()
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator(".wp-duel").get_by_text("Raider").locator("visible=true")).to_have_count(0)
    page.get_by_role("button", name="Run again").click()
    expect(page.get_by_role("button", name="Cancel")).to_be_visible()
    for side in "ab":
        field(page, f"{side}.defense").select_option("careful")
    careful = changed(changed(SLOW, "a", defense="careful", level=1), "b", defense="careful")
    field(page, "a.level").fill("1")
    settle(page)
    expect_odds(page, careful)
    expect(page.locator(".wp-score__provisional")).to_have_count(0)


def test_a_slow_chart_is_drawn_on_request(page):
    scenario = changed(changed(PARRY, "a", defense="best", level=3, con=16), "b", level=2, con=16)
    visit(page, link(scenario))
    page.get_by_role("button", name="Chart its length").click()
    expect(page.locator(".wp-chart__bar").first).to_be_visible()
    expect_odds(page, scenario)


def test_a_stepper_starts_from_the_fighters_own_figure(page):
    visit(page, "parry/duel/")
    guard = page.get_by_role("group", name="Fighter A")
    guard.get_by_text("Mid-fight").click()
    guard.get_by_text("Numbers").click()
    for label in ("Decrease HP left", "Decrease Sunders left", "Increase AC, with shield"):
        guard.get_by_role("button", name=label).click()
    expect_odds(page, changed(PARRY, "a", hp=3, sunders_left=2, ac=14))


def test_edits_made_while_the_duel_is_illegal_outlive_a_reload(page):
    visit(page, "parry/duel/")
    field(page, "a.weapon").select_option("bow")
    field(page, "b.level").fill("5")
    settle(page)
    page.reload()
    expect(field(page, "b.level")).to_have_value("5")
    field(page, "a.shield").select_option("none")
    expect_odds(page, changed(changed(PARRY, "a", weapon="bow", shield="none"), "b", level=5))


def test_coming_back_from_a_rule_finds_the_same_tab(page):
    visit(page, "injury/duel/")
    show(page, "Coach")
    page.locator(".wp-duel__results").get_by_role("link", name="Called shots").first.click()
    expect(page.locator("#called-shots")).to_be_visible()
    page.go_back()
    expect(page.get_by_text("Call the torso.").first).to_be_visible()


def test_a_bow_lent_for_one_kind_of_fight_goes_back(page):
    visit(page, "injury/duel/")
    for kind in ("Missile duel", "Shooting, then melee"):
        page.get_by_label("Kind of fight").select_option(kind)
    field(page, "approach").fill("3")
    expect_odds(page, changed(INJURY, "a", missile="bow") | {"approach": 3})
    field(page, "a.missile").select_option("longbow")
    expect(field(page, "a.piercing")).not_to_be_checked()
    field(page, "a.weapon").select_option("mace")
    expect(field(page, "a.piercing")).to_be_checked()


@pytest.mark.parametrize("scenario", [INJURY, PARRY], ids=["injury", "parry"])
def test_the_longest_name_fits_a_phone(phone, scenario):
    visit(phone, link(changed(changed(scenario, "a", name="W" * 60), "b", name="W" * 60)))
    for tab in ("Odds", "Coach", "Rulings", "Roll this fight"):
        show(phone, tab)
        assert phone.evaluate("document.documentElement.scrollWidth") <= 360, tab


def test_a_link_whose_hash_was_escaped_still_opens(page, problems):
    scenario = changed(INJURY, "a", weapon="mace")
    page.goto(link(scenario).replace("#", "%23"))
    expect_odds(page, scenario)
    problems[:] = [each for each in problems if "404" not in each and "%23" not in each]
