"""What a newcomer reads at the table: the log's lines, the cards and a hazard's warning."""

import pytest

from tests.tracking import Game, person


def duel(system, *using, **foe):
    foes = [{"fighter": {"name": "Orc", **foe}}]
    return Game(system, party=["ana"], sheets={"ana": person(system, "Ana", *using)}, foes=foes)


def lines(game):
    events = [event for entry in game.past for event in entry["events"] if event["rule"]]
    return [event.get("line", event["text"]) for event in events if not event.get("follows")]


def test_a_blow_of_no_hit_points_is_one_plain_line_over_its_working():
    game = duel("injury", "weapons/medium", weapon="medium")
    game.give(5, 5, 2, 6)
    assert lines(game) == [
        "Ana and Orc tie, and nobody is hurt.",
        "Orc hits Ana in the arms: shaken.",
    ]
    assert "6 against 2" in game.past[-1]["events"][0]["text"]


def test_a_blow_of_parry_dice_is_one_plain_line_with_its_parry_and_damage():
    game = duel("parry", "weapons/axe", level=0)
    game.give("a", 3, 15, 0, 2, 15, 1)
    assert lines(game)[1:] == [
        "Ana misses Orc.",
        "Orc hits Ana: 2 damage.",
        "Ana hits Orc: 1 damage.",
    ]


def test_a_save_that_is_called_for_joins_no_earlier_blow():
    game = duel("injury", "weapons/medium", weapon="medium")
    game.give(5, 5)
    game.do("save", "Ana", stat="dex")
    game.give(3)
    assert lines(game)[-1] == "Ana passes a Dexterity roll: 3, needing 10 or less."


@pytest.mark.parametrize(("system", "fails"), [("injury", 20), ("parry", 1)])
def test_each_victim_of_a_power_has_a_line_of_their_own(system, fails):
    fire = {"name": "Fire", "dice": "1", "save": "dex", "targets": 2}
    ana = person(system, "Ana") | {"traits": {"powers": [fire]}}
    foes = [{"fighter": {"name": "Orc"}, "count": 2}]
    game = Game(system, party=["ana"], sheets={"ana": ana}, foes=foes)
    if system == "parry":
        game.give("a")
    game.do("power", "Ana", power="Fire", targets=["2", "3"])
    game.give(fails, 21 - fails)
    harm = "hit in the legs, shaken" if system == "injury" else "1 damage"
    assert lines(game)[-2:] == [
        f"Fire strikes Orc 1: save failed, {harm}.",
        "Fire strikes Orc 2: save made.",
    ]


def test_a_card_has_armor_missile_and_all_that_is_special():
    note = "Drains a level. " * 20
    special = {"hurt_by": "silver", "regenerates": True, "left_out": note}
    orc = duel("injury", missile="bow", armor="medium", **special).card("Orc")
    assert orc["gear"] == "longsword, bow, chain"
    assert orc["special"] == ["Regenerates", "Hurt only by silver or magic", note.strip()]
    silver = [{"weapon": "axe", "strikes_as": "silver"}]
    orc = duel("parry", weapon="axe", armor="heavy", special_weapons=silver).card("Orc")
    assert orc["gear"] == "silver axe, plate"


def test_a_hazard_tells_each_victims_chance_of_death_before_it_strikes():
    game = duel("injury", armor="heavy")
    grades = {each["label"]: each["value"] for each in game.panel()["hazard"][0]["options"]}
    assert grades == {"Light": "1d4", "Serious": "1d6", "Deadly": "1d8", "Lethal": "1d6+4"}
    who = [game.id("Ana"), game.id("Orc")]
    hazard = {"action": "hazard", "who": who, "dice": "2d6", "armor": True}
    # The head is hit on 8: 15 throws in 36, or through 3 points of armor, 3 in 36.
    assert game.ask("deaths", input=hazard) == dict(zip(who, ("41.7%", "8.3%"), strict=True))
