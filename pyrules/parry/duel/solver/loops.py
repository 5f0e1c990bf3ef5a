"""Loops of moments, solved once and reused for every pair of guards.

    visits(moment) = (1 at the start) + Σ visits(earlier) × P(on to it, with no guard changed)

Those chances change only with how likely each hit is to leave its target as it was, and few pairs
of guards differ in that.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from pyrules.chance.chain import loop_visits, stages
from pyrules.parry.duel.solver.blow import Outcome
from pyrules.parry.duel.solver.turns import Action, Shields, Turns

_OUT = -1


class Circuit(NamedTuple):
    """From one moment until a guard or the loop changes: how often each way out is tried.

    `tries` follows the loop's `hits`, then its `exits`. `turns` counts each side's turns.
    """

    start: int
    tries: list[float]
    turns: list[float]


class Link(NamedTuple):
    """A moment, the turns that each side begins in it, its passes, and its places in `hits`."""

    moment: int
    turns: tuple[int, int]
    passes: list[tuple[int, float]]
    hits: list[tuple[int, float]]


class Lap(NamedTuple):
    """From one of a loop's `returns` to the next, or out: the chance of each moment on the way."""

    visits: dict[int, float]
    ends: dict[int, float]


class Loop:
    """Moments that lead to one another. `exits` are the passes to later loops.

    Every way round goes through one of the `returns`, so only those need algebra. The other
    moments are the `links`, each listed after all the links that it leads to.
    """

    def __init__(self, turns: Turns, shields: Shields, moments: list[int]) -> None:
        self.actions = actions = {at: turns.actions[shields][at] for at in moments}
        self.hits = [hit for action in actions.values() for hit in action.hits]
        self.exits = [
            (moment, after, chance)
            for moment, action in actions.items()
            for after, chance in action.passes
            if after not in actions
        ]
        self.every_link: dict[int, Link] = {}
        places = count()
        for at, action in actions.items():
            moment = turns.moments[at]
            a, b = (int(moment.mover == side and not moment.attacks_made) for side in (0, 1))
            hits = [(next(places), hit.chance) for hit in action.hits]
            self.every_link[at] = Link(at, (a, b), action.passes, hits)
        start = max(moments, key=lambda at: sum(self.every_link[at].turns))
        order, self.returns = _walk(actions, start)
        self.links = [self.every_link[at] for at in order if at not in self.returns]
        self._circuits: dict[object, list[Circuit]] = {}

    def circuits(self, outcomes: Sequence[Outcome]) -> list[Circuit]:
        """One from each of `returns`, given how each hit is met. None at all if there is no end."""
        if not self.returns:
            return []
        key = tuple([(each.leave, each.parry[0]) if each.stay else 1 for each in outcomes])
        known = self._circuits.get(key)
        if known is None:
            laps = {start: self._lap(start, outcomes) for start in self.returns}
            edges = {start: lap.ends.items() for start, lap in laps.items()}
            runs = {start: loop_visits(edges, {start: 1.0}) for start in laps}
            known = [self._circuit(start, run, laps) for start, run in runs.items() if run]
            self._circuits[key] = known
        return known

    def _lap(self, start: int, outcomes: Sequence[Outcome]) -> Lap:
        visits, ends = {}, defaultdict[int, float](float)
        for moment, _, passes, hits in (self.every_link[start], *reversed(self.links)):
            if mass := 1.0 if moment == start else ends.pop(moment, 0.0):
                visits[moment] = mass
                for after, chance in passes:
                    ends[after] += mass * chance
                for at, chance in hits:
                    outcome = outcomes[at]
                    ends[_OUT] += mass * chance * outcome.leave
                    ends[self.hits[at].afters[outcome.parry.dice]] += mass * chance * outcome.stay
        return Lap(visits, ends)

    def _circuit(self, start: int, run: dict[int, float], laps: dict[int, Lap]) -> Circuit:
        """`run` is how often each lap is begun."""
        visits, a_turns, b_turns = dict.fromkeys(self.actions, 0.0), 0.0, 0.0
        for begun, times in run.items():
            for moment, mass in laps[begun].visits.items():
                a, b = self.every_link[moment].turns
                visits[moment] += times * mass
                a_turns, b_turns = a_turns + times * mass * a, b_turns + times * mass * b
        tries = [visits[hit.moment] * hit.chance for hit in self.hits]
        tries += [visits[moment] * chance for moment, _, chance in self.exits]
        return Circuit(start, tries, [a_turns, b_turns])


def _walk(actions: dict[int, Action], start: int) -> tuple[list[int], list[int]]:
    """Depth first: the moments in the order they are finished, and those that are come back to."""
    finished: dict[int, None] = {}
    returns: dict[int, None] = {}
    path = {start: iter(actions[start].followers())}
    while path:
        moment = next(reversed(path))
        for after in path[moment]:
            if after in path:
                returns[after] = None
            elif after in actions and after not in finished:
                path[after] = iter(actions[after].followers())
                break
        else:
            finished[path.popitem()[0]] = None
    return list(finished), list(returns)


def loops_of(turns: Turns) -> dict[Shields, list[Loop]]:
    """Each list runs from the last loop to the first."""
    return {
        shields: [Loop(turns, shields, part) for part in stages([it.followers() for it in actions])]
        for shields, actions in turns.actions.items()
    }
