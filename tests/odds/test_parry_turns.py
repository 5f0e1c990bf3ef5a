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
from pyrules.parry.duel.solver.turns import Moment, opening
from pyrules.parry.fight import procedures
from pyrules.parry.fight.state import gap_between
from pyrules.parry.rules.attack import after_parry
from pyrules.parry.system import SYSTEM
from pyrules.reading.fields import Fields
from pyrules.systems import read_scenario
from pyrules.work import finish
from tests.macros.changing import run_changed
from tests.odds.enumerating import merged
from tests.odds.test_by_hand import WORKED
from tests.odds.test_properties import seeded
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


def assert_turns_agree(scenario):
    """Along a walk on which the rarest turn is as likely as any."""
    walk = Random(0)
    fight = begun(scenario | {"first": scenario.get("first", "a").replace("toss", "a")})
    roll_attack = merged(procedures.roll_attack)
    take_hit = merged(procedures.take_hit, lambda by, hit, tactic, _: (by, hit, tactic(hit)))
    with patch.multiple(procedures, roll_attack=roll_attack, take_hit=take_hit):
        for _ in range(TURNS_WALKED):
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


@seeded(25)
@given(parry_duels())
def test_a_turn_of_the_engine_is_the_solvers_under_any_rules(scenario):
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


_TRIAL = """
from pyrules.api import odds
from tests.odds.test_parry_turns import assert_sums_agree, assert_turns_agree
duel = {"system": "parry", "a": {"level": 3}, "b": {"max_hp": 9, "level": 0}}
assert_turns_agree(duel)
assert_sums_agree(duel)
print(odds(duel)["a_wins"])
"""


def test_a_rule_that_reads_the_attackers_wounds_is_caught(tmp_path):
    wounded = "penalty=4 * (attacker.guard.hp < attacker.max_hp) + sum("
    change = "pyrules/parry/rules/attack.py", "penalty=sum(", wounded
    with pytest.raises(AssertionError, match="assumes it can't, such as HP"):
        run_changed(tmp_path, [change], _TRIAL)


@pytest.mark.parametrize("stopped", ["min(parried, damage // 2)", "parried // 2"])
def test_a_weaker_parry_moves_the_exact_odds_with_the_engine(tmp_path, stopped):
    change = "pyrules/parry/rules/attack.py", "damage - parried", f"damage - {stopped}"
    usual = odds({"system": "parry", "a": {"level": 3}, "b": {"max_hp": 9, "level": 0}})
    assert float(run_changed(tmp_path, [change], _TRIAL)) < usual["a_wins"] - 0.1


_PARRY_OF_8 = """
from tests.parry.test_tracker import GUARD, fight, fighter
game = fight([GUARD], [fighter("Wolf", "weapons/long-sword")], "Foes")
game.give(14, "2 dice", 8)
print(game.next["choice"]["hint"])
"""


def test_a_weaker_parry_leaves_the_table_a_sunder_to_choose(tmp_path):
    change = "pyrules/parry/rules/attack.py", "damage - parried", "damage - parried // 2"
    assert run_changed(tmp_path, [change], _PARRY_OF_8).startswith("0 to 4 damage is coming")
