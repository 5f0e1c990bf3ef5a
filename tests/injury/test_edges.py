"""Edges, traits, powers and formation, played with staged dice."""

import random

import pytest

from pyrules.api import InputError, group_odds, link, odds, read_link
from pyrules.api.operations import perform
from pyrules.chance.rolls import SeededDice
from pyrules.fight import estimating, formation
from pyrules.fight.hazards import Hazard, Suffer
from pyrules.fight.steps import NIGHT, SHORT_REST, Rest, UsePower
from pyrules.fight.unattended import play_rounds
from pyrules.injury.fight import referee
from pyrules.work import finish
from tests.fight.staging import Staged
from tests.tracking import Game, person

ANA, ORC = {"name": "Ana", "skill": 3}, {"name": "Orc", "skill": 3}
FIRE = {"name": "Fire", "dice": "1d8", "save": "dex"}
HOWL = {"name": "Howl", "save": "wil", "effect": "afraid", "effect_edge": {"dice": -1}}
DARK = {"name": "dark", "edge": {"dice": -1, "force": -1}}
SILVER = {"special_weapons": [{"weapon": "dagger", "strikes_as": "silver"}]}


def staged(a=(), b=(), **setting):
    return Staged("injury", ANA | dict(a), ORC | dict(b), **setting)


def duel(a=(), b=(), **more):
    return {"system": "injury", "a": ANA | dict(a), "b": ORC | dict(b), **more}


def why(scenario, side="a"):
    return {
        it["label"]: f"{' '.join(term['text'] for term in it['terms'])} = {it['total']}"
        for it in odds(scenario)["why"][side]
    }


def band(*names, **keys):
    return [{"name": name, "skill": 3, **keys} for name in names]


def test_an_edge_against_you_is_a_die_for_your_foe_and_each_is_named():
    scenario = duel({"conditions": [DARK]}, {"edge": {"dice": 1}})
    assert why(scenario, "b")["First round"] == "1 + 1 edge + 1 foe's edge (dark) = 3d10"
    assert why(scenario)["First round"] == "1 = 1d10"
    assert why(scenario)["Force"] == "−1 dark = −1 to the number"
    blow, _ = staged({"conditions": [DARK]}).play(7, 2, 3)
    assert blow == "Ana wins the roll, 7 against 3: 4 − 1 force = 3, legs, first hit."


def test_edges_are_summed_with_a_weapons_force_and_then_held():
    gear = {"gear": {"weapons": {"maul": {"force": 3}}}}
    many = {"weapon": "maul", "edge": {"force": 2, "dice": 1}, "conditions": [DARK]}
    assert odds(duel(many, **gear))["a_wins"] == odds(duel({"edge": {"force": 3}}))["a_wins"]


@pytest.mark.parametrize(("skill", "dice", "miss"), [(9, 1, 0), (1, -1, 1), (4, -2, 0.8)])
def test_in_shooting_an_edge_moves_skill_past_either_end(skill, dice, miss):
    shot = odds(duel({"skill": skill, "edge": {"dice": dice}}, shot="plain"))
    assert shot["miss"] == pytest.approx(miss)


def test_a_weapons_edge_counts_only_for_attacks_with_it():
    bow = {"missile": "bow", "special_weapons": [{"weapon": "bow", "edge": {"dice": 2}}]}
    assert odds(duel(bow))["a_wins"] == pytest.approx(0.5)
    assert odds(duel(bow, shot="plain"))["miss"] == pytest.approx(0.5)


def test_a_blow_that_cannot_hurt_forces_no_save_and_a_silver_dagger_is_taken_up():
    wight = {"hurt_by": "silver"}
    (told,) = staged({"save": "wil"}, wight).play(5, 2)
    assert told.endswith("no wound, as only silver or magic hurts it.")
    armed = odds(duel(SILVER, wight))
    assert armed["a_wins"] == odds(duel({"weapon": "dagger"}))["a_wins"]
    assert "Ana takes up the dagger" in str(armed["tactics"])
    assert staged(SILVER, wight).play(5, 2, 1)[1].startswith("Orc is shaken")


