"""Surprise, morale and flight, and encounters one after another."""

import pytest

from pyrules.api import group_odds
from pyrules.fight.adventure import Ledger, Leg, simulate_adventure
from pyrules.fight.simulation import Tally
from pyrules.lab import simulated
from pyrules.reading.fields import Fields
from pyrules.work import finish
from tests.fight.staging import NO_PARRY, Staged

ADA = {"name": "Ada"}
GOBLINS = {"name": "Goblin", "morale": 7}
each_system = pytest.mark.parametrize("system", ["injury", "parry"])


def test_surprise_is_a_whole_turn_before_the_usual_first():
    game = Staged("parry", [ADA], [{"name": "Orc"}], surprised="a")
    assert game.due == ["Orc attacks Ada", "End the foes' surprise turn"]
    game.play(2)
    game.play()
    game.play(2)
    assert (game.fight.round, game.due[0]) == (1, "Orc attacks Ada")


def test_the_surprised_cannot_wound_and_get_no_reach_die():
    game = Staged("injury", [ADA | {"weapon": "pole"}], [{"name": "Orc"}], surprised="a")
    assert "can't strike back" in game.play(10, 1)[0]
    game.play()
    game.play(10, 1, 1)
    assert game["Orc"].status == "dead"


def test_the_surprised_cannot_shoot():
    archers = [ADA | {"missile": "bow"}], [{"name": "Orc", "missile": "bow"}]
    game = Staged("injury", *archers, surprised="a", approach=2)
    assert game.due == ["Orc shoots at Ada", "End round 1"]


def routed(system, *foes, **setting):
    first = {"first": "b"} if system == "parry" else {}
    return Staged(system, [ADA], list(foes), **({"morale": True} | first | setting))


@each_system
def test_each_kind_checks_at_the_first_loss_and_again_at_half(system):
    game = routed(system, GOBLINS | {"count": 5}, {"name": "Wolf", "morale": 9})
    assert not any("Morale" in label for label in game.due)
    game.fell("Goblin 1")
    assert game.due == ["Morale of Goblin 2, Goblin 3, Goblin 4 and Goblin 5", "Morale of Wolf"]
    game.play(3, 4)
    game.play(4, 5)
    game.fell("Goblin 2")
    assert not any("Morale" in label for label in game.due)
    game.fell("Goblin 3")
    assert game.play(4, 4)[-1] == "Goblin 4 and Goblin 5 turn to run."
    assert game.due == ["Morale of Wolf"]


@each_system
def test_morale_is_off_until_turned_on_and_player_characters_never_check(system):
    game = routed(system, GOBLINS | {"count": 2}, morale=False)
    game.fell("Goblin 1")
    players = Staged(
        system, [ADA, {}], [{}], morale=True, **{"parry": {"first": "a"}}.get(system, {})
    )
    players.fell("Ada")
    assert not any("Morale" in label for label in game.due + players.due)


@pytest.mark.parametrize(
    ("system", "hurt"), [("parry", {"hp": 3}), ("injury", {"wounds": {"legs": 1}})]
)
def test_a_lone_creature_checks_once_at_its_first_wound(system, hurt):
    game = routed(system, GOBLINS | hurt)
    assert game.play(1, 1)[-1] == "Goblin fights on."
    assert "Morale of Goblin" not in game.due


def test_with_no_score_it_is_a_willpower_save_and_the_fleeing_disengage():
    game = routed("injury", {"name": "Orc", "count": 2, "wil": 8})
    game.fell("Orc 1")
    assert game.play(9)[-1] == "Orc 2 turns to run."
    assert "can't strike back" in game.play(1, 10)[0]
    assert game.play() == ["Orc 2 gets away."]
    assert (game["Orc 2"].status, game.due) == ("away", [])


def test_a_side_flees_at_one_tap_and_leaves_on_its_turn():
    game = routed("parry", GOBLINS | {"count": 2}, first="a")
    game.play(step=game.offer("The foes flee"))
    assert game.due[0] == "Ada attacks Goblin 1"
    game.play(2)
    game.play()
    assert game.play() == ["Goblin 1 and Goblin 2 get away."]
    assert game.referee.is_over(game.fight)


