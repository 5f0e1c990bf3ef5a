"""No Hit Points under house numbers: its rules, book, sheets and stored records follow them."""

import pytest

from pyrules.api import InputError, odds, roll_fight
from pyrules.injury.book import BOOK
from pyrules.injury.book.gear import listed_weapons
from pyrules.injury.book.wounds import chart, exchange
from pyrules.injury.rules.numbers import NUMBERS
from pyrules.injury.rules.ruleset import Ruleset
from pyrules.injury.rules.wounds import Wounds, effects, fate, lasting, rested, wound_name
from pyrules.reading.fields import Fields
from tests.characters import character, sheet
from tests.injury.fighters import ruled
from tests.tracking import Game, person


def duel(numbers, a=None, b=None, **more):
    return {"system": "injury", "a": a or {}, "b": b or {}, "numbers": numbers, **more}


@pytest.mark.parametrize(
    ("hits", "in_order"),
    [
        (1, "disabled"),
        (2, "shaken disabled"),
        (3, "shaken maimed disabled"),
        (4, "shaken maimed maimed disabled"),
    ],
)
def test_the_first_hit_to_a_limb_passes_and_the_last_disables(hits, in_order):
    assert effects("arms", ruled(numbers={"limb-hits": hits})) == tuple(in_order.split())


def test_a_rest_does_not_clear_a_first_hit_that_disables():
    rules = ruled(numbers={"limb-hits": 1})
    assert rested(Wounds(legs=1), rules) == Wounds(legs=1)
    assert fate(Wounds(legs=2), rules) == "disabled"


def test_healing_rolls_the_tables_dice():
    rules = ruled(numbers={"healing-die": 6, "healing-dice-disabled": 3})
    rolls = lasting(Wounds(legs=2, arms=1, torso=1), rules)
    assert {place: roll[:2] for place, roll in rolls.items()} == {"legs": (1, 6), "torso": (3, 6)}


def test_the_top_face_of_a_small_die_is_a_hit_that_does_nothing():
    shot = odds(duel({"die": 6}, {"skill": 7}, shot="plain"))
    assert [shot[key] for key in ("miss", "glance", "torso")] == pytest.approx([0, 1 / 6, 0])
    called = odds(duel({"die": 6}, {"skill": 7, "call": "head"}, shot="plain"))
    assert called["head"] == 1


def test_a_rolled_fight_and_its_reasons_use_the_tables_die():
    scenario = duel({"die": 20})
    events = [event for each in roll_fight(scenario, seed=1)["rounds"] for event in each]
    assert {roll["sides"] for event in events for roll in event["rolls"]} == {20}
    assert odds(scenario)["why"]["a"][-1]["total"] == "1d20"


def test_rows_out_of_reach_are_shown_and_never_drawn():
    rules = ruled(numbers={"die": 6})
    rows = chart(rules).rows
    assert [row.cells[0] for row in rows] == ["1–3", "4–5", "6–7", "8+"]
    assert ["can't reach" in row.note for row in rows] == [False, False, True, True]
    results = exchange(rules).results
    assert sorted(results) == list(range(-5, 6))
    assert {row for row, _ in results.values()} == {None, 0, 1}


def test_the_head_has_no_upper_end():
    assert chart(ruled(numbers={"die": 20})).rows[-1].cells[0] == "8–19"


def other_values(number):
    rows = {"arms-from": [2, 5], "torso-from": [5, 7], "head-from": [7, 19]}
    return rows.get(number.id) or [each for each in number.allowed if each != number.default]


@pytest.mark.parametrize("number", NUMBERS, ids=lambda number: number.id)
def test_every_value_of_a_number_shows_in_the_rule_that_states_it(number):
    def stated(value):
        rules = ruled(numbers={number.id: value})
        assert BOOK.card(rules)
        assert all(example.events for example in BOOK.examples(rules))
        return next(repr(rule.body) for _, rule in BOOK.rules(rules) if rule.id == number.rule)

    values = [number.default, *other_values(number)]
    assert len({stated(value) for value in values}) == len(values)


def test_wounds_past_the_tables_limit_are_refused_in_a_duel_by_what_they_do():
    with pytest.raises(InputError, match="leave the fighter disabled"):
        odds(duel({"limb-hits": 1}, {"wounds": {"legs": 2}}))


@pytest.mark.parametrize(("hits", "ailment"), [(1, "3d6 rounds"), (4, "Legs maimed")])
def test_a_stored_character_opens_under_any_limb_hits(hits, ailment):
    numbers = {"limb-hits": hits, "dying-dice": 3, "dying-die": 6}
    shown = sheet(character("injury", condition={"legs": 2}), numbers=numbers)
    assert shown["character"]["condition"] == {"legs": 2}
    assert ailment in str(shown)


def test_a_fourth_hit_outlives_the_house_rule_that_allowed_it():
    shown = sheet(character("injury", condition={"arms": 4}))
    assert "arms disabled" in shown["condition"]
    assert shown["character"]["condition"]["arms"] == 4


def test_a_half_answered_roll_is_asked_again_on_another_die():
    ash, birch = person("injury", "Ash", condition={"legs": 2}), person("injury", "Birch")
    game = Game("injury", [birch], [ash])
    game.give(9)
    game.state["numbers"] = {"die": 6, "limb-hits": 4}
    game.set("Birch", in_rank=True)
    assert game.wants == "Birch 1d6 1"


def test_a_mace_set_apart_from_its_size_gets_a_line_in_the_book():
    gear = {"weapons": {"medium": {"reach": 4, "alone": True}}}
    rules = Ruleset.read(Fields({"gear": gear}))
    assert [each.id for each in listed_weapons(rules)][-1] == "mace"
    assert [each["text"] for each in rules.departures()] == ["Custom gear: longsword"]


@pytest.mark.parametrize(
    ("hits", "names"),
    [
        (1, ["legs disabled"] * 3),
        (3, ["legs shaken", "legs maimed", "legs disabled"]),
        (4, ["legs shaken", "legs maimed", "legs maimed twice"]),
    ],
)
def test_a_wound_is_named_as_the_chart_names_it(hits, names):
    rules = Ruleset.read(Fields({"numbers": {"limb-hits": hits}}))
    assert [wound_name(Wounds(legs=taken), "legs", rules) for taken in (1, 2, 3)] == names


def test_reach_counts_for_the_tables_rounds_and_a_duel_goes_on_from_there():
    spear = {"name": "Pike", "weapon": "spear"}
    scenario = duel({"reach-rounds": 3, "reach-dice": 2, "speed-dice": 0}, spear)

    def pools(**more):
        return [(it["label"], it["total"]) for it in odds(scenario | more)["why"]["a"][1:]]

    assert pools() == [("First three rounds", "3d10"), ("Later rounds", "1d10")]
    assert pools(fought=1)[0] == ("First two rounds", "3d10")
    assert pools(fought=3) == pools(engaged=True) == [("Later rounds", "1d10")]
    two = duel(scenario["numbers"] | {"reach-rounds": 2}, spear)
    assert odds(scenario | {"fought": 1})["a_wins"] == pytest.approx(odds(two)["a_wins"])


def test_a_weapons_force_is_added_to_its_blows_before_armor():
    heavy = {"gear": {"weapons": {"maul": {"force": 2}}}}
    with_force = odds(duel({}, {"weapon": "maul"}, {"armor": "medium"}, **heavy))
    assert with_force["a_wins"] == pytest.approx(0.5)
    events = roll_fight(duel({}, *[{"weapon": "maul", "armor": "light"}] * 2, **heavy), seed=1)
    assert "+ 2 force − 1 armor" in str(events)
