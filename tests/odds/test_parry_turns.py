"""The solver is a short cut, proved in two steps. Every roll of one turn of the engine gives the
solver's own moves, and those moves, summed the long way, give the odds."""

from collections import defaultdict
from random import Random
from unittest.mock import patch

import pytest
from hypothesis import given

from pyrules.api import odds
from pyrules.chance.chain import Chain
from pyrules.chance.enumeration import every_way
from pyrules.duel.outcome import SIDES, facing
from pyrules.fight.steps import END
from pyrules.fight.unattended import solved_duel
from pyrules.parry.duel.chances import damage_chances
from pyrules.parry.duel.solver import careful
from pyrules.parry.duel.solver.turns import Moment, opening
from pyrules.parry.fight import procedures
from pyrules.parry.fight.state import gap_between
from pyrules.parry.rules.attack import after_parry
from pyrules.parry.rules.ruleset import STOCK
from pyrules.parry.system import SYSTEM
from pyrules.reading.fields import Fields
from pyrules.systems import read_scenario
from pyrules.work import finish
from tests.odds.enumerating import merged
from tests.odds.mixes import tables
from tests.odds.test_by_hand import WORKED
from tests.odds.test_properties import seeded
from tests.parry.test_tracker import fight as tracked
from tests.parry.test_tracker import fighter
from tests.scenarios import parry_duels

TURNS_WALKED = 8
GUARD = {"level": 2, "con": 16, "weapon": "short-sword", "shield": "medium"}
STING = {"damage": "1d4", "save": "wis", "effect": "sleep"}
CHOSEN = {
    "routine": ({"attacks": ["1d2", "1d2", "1d4"]}, GUARD, {}),
    "dice return after a routine": (
        {"attacks": ["1d4", STING], "level": 0},
        GUARD | {"defense": "best", "wis": 15},
        {"rulings": {"parry-refresh": "round", "after-save": "out"}},
    ),
    "two beasts, apart": (
        {"attacks": [STING, "2"], "reach": 10, "level": 2},
        {"attacks": ["1d3", "1d3"], "defense": {"dice": 1}, "level": 2},
        {"distance": 70, "numbers": {"move": 20}, "rulings": {"parry-refresh": "round"}},
    ),
    "save or die": ({"attacks": ["bite 1d4 (Con save or die)", STING]}, GUARD, {}),
    "throwing": (
        {"reach": 0, "level": 0},
        {"weapon": "knife", "throw": True, "level": 0},
        {"distance": 30},
    ),
    "disarming a basher": (
        {"weapon": "axe", "disarm": True},
        GUARD | {"weapon": "shield", "backup": "knife"},
        {"numbers": {"sunders": 1, "parry-die": 4}},
    ),
    "edges": (
        {"edge": {"hit": 3, "damage": -2}, "conditions": [{"name": "prone", "edge": {"ac": -4}}]},
        GUARD | {"special_weapons": [{"weapon": "short-sword", "edge": {"hit": -9, "damage": 2}}]},
        {},
    ),
    "a silver backup": (
        {"weapon": "axe", "disarm": True, "hurt_by": "silver", "strikes_as": "plain"},
        GUARD
        | {"backup": "knife", "special_weapons": [{"weapon": "knife", "strikes_as": "magic"}]},
        {"distance": 40},
    ),
    "a hook that can't hurt": ({"weapon": "axe", "disarm": True}, GUARD | {"hurt_by": "magic"}, {}),
    "reloading": ({"weapon": "crossbow"}, {"weapon": "improvised", "con": 18}, {"distance": 90}),
}
chosen = pytest.mark.parametrize(
    "scenario",
    [{"system": "parry", "a": a, "b": b, **rest} for a, b, rest in CHOSEN.values()],
    ids=CHOSEN,
)


def begun(scenario):
    return finish(solved_duel(SYSTEM.referee, read_scenario(Fields(scenario))[1]))


def solver_turn(defenses, position):
    """A position is a moment and both guards, or else a side and its fate."""
    turns, ends, pending = defenses.turns, defaultdict(float), [(position, 1.0)]
    for (moment, guards), so_far in pending:
        shields = turns.shields(*guards)
        action = turns.actions[shields][turns.numbers[moment]]
        moves = [(after, guards, chance) for after, chance in action.passes]
        for hit in action.hits:
            outcomes, stride = defenses.outcomes(shields, hit)
            own, other = guards[hit.target], guards[1 - hit.target]
            outcome = outcomes[other * stride + own]
            for loss, chance in (*outcome.losses, (0, outcome.stay)):
                lower = facing(hit.target, own - loss, other)
                moves.append((hit.afters[outcome.parry.dice], lower, hit.chance * chance))
            for fate, chance in outcome.falls:
                ends[SIDES[hit.target], fate] += so_far * hit.chance * chance
        for after, lower, chance in moves:
            if chance and turns.moments[after].attacks_made:
                pending.append(((turns.moments[after], lower), so_far * chance))
            elif chance:
                ends[turns.moments[after], lower] += so_far * chance
    return ends


def position_of(fight):
    turns, pair = fight.tactics.turns, list(fight.members.values())
    for member in pair:
        if not member.stands:
            return member.side, member.status.replace("unconscious", "disabled")
    gap = None if turns.duel.distance is None else gap_between(*pair)
    stances = tuple(member.fighter.stance for member in pair)
    guards = (each.number(it.fighter.guard) for each, it in zip(turns.guards, pair, strict=True))
    return Moment(SIDES.index(fight.scene.turn), stances, gap), tuple(guards)


