import pytest

from pyrules.api import InputError, read_creatures
from pyrules.api.operations import perform
from pyrules.injury.rules.fighter import fighter_document, read_fighter
from pyrules.reading.fields import Fields
from pyrules.systems import SYSTEMS
from pyrules.work import finish


def fighter(system, line):
    return read_creatures(f"Thing: {line}", system)[0]["fighter"]


def converted(system, **creature):
    return finish(perform("creatures.convert", {"system": system, "creature": creature}))


@pytest.mark.parametrize(
    ("hit_dice", "level", "con", "skill", "bulk"),
    [
        ("1/2", 0, 10, 2, 0),
        ("1-1", 0, 10, 2, 0),
        ("1+1", 1, 10, 3, 0),
        ("2", 2, 10, 4, 0),
        ("3+2", 3, 13, 5, 0),
        ("4", 4, 13, 6, 1),
        ("5", 5, 16, 7, 1),
        ("7", 7, 16, 9, 1),
        ("8", 8, 18, 9, 2),
        ("12", 12, 18, 9, 3),
        ("36", 30, 18, 9, 3),
    ],
)
def test_hit_dice_give_level_and_con_or_skill_and_bulk(hit_dice, level, con, skill, bulk):
    parry, injury = (fighter(system, f"AC 12, HD {hit_dice}") for system in ("parry", "injury"))
    assert (parry["level"], parry["con"]) == (level, con)
    assert (injury["skill"], injury["bulk"]) == (skill, bulk)


def test_armor_follows_ascending_ac():
    armor = [fighter("injury", f"AC {ac}, HD 1")["armor"] for ac in (11, 12, 13, 14, 15, 16, 22, 3)]
    assert armor == ["none", "light", "light", "medium", "medium", "heavy", "heavy", "heavy"]
    assert fighter("parry", "AC 11, HD 1")["armor"] == "clothes"


def test_the_greatest_damage_gives_the_weapons_size():
    damage = ("1d4", "1d4+1", "1d6", "1d6+1", "2d4", "1d8+1", "1d3/1d3/1d10")
    sizes = [fighter("injury", f"AC 12, HD 1, Dam {each}")["weapon"] for each in damage]
    assert sizes == ["minor", "small", "small", "medium", "medium", "great", "great"]


def test_a_paralyzing_claw_carries_a_save():
    line = "AC 13, HD 2, Att 2 x claw (1d3 + paralysis), bite (1d4), ML 9"
    claw = "claw 1d3 (Con save or paralysis)"
    assert fighter("parry", line)["attacks"] == [claw, claw, "bite 1d4"]
    injury = fighter("injury", line)
    assert [injury[key] for key in ("attacks", "save", "effect", "morale")] == [
        3,
        "str",
        "paralysis",
        9,
    ]


@pytest.mark.parametrize("system", ["parry", "injury"])
def test_a_line_with_no_attack_gets_no_sword(system):
    assert fighter(system, "AC 20, HD 14, ML 12")["weapon"] == "unarmed"


def test_by_weapon_is_the_usual_die_and_said_to_be():
    (found,) = read_creatures("Thing: AC 12; HD 1; #AT 1; D by weapon", "parry")
    assert found["fighter"]["attacks"] == ["weapon 1d6"]
    assert "the usual 1d6" in found["assumed"][0]


def test_a_bow_stays_a_missile_weapon():
    line = "AC 12, HD 1, Att longbow (1d6)"
    assert (fighter("parry", line)["weapon"], fighter("injury", line)["missile"]) == (
        "bow",
        "longbow",
    )


def test_a_5e_creatures_level_is_its_challenge_rating():
    line = "AC 11, HP 59 (7d10 + 21), CR 2"
    assert (fighter("parry", line)["level"], fighter("injury", line)["skill"]) == (2, 4)


def test_cairns_hp_count_toward_skill_and_it_still_saves_with_its_stats():
    rules = SYSTEMS["injury"].stock
    lines = (f"{hp} HP, 12 STR, 10 DEX, 9 WIL, sword (d8)" for hp in (2, 6, 10, 18))
    found = [read_fighter(Fields(fighter("injury", line)), rules) for line in lines]
    assert [(it.skill, it.score("str")) for it in found] == [(2, 12), (3, 12), (4, 12), (6, 12)]
    assert [read_fighter(Fields(fighter_document(it, rules)), rules) for it in found] == found


def test_cairn_keeps_its_armor_and_stats_within_bounds():
    line = "10 HP, 2 Armor, 19 STR, 6 DEX, 0 WIL, fists (d10)"
    parry, injury = fighter("parry", line), fighter("injury", line)
    assert [parry[key] for key in ("level", "armor", "str", "dex")] == [3, "medium", 18, 6]
    assert [injury[key] for key in ("armor", "str", "dex", "wil")] == ["medium", 18, 6, 3]


def test_the_referee_may_flip_an_ac():
    armor = [
        converted("parry", ac=5, descending=it)["foe"]["fighter"]["armor"] for it in (True, False)
    ]
    assert armor == ["medium", "clothes"]


def test_an_ac_that_is_speed_gives_no_armor():
    parry, injury = (
        converted(system, ac=16, hit_dice="2", quick=True)["foe"]["fighter"]
        for system in ("parry", "injury")
    )
    assert (parry["ac"], parry["armor"]) == (16, "clothes")
    assert (injury["skill"], injury["armor"]) == (5, "none")


def test_another_routine_is_offered_and_can_be_taken_up():
    first = converted("parry", attacks="2 fists (1d6) or rock (2d8)")
    (other,) = first["alternatives"]
    second = converted("parry", attacks=other["attacks"])
    assert second["foe"]["fighter"]["attacks"] == ["rock 2d8"]
    assert [each["label"] for each in second["alternatives"]] == [first["routine"]]


def test_a_correction_holds_in_its_own_system_and_later_steps_follow_it():
    creature = {"hit_dice": "2", "changes": {"parry": {"level": 5}}}
    parry = converted("parry", **creature)
    assert [parry["foe"]["fighter"][key] for key in ("level", "con")] == [5, 16]
    assert parry["steps"][0]["control"]["default"] == 2
    assert converted("injury", **creature)["foe"]["fighter"]["skill"] == 4


@pytest.mark.parametrize(
    ("creature", "field"),
    [({"hit_dice": "lots"}, "hit_dice"), ({"changes": {"parry": {"level": 99}}}, "level")],
)
def test_a_bad_correction_names_its_field(creature, field):
    with pytest.raises(InputError) as refusal:
        converted("parry", **creature)
    assert refusal.value.field == field


def test_damage_past_the_limit_is_held_to_it_and_said_to_be():
    found = fighter("parry", "AC 12, HD 9, Att stamp (12d6), fall (30d8)")
    assert found["attacks"] == ["stamp 10d6+7", "fall 10d8+20"]
    assert "30d8" in found["left_out"]


def test_great_jaws_are_no_slower_than_a_longsword():
    assert fighter("injury", "AC 12, HD 9, Att bite (3d8)")["speed"] == 3
    assert "speed" not in fighter("injury", "AC 12, HD 9, Att bite (1d4)")
