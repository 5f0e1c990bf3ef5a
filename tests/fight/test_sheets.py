"""A fight's results reach the characters once, and nothing newer is ever overwritten."""

import json
from pathlib import Path

import pytest

from pyrules.errors import InputError
from pyrules.tracker.opening import check_record
from tests.characters import changed
from tests.tracking import Game, person

RELEASED = Path(__file__).parents[1] / "released"
WOLF = person("parry", "Wolf", "weapons/axe", level=0)
SWORD = {"kind": "weapons", "id": "short-sword"}


def parry(ana, first="Foes"):
    game = Game("parry", [ana], [WOLF])
    game.give(first)
    return game


def injury(**more):
    ana, bo, wolf = (person("injury", name, "weapons/medium") for name in ("Ana", "Bo", "Wolf"))
    return Game("injury", [ana | more, bo], [wolf])


def next_fight(game, *party):
    opening = {"party": party, "sheets": game.sheets, "foes": [{"fighter": {"name": "Rat"}}]}
    return Game(game.state["system"], **opening)


def condition(game, name="Ana"):
    return game.sheet(name)["condition"]


def test_each_step_reaches_the_sheet_and_undo_and_redo_follow_it():
    game = parry(person("parry", "Ana", level=0) | {"notes": "Owes the ferryman."})
    game.give(15, 3)
    assert condition(game) == "1 of 4 HP"
    game.undo()
    assert condition(game) == "Unhurt"
    game.redo()
    assert (condition(game), game.sheets["ana"]["notes"]) == ("1 of 4 HP", "Owes the ferryman.")


def test_neither_undo_nor_redo_wounds_someone_who_was_healed_meanwhile():
    game = parry(person("parry", "Ana", level=0))
    game.give(15, 3)
    game.edit("Ana", condition={})
    assert game.figures("Ana").startswith("HP 4/4")
    for travel in (game.undo, game.redo):
        travel()
        assert (condition(game), game.figures("Ana")[:6]) == ("Unhurt", "HP 4/4")
    game.give(2, 15, 1)
    assert condition(game) == "3 of 4 HP"


def test_no_step_revives_someone_who_died_elsewhere():
    game = injury()
    game.give(1, 2)
    game.edit("Ana", status="dead")
    game.undo()
    game.set("Wolf", order="wait")
    assert (game.sheets["ana"]["status"], game.card("Ana")["troubles"]) == ("dead", ["Dead"])


def test_levelling_in_the_middle_of_a_fight_invents_no_damage():
    game = parry(person("parry", "Ana", level=1))
    game.give(15, 1, 1, 2)
    game.edit("Ana", level=3, stats=game.sheets["ana"]["stats"] | {"con": 18})
    assert game.figures("Ana") == "HP 6/7, AC 10, 2 parry dice"
    game.give(2, 2)
    assert game.sheets["ana"]["condition"] == {"damage": 1, "dice_spent": 1}
    for _ in range(3):
        game.undo()
    assert (game.sheets["ana"]["level"], condition(game)) == (3, "Unhurt")


def test_a_destroyed_shield_costs_one_shield_and_the_spare_can_be_taken_up():
    shields = {"kind": "shields", "id": "medium", "count": 2, "marks": 2, "equipped": True}
    game = parry(person("parry", "Ana", level=0, carrying=[shields]))
    game.give(15, "sunder", 2, 15, 1, 2, 2)
    assert game.sheets["ana"]["inventory"] == [{"kind": "shields", "id": "medium"}]
    game.edit("Ana", inventory=[{"kind": "shields", "id": "medium", "equipped": True}])
    assert game.figures("Ana") == "HP 3/4, AC 13, 0 parry dice, 3 sunders"
    game.give(2, 15, "sunder")
    assert condition(game) == "3 of 4 HP; 2 of 3 sunders"


def test_the_next_fight_leaves_out_the_dead_and_keeps_a_dying_clock_running():
    game = injury()
    game.set("Bo", head=1)
    game.set("Ana", torso=1, clock=3)
    later = next_fight(game, "ana", "bo")
    assert later.view["summary"]["party"] == ["ana"]
    assert later.card("Ana")["troubles"][0] == "Dies in 3 rounds"
    game.edit("Ana", **changed(game.sheets["ana"], "heal", cure="stabilize")["character"])
    assert game.card("Ana")["troubles"][0] == "Disabled but stable"


def test_a_failed_save_lasts_into_the_next_fight_until_it_is_ended():
    game = injury()
    game.send("tag", who=["1"], name="turned to stone", out=True)
    assert condition(game) == "Out: turned to stone"
    later = next_fight(game, "ana", "bo")
    assert later.card("Ana")["conditions"] == ["turned to stone"]
    later.sheets = {"ana": changed(game.sheets["ana"], "heal", cure="recover")["character"]}
    later.look()
    assert later.card("Ana")["stands"]


def test_a_finished_fight_is_a_record_once_a_sheet_moves_on_and_resumes_from_the_sheets():
    game = injury()
    game.set("Ana", legs=1)
    game.set("Wolf", head=1)
    game.edit("Ana", notes="Found a key.")
    assert not game.view["over"]
    game.edit("Ana", condition={})
    assert (game.view["over"], game.card("Ana")["troubles"][0]) == (True, "legs shaken")
    game.send("resume")
    assert (game.view["over"], game.card("Ana")["troubles"]) == (False, [])
    with pytest.raises(InputError, match="no further"):
        game.undo()


def test_a_value_set_by_many_taps_is_one_change_to_the_sheet():
    game = parry(person("parry", "Ana"))
    for hp in (3, 2, 1):
        game.set("Ana", hp=hp)
    assert game.past[-1]["sheets"] == {"ana": {"condition/damage": [None, 3]}}
    game.set("Ana", hp=4)
    assert condition(game) == "Unhurt"