def one_turn(fight):
    referee = SYSTEM.referee
    *steps, end = referee.steps(fight := referee.with_targets(fight))
    assert end == END
    for step in (*steps, end):
        fight = yield from referee.perform(fight, step)
    return fight


def assert_turns_agree(scenario, turns=TURNS_WALKED):
    """Along a walk on which the rarest turn is as likely as any."""
    walk = Random(0)
    fight = begun(scenario | {"first": scenario.get("first", "a").replace("toss", "a")})
    roll_attack = merged(procedures.roll_attack)
    take_hit = merged(procedures.take_hit, lambda by, hit, tactic, _: (by, hit, tactic(hit)))
    with patch.multiple(procedures, roll_attack=roll_attack, take_hit=take_hit):
        for _ in range(turns):
            played, fights = defaultdict(float), {}
            for after, chance in every_way(lambda fight=fight: one_turn(fight)):
                played[position_of(after)] += chance
                fights[position_of(after)] = after
            solved = solver_turn(fight.tactics, position_of(fight))
            assert played == pytest.approx(solved, rel=0, abs=1e-12), (
                "The engine and the exact odds differ. Does a rule read something that the solver "
                "assumes it can't, such as HP? See pyrules/parry/rules/armed.py."
            )
            fight = walk.choice([each for each in fights.values() if not each.is_decided])


def assert_sums_agree(scenario):
    defenses, result = begun(scenario).tactics, odds(scenario, lengths=True)
    duel, guards = defenses.duel, tuple(each.first for each in defenses.turns.guards)
    starts = [((opening(duel, side), guards), share) for side, share in duel.openers.items()]
    chain = Chain(
        [start for start, _ in starts],
        lambda at: () if at[0] in SIDES else solver_turn(defenses, at).items(),
    )
    flow = chain.flow(starts)
    fates = {(side, fate): it for side in SIDES for fate, it in result["fates"][side].items() if it}
    assert fates == pytest.approx(flow.endings, abs=1e-10)
    assert result["stalemate"] == pytest.approx(flow.forever, abs=1e-10)
    bar, turns = result["lengths"][0], chain.run(starts)
    ended = sum(sum(next(turns).endings.values()) for _ in range(2 * (bar["to"] or 0)))
    assert bar["chance"] == pytest.approx(ended if bar["to"] else 1, abs=1e-10)


@chosen
def test_a_turn_of_the_engine_is_the_solvers_and_sums_to_the_odds(scenario):
    assert_turns_agree(scenario)
    assert_sums_agree(scenario)


@pytest.mark.parametrize("name", [name for name in WORKED if WORKED[name][0]["system"] == "parry"])
def test_the_engine_plays_the_duels_worked_by_hand_as_the_solver_does(name):
    assert_turns_agree(WORKED[name][0])


MIXES = tables(
    STOCK,
    {it.id: (it.allowed[0], it.default, it.allowed[3]) for it in STOCK.house_numbers},
    duel=list(CHOSEN),
    defense=("careful", "best", "first", "last"),
)


@pytest.mark.parametrize(("table", "duel", "defense"), MIXES)
def test_a_turn_of_the_engine_is_the_solvers_under_every_pair_of_settings(table, duel, defense):
    a, b, rest = CHOSEN[duel]
    defense = {"dice": 2, "sunder": defense} if defense in {"first", "last"} else defense
    b = b | {"defense": defense, "level": 1}
    assert_turns_agree({"system": "parry", "a": a, "b": b, **rest, **table}, turns=4)


@seeded(15)
@given(parry_duels())
def test_a_turn_of_the_engine_is_the_solvers_for_any_fighters(scenario):
    assert_turns_agree(scenario)


@seeded(8)
@given(parry_duels())
def test_the_solvers_turns_sum_to_the_odds_under_any_rules(scenario):
    assert_sums_agree(scenario)


def test_a_higher_parry_never_lets_more_through():
    """The solver relies on this when it sunders below some total, and not above it."""
    for damage in range(40):
        through = [after_parry(damage, parried) for parried in range(80)]
        assert through == sorted(through, reverse=True)


@pytest.fixture
def half_parries(monkeypatch):
    """Parrying stops at most half, so no total is enough, and a high one may not save a shield."""
    monkeypatch.setattr(
        procedures, "after_parry", lambda damage, parried: damage - min(parried, damage // 2)
    )
    monkeypatch.setattr(careful, "_kept", {})
    damage_chances.cache_clear()
    yield
    damage_chances.cache_clear()


@pytest.mark.parametrize("refresh", ["rest", "round"])
def test_the_odds_follow_the_engine_when_no_parry_is_enough(half_parries, refresh):
    duel = {"system": "parry", "a": {"level": 3}, "b": {"level": 3, "shield": "medium"}}
    assert_turns_agree(duel | {"rulings": {"parry-refresh": refresh}})
    assert_sums_agree(duel | {"rulings": {"parry-refresh": refresh}})


def test_the_trackers_advice_follows_the_engine_when_no_parry_is_enough(half_parries):
    """With 4 HP and no death save, a d10 is survived up to 3, or up to 6 on a high parry."""
    guard = fighter("Ana", "weapons/axe", "shields/medium", level=2)
    game = tracked([guard], [fighter("Wolf", "weapons/long-sword")], "Foes")
    game.give(19)
    assert game.next["choice"]["hint"].startswith("1 to 10 damage")
    notes = [option["note"] for option in game.next["choice"]["options"]]
    assert (notes[0], notes[2]) == ("30.0% to stay up", "59.7% to stay up")
    game.give("2 dice", 12)
    assert game.next["choice"]["hint"].startswith("1 to 5 damage is coming")
