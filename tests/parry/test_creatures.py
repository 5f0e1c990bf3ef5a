"""A creature's routine: how it is typed, and what the odds, the coach and the lab make of it."""

import pytest

from pyrules.api import InputError, link, odds, read_link
from pyrules.api.operations import perform
from pyrules.work import finish

GHOUL = {
    "name": "Ghoul",
    "attacks": ["1d3", {"damage": "1d4", "save": "con", "effect": "paralysis"}],
}


def duel(b, a=None, **more):
    return {"system": "parry", "a": a or {}, "b": b, **more}


def texts(notes):
    return [note["text"] for note in notes]


@pytest.mark.parametrize(
    ("typed", "attacks"),
    [
        ("1d4/1d4/1d8", ["1d4", "1d4", "1d8"]),
        ("2 claws 1-4, bite 2–8", ["claws 1d4", "claws 1d4", "bite 2d4"]),
        ("2×D6 + 1; 3", ["1d6+1", "1d6+1", "3"]),
        (
            "sting 1d6 (Con save or poison, then death)",
            ["sting 1d6 (Con save or poison, then death)"],
        ),
        ("1d4 save Wisdom sleep", ["1d4 (Wis save or sleep)"]),
        (["bite (6d6)", 2], ["bite 6d6", "2"]),
        (
            [{"Damage": "1d4", "Save": "Dexterity", "name": "head #2 (left)"}],
            ["head # left 1d4 (Dex save)"],
        ),
    ],
)
def test_attacks_are_read_as_people_type_them(typed, attacks):
    opened = read_link(link(duel({"attacks": typed})))
    assert opened["b"]["attacks"] == attacks
    assert read_link(link(opened)) == opened


@pytest.mark.parametrize(
    ("fighter", "problem"),
    [
        ({"attacks": ["1d4"] * 9}, "past the limit of 8"),
        ({"attacks": "9x1d4"}, "from 1 to 8 attacks, and this has 9"),
        ({"attacks": []}, "this has 0"),
        ({"attacks": 3}, "Give the damage of each attack"),
        ({"attacks": "1d6 + poison"}, "isn't an attack.*Con save or poison"),
        ({"attacks": ["1d4", "1d100"]}, r"b\.attacks\[2\]\.damage"),
        ({"attacks": [{"damage": "1d4", "save": "luck"}]}, r"attacks\[1\]\.save"),
        ({"attacks": [{"damage": "1d4", "effect": "sleep"}]}, "names a failed save"),
        ({"attacks": ["1d4"], "effect": "sleep"}, "names a failed save"),
        ({"attacks": ["1d4"], "weapon": "axe"}, "has no weapon"),
        ({"morale": 13}, "from 2 to 12"),
    ],
)
def test_a_bad_routine_is_refused_by_name(fighter, problem):
    with pytest.raises(InputError, match=problem):
        odds(duel(fighter))


def test_a_creature_adds_no_strength_and_morale_moves_no_odds():
    plain = odds(duel({"attacks": ["1d6"]}))
    assert plain["a_wins"] == pytest.approx(0.5)
    assert odds(duel({"attacks": ["1d6"], "str": 18, "morale": 2}))["a_wins"] == plain["a_wins"]


def test_a_failed_save_is_reported_apart_from_death():
    # Every hit wounds and none kills, so the first failed save ends it.
    stinger = {"attacks": [{"damage": 1, "save": "wis"}], "effect": "sleep", "dr": 20}
    result = odds(duel(stinger, {"level": 0, "max_hp": 3, "wis": 15}))
    assert result["fates"]["a"] == pytest.approx(
        {"dead": 0.75**2, "disabled": 0, "overcome": 1 - 0.75**2}
    )
    assert result["effects"] == {"a": "sleep", "b": ""}


def test_the_explanation_covers_each_attack_and_what_is_left_out():
    bear = {
        "name": "Bear",
        "attacks": "2 claws 1-2 / bite 2-8 (Dex save or a hug)",
        "left_out": "roar",
    }
    result = odds(duel(bear, {"name": "Ada", "armor": "light"}))
    assert [(each["label"], each["total"]) for each in result["why"]["b"][1:4]] == [
        ("Damage, claws, twice a turn", "0"),
        ("Damage, bite", "0 to 6, mean 3.0"),
        ("Foe saves against a hug", "50.0%"),
    ]
    assert texts(result["warnings"])[-4:] == [
        "These odds leave out, for Bear: roar.",
        "Bear: 1–2 is read as 1d2.",
        "Bear: 2–8 is read as 2d4.",
        "Bear's claws can hurt Ada only on a critical, through DR 2.",
    ]


def test_a_printed_range_is_dice():
    ranged, dice = (odds(duel({"damage": typed})) for typed in ("2-8", "2d4"))
    assert ranged["a_wins"] == dice["a_wins"]
    assert "Fighter B: 2–8 is read as 2d4." in texts(ranged["warnings"])


def test_the_coach_answers_each_attack_of_a_routine():
    request = {"scenario": duel(GHOUL, {"level": 2}), "side": "a"}
    assert [each["title"] for each in finish(perform("duel.coach", request))] == [
        "You're hit: attack 1 of 2, 1d3",
        "You're hit: attack 2 of 2, 1d4 (Con save or paralysis)",
        "You take a critical: attack 2 of 2, 1d4 (Con save or paralysis)",
    ]


def test_returning_dice_are_kept_for_the_bite():
    scenario = duel({"attacks": ["1", "1d8"]}, rulings={"parry-refresh": "round"})
    nip, bite, _ = finish(perform("duel.coach", {"scenario": scenario, "side": "a"}))
    assert (nip["verdict"], bite["verdict"]) == ("Take the hit.", "Roll 1 die.")


@pytest.mark.parametrize("varied", ["weapon", "armor"])
def test_the_lab_arms_or_armors_a_creature(varied):
    request = {"system": "parry", "scenario": {"a": GHOUL, "b": GHOUL}, "vary": [varied]}
    loadouts = finish(perform("grids.solve", request))["loadouts"]
    opened = [read_link(each["link"]) for each in loadouts]
    assert {"attacks" in each["a"] for each in opened} == {varied == "armor"}
    assert loadouts[0]["wins"] == pytest.approx(odds(opened[0])["a_wins"], abs=1e-9)
