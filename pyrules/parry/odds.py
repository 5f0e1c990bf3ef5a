"""Exact odds of a duel."""

from collections.abc import Iterable
from typing import Any

from pyrules.core.duel import CHART_TAIL, length_bars, outcomes
from pyrules.core.work import Json, Progress, Work, share
from pyrules.parry.duel import Duel
from pyrules.parry.solver.defenses import Defenses
from pyrules.parry.solver.race import Race, is_race, run_race
from pyrules.parry.solver.sweep import Sweep, Totals

# Counting rounds for both guards at once is slow, so those charts stop sooner.
JOINT_CHART_ROUNDS = 100


def duel_odds(duel: Duel, *, lengths: bool = True) -> Work[Json]:
    race = (yield from run_race(duel)) if is_race(duel) else Race(None, [])
    totals = race.totals
    rounds: Iterable[tuple[float, float] | None] = race.rounds
    if totals is None:
        totals, sweep = yield from share(joint_totals(duel), 0.0, 0.7 if lengths else 1.0)
        rounds = race.rounds or sweep.rounds()
    result = outcomes(*totals)
    if lengths:
        limit = len(race.rounds) or JOINT_CHART_ROUNDS
        chart = _chart(rounds, totals.stalemate, limit, result)
        result["lengths"] = yield from share(chart, 0.7, 1.0)
    return result


def joint_totals(duel: Duel) -> Work[tuple[Totals, Sweep]]:
    defenses = Defenses(duel)
    yield from share(defenses.solve(), 0.0, 0.8)
    sweep = Sweep(defenses)
    return (yield from share(sweep.totals(), 0.8, 1.0)), sweep


def _chart(
    rounds: Iterable[tuple[float, float] | None], stalemate: float, limit: int, so_far: Json
) -> Work[list[Any]]:
    yield Progress(0.0, dict(so_far))
    ends: list[float] = []
    longer = 1.0
    for counted in rounds:
        if counted is None:
            yield Progress(max(1 - longer, len(ends) / limit))
            continue
        ends.append(counted[0])
        longer = counted[1]
        if longer - stalemate < CHART_TAIL or len(ends) == limit:
            break
    return length_bars(ends, longer)
