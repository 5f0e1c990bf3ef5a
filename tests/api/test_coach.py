"""The coach's advice, as a player reads it."""

from pyrules.api import odds
from pyrules.api.operations import perform
from pyrules.chance.percent import percent
from pyrules.work import finish


def duel(system, a, b, **more):
    return {"system": system, "a": a, "b": b, **more}


def counsel(scenario, side="a"):
    asked = finish(perform("duel.coach", {"scenario": scenario, "side": side}))
    return {each["title"]: each for each in asked}


def column(advice, name):
    return [row[advice["columns"].index(name)] for row in advice["rows"]]


def test_an_unarmored_fighter_calls_the_torso_against_plate():
    (advice,) = counsel(duel("injury", {}, {"armor": "plate"})).values()
    assert (advice["title"], advice["verdict"]) == ("This round and later", "Call the torso.")
    best = odds(duel("injury", {"call": "best"}, {"armor": "plate"}))["a_wins"]
    assert [advice["rows"][pick] for pick in advice["picks"]] == [["Torso", percent(best)]]


def test_either_side_gets_the_same_advice():
    spear, dagger = {"weapon": "spear"}, {"weapon": "dagger", "armor": "chain"}
    advice = counsel(duel("injury", spear, dagger))
    assert list(advice) == ["First round", "Later rounds"]
    assert advice == counsel(duel("injury", dagger, spear), "b")


def test_a_shot_is_judged_by_the_chance_of_dropping_the_target():
    advice = counsel(duel("injury", {"skill": 2}, {}, shot="plain"))
    # Any hit by Weapon Skill 2 kills, and a call needs all of its dice to hit.
    assert column(advice["This shot"], "Target falls") == ["20.0%", "0%", "0%", "0.8%", "0.2%"]
    assert column(advice["Aim or shoot?"], "Target falls") == ["36.0%", "36.0%"]
    assert advice["Aim or shoot?"]["verdict"] == "Shoot every round."


def test_nobody_is_told_to_aim_at_a_moving_target():
    archer = {"missile": "bow"}
    assert "Aim or shoot?" in counsel(duel("injury", archer, archer, approach="never"))
    assert list(counsel(duel("injury", archer, {}, approach=2))) == ["This round"]
    assert counsel(duel("injury", archer, {}, approach=2), "b") == {}


def test_each_parry_die_adds_to_the_chance_of_staying_up():
    advice = counsel(duel("parry", {"level": 2, "hp": 1}, {"damage": "4"}))["You're hit"]
    assert column(advice, "Stay up") == ["0%", "50.0%", "91.7%"]
    assert (advice["verdict"], column(advice, "Win")[0]) == ("Roll 2 dice.", "0%")


def test_the_shield_is_sundered_only_after_a_poor_roll():
    guard = {"level": 2, "hp": 1, "shield": "heater", "sunders_left": 1}
    advice = counsel(duel("parry", guard, {"damage": "2"}))["You're hit"]
    assert advice["verdict"] == "Roll 1 die. Sunder on 1 or less."
    assert column(advice, "Then sunder?") == ["Yes", "On 1 or less", "No"]


def test_dice_that_return_are_not_rolled_before_a_certain_sunder():
    guard, returning = {"level": 2, "shield": "heater"}, {"parry-refresh": "round"}
    advice = counsel(duel("parry", guard, {"damage": "20"}, rulings=returning))["You're hit"]
    assert (advice["verdict"], advice["picks"]) == ("Sunder your shield, and roll no dice.", [0])


def test_rounding_never_makes_one_of_two_sure_wins_look_surer():
    guard, returning = {"level": 2, "shield": "heater"}, {"parry-refresh": "round"}
    advice = counsel(duel("parry", guard, {"weapon": "unarmed"}, rulings=returning))["You're hit"]
    assert column(advice, "Win") == [">99.9%"] * 3


def test_past_the_limit_of_best_the_coach_says_what_it_gives_in_its_place():
    advice = counsel(duel("parry", {"level": 20}, {"level": 20}))["You're hit"]
    assert advice["columns"] == ["Dice", "Stay up"]
    assert "too large to solve for winning" in advice["note"]["text"]
