"""Fights of No Hit Points with every die given, against results worked out by hand."""

import pytest

from pyrules.api import read_link
from pyrules.errors import InputError
from tests.tracking import Game, ask, person


def fighter(name, *using, **more):
    """Weapon Skill 3, unless the stats say otherwise."""
    return person("injury", name, *(using or ["weapons/medium"]), **more)


def fight(players, foes, **more):
    return Game("injury", players, foes, **more)


ANA, BO, WOLF, RAT = map(fighter, ("Ana", "Bo", "Wolf", "Rat"))
ARCHER = fighter("Ana", "weapons/minor", "missiles/bow", str=13, dex=13)


def test_an_exchange_is_explained_and_a_wound_has_the_pool_rolled_twice():
    game = fight(
        [fighter("Ana", "weapons/pole", str=13)], [fighter("Bo", "weapons/small", "armor/medium")]
    )
    assert (game.wants, game.next["note"]) == ("Ana 3d10 1 + 1 skill + 1 reach", "First round")
    assert game.give("2 9 4", 3) == [
        "Ana wins the roll, 9 against 3: 6 − 2 armor = 4, arms, first hit.",
        "Bo is shaken: at a disadvantage for a time.",
    ]
    assert (game.view["round"], game.next["note"]) == (2, "Engaged")
    assert game.card("Bo")["troubles"] == ["arms shaken", "disadvantage"]
    game.give(9)
    assert (game.wants, game.next["roll"]["twice"]) == ("Bo 4d10 1 + 1 speed", True)
    assert (
        game.give("8 2 1 3")[0]
        == "Ana wins the roll, 9 against 3: 6 − 2 armor = 4, arms, second hit."
    )
    assert game.past[-1]["events"][0]["rule"] == "injury-chart"


@pytest.mark.parametrize("typed", [0, "0", " 10 ", "3,0", "０ ３", "3 + 10"])
def test_a_d10s_zero_is_ten_however_it_is_typed(typed):
    game = fight([fighter("Ana", "weapons/pole")], [BO])
    assert game.give(typed, 10) == ["10 against 10: a tie, and nobody is hurt."]


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("11", "from 1 to 10"),
        ("1 2 3", "3 numbers. Give all 2 dice"),
        ("", "0 numbers"),
        (True, "text"),
    ],
)
def test_dice_that_could_not_have_been_rolled_are_refused(typed, message):
    with pytest.raises(InputError, match=message):
        fight([fighter("Ana", "weapons/pole")], [BO]).give(typed)


def test_the_outnumbered_wound_only_their_chosen_foe():
    game = fight([ANA], [WOLF, RAT])
    game.set("Ana", target=game.id("Rat"))
    assert game.next["label"] == "Ana against Rat"
    game.give(5, 5)
    assert game.next["rule"] == "outnumbered"
    assert game.give(9, 1) == ["9 against 1: Ana fends off Wolf, but can't strike back."]


def test_a_rounds_blows_fall_at_once_and_its_hits_add_up():
    game = fight([ANA], [WOLF, RAT])
    game.give(1, 2)
    assert game.give(1, 3)[0] == "Rat wins the roll, 3 against 1: 2, legs, second hit."
    assert game.view["round"] == 2


def test_nobody_strikes_twice_in_a_round_by_changing_target():
    game = fight([ANA], [WOLF, RAT])
    game.give(5, 5)
    game.set("Ana", target=game.id("Rat"))
    assert "fends off Rat" in game.give(9, 1)[0]


def test_an_exchange_that_could_only_wound_the_fallen_is_skipped():
    game = fight([ANA, BO], [WOLF])
    assert game.give(10, 1)[1] == "Wolf is dead."
    assert (game.view["verdict"], game.next) == ("The players win.", None)


def test_a_new_foe_is_a_first_round_and_a_rank_keeps_its_reach():
    game = fight([fighter("Ana", "weapons/pole")], [WOLF])
    game.give(5, 5)
    assert game.wants == "Ana 1d10 1"
    game.set("Ana", in_rank=True)
    assert game.wants == "Ana 2d10 1 + 1 reach"
    game.set("Ana", in_rank=False)
    game.add("b", RAT)
    game.give(5, 5)
    assert (game.next["label"], game.wants) == ("Ana against Rat", "Ana 2d10 1 + 1 reach")


