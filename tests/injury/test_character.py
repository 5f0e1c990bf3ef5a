import pytest

from pyrules.characters.editing import level_up, roll_character
from pyrules.errors import InputError
from pyrules.injury.characters.character import InjuryCharacters
from pyrules.injury.rules.ruleset import STOCK
from pyrules.reading.fields import Fields
from tests.characters import ask, changed, character, figures, sheet
from tests.telling import FixedDice

RULES = InjuryCharacters(STOCK)


def read(**more):
    return RULES.read(Fields(character("injury", **more)))


def test_stats_are_rolled_in_order_and_then_the_package():
    rolled = roll_character(RULES, FixedDice(6, 6, 1, 2, 3, 4, 1, 1, 1, 9)).character
    assert rolled.stats == {"str": 13, "dex": 9, "wil": 3}
    assert (rolled.name, RULES.fighter(rolled)["weapon"]) == ("Town guard", "pole")


def test_a_stat_rises_only_on_a_roll_over_it():
    before = read(stats={"str": 10, "dex": 10, "wil": 18})
    after = level_up(RULES, before, FixedDice(4, 4, 3, 4, 3, 3, 6, 6, 6))
    assert after.character.stats == {"str": 11, "dex": 10, "wil": 18}
    assert after.text == "Level 2: Strength 11."


def test_the_sheet_explains_weapon_skill_and_a_dagger_slowed_by_plate():
    knight = character(
        "injury", stats={"str": 13, "dex": 18}, using=["weapons/minor", "armor/heavy"]
    )
    shown = figures(knight)
    assert shown["Weapon Skill"]["value"] == "7"
    assert shown["Weapon Skill"]["why"] == "From Strength 13 (13–15) and Dexterity 18."
    assert shown["Speed"]["value"] == "3"
    assert shown["Speed"]["why"].startswith("Down from 5 in plate.")


def test_empty_hands_fight_unarmed():
    assert ask("fighter", character=character("injury"))["fighter"]["weapon"] == "unarmed"


def test_a_short_rest_clears_first_hits_and_not_second():
    rested = changed(
        character("injury", condition={"legs": 1, "arms": 2}), "heal", cure="short-rest"
    )
    assert rested["character"]["condition"] == {"arms": 2}


def test_a_second_hit_heals_in_d4_weeks():
    after = RULES.heal(read(condition={"arms": 2}), "week", FixedDice(2))
    assert after.text == "A week passes. Arms: 1 week to go (1d4 rolled 2)."
    assert RULES.heal(after.character, "week", FixedDice()).character.condition == {}


def test_a_torso_hit_heals_in_2d4_weeks_once_stabilized():
    dying = read(condition={"torso": 1})
    assert list(RULES.cures(dying)) == ["stabilize"]
    patient = RULES.heal(dying, "stabilize", FixedDice()).character
    dice = FixedDice(1, 2)
    for _ in range(3):
        assert RULES.state(patient) == "stable"
        patient = RULES.heal(patient, "week", dice).character
    assert (patient.status, patient.condition) == ("alive", {})


def test_the_dead_do_not_rest_but_a_referee_can_restore_them():
    dead = character("injury", condition={"head": 1, "legs": 1})
    with pytest.raises(InputError, match="nothing that this would do"):
        changed(dead, "heal", cure="short-rest")
    assert changed(dead, "heal", cure="restore")["condition"] == "Unhurt"


def test_a_first_hit_hampers_no_longer_where_it_lasts_one_round():
    limping = character("injury", condition={"legs": 1})
    assert sheet(limping)["condition"] == "Legs shaken, disadvantage on Dexterity"
    assert sheet(limping, rulings={"temporary": "next-round"})["condition"] == "Legs shaken"


def test_a_sheet_keeps_the_capitals_in_the_names_of_custom_gear():
    gear = {"weapons": {"great": {"name": "axe of Kas"}}, "armor": {"heavy": {"name": "Mithril X"}}}
    carried = [
        {"kind": "weapons", "id": "great", "equipped": True},
        {"kind": "armor", "id": "heavy", "equipped": True},
    ]
    shown = ask("sheet", character=character("injury", inventory=carried), gear=gear)
    why = {each["label"]: each["why"] for each in shown["figures"]}
    assert why["Reach"].startswith("Axe of Kas.")
    assert why["Armor"].startswith("Mithril X takes")
