"""House numbers reach the rulebook, the sheet and the tracker, and what was stored still opens."""

import pytest

from pyrules.api import odds
from pyrules.errors import InputError
from pyrules.parry.book import BOOK
from pyrules.parry.characters.character import ParryCharacters
from pyrules.parry.rules.fighter import read_fighter, read_stored_fighter
from pyrules.parry.rules.numbers import NUMBERS
from pyrules.parry.rules.ruleset import STOCK, Ruleset
from pyrules.reading.fields import Fields
from tests.characters import ask, character
from tests.parry.test_tracker import GUARD, WOLF, fight


def numbered(numbers, **more):
    return Ruleset.read(Fields({"numbers": numbers, **more}))


def duel(numbers, a=None, **more):
    return odds({"system": "parry", "a": a or {}, "b": {}, "numbers": numbers, **more})


@pytest.mark.parametrize("number", NUMBERS, ids=lambda number: number.id)
def test_the_rule_that_states_a_number_follows_it(number):
    def stated(rules):
        return next(rule.body for _, rule in BOOK.rules(rules) if rule.id == number.rule)

    for value in {number.allowed[0], number.allowed[-1]} - {number.default}:
        rules = numbered({number.id: value})
        assert stated(rules) != stated(STOCK)
        assert all(example.events for example in BOOK.examples(rules))
        assert (BOOK.card(rules) != BOOK.card(STOCK)) is (number.id != "dice-per-level")


def test_a_shield_with_a_count_of_its_own_ignores_the_house_number():
    gear = {"shields": {"pavise": {"like": "large", "sunders": 5}}}
    rules = numbered({"sunders": 2}, gear=gear, rulings={"buckler": "sunder"})
    shields = ("none", "small", "medium", "pavise")
    left = [read_fighter(Fields({"shield": each}), rules).guard.sunders for each in shields]
    assert left == [0, 2, 2, 5]


def test_a_longer_move_closes_the_gap_sooner():
    assert duel({"move": 60}, distance=70, first="a")["a_wins"] == duel({}, first="a")["a_wins"]
    assert duel({}, distance=70, first="a")["a_wins"] < 0.5 < duel({}, first="a")["a_wins"]


def test_the_level_limits_apply_to_the_number_of_dice():
    with pytest.raises(InputError, match=r"a\.level.*33 parry dice"):
        duel({"dice-per-level": 3}, {"level": 11})
    with pytest.raises(InputError, match="up to level 6"):
        duel({"dice-per-level": 2}, {"level": 7, "defense": "best"})
    assert duel({"dice-per-level": 0}, {"level": 30, "defense": "best"})["a_wins"] == pytest.approx(
        0.5
    )


def test_a_fighter_saved_under_kinder_numbers_keeps_what_these_allow():
    saved = {"level": 2, "shield": "medium", "hp": 9, "dice_left": 5, "sunders_left": 4}
    fighter = read_stored_fighter(Fields(saved), numbered({"sunders": 2}))
    assert (fighter.max_hp, fighter.guard) == (4, (4, 2, True, 2))


def test_a_character_worn_down_under_kinder_numbers_still_opens():
    worn = character("parry", level=30, using=["shields/medium"])
    worn["inventory"][0]["marks"] = 3
    worn["condition"] = {"dice_spent": 80}
    fighter = ask("fighter", character=worn, numbers={"sunders": 2})["fighter"]
    assert (fighter["dice_left"], fighter["sunders_left"]) == (0, 1)


@pytest.mark.parametrize(
    ("then", "left", "now", "hp", "state"),
    [(8, 3, 4, 1, "alive"), (4, 1, 2, 1, "alive"), (4, 1, 8, 5, "alive"), (4, 0, 8, 0, "dead")],
)
def test_a_change_of_base_hp_neither_kills_nor_revives(then, left, now, hp, state):
    before, after = (ParryCharacters(numbered({"base-hp": base})) for base in (then, now))
    wounded = before.with_guard(before.read(Fields(character("parry"))), "hp", left)
    reopened = after.read(Fields(wounded.document()))
    assert (after.hp(reopened), after.state(reopened)) == (hp, state)


def test_the_tracker_follows_the_numbers():
    numbers = {"base-hp": 8, "base-ac": 12, "parry-die": 10, "dice-per-level": 2, "sunders": 1}
    game = fight([GUARD], [WOLF], "Foes", numbers=numbers)
    assert game.figures("Ana") == "HP 8/8, AC 15, 4 parry dice, 1 sunder"
    game.give(16, "1 die")
    assert game.wants == "Ana 1d10 parry"


def test_hp_above_the_maximum_is_taken_with_a_warning():
    def warnings(**keys):
        return [each["text"] for each in duel({}, {"name": "Ada", **keys})["warnings"]]

    assert warnings(hp=9)[0] == (
        "Ada: 9 HP left is above the maximum of 4 for Constitution 10, "
        "so it is taken as the maximum."
    )
    assert warnings(hp=9, max_hp=9) == warnings(hp=4) == warnings()


@pytest.mark.parametrize(
    ("entry", "in_two_hands"),
    [
        ({"pike": {"damage": "1d12"}}, "1d12"),
        ({"medium-sword": {"damage": "2d6"}}, "2d6"),
        ({"pike": {"damage": "1d4"}}, "1d4"),
        ({"pike": {"damage": "1d4", "two_hand_damage": "1d8"}}, "1d8"),
        ({"pike": {"damage": "1d10", "two_hand_damage": "1d12"}}, "1d12"),
    ],
)
def test_a_weapon_that_outgrows_the_medium_swords_second_grip_drops_it(entry, in_two_hands):
    wielder = {"weapon": next(iter(entry)), "two_hands": True}
    damage = duel({}, wielder, gear={"weapons": entry})["why"]["a"][1]
    assert damage["terms"][0]["text"] == in_two_hands
