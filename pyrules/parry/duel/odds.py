"""The odds of a duel, which are exact unless it `unfolds` into too many positions."""

from collections.abc import Iterable

from pyrules.duel.outcome import CHART_TAIL, length_bars, outcomes
from pyrules.parry.duel.scenario import Duel
from pyrules.parry.duel.solver import lengths as joint_lengths
from pyrules.parry.duel.solver.defenses import Defenses
from pyrules.parry.duel.solver.joint import Joint, Totals
from pyrules.parry.duel.solver.limits import is_race, positions
from pyrules.parry.duel.solver.race import Race, run_race
from pyrules.parry.duel.solver.size import is_quick_to_unfold, simplified
from pyrules.rules.fates import DuelOdds, RoundSpan
from pyrules.work import Progress, Work, share

# Counting rounds for both guards at once takes as long as solving the duel. So those charts stop
# sooner, are drawn unasked only for a small duel, and have a limit that keeps memory down.
JOINT_CHART_ROUNDS = 100
QUICK_CHART_POSITIONS = 20_000
CHART_POSITIONS_LIMIT = 2_000_000
# Past this, `best` takes over a second on a phone.
QUICK_BEST_POSITIONS = 10_000
# A race that outlasts its count is handed to the joint solver, so it gets only part of the bar.
_RACED = 0.6
PROVISIONAL = "Odds with careful defense, while the best defense is worked out"


def duel_odds(duel: Duel, *, lengths: bool | None = None) -> Work[DuelOdds]:
    """With `lengths` None, the chart is drawn only if that is quick."""
    if duel.unfolds:
        return (yield from _played_out(simplified(duel), lengths=lengths))
    race = (yield from share(run_race(duel), 0.0, _RACED)) if is_race(duel) else Race(None, [])
    totals, solved = race.totals, 0.5 if lengths and not race.rounds else 0.9
    rounds: Iterable[tuple[float, float] | None] | None = race.rounds or None
    if totals is None:
        defenses = Defenses(duel)
        yield from _careful_first(defenses)
        begun = _RACED if race.rounds else 0.0
        totals, joint = yield from share(joint_totals(defenses), begun, solved)
        most = CHART_POSITIONS_LIMIT if lengths else QUICK_CHART_POSITIONS
        if rounds is None and joint.pairs * len(joint.turns.moments) <= most:
            rounds = joint_lengths.rounds(joint)
    result = outcomes(*totals)
    if rounds is not None and lengths is not False:
        if not race.rounds:  # A race has counted its rounds already, so its chart takes no time.
            yield Progress(solved, dict(result))
        chart = _chart(rounds, totals.stalemate, len(race.rounds) or JOINT_CHART_ROUNDS)
        result["lengths"] = yield from share(chart, solved, 1.0)
    return result


def _played_out(duel: Duel, *, lengths: bool | None) -> Work[DuelOdds]:
    """Exactly where that is quick, and otherwise by simulation."""
    from pyrules.fight.estimating import simulated_odds
    from pyrules.parry.duel.solver.unfolding import unfolded_odds
    from pyrules.parry.fight import referee

    if is_quick_to_unfold(duel):
        return unfolded_odds(duel, lengths=lengths)
    return simulated_odds(referee, duel)


def _careful_first(defenses: Defenses) -> Work[None]:
    """`careful` is seldom a point from `best`, so it stands in while a slow duel is solved."""
    duel, careful = defenses.duel, defenses.duel.careful
    if careful != duel and positions(defenses.turns) > QUICK_BEST_POSITIONS:
        odds = yield from share(duel_odds(careful, lengths=False), 0.0, 0.0)
        yield Progress(0.0, odds | {"provisional": PROVISIONAL})


def joint_totals(defenses: Defenses) -> Work[tuple[Totals, Joint]]:
    solved = 0.8 if any(defenses.choosing) else 0.05
    yield from share(defenses.solve(), 0.0, solved)
    joint = Joint(defenses)
    return (yield from share(joint.totals(), solved, 1.0)), joint


def _chart(
    rounds: Iterable[tuple[float, float] | None], stalemate: float, limit: int
) -> Work[list[RoundSpan]]:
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