def test_ask_me_puts_the_call_first_with_the_best_marked():
    game = fight([ANA], [fighter("Bo", "weapons/medium", "armor/heavy")])
    game.set("Ana", call="ask")
    assert game.next["choice"]["hint"] == "Call the torso."
    game.give("Torso", 7)
    assert game.wants == "Bo 3d10 1 + 2 foe's call"
    assert game.give(6)[1] == "Ana wins the roll, 7 against 6: torso as called, first hit."


def test_one_who_disengages_can_be_wounded_cannot_wound_and_is_not_chased():
    game = fight([ANA], [WOLF])
    game.give(5, 5)
    game.set("Ana", order="disengage")
    assert game.give(9, 1)[1] == "Ana breaks away."
    assert [event["rule"] for event in game.past[-1]["events"]] == ["disengaging"] * 2
    assert game.next["label"] == "End round 3"
    game.set("Wolf", target=game.id("Ana"))
    assert game.next["note"] == "First round"


def test_aim_takes_a_round_and_then_the_lower_of_two_dice():
    game = fight([ARCHER], [WOLF])
    game.set("Wolf", order="wait")
    game.set("Ana", aim=True)
    assert game.send("roll") == ["Ana takes aim at Wolf."]
    assert game.wants == "Ana 2d10 aimed shot"
    assert game.give("9 5")[0] == "Ana shoots at Wolf and hits, 10 − 5: 5, arms, first hit."
    assert game.next["label"] == "Ana aims at Wolf"


def test_a_moving_target_spoils_aim_and_needs_every_face():
    game = fight([ARCHER], [WOLF])
    game.set("Ana", aim=True)
    game.set(None, approach=1)
    assert game.wants == "Ana 2d10 shot at a moving target"
    with pytest.raises(InputError, match="Give all 2 dice"):
        game.give(5)
    game.give("6 1")
    assert (game.next["label"], game.next["note"]) == ("Ana against Wolf", "First round")
    game.undo()
    assert "10 − 1: 9, head" in game.give("5 1")[0]


def test_two_shooters_can_both_fall():
    game = fight([ARCHER], [{**ARCHER, "name": "Bo"}])
    game.give(1, 2)
    assert game.view["verdict"] == "Nobody is left standing."


def disabled_ally():
    game = fight([ANA, BO], [WOLF, RAT])
    game.give(1, 7)
    assert game.wants == "Ana 2d4 rounds to live"
    assert game.give("1 1") == ["Ana will die in 2 rounds unless stabilized."]
    game.give(5, 5)
    return game


def test_the_disabled_die_when_their_clock_runs_out():
    game = disabled_ally()
    assert game.card("Ana")["troubles"][0] == "Dies in 2 rounds"
    game.give(5, 5, 5, 5)
    assert game.card("Ana")["troubles"][0] == "Dies in 1 round"
    assert game.give(5, 5, 5, 5)[-1] == "Ana bleeds to death."
    assert game.sheet("Ana")["condition"] == "Dead"


def test_first_aid_takes_the_round_and_healing_time_goes_back_to_the_roster():
    game = disabled_ally()
    game.set("Bo", order="Stabilize Ana")
    events = game.give(9, 1, 9, 1)
    assert [text.split(":")[-1] for text in events] == [
        " Bo fends off Rat, but can't strike back.",
        " Bo fends off Wolf, but can't strike back.",
        "Bo spends the round stabilizing Ana.",
    ]
    game.do("healing")
    assert game.give("4 3") == ["Ana needs 7 weeks to heal the torso."]
    condition = "Disabled but stable; torso disabled, 7 weeks to heal"
    assert game.sheet("Ana")["condition"] == condition


def test_with_no_foe_left_the_living_tend_the_dying():
    game = disabled_ally()
    for foe in ("Wolf", "Rat"):
        game.set(foe, status="away")
    assert game.send("roll") == ["Bo spends the round stabilizing Ana."]
    assert game.next is None