def test_those_who_pair_off_pass_over_a_foe_whom_they_cannot_hurt():
    game = Staged("injury", [ANA], [ORC | {"name": "Wight", "hurt_by": "silver"}, ORC])
    assert game["Ana"].target == game["Orc"].id


def test_a_troll_sheds_a_hit_only_after_a_round_without_a_wound():
    game = staged(b={"regenerates": True, "wounds": {"legs": 1, "arms": 1}})
    game.play(5, 5, 5)
    assert game.play() == ["Orc regenerates, and sheds a hit to the legs."]
    game.play(6, 5, 5)
    assert game.play() == []
    game.play(step=Suffer("2", Hazard("Oil", 0, 1, 4)))
    game.play(5, 5, 5)
    assert game.play() == []
    game.play(5, 5, 5)
    assert game.play() == ["Orc regenerates, and sheds a hit to the arms."]


def test_a_power_lands_with_the_rounds_blows_so_both_may_fall():
    game = staged(b={"powers": [FIRE]})
    assert game.due == ["Orc uses Fire"]
    assert game.play(20, 8)[-1] == "Ana is dead."
    assert not referee.is_over(game.fight)
    assert game.play(10, 1)[-1] == "Orc is dead."


def test_whoever_uses_a_power_wounds_nobody_and_the_first_round_still_passes():
    game = staged({"powers": [FIRE]}, {"powers": [FIRE]})
    game.play(1)
    game.play(1)
    assert game.due == ["End round 1"]
    game.play()
    assert game.fight.scene.engaged == (("1", "2"),)


def test_a_condition_counts_from_the_next_round_and_does_not_stack():
    game = staged(b={"powers": [HOWL | {"uses": 2}]})
    assert game.play(20)[-1] == "From the next round, Ana is afraid (−1 die)."
    assert game.play(1, 9) == ["9 against 1: Orc fends off Ana, but can't strike back."]
    game.play()
    game.play(20)
    game.play(1, 9, 9)
    game.play()
    assert len(game["Ana"].fighter.traits.conditions) == 1


def test_the_surprised_use_no_power_and_only_a_night_brings_uses_back():
    assert staged(b={"powers": [FIRE]}, surprised="b").due[0] == "Ana against Orc"
    game = staged({"powers": [FIRE | {"uses_left": 0}]})
    game.play(step=Rest(SHORT_REST))
    assert game["Ana"].fighter.power is None
    game.play(step=game.offer("Night's rest"))
    assert game["Ana"].fighter.power.left == 1
    assert Rest(NIGHT) not in [each.step for each in referee.offers(game.fight, None)]


def test_a_power_on_one_who_is_down_does_not_put_them_back_in_the_round():
    game = Staged("injury", [ANA | {"powers": [{"name": "Oil", "dice": "1"}]}], band("Orc", "Imp"))
    game.fight = game.fight.having(game["Imp"]._replace(status="overcome"))
    game.play(step=UsePower("1", "Oil", (game["Imp"].id,)))
    assert game["Imp"].fighter.wounds.legs == 1
    assert game.due == ["Ana against Orc", "End round 1"]


def test_at_a_table_a_character_waits_to_be_told_and_the_sheet_counts_the_use():
    ana = person("injury", "Ana") | {"traits": {"powers": [HOWL | {"uses": 2}]}}
    game = Game("injury", [ana], [person("injury", "Orc")])
    assert game.wants.startswith("Ana 1d10")
    game.do("power", "Ana", power="Howl")
    game.give(20)
    assert game.sheets["ana"]["traits"]["powers"][0]["uses_left"] == 1
    game.give(9, 1)
    assert game.state["round"] == 2
    assert "2d10 1 + 1 foe's edge (afraid)" in game.wants