@each_system
def test_surprise_and_morale_count_in_the_odds(system):
    scenario = {"system": system, "a": [{"count": 3}], "b": [GOBLINS | {"count": 3, "morale": 4}]}
    plain, surprised, shaken = (
        group_odds(scenario | more, trials=400)
        for more in ({}, {"surprised": "a"}, {"morale": True})
    )
    assert surprised["a_wins"] < plain["a_wins"] < shaken["a_wins"]
    assert plain["fighters"][1]["flees"] == 0 < shaken["fighters"][1]["flees"]


def ventured(legs, trials):
    ledgers = [Ledger(leg.group) for leg in legs]
    finish(simulate_adventure(legs, ledgers, Tally(legs[0].group), trials, "1"))
    return ledgers


def adventure(system, party, foes, *rests):
    group = simulated.read(Fields({"system": system, "a": party, "b": foes}))
    return ventured([Leg(group), *(Leg(group, rest) for rest in rests)], 200)


def reserves(ledger):
    return {each.label: each.mean for each in ledger.reserves(ledger.party[0])}


def test_hp_dice_and_shields_carry_over_until_the_rest_that_restores_them():
    hero = {"level": 6, "max_hp": 30, "shield": "medium", "defense": {"dice": 1}}
    foes = [NO_PARRY | {"count": 2}]
    first, tired = map(reserves, adventure("parry", [hero], foes, "none"))
    rested, slept = (reserves(adventure("parry", [hero], foes, it)[1]) for it in ("short", "night"))
    assert tired["Parry dice"] < first["Parry dice"] - 1 < rested["Parry dice"]
    assert max(tired["HP"], rested["HP"]) < first["HP"] - 1 < slept["HP"]
    hero["defense"] = {"dice": 0, "sunder": "first"}
    first, slept = map(reserves, adventure("parry", [hero], foes, "night"))
    assert slept["Sunders"] < first["Sunders"] - 0.4


@each_system
def test_a_powers_uses_carry_over_until_a_nights_rest(system):
    hero = {"powers": [{"name": "Doom", "dice": "30", "uses": 3}]}
    hero |= {"injury": {"skill": 9, "armor": "heavy"}, "parry": {"max_hp": 30}}[system]
    for rest, left in (("short", 1), ("night", 2)):
        after = reserves(adventure(system, [hero], [{}], rest)[1])
        assert [mean for label, mean in after.items() if "Doom" in label] == [left]


def test_first_hits_carry_over_unless_there_is_a_rest():
    party, foes = [{"skill": 5, "armor": "heavy"}], [{"skill": 5}]
    tired, rested = (reserves(adventure("injury", party, foes, it)[1]) for it in ("none", "short"))
    assert tired["Hits to the legs"] > rested["Hits to the legs"] > 0


@each_system
@pytest.mark.parametrize("rest", ["none", "short", "night"])
def test_no_rest_ends_a_failed_save_between_fights(system, rest):
    hero = {"injury": {"skill": 9}, "parry": {"level": 9, "max_hp": 60}}[system]
    group = simulated.read(Fields({"system": system, "a": [hero, {}], "b": [{}]}))
    stiff = group.fight.members["2"]._replace(status="overcome", effect="paralysis")
    legs = [Leg(group._replace(fight=group.fight.having(stiff))), Leg(group, rest)]
    _, after = ventured(legs, 20)
    hale, stiff = (after.stands(each)["chance"] for each in after.party)
    assert hale > 0 == stiff


@each_system
def test_the_fallen_stay_down_and_a_beaten_party_goes_no_further(system):
    legs = adventure(system, [{"count": 3}], [{"count": 2}], "none", "night")
    for key, rises in (("any_dies", True), ("all_die", True), ("a_wins", False)):
        chances = [ledger.chance(key)["chance"] for ledger in legs]
        assert chances == sorted(set(chances), reverse=not rises)
