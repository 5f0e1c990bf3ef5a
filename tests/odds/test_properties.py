"""What holds of every legal scenario, under any rulings."""

import pytest
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st

from pyrules.api import link, odds, read_link, roll_fight
from pyrules.api.operations import perform
from pyrules.duel.outcome import outcomes
from pyrules.parry.duel.odds import joint_totals
from pyrules.parry.duel.solver.defenses import Defenses
from pyrules.parry.duel.solver.lengths import rounds
from pyrules.parry.duel.solver.limits import is_race
from pyrules.parry.duel.solver.race import run_race
from pyrules.reading.fields import Fields
from pyrules.systems import read_scenario
from pyrules.work import finish
from tests.sampling import samples
from tests.scenarios import calls, changed, duels, habits, injury_duels, parry_duels, swapped

ENDS = ("a_wins", "b_wins", "both_fall", "stalemate")
ROUNDING = 1e-9


def seeded(examples):
    return settings(
        max_examples=samples(examples),
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=[HealthCheck.too_slow],
    )


def chances(scenario):
    return odds(scenario, lengths=False)


def assert_as_long(one, other):
    assert (one["mean_rounds"] or 0) == pytest.approx(other["mean_rounds"] or 0, rel=1e-7)


@seeded(50)
@given(duels)
def test_chances_sum_to_one(scenario):
    result = odds(scenario, lengths=True)
    assert all(0 <= result[end] <= 1 for end in ENDS)
    assert sum(result[end] for end in ENDS) == pytest.approx(1, abs=ROUNDING)
    assert sum(bar["chance"] for bar in result["lengths"]) == pytest.approx(1, abs=ROUNDING)
    falls = sum(result["fates"]["a"].values())
    assert falls == pytest.approx(result["b_wins"] + result["both_fall"], abs=ROUNDING)
    assert (result["mean_rounds"] is None) == (result["stalemate"] > 0)


@seeded(50)
@given(duels)
def test_swapping_sides_swaps_the_result(scenario):
    one, other = chances(scenario), chances(swapped(scenario))
    assert one["a_wins"] == pytest.approx(other["b_wins"], abs=ROUNDING)
    assert one["b_wins"] == pytest.approx(other["a_wins"], abs=ROUNDING)
    assert_as_long(one, other)


def score(result):
    return result["a_wins"] + (result["both_fall"] + result["stalemate"]) / 2


@seeded(25)
@given(injury_duels(calls))
def test_the_best_call_never_wins_less_than_a_fixed_one(scenario):
    best = chances(changed(scenario, "a", call="best"))
    assert best["a_wins"] >= chances(scenario)["a_wins"] - ROUNDING


@seeded(15)
@given(injury_duels(calls))
def test_no_fixed_call_beats_the_equilibrium_in_melee(scenario):
    exploited = {**changed(scenario, "b", call="best"), "approach": 0}
    fixed = chances(exploited)
    assume(not fixed["stalemate"])
    assert score(fixed) <= score(chances(changed(exploited, "a", call="best"))) + ROUNDING


@seeded(30)
@given(parry_duels(), habits | st.just("careful"))
def test_the_best_defense_never_does_worse_than_another(scenario, other):
    best = score(chances(changed(scenario, "a", defense="best")))
    assert best >= score(chances(changed(scenario, "a", defense=other))) - ROUNDING


@seeded(40)
@given(parry_duels(habits | st.just("careful")))
def test_the_quick_solver_agrees_with_the_joint_one(scenario):
    _, duel = read_scenario(Fields(scenario))
    assume(is_race(duel))
    totals, solver = finish(joint_totals(Defenses(duel)))
    quick, joint = chances(scenario), outcomes(*totals)
    assert [quick[end] for end in ENDS] == pytest.approx([joint[end] for end in ENDS], abs=ROUNDING)
    assert [quick[end] > 0 for end in ENDS] == [joint[end] > 0 for end in ENDS]
    assert_as_long(quick, joint)
    counted = filter(None, rounds(solver))
    for raced in finish(run_race(duel)).rounds[:4]:
        assert next(counted) == pytest.approx(raced, abs=ROUNDING)


@seeded(100)
@given(duels)
def test_a_link_holds_the_whole_scenario(scenario):
    opened = read_link(link(scenario))
    assert read_scenario(Fields(opened))[1] == read_scenario(Fields(scenario))[1]
    assert link(opened) == link(scenario)


@seeded(15)
@given(duels, st.integers(0, 999))
def test_a_seed_rolls_the_same_fight_again(scenario, seed):
    assert roll_fight(scenario, seed) == roll_fight(scenario, str(seed))


@seeded(25)
@given(duels)
def test_the_coach_picks_the_row_with_the_best_chance(scenario):
    for counsel in finish(perform("duel.coach", {"scenario": scenario, "side": "a"})):
        wins = [float(row[-1].strip("<>%")) for row in counsel["rows"]]
        if scenario["system"] == "parry" or scenario["b"]["call"] != "best":
            assert [wins[pick] for pick in counsel["picks"]] == [max(wins)]
