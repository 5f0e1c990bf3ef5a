"""How long a duel lasts when both guards matter at once.

The chance that both still stand after n turns from a position is a weighted sum of the chances
for n − 1 turns. A side's sums are all worked out at once, by Python's own quick loops.
"""

from collections import defaultdict
from collections.abc import Callable, Generator, Iterator
from functools import partial, reduce
from operator import add, itemgetter, mul
from typing import NamedTuple

from pyrules.parry.duel.solver.blow import Outcome
from pyrules.parry.duel.solver.joint import Joint
from pyrules.parry.duel.solver.turns import Action

_PAIRS_A_STEP = 500


class SumKind(NamedTuple):
    """Of a sum. The last attack of a routine sorts first, since the others lead to it."""

    mover: int
    minus_attacks_made: int
    terms: int


class Sums(NamedTuple):
    """Those of one `SumKind`. A position is moment × pairs + pair."""

    positions: list[int]
    followers: list[int]
    chances: list[complex]


def onward(joint: Joint, action: Action, outcomes: list[Outcome]) -> dict[int, complex]:
    """The chance of each position that can follow, less the present pair."""
    steps: dict[int, complex] = defaultdict(complex)  # Or each product would convert it.
    for after, chance in action.passes:
        steps[after * joint.pairs] += chance
    for hit, outcome in zip(action.hits, outcomes, strict=True):
        after, stride = hit.afters[outcome.parry.dice] * joint.pairs, joint.strides[hit.target]
        for loss, chance in (*outcome.losses, *[(0, outcome.stay)] * bool(outcome.stay)):
            steps[after - loss * stride] += hit.chance * chance
    return steps


def _idle(joint: Joint) -> dict[int, int]:
    """Turns that are only lost, each with the moment after. They need no sums of their own: that
    moment's chances are still those of two turns ago when they are read."""
    idle = {}
    for moment, actions in enumerate(zip(*joint.turns.actions.values(), strict=True)):
        if not actions[0].hits and all(action == actions[0] for action in actions):
            idle[moment] = actions[0].passes[0][0]
    starts = [moment for moment, _ in joint.starts.values()]
    return {at: after for at, after in idle.items() if after not in idle and at not in starts}


def _sums(joint: Joint) -> Generator[None, None, dict[SumKind, Sums]]:
    found: dict[SumKind, Sums] = defaultdict(lambda: Sums([], [], []))
    idle = _idle(joint)
    for loop, pairs in joint.reached.items():
        alike: dict[tuple[int, ...], tuple[Sums, dict[int, complex]]] = {}
        own_hits = [
            (at, [place for place, _ in loop.every_link[at].hits])
            for at in loop.actions
            if at not in idle
        ]
        for count, pair in enumerate(pairs, 1):
            outcomes = joint.outcomes(loop, pair)
            for at, places in own_hits:
                key = at, *[id(outcomes[place]) for place in places]
                if key not in alike:
                    steps = onward(joint, loop.actions[at], [outcomes[place] for place in places])
                    moment = joint.turns.moments[at]
                    alike[key] = (
                        found[SumKind(moment.mover, -moment.attacks_made, len(steps))],
                        steps,
                    )
                (positions, followers, chances), steps = alike[key]
                positions.append(at * joint.pairs + pair)
                followers += [pair + step for step in steps]
                chances += steps.values()
            if count % _PAIRS_A_STEP == 0:
                yield
    return found


def _turn_taker(
    found: dict[SumKind, Sums], places: list[int]
) -> Callable[[int, list[complex]], None]:
    """Gives what adds one turn of a side's to the chances, which it changes in place."""
    layers: dict[tuple[int, int], list[tuple[int, list[complex], itemgetter[tuple[int, ...]]]]] = {}
    firsts: dict[tuple[int, int], int] = {}
    for kind in sorted(found):
        positions, followers, chances = found.pop(kind)
        firsts.setdefault(kind[:2], places[positions[0]])
        # With one place alone, a getter would give a number where a tuple is wanted.
        getter = itemgetter(*map(places.__getitem__, followers), 0)
        layers.setdefault(kind[:2], []).append((kind.terms, chances, getter))

    def take_turn(side: int, standing: list[complex]) -> None:
        for key in (key for key in layers if key[0] == side):
            summed: list[complex] = []
            for terms, chances, getter in layers[key]:
                # One iterator `terms` times over, so each sum takes the next `terms` products.
                products: Iterator[complex] = map(mul, getter(standing), chances)
                summed += reduce(partial(map, add), [products] * terms)
            standing[firsts[key] : firsts[key] + len(summed)] = summed

    return take_turn


def rounds(joint: Joint) -> Iterator[tuple[float, float] | None]:
    """For each round, the chances that it is the last and that it isn't. None marks a pause.

    The real part is for a going first, so that b has the last turn. The imaginary part is for the
    other order, and runs one turn behind.
    """
    found, pairs = (yield from _sums(joint)), joint.pairs
    places = [0] * (len(joint.turns.moments) * pairs)
    for place, position in enumerate(at for kind in sorted(found) for at in found[kind].positions):
        places[position] = place
    for at, after in _idle(joint).items():
        places[at * pairs : (at + 1) * pairs] = places[after * pairs : (after + 1) * pairs]
    take_turn, standing = _turn_taker(found, places), [1 + 0j] * (max(places) + 1)
    take_turn(1, standing)
    standing, before = [chance + 1j for chance in standing], 1.0
    while True:
        longer = 0.0
        for side in (0, 1):
            take_turn(side, standing)
            if side in joint.starts:
                moment, share = joint.starts[side]
                chance = standing[places[(moment + 1) * pairs - 1]]
                longer += share * (chance.imag if side else chance.real)
            yield None
        yield max(0.0, before - longer), longer
        before = longer