def test_one_holds_a_door_and_the_next_steps_up_at_the_rounds_end():
    game = Staged("injury", band("Ana", "Bo"), band("Orc", "Imp", "Rat"), abreast=1)
    assert game.due == ["Ana against Orc", "End round 1"]
    game.play(10, 1)
    assert game.due == ["End round 1"]
    game.play()
    assert game.due == ["Ana against Imp", "End round 2"]
    game.fight = referee.with_targets(formation.placed(game.fight, game["Bo"], 1))
    assert game.due == ["Bo against Imp", "End round 2"]


def test_whoever_disengages_goes_to_the_back():
    game = Staged("injury", band("Ana", "Bo"), band("Orc"), abreast={"a": 1})
    game.set("Ana", "order", "disengage")
    game.play(5, 5)
    game.play()
    assert game.due[0] == "Bo against Orc"


def test_a_pole_strikes_from_the_second_rank_only_and_risks_nothing():
    party = [ANA, *band("Bo", "Cy", weapon="spear")]
    game = Staged("injury", party, [ORC | {"attacks": 3}], abreast=1)
    assert game.due == ["Ana against Orc", "Bo against Orc", "End round 1"]
    game.play(5, 5)
    assert game.play(1, 1, 10) == ["10 against 1: Orc fends off Bo, but can't strike back."]


@pytest.mark.parametrize(("width", "dice"), [(3, [1, 2, 1]), (2, [1, 1])])
def test_the_middle_of_a_line_of_three_keeps_its_reach(width, dice):
    spears, foes = band("Ana", "Bo", "Cy", weapon="spear"), band("X", "Y", "Z", speed=1)
    game = Staged("injury", spears, foes, abreast=width, engaged=True)
    steps = referee.steps(game.fight)[:-1]
    if width == 2:
        steps = [step for step in steps if step.who != game["Cy"].id]
    assert [next(referee.perform(game.fight, step)).dice for step in steps] == dice


def test_a_shot_from_behind_at_a_foe_in_melee_takes_an_edge():
    party = [ANA, {"name": "Bo", "skill": 5, "missile": "bow"}]
    game = Staged("injury", party, [ORC], abreast=1)
    note = referee.due(game.fight)[0].note
    assert note == "Hits on 3 or less: WS 5 − 2 edge (shooting into melee)"
    assert "misses" in game.play(4)[0]


def test_holding_a_door_shows_in_the_odds():
    party, goblins = [{"skill": 5, "armor": "chain", "count": 3}], [{"skill": 2, "count": 12}]
    scenario = {"system": "injury", "a": party, "b": goblins}
    in_the_open, at_the_door = (
        group_odds(scenario | more, trials=60)["a_wins"] for more in ({}, {"abreast": 1})
    )
    assert at_the_door > in_the_open + 0.2


GHOST, WRAITH = {"hurt_by": "magic", "strikes_as": "plain"}, {"hurt_by": "magic"}
WALL = {"reduction": 9}


@pytest.mark.parametrize(
    ("a", "b", "stuck"),
    [
        ([GHOST], [GHOST], True),
        ([WRAITH], [WRAITH], False),
        ([GHOST | {"powers": [FIRE]}], [GHOST], False),
        ([GHOST | {"powers": [FIRE | {"uses_left": 0}]}], [GHOST], True),
        (
            [GHOST | {"special_weapons": [{"weapon": "mace", "strikes_as": "magic"}]}],
            [GHOST],
            False,
        ),
        ([WALL | {"edge": {"force": 1}}], [WALL], False),
        ([GHOST, WRAITH], [GHOST], True),
        ([GHOST, WRAITH | {"weapon": "spear"}], [GHOST], False),
        ([GHOST, WRAITH | {"missile": "bow", "skill": 3}], [GHOST], False),
        ([GHOST, WRAITH | {"missile": "bow", "skill": 2}], [GHOST], True),
    ],
)
def test_a_fight_that_cannot_end_is_seen_and_no_other(a, b, stuck):
    assert referee.is_deadlocked(Staged("injury", a, b, abreast=1).fight) == stuck


