"""How long a duel lasts when both guards matter at once.

    standing(position, n turns) = Σ P(next position) × standing(next position, n − 1 turns)

That is the chance that nobody has fallen yet. A position is moment × pairs + pair.
"""

from collections import defaultdict
from collections.abc import Generator, Iterator
from typing import NamedTuple

from pyrules.parry.duel.solver.blow import Outcome
from pyrules.parry.duel.solver.joint import Joint
from pyrules.parry.duel.solver.turns import Action

_PAIRS_A_STEP = 500


class Alike(NamedTuple):
    """Positions of one moment whose hits are met alike. A step leads from each to a next one."""

    moment: int
    steps: list[tuple[int, complex]]
    positions: list[int]


def _alike(joint: Joint, moment: int, action: Action, outcomes: list[Outcome]) -> Alike:
    steps: dict[int, complex] = defaultdict(complex)
    for after, chance in action.passes:
        steps[(after - moment) * joint.pairs] += chance
    for hit, outcome in zip(action.hits, outcomes, strict=True):
        onward = (hit.afters[outcome.parry.dice] - moment) * joint.pairs
        for loss, chance in (*outcome.losses, (0, outcome.stay)):
            steps[onward - loss * joint.strides[hit.target]] += hit.chance * chance
    return Alike(moment, [(step, chance) for step, chance in steps.items() if chance], [])


def _by_mover(joint: Joint) -> Generator[None, None, list[list[Alike]]]:
    """The last attack of a routine comes first, since the others lead to it within the turn."""
    found: dict[object, Alike] = {}
    for loop, pairs in joint.reached.items():
        for count, pair in enumerate(pairs, 1):
            outcomes = joint.outcomes(loop, pair)
            for moment, link in loop.every_link.items():
                own = [outcomes[at] for at, _ in link.hits]
                if (key := (loop, moment, *map(id, own))) not in found:
                    found[key] = _alike(joint, moment, loop.actions[moment], own)
                found[key].positions.append(moment * joint.pairs + pair)
            if count % _PAIRS_A_STEP == 0:
                yield
    moments = joint.turns.moments
    ordered = sorted(found.values(), key=lambda it: -moments[it.moment].attacks_made)
    return [[it for it in ordered if moments[it.moment].mover == side] for side in (0, 1)]


def _add_turn(movers: list[Alike], standing: list[complex]) -> None:
    for _, steps, positions in movers:
        for position in positions:
            total = 0j
            for step, chance in steps:
                total += chance * standing[position + step]
            standing[position] = total


def rounds(joint: Joint) -> Iterator[tuple[float, float] | None]:
    """For each round, the chances that it is the last and that it isn't. None marks a pause.

    The real part is for a going first, so that b has the last turn. The imaginary part is for the
    other order, and runs one turn behind.
    """
    by_mover = yield from _by_mover(joint)
    standing, before = [1 + 1j] * (len(joint.turns.moments) * joint.pairs), 1.0
    _add_turn(by_mover[1], standing)
    for position in (position for each in by_mover[1] for position in each.positions):
        standing[position] = standing[position].real + 1j
    while True:
        longer = 0.0
        for side in (0, 1):
            _add_turn(by_mover[side], standing)
            if side in joint.starts:
                moment, share = joint.starts[side]
                chance = standing[(moment + 1) * joint.pairs - 1]
                longer += share * (chance.imag if side else chance.real)
            yield None
        yield max(0.0, before - longer), longer
        before = longer
