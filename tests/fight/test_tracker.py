"""What the tracker adds to either system: its dice, hazards, conditions and how a fight opens."""

import pytest

from pyrules.errors import InputError
from tests.tracking import Game, person

GUARD = person("parry", "Ana", "weapons/axe", "shields/medium", "armor/light", level=2)


def fight(system, *players, **more):
    return Game(system, players, [person(system, "Wolf", level=0)], **more)


def faces(game, who):
    rolls = (each for event in game.past[-1]["events"] for each in event["rolls"])
    return [each["faces"] for each in rolls if each["who"] == who]


def test_undoing_a_typed_die_keeps_the_dice_that_were_read_out():
    seen = set()
    for seed in range(6):
        game = fight("injury", person("injury", "Ana", "weapons/medium"), real_dice=["a"])
        game.seed = str(seed)
        game.give(4)
        read_out = faces(game, "Wolf")
        game.undo()
        game.give(5)
        assert faces(game, "Wolf") == read_out
        seen.add(str(read_out))
    assert len(seen) > 1


def test_a_foes_dice_are_the_same_though_the_retyped_die_makes_it_parry_first():
    players = [person("parry", "Ana", "weapons/long-sword", level=0, con=18)]
    foes = [person("parry", "Wolf", "weapons/knife", con=18)]
    for seed in range(6):
        game = Game("parry", players, foes, real_dice=["a"], rulings={"criticals": "plain"})
        game.seed = str(seed)
        game.give("Players", 2)
        read_out = faces(game, "Wolf")
        game.undo()
        game.give(15, 6)
        parried, *rest = faces(game, "Wolf")
        assert (len(parried), rest) == (1, read_out)


def test_loose_dice_go_in_the_log_and_differ_from_roll_to_roll():
    game = fight("parry", GUARD)
    rolled = [game.send("dice", dice="3d6x10 gold")[0] for _ in range(5)]
    assert rolled[-1] == f"3d6×10 gold: {10 * sum(faces(game, '')[0])}."
    assert len(set(rolled)) > 1
    with pytest.raises(InputError, match="dice"):
        game.send("dice", dice="three")


def test_a_fireball_is_saved_against_and_halved_before_armor_by_each_in_turn():
    game = fight("parry", GUARD, person("parry", "Bo"))
    game.give("Players")
    fireball = {"name": "Fireball", "dice": 7, "save": "dex", "halves": True, "armor": True}
    game.send("hazard", who=["1", "2"], **fireball)
    assert game.give(11)[1] == "Fireball, damage 7 halved − 2 DR = 1: Ana is down to 3 HP."
    assert game.give(10)[1] == "Fireball, damage 7: Bo is down to −3 HP."
    assert (game.sheets["bo"]["status"], game.wants) == ("dead", "Ana 1d20 attack")


def test_a_blade_trap_is_parried_or_sundered_only_if_the_referee_says_so():
    game = fight("parry", GUARD)
    game.send("hazard", who=["1"], name="Blade", dice="5", parry=True)
    notes = [each["note"] for each in game.next["choice"]["options"]]
    assert notes == ["0% to stay up", "83.3% to stay up", "100% to stay up", "no damage, 3 left"]
    assert game.give(1, 3, "keep")[-1] == "Blade, damage 5 − 3 parried = 2: Ana is down to 2 HP."
    game.send("hazard", who=["1"], name="Blade", dice="1d6", parry=True)
    assert "takes no damage" in game.give("sunder")[0]


def test_a_fall_is_a_chart_number_that_a_save_avoids_and_the_fallen_strike_no_more():
    ana, bo = (person("injury", name, "armor/light") for name in ("Ana", "Bo"))
    game = fight("injury", ana, bo)
    game.send("hazard", who=["1", "2"], name="Pit", dice=9, armor=True, save="dex")
    assert game.give(10)[1] == "Pit: Ana avoids it."
    assert game.give(11)[1:] == ["Pit strikes Bo: 9 − 1 armor = 8, head.", "Bo is dead."]
    assert game.next["label"] == "Ana against Wolf"


def test_one_tap_strikes_a_crowd_and_one_undo_takes_it_back():
    game = Game("injury", real_dice=[])
    game.send("add", side="b", foes=[{"fighter": {"name": "Rat"}, "count": 30}])
    before, crowd = game.state, list(game.state["fighters"])
    game.send("hazard", who=crowd, dice="8-18")
    assert {each["status"] for each in game.state["fighters"].values()} == {"dead"}
    game.undo()
    assert game.state == before


