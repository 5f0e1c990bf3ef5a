"""Which place each fighter calls in each round: a fixed one, or the best.

    payoff(moment, calls) = Σ P(next | moment, calls) × worth(next)
    worth(moment)         = max over a's mixes of calls, min over b's, of the mean payoff

Worth is `a`'s chance of winning. Moments that lead to one another are a stage, and stages are
solved last first. Within one, worth and mixes are improved in turn until neither side would change.
"""

from collections.abc import Iterable
from itertools import product

from pyrules.chance.chain import Chain, stages
from pyrules.chance.zero_sum import Mix, equilibrium, is_stable, only
from pyrules.duel.outcome import Ending
from pyrules.injury.duel.rounds import Moves, Rounds, State
from pyrules.injury.duel.scenario import Duel, Moment
from pyrules.injury.rules.fighter import BEST
from pyrules.injury.rules.wounds import CALLS
from pyrules.work import Progress, Work

# Each pass is a Newton step, so a handful settles any stage.
_PASSES = 60


class Plan:
    def __init__(self, duel: Duel) -> None:
        self.rounds = Rounds(duel)
        a, b = (CALLS if fighter.call == BEST else (fighter.call,) for fighter in duel.fighters)
        self.options: tuple[tuple[str, ...], tuple[str, ...]] = a, b
        self._habits = a[0], b[0]
        self._usual = only(0, len(a)), only(0, len(b))
        self._mixes: dict[Moment, tuple[Mix, Mix]] = {}
        self._worth: dict[State, float] = {}
        # A lone chooser wants a win and nothing less. Two choosers split a draw.
        self._draw = {(True, False): 0.0, (False, True): 1.0}.get((len(a) > 1, len(b) > 1), 0.5)
        self.has_choices = len(a) > 1 or len(b) > 1

    def calls(self, moment: Moment, side: int) -> dict[str, float]:
        """How often this side makes each call."""
        mix = self._mixes.get(moment, self._usual)[side]
        return {call: share for call, share in zip(self.options[side], mix, strict=True) if share}

    def moves(self, state: State) -> Moves:
        if isinstance(state, Ending):
            return []
        if not self.has_choices:
            return self.rounds.moves(state, self._habits)
        return self.mixed_moves(state, self.calls(state, 0), self.calls(state, 1))

    def mixed_moves(self, moment: Moment, by_a: dict[str, float], by_b: dict[str, float]) -> Moves:
        return [
            (target, a_share * b_share * chance)
            for (a_call, a_share), (b_call, b_share) in product(by_a.items(), by_b.items())
            for target, chance in self.rounds.moves(moment, (a_call, b_call))
        ]

    def solve(self, starts: list[Moment]) -> Work[None]:
        states: list[State] = list(starts)
        numbers = {state: number for number, state in enumerate(states)}
        successors = []
        for state in states:
            rows = self._by_calls(state) if isinstance(state, Moment) else []
            targets = dict(move for row in rows for moves in row for move in moves)
            for target in targets:
                if numbers.setdefault(target, len(states)) == len(states):
                    states.append(target)
            successors.append([numbers[target] for target in targets])
            yield Progress(0.0)
        for stage in stages(successors):
            members = [states[number] for number in stage]
            if isinstance(end := members[0], Ending):
                self._worth[end] = {"a_wins": 1.0, "b_wins": 0.0}.get(end.outcome, self._draw)
            else:
                self._settle([each for each in members if isinstance(each, Moment)])
            yield Progress(len(self._worth) / len(states))

    def _by_calls(self, moment: Moment) -> list[list[Moves]]:
        by_a, by_b = self.options
        return [[self.rounds.moves(moment, (one, other)) for other in by_b] for one in by_a]

    def _mean_worth(self, moves: Iterable[tuple[State, float]]) -> float:
        return sum([self._worth[state] * chance for state, chance in moves])

    def _settle(self, stage: list[Moment]) -> None:
        games = {moment: self._by_calls(moment) for moment in stage}
        for _pass in range(_PASSES):
            chain: Chain[State] = Chain(stage, lambda at: self.moves(at) if at in games else ())
            for moment in stage:
                left, forever, _ = chain.flow([(moment, 1.0)])
                self._worth[moment] = self._mean_worth(left.items()) + forever * self._draw
            settled = True
            for moment, rows in games.items():
                payoffs = [list(map(self._mean_worth, row)) for row in rows]
                if not is_stable(payoffs, *self._mixes.get(moment, self._usual)):
                    self._mixes[moment], settled = equilibrium(payoffs), False
            if settled:
                return


def plan_calls(duel: Duel, *also: Moment) -> Work[Plan]:
    plan = Plan(duel)
    if plan.has_choices:
        yield from plan.solve(list(dict.fromkeys((duel.start, *also))))
    return plan
