"""The best answer to every hit, found from the lowest guards up.

    worth(moment) = Σ passes × worth(after) + Σ hits × the best answer's worth

An answer that may leave both guards as they are has a worth that depends on itself. So each pair
of guards is settled by trying some answers, solving the loop, and looking again.
"""

from collections.abc import Callable
from operator import mul

from pyrules.parry.duel.solver.blow import MetHit
from pyrules.parry.duel.solver.decisions import (
    Answer,
    Answers,
    Decision,
    LastingDice,
    ReturningDice,
    Thresholds,
)
from pyrules.parry.duel.solver.loops import Loop, loops_of
from pyrules.parry.duel.solver.turns import Hit, Shields, Turns
from pyrules.work import Progress, Work

# Never falling outweighs any number of turns, and drowns them: the mean is then infinite anyway.
_NEVER_FALLS = 1e200
_DRAW = 0.5
_MOMENTS_A_STEP = 200
# A loop settles in a few looks. Any that still wavers after this many is choosing between ties.
_LOOKS = 100


class Choices:
    """Worth is to the side being hit: to a lone `defender` its survival, else its score."""

    def __init__(
        self,
        turns: Turns,
        deciding: tuple[bool, bool],
        preferred: Callable[[Shields, Hit], Answers],
    ) -> None:
        self.turns, self.loops = turns, loops_of(turns)
        self._hero = turns.defender or 0
        self._pairs = len(turns.guards[0]) * len(turns.guards[1])
        self._scratch = [0.0] * len(turns.moments)
        self._worth: tuple[dict[int, list[float]], ...] = {}, {}
        every_loop = [(shields, loop) for shields, each in self.loops.items() for loop in each]
        for _, loop in every_loop:
            wanted = [(self._hero, after) for _, after, _ in loop.exits]
            wanted += [(hit.target, after) for hit in loop.hits for after in hit.afters]
            for side, after in wanted:
                if after not in self._worth[side]:
                    self._worth[side][after] = [0.0] * self._pairs
        self._decisions = {
            loop: [
                self._decision(hit, loop, preferred(shields, hit), deciding) for hit in loop.hits
            ]
            for shields, loop in every_loop
        }
        self._by_side = {
            loop: [[(at, it) for at, it in enumerate(each) if it.side == side] for side in (0, 1)]
            for loop, each in self._decisions.items()
        }
        self._by_hit = {id(it.hit): it for each in self._decisions.values() for it in each}
        self._kept = {
            loop: [[(at, each[at]) for at in loop.actions if at in each] for each in self._worth]
            for _, loop in every_loop
        }
        # Two hits with one moment and result have different shields, and so never the same pair.
        self._chosen: dict[tuple[int, str], list[MetHit]] = {}
        for hit in turns.hits():
            if (hit.moment, hit.result) not in self._chosen:
                self._chosen[hit.moment, hit.result] = [hit.blow.outcome(0, 0, 0)] * self._pairs

    def _decision(
        self, hit: Hit, loop: Loop, preferred: Answers, deciding: tuple[bool, bool]
    ) -> Decision:
        kind = ReturningDice if hit.blow.guards.dice_return else LastingDice
        decides = deciding[hit.target] and hit.blow.has_answer
        worth, loops = self._worth[hit.target], hit.afters[0] in loop.actions
        return (kind if decides else Decision)(hit, worth, preferred, loops=loops)

    def pair(self, side: int, guards: tuple[int, int]) -> int:
        return guards[1 - side] * len(self.turns.guards[side]) + guards[side]

    def outcomes(self, hit: Hit) -> list[MetHit]:
        """By the target's `pair`."""
        return self._chosen[hit.moment, hit.result]

    def decision(self, hit: Hit) -> Decision:
        return self._by_hit[id(hit)]

    def solve(self) -> Work[None]:
        turns = self.turns
        a, b = turns.guards
        # While the sides close, a guard that nothing can have touched stays as it was at first.
        on_a, on_b = (turns.exposed(side) if turns.defender is None else None for side in (0, 1))
        live = {
            (shields, a_whole, b_whole): [
                (loop, [(at, self.outcomes(hit), hit.target) for at, hit in enumerate(loop.hits)])
                for loop in each
                if (a_whole or on_a is None or not on_a.isdisjoint(loop.actions))
                and (b_whole or on_b is None or not on_b.isdisjoint(loop.actions))
            ]
            for shields, each in self.loops.items()
            for a_whole in (False, True)
            for b_whole in (False, True)
        }
        a_count, b_count = len(a), len(b)
        pairs_a_step = 1 + _MOMENTS_A_STEP // len(turns.moments)
        for pair in range(self._pairs):
            guards = on_a_side, on_b_side = divmod(pair, b_count)
            pairs = on_b_side * a_count + on_a_side, pair
            whole = on_a_side == a.first, on_b_side == b.first
            for loop, chosen in live[turns.shields(*guards), *whole]:
                answers = self._settle(loop, pairs, guards)
                for at, into, target in chosen:
                    into[pairs[target]] = answers[at][0]
            if pair % pairs_a_step == 0:
                yield Progress(pair / self._pairs)

    def _settle(self, loop: Loop, pairs: tuple[int, int], guards: tuple[int, int]) -> list[Answer]:
        decisions = self._decisions[loop]
        answers = [it.first(pairs[it.side], guards[it.side]) for it in decisions]
        self._value(loop, pairs, answers)
        for _ in range(_LOOKS):
            # One side settles fully before the other looks again, so they can't chase each other.
            changed = False
            seen: Thresholds = {}
            for side, own in enumerate(self._by_side[loop]):
                pair, guard = pairs[side], guards[side]
                for at, decision in own:
                    answer = decision.better(pair, guard, answers[at], seen)
                    if answer is not answers[at]:
                        answers[at], changed = answer, True
                if changed:
                    break
            else:
                break
            self._value(loop, pairs, answers)
        return answers

    def _value(self, loop: Loop, pairs: tuple[int, int], answers: list[Answer]) -> None:
        hero, alone, values = self._hero, self.turns.defender is not None, self._scratch
        outcomes, gains = [it[0] for it in answers], [it[1] for it in answers]
        for at, it in self._by_side[loop][1 - hero]:
            gains[at] = (outcomes[at].leave if it.loops else 1.0) - gains[at]
        for _, after, _ in loop.exits:
            values[after] = self._worth[hero][after][pairs[hero]]
            gains.append(values[after])
        if loop.returns:
            circuits = loop.circuits(outcomes)
            for start, tries, turns in circuits:
                values[start] = sum(map(mul, tries, gains)) + alone * turns[1 - hero]
            for start in () if circuits else loop.returns:
                values[start] = _NEVER_FALLS if alone else _DRAW
        for moment, begun, passes, hits in loop.links:
            value = 1.0 if alone and begun[1 - hero] else 0.0
            for after, chance in passes:
                value += chance * values[after]
            for at, chance in hits:
                outcome, gain = outcomes[at], gains[at]
                if (
                    outcome.stay
                    and (after := loop.hits[at].afters[outcome.parry[0]]) in loop.actions
                ):
                    gain += outcome.stay * values[after]
                value += chance * gain
            values[moment] = value
        kept = self._kept[loop]
        for moment, worth in kept[hero]:
            worth[pairs[hero]] = values[moment]
        for moment, worth in kept[1 - hero]:
            worth[pairs[1 - hero]] = max(0.0, 1.0 - values[moment])
