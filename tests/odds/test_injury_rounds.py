"""The solver of No Hit Points is a shortcut: each of its rounds must be the engine's exactly.

The two walk through a fight side by side, so what one round hands to the next is checked too.
Small dice keep the rolls countable.
"""

import random
from collections import defaultdict
from functools import partial

import pytest

from pyrules.chance.enumeration import every_way
from pyrules.duel.outcome import Ending
from pyrules.fight.muster import muster_duel
from pyrules.fight.steps import END
from pyrules.injury.duel.rounds import Rounds
from pyrules.injury.duel.scenario import Moment
from pyrules.injury.fight import referee
from pyrules.injury.rules import melee
from pyrules.injury.rules.ruleset import STOCK
from pyrules.injury.rules.wounds import CALLS
from pyrules.reading.fields import Fields
from pyrules.systems import read_scenario
from tests.odds.mixes import tables

ROUNDS = 4


def engine_round(fight):
    """Each fight that this round can leave, with its chance. Death clocks run after a duel."""
    going, ended = [(fight, 1.0)], []
    while going:
        before, chance = going.pop()
        step = next(each.step for each in referee.due(before) if each.step.kind != "clock")
        fights, shares = {}, defaultdict(float)
        for after, share in every_way(partial(referee.perform, before, step)):
            key = repr(after.members)
            fights[key] = after
            shares[key] += share
        (ended if step == END else going).extend((fights[k], chance * shares[k]) for k in fights)
    return ended


def as_the_engine_has_it(fight):
    pair = fight.members.values()
    if not all(each.stands for each in pair):
        return Ending(*(None if each.stands else each.status for each in pair))
    shooting = fight.scene.approach > 0 or all(each.notes.order != "fight" for each in pair)
    aimed = tuple(bool(each.notes.aimed) and shooting for each in pair)
    traits = tuple(each.fighter.traits for each in pair)
    return tuple(each.fighter.wounds for each in pair), aimed, traits


def as_the_solver_has_it(state, duel):
    if not isinstance(state, Moment):
        return state
    return state.wounds, state.aimed, state.traits or tuple(it.traits for it in duel.fighters)


def assert_same_rounds(scenario, seed=0, rounds=ROUNDS):
    _, duel = read_scenario(Fields({"system": "injury", **scenario}))
    fight, moment, solver = muster_duel(referee, duel), duel.start, Rounds(duel)
    calls, chooser = tuple(each.call for each in duel.fighters), random.Random(seed)
    for _ in range(rounds):
        played, solved, fights, moments = defaultdict(float), defaultdict(float), {}, {}
        for after, chance in engine_round(fight):
            played[as_the_engine_has_it(after)] += chance
            fights[as_the_engine_has_it(after)] = after
        for state, chance in solver.moves(moment, calls):
            solved[as_the_solver_has_it(state, duel)] += chance
            moments[as_the_solver_has_it(state, duel)] = state
        assert solved == pytest.approx(played, rel=0, abs=1e-12), moment
        if not (onward := [key for key in played if not isinstance(key, Ending)]):
            return
        key = chooser.choice(onward)
        fight, moment = fights[key], moments[key]


SPEAR = {"skill": 6, "weapon": "spear", "armor": "leather", "in_rank": True}
SWORD = {"skill": 3, "weapon": "short sword", "armor": "chain"}
ARCHER = {"skill": 4, "missile": "longbow", "armor": "leather"}
LAME = {"wounds": {"legs": 1}}
D6 = {"die": 6, "arms-from": 2, "torso-from": 4, "head-from": 5}
GHOUL = {"skill": 4, "attacks": 3, "bulk": 1, "effect": "paralysis"}


def test_the_posts_own_numbers():
    assert_same_rounds({"a": SPEAR, "b": SWORD}, rounds=2)
    assert_same_rounds({"a": ARCHER | {"aim": True}, "b": ARCHER, "approach": 2}, rounds=3)


@pytest.mark.parametrize("ruling", ["reroll-pool", "lose-die", "foe-gains-die"])
@pytest.mark.parametrize("wounds", [{"legs": 1}, {"arms": 2}, {"legs": 1, "arms": 1}])
def test_wounds_hamper_alike_however_many_there_are(ruling, wounds):
    scenario = {"a": SPEAR | {"wounds": wounds}, "b": SWORD, "numbers": D6}
    assert_same_rounds(scenario | {"rulings": {"disadvantage": ruling}}, rounds=2)


@pytest.mark.parametrize("ruling", ["ignored", "must-beat"])
@pytest.mark.parametrize("call", CALLS[1:])
def test_calls_against_armor_and_bulk(call, ruling):
    table = {"numbers": D6, "rulings": {"called-armor": ruling, "moving-wound": "deciding-die"}}
    duel = {"a": ARCHER | {"call": call}, "b": SWORD | {"bulk": 1, "call": "legs"}, "approach": 1}
    assert_same_rounds(duel | table, rounds=2)


@pytest.mark.parametrize(
    ("shooter", "target", "ruling"),
    [
        ({"call": "torso"}, {}, "lowest-die"),
        ({"call": "arms", "aim": True}, {"missile": "sling"}, "lowest-die"),
        (LAME, {}, "lowest-die"),
        (LAME | {"call": "legs"}, {}, "deciding-die"),
        (LAME | {"aim": True}, {"missile": "bow", "aim": True}, "lowest-die"),
        ({"aim": True}, {"missile": "bow", "moving": True}, "lowest-die"),
        ({"skill": 9}, {}, "deciding-die"),
    ],
)
def test_shots_aimed_called_hampered_and_on_the_move(shooter, target, ruling):
    table = {"numbers": D6, "rulings": {"moving-wound": ruling, "called-armor": "must-beat"}}
    duel = {"a": ARCHER | shooter, "b": {"armor": "leather", **target}, "approach": "never"}
    assert_same_rounds(duel | table, rounds=2)