@pytest.mark.parametrize("dice", ["", "fire", "0", "2d6>7", "100d100", "d6+d4"])
def test_a_hazard_that_cannot_be_rolled_says_what_would_do(dice):
    with pytest.raises(InputError, match=r"dice: .*2d6\+1"):
        fight("parry", GUARD).send("hazard", who=["1"], dice=dice)


def test_a_condition_counts_down_and_one_that_puts_someone_out_brings_them_back():
    game = fight("injury", person("injury", "Ana"), person("injury", "Bo"))
    game.send("tag", who=["1"], name="blessed")
    game.send("tag", who=["2"], name="asleep", rounds=2, out=True)
    game.give(5, 5)
    assert game.card("Bo")["conditions"] == ["asleep (1 round)"]
    assert game.give(5, 5)[-1] == "Bo: asleep ends, and they are back in the fight."
    assert (game.card("Bo")["stands"], game.card("Ana")["conditions"]) == (True, ["blessed"])
    assert game.send("tag", who=["1"], name="Blessed", ends=True) == ["Ana: Blessed ends."]
    assert game.card("Ana")["conditions"] == []


def test_a_fight_opens_with_its_foes_and_setting_and_a_side_flees_in_one_tap():
    ghoul = {"name": "Ghoul", "attacks": ["1d4", {"damage": 1, "save": "con", "effect": "palsy"}]}
    opening = {"sheets": {"ana": GUARD}, "party": ["ana"], "setting": {"surprised": "a"}}
    game = Game("parry", **opening)
    game.send("add", side="b", foes=[{"fighter": ghoul, "count": 2}])
    assert (game.view["phase"], game.wants) == ("Players surprised", "Ghoul 1 1d20 attack")
    assert game.card("Ghoul 2")["gear"].startswith("1d4/1, save or palsy")
    game.send("do", step=game.view["sides"][1]["flight"]["step"])
    assert game.view["verdict"] == "The players win."


def test_a_roll_that_could_change_nothing_is_not_asked_for():
    game = fight("parry", person("parry", "Ana", "weapons/knife"))
    game.set("Wolf", dr=6)
    game.give("Players")
    assert game.give(15)[-1] == "Rolled for Ana: no roll could change this."
    game.do("save", "Ana", stat="str")
    assert game.wants == "Ana 1d20 Strength save"


def test_one_tap_takes_the_coachs_dice_and_gives_their_total():
    game = Game("parry", [person("parry", "Ana")], [person("parry", "Wolf", "weapons/axe")])
    game.give("Foes", 15)
    assert game.next["shortcut"]["text"] == "Or for “1 die”, just tap the roll: Ana's d6"
    game.send("answer", picked="1", value=4)
    assert game.give(5)[-1] == "Damage 5 − 4 parried = 1: Ana is down to 3 HP."


@pytest.mark.parametrize(
    ("defense", "last"),
    [
        ("never", "Damage 3: Wolf is down to 1 HP."),
        ("first", "(2 sunders left) and takes no damage."),
    ],
)
def test_one_tap_gives_a_hit_and_its_damage_and_the_log_claims_no_more(defense, last):
    wolf = person("parry", "Wolf", "shields/medium", level=0)
    game = Game("parry", [GUARD, GUARD | {"name": "Bo"}], [wolf], real_dice=["a"])
    game.set("Wolf", defense="fixed", **{"habit.sunder": defense})
    game.give("Players")
    hit, after = game.send("answer", picked=game.next["shortcut"]["picked"], value=3)
    assert hit == "Ana (axe) attacks Wolf: 14 or more against AC 13, a hit."
    assert (after.endswith(last), game.wants) == (True, "Bo 1d20 attack")
    game.set("Wolf", defense="ask")
    assert "shortcut" not in game.next


def test_a_shot_at_a_disadvantage_says_why_it_is_asked_for_twice():
    archer = person("injury", "Ana", "missiles/bow", condition={"legs": 1})
    game = fight("injury", archer)
    game.set("Wolf", order="wait")
    assert game.wants == "Ana 1d10 shot: first of two at a disadvantage, the worse counts"
    game.give(1)
    assert game.wants == "Ana 1d10 shot: second of two at a disadvantage, the worse counts"