def test_a_broken_weapon_leaves_the_sword_in_hand_for_the_next_fight():
    game = parry(person("parry", "Ana", "weapons/improvised", carrying=[SWORD]), "Players")
    game.give(15, 1)
    assert game.sheets["ana"]["inventory"] == [SWORD | {"equipped": True}]


def test_a_crossbow_with_no_bolts_on_the_sheet_has_no_shots():
    game = parry(person("parry", "Ana", "weapons/crossbow", carrying=[SWORD]), "Players")
    assert game.give(2)[0] == "Ana is out of shots, and fights on (short sword)."


def test_a_shield_that_was_put_away_before_the_fight_keeps_its_marks():
    stowed = {"kind": "shields", "id": "medium", "marks": 2}
    game = parry(person("parry", "Ana", "weapons/bow", carrying=[stowed, SWORD]))
    assert game.card("Ana")["troubles"] == ["shield put away"]
    game.set("Ana", weapon="short-sword")
    assert condition(game) == "1 of 3 sunders"


@pytest.mark.parametrize("system", ["injury", "parry"])
def test_someone_with_no_sheet_can_be_given_one(system):
    game = Game(system)
    game.send("add", side="a", foes=[{"fighter": {"name": "Hireling", "armor": "light"}}])
    game.send("keep", who="1", id="hireling")
    assert {"kind": "armor", "id": "light", "equipped": True} in game.sheets["hireling"][
        "inventory"
    ]
    game.set("Hireling", name="Hob")
    assert game.sheets["hireling"]["name"] == "Hob"


def released(name, file="fights-1.json"):
    records = json.loads((RELEASED / file).read_text(encoding="utf-8"))["records"]
    sheets = {each["id"]: each["value"] for each in records["characters"]}
    return Game.stored(next(e["value"] for e in records["fights"] if e["id"] == name), sheets)


@pytest.mark.parametrize("name", ["injury-fight", "parry-fight"])
def test_a_released_fight_goes_through_its_history_and_touches_no_sheet(name):
    game = released(name)
    sheets, state = game.sheets, game.state
    while game.past:
        game.undo()
    while game.state != state:
        game.redo()
    assert game.sheets == sheets


def test_playing_on_in_a_released_fight_carries_its_wounds_back_once_and_undo_follows():
    game = released("injury-fight")
    assert game.send("dice", dice="d6")[0] == "Bo's sheet catches up with this fight."
    assert len(game.send("dice", dice="d6")) == 1
    game.set("Bo", arms=1)
    assert game.sheets["bo"]["condition"] == {"legs": 1, "arms": 1}
    check_record(game.record())
    for _ in range(3):
        game.undo()
    assert (game.sheets["bo"]["condition"], game.state["version"]) == ({}, 1)


def test_a_released_fight_never_heals_a_sheet_and_one_that_resumes_follows_the_sheets():
    game = released("injury-fight")
    game.edit("Bo", condition={"legs": 2})
    game.send("dice", dice="d6")
    assert game.sheets["bo"]["condition"] == {"legs": 2}
    game = released("injury-fight")
    game.send("resume")
    assert (game.sheets["bo"]["condition"], game.card("Bo")["troubles"]) == ({}, [])


@pytest.mark.parametrize(
    ("saved", "dice"), [("1d88", (1, 88, 0)), ("2d6−1", (2, 6, -1)), ("7", (0, 1, 7))]
)
def test_a_hazard_that_was_saved_as_words_opens_as_the_same_dice(saved, dice):
    game = released("parry-fight", "fights-2.json")
    game.state["pending"][0]["step"][3:5] = saved, "none"
    game.look()
    hazard = game.next["step"]["hazard"]
    assert (hazard["dice"], hazard["sides"], hazard["flat"], hazard["save"]) == (*dice, "")


@pytest.mark.parametrize("file", ["fights-2.json", "fights-3.json"])
@pytest.mark.parametrize("name", ["injury-fight", "parry-fight"])
def test_a_fight_of_the_later_formats_goes_on_and_its_undo_reaches_the_sheets(name, file):
    game = released(name, file)
    check_record(game.record())
    assert (game.next["rule"], game.card("Foe 1")["conditions"]) == (
        "hazards",
        ["afraid (3 rounds)"],
    )
    hurt = [key for key in game.view["summary"]["party"] if game.sheets[key]["condition"]]
    while not game.past[-1].get("fixed"):
        game.undo()
    assert [game.sheets[key]["condition"] for key in hurt] == [{}]


@pytest.mark.parametrize(
    ("system", "own", "field", "wrong", "right"),
    [
        ("parry", "weapons/axe", "weapon", "rapier", "knife"),
        ("parry", "armor/light", "armor", "heavy", "medium"),
        ("injury", "weapons/small", "weapon", "great", "pole"),
    ],
)
def test_a_wrong_pick_leaves_the_sheet_however_late_it_is_corrected(
    system, own, field, wrong, right
):
    game = Game(system, [person(system, "Ada", own)], [person(system, "Orc")], real_dice=())

    def carried():
        return [each["id"] for each in game.sheets["ada"]["inventory"]]

    (brought,) = carried()
    for pick, expected in ((wrong, [wrong]), (right, [right]), (brought, [])):
        game.set("Ada", **{field: pick})
        game.set("Ada", dex=len(game.past) + 3)
        assert carried() == [brought, *expected]
    game.undo()
    game.undo()
    assert carried() == [brought, right]
    game.edit("Ada", inventory=[each | {"count": 2} for each in game.sheets["ada"]["inventory"]])
    game.set("Ada", **{field: brought})
    assert carried() == [brought, right]