@pytest.mark.parametrize(
    ("save", "victim", "temporary"),
    [
        ("wil", {"wil": 14}, "until-rest"),
        ("str", {"str": 7, **LAME}, "until-rest"),
        ("dex", {"dex": 12, **LAME}, "until-rest"),
        ("dex", LAME, "next-round"),
        ("dex", {"wounds": {"legs": 1, "fresh": ["legs"]}}, "next-round"),
        ("dex", {"wounds": {"legs": 2}}, "until-rest"),
    ],
)
@pytest.mark.parametrize("approach", [0, 1])
def test_a_creatures_save(save, victim, temporary, approach):
    rulings = {"temporary": temporary, "hampering": "neither", "moving-wound": "deciding-die"}
    ghoul = GHOUL | {"save": save, "missile": "thrown"}
    duel = {"a": {"armor": "leather", **victim}, "b": ghoul, "approach": approach}
    assert_same_rounds(duel | {"numbers": D6, "rulings": rulings}, rounds=1)


def any_fighter(pick, *, at_range):
    return {
        "skill": pick(range(1, 10)),
        "weapon": pick([each.id for each in STOCK.weapons]),
        "armor": pick([each.id for each in STOCK.armor]),
        "missile": pick([each.id for each in STOCK.missiles]),
        "call": "none" if at_range else pick(["none", *CALLS]),
        "bulk": pick([0, 0, 1]),
        pick(["aim", "aim", "moving"]): pick([True, False]),
        pick(["in_rank", "cramped"]): pick([True, False]),
    }


MIXES = tables(
    STOCK,
    {"limb-hits": range(1, 5), "piercing": (0, 1, 3), "reach-rounds": (1, 2, 3)}
    | {"skill-gap": (1, 3), "reach-dice": (0, 1, 3), "speed-dice": (0, 2)}
    | {f"call-{place}": (0, 2, 5) for place in CALLS[1:]},
    opening=("charge", "engaged", 1, 3, "never"),
    small_chart=(True, False),
)


@pytest.mark.parametrize("seed", range(len(MIXES)))
def test_any_duel_under_every_pair_of_settings(seed):
    (table, opening, small_chart), pick = MIXES[seed], random.Random(seed).choice
    numbers = table["numbers"] | (D6 if small_chart else {"die": 6})
    opening = {"charge": {}, "engaged": {"engaged": True}}.get(opening, {"approach": opening})
    fighters = {side: any_fighter(pick, at_range="approach" in opening) for side in "ab"}
    assert_same_rounds({**fighters, **opening, **table, "numbers": numbers}, seed)


def test_the_worst_of_any_number_of_throws_counts(monkeypatch):
    def thrice(pool, fighter, foe, clash):
        return pool._replace(throws=3) if fighter.skill > foe.skill else pool

    monkeypatch.setattr(melee, "with_disadvantage", thrice)
    duel = {"a": {"name": "Thrice", "skill": 7}, "b": {"name": "Once", "skill": 2}, "numbers": D6}
    assert_same_rounds(duel, rounds=1)


def test_a_save_that_kills():
    asp = GHOUL | {"save": "str", "effect": "die"}
    assert_same_rounds({"a": SWORD, "b": asp, "numbers": D6}, rounds=2)


POWERS = (
    {"name": "Fire", "dice": "1d4+1", "armor": True},
    {"name": "Gas", "dice": "1d3", "save": "dex", "effect": "asleep", "uses": 2},
    {"name": "Howl", "save": "wil", "effect": "afraid", "effect_edge": {"dice": -1, "force": 1}},
    {"name": "Word", "save": "str", "effect": "die"},
)
DRAIN = {"save": "dex", "effect": "drained", "effect_edge": {"dice": -2}}


def any_supplements(pick, *, unfolding):
    edge = {"dice": pick(range(-3, 4)), "force": pick(range(-2, 3))}
    special = {"weapon": pick(["mace", "bow"]), "strikes_as": "magic", "edge": {"dice": 1}}
    found = {
        "edge": edge,
        "hurt_by": pick(["any", "any", "silver", "magic"]),
        "strikes_as": pick([None, "plain", "silver"]),
        "special_weapons": pick([[], [special]]),
    }
    if not unfolding:
        return found
    powers = pick([[], [pick(POWERS)], [pick(POWERS[2:]), POWERS[0]]])
    return found | {"powers": powers, "regenerates": pick([True, False])} | pick([{}, {}, DRAIN])


@pytest.mark.parametrize("seed", range(len(MIXES)))
def test_any_duel_with_edges_traits_and_powers(seed):
    (table, opening, _), pick = MIXES[seed], random.Random(-seed - 1).choice
    opening = {"charge": {}, "engaged": {"engaged": True}}.get(opening, {"approach": opening})
    fighters = {
        side: any_fighter(pick, at_range="approach" in opening)
        | any_supplements(pick, unfolding=seed % 3)
        for side in "ab"
    }
    assert_same_rounds({**fighters, **opening, **table, "numbers": table["numbers"] | D6}, seed)