def test_a_save_interrupts_an_exchange_and_a_hurt_limb_takes_the_worse_die():
    game = fight([fighter("Ana", condition={"legs": 1})], [WOLF])
    game.give(7)
    game.do("save", "Ana", stat="dex")
    assert game.give(3, 11) == [
        "Ana fails a Dexterity roll: 11 (the worse of two, for a wound), needing 10 or less."
    ]
    game.do("save", "Ana", stat="str")
    assert game.give(10) == ["Ana passes a Strength roll: 10, needing 10 or less."]
    assert game.give(7) == ["7 against 7: a tie, and nobody is hurt."]


def test_a_short_rest_clears_only_first_hits():
    game = fight([fighter("Ana", condition={"legs": 1, "arms": 2})], [WOLF])
    game.do("rest")
    assert game.card("Ana")["troubles"] == ["arms maimed", "disadvantage"]


def test_an_overrule_is_logged_once_however_many_taps_it_took():
    game = fight([ANA], [WOLF])
    for hits in (1, 2, 3):
        game.set("Wolf", legs=hits)
    assert game.past[-1]["events"][0]["text"] == "Wolf, Hits to the legs: 3 (was 0)."
    assert game.view["verdict"] == "The players win."
    game.undo()
    assert game.card("Wolf")["troubles"] == []
    with pytest.raises(InputError, match="Someone else here is called"):
        game.set("Wolf", name="Ana")


def test_a_fight_keeps_its_own_rules_and_its_odds_link_holds_the_present_wounds():
    rules = {"rulings": {"disadvantage": "lose-die"}, "gear": {"weapons": {"Pike": {"reach": 7}}}}
    game = fight([fighter("Ana", "weapons/pike")], [WOLF], **rules)
    game.give(3, 1)
    link = ask("odds", state=game.state, who="2", foe="1")
    duel = read_link(link)
    assert (duel["engaged"], duel["a"]["wounds"], duel["b"]["weapon"]) == (
        True,
        {"legs": 1},
        "pike",
    )
    assert duel["rulings"]["disadvantage"] == "lose-die"


def test_four_players_with_real_dice_give_one_number_an_exchange():
    game = fight([fighter(name) for name in ("Ana", "Bo", "Cy", "Di")], [], real_dice=["a"])
    game.send("add", side="b", foes=[{"fighter": {"name": "Bandit", "armor": "light"}, "count": 5}])
    assert [game.card(name)["intent"] for name in ("Ana", "Bo", "Bandit 5")] == [
        "Fights Bandit 1 and 1 other",
        "Fights Bandit 2",
        "Fights Ana",
    ]
    events = game.give(10, 10, 10, 10)
    assert sum(" against " in text for text in events) >= 4
    assert game.next["label"] == "Ana against Bandit 5"


def test_a_fight_holds_a_hundred_and_nobody_twice():
    game = fight([ANA], [])
    with pytest.raises(InputError, match="Ana is in this fight already"):
        game.add("b", ANA)
    with pytest.raises(InputError, match="100 fighters at most"):
        game.send("add", side="b", foes=[{"fighter": {}, "count": 100}])


@pytest.mark.parametrize(("typed", "logged"), [(4, [[]]), ("9 4", [[9], [4]]), ("4 9", [[4], [9]])])
def test_a_disadvantage_is_given_as_one_number_or_as_both_throws(typed, logged):
    game = fight([fighter("Ana", condition={"legs": 1})], [WOLF])
    assert game.give(typed, 4) == ["4 against 4: a tie, and nobody is hurt."]
    assert [each["faces"] for each in game.past[-1]["events"][0]["rolls"]] == [*logged, [4]]


def test_one_tap_has_both_throws_of_a_disadvantage_rolled_but_not_the_foes_real_dice():
    game = fight([fighter("Ana", condition={"legs": 1})], [WOLF])
    game.send("roll")
    assert game.wants == "Wolf 1d10 1"


def test_a_shot_into_a_melee_says_that_the_post_has_no_rule_for_it():
    game = fight([BO, ARCHER], [WOLF])
    assert game.next["label"] == "Ana shoots at Wolf"
    assert "no rule for firing into a melee" in game.next["note"]