def any_brawler(pick):
    return {
        "skill": pick([2, 3, 6]),
        "weapon": pick(["dagger", "spear"]),
        "missile": pick(["none", "none", "bow"]),
        "attacks": pick([1, 1, 3]),
        "regenerates": pick([True, False]),
        "powers": pick([[], [], [FIRE | {"targets": 2}], [HOWL]]),
        **pick([{}, GHOST, GHOST, WRAITH, WALL]),
    }


@pytest.mark.parametrize("seed", range(40))
def test_in_any_brawl_the_rear_is_safe_from_blows_and_a_deadlock_is_real(seed):
    pick, dice = random.Random(seed).choice, SeededDice(str(seed))
    a, b = ([any_brawler(pick) for _ in range(pick([1, 3, 5]))] for _ in "ab")
    fight, stuck = Staged("injury", a, b, abreast=pick([1, 2, 3])).fight, False
    for _ in range(12):
        if referee.is_over(fight):
            break
        fight = referee.with_targets(fight)
        stuck, rear = stuck or referee.is_deadlocked(fight), formation.behind(fight)
        fight, (events,) = play_rounds(fight, referee, dice, 1)
        told = [event.brief for event in events]
        assert not any(f"hits {fight.members[key].name} " in it for key in rear for it in told)
        assert not stuck or not any(" in the " in it for it in told)


def test_the_best_call_and_the_coach_reckon_with_regeneration():
    troll = {"regenerates": True, "armor": "chain"}
    wins = [odds(duel({"call": call}, troll))["a_wins"] for call in ("best", "torso", "legs")]
    assert wins == sorted(wins, reverse=True)
    counsel = finish(perform("duel.coach", {"scenario": duel({}, troll), "side": "a"}))
    assert counsel[0]["rows"][counsel[0]["picks"][0]][1] == f"{wins[0]:.1%}"


def test_a_duel_too_large_to_solve_is_simulated_and_says_what_was_played(monkeypatch):
    monkeypatch.setattr(estimating.simulated_odds, "__defaults__", (50,))
    curses = [HOWL | {"name": name, "effect": name} for name in "abcdefgh"]
    scenario = duel({"call": "best"}, {"powers": curses})
    found = odds(scenario)
    assert (found["trials"], set(found["margins"]) > {"a_wins"}) == (50, True)
    assert "Ana makes no call, as the best can't be worked out" in str(found["tactics"])
    counsel = finish(perform("duel.coach", {"scenario": scenario, "side": "a"}))
    assert "without powers" in counsel[0]["title"]


def test_a_link_holds_it_all():
    ghoul = {"save": "wil", "effect": "weak", "effect_edge": {"force": -1}, "regenerates": True}
    given = ghoul | {"powers": [FIRE, HOWL], "conditions": [DARK], "hurt_by": "magic"}
    assert given.items() <= read_link(link(duel(given)))["a"].items()


@pytest.mark.parametrize(
    ("fighter", "fault"),
    [
        ({"edge": {"dice": 4}}, r"a\.edge\.dice: 4 isn't a whole number from -3 to 3"),
        ({"edge": {"hit": 1}}, r"a\.edge: \"hit\" isn't a setting"),
        ({"powers": [{"name": "Dud"}]}, "Dud does nothing"),
        ({"powers": [FIRE | {"save": "con"}]}, r"a\.powers\[1\]\.save: \"con\" isn't known"),
        ({"effect_edge": {"dice": -1}}, r"a\.effect_edge: This names a failed save"),
        ({"save": "wil", "effect_edge": {"dice": -1}}, r"a\.effect: An edge needs the name"),
    ],
)
def test_bad_input_is_refused_by_name(fighter, fault):
    with pytest.raises(InputError, match=fault):
        odds(duel(fighter))
