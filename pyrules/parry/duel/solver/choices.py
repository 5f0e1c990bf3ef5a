"""The best answer to every hit, found from the lowest guards up.

    worth(moment) = Σ P(pass) × worth(after) + Σ P(hit) × the worth of its best answer

An answer that may leave both guards as they are has a worth that depends on itself. So each pair
of guards is settled by guessing the answers, solving the loop, and looking for better ones.

Worth is a side's chance to win, with half for a stalemate. To a lone `defender` it is how many of
the foe's turns they last, so each such turn adds 1.
"""

from collections.abc import Callable
from itertools import product
from operator import mul

from pyrules.parry.duel.solver.blow import Outcome
from pyrules.parry.duel.solver.decisions import Answer, Decision
from pyrules.parry.duel.solver.loops import Loop, loops_of
from pyrules.parry.duel.solver.turns import Hit, Shields, Turns
from pyrules.work import Progress, Work

# Never falling outweighs any number of turns, and drowns them: the mean is then infinite anyway.
_NEVER_FALLS = 1e200
_DRAW = 0.5
_MOMENTS_A_STEP = 200
# A loop settles in a few looks. Any that still wavers after this many is choosing between ties.
_LOOKS = 100

BySide = tuple[int, int]


class Choices:
    """Loops are solved for the `hero`'s worth, and the other side's is 1 less that."""

    def __init__(
        self,
        turns: Turns,
        choosing: tuple[bool, bool],
        preferred: Callable[[Shields, Hit], list[Outcome]],
    ) -> None:
        self.turns, self.loops = turns, loops_of(turns)
        self._hero = turns.defender or 0
        pairs = len(turns.guards[0]) * len(turns.guards[1])
        every_loop = [(shields, loop) for shields, each in self.loops.items() for loop in each]
        # Only the moments that another pair or loop leads to need their worth kept.
        kept = {(hit.target, after) for hit in turns.hits() for after in hit.afters}
        kept |= {(self._hero, after) for _, loop in every_loop for _, after, _ in loop.exits}
        self._worth = [{at: [0.0] * pairs for its, at in kept if its == side} for side in (0, 1)]
        self._values = [0.0] * len(turns.moments)
        self._decisions = {
            loop: [
                Decision(
                    hit,
                    self._worth[hit.target],
                    preferred(shields, hit),
                    loops=hit.afters[0] in loop.actions,
                    chooses=choosing[hit.target] and hit.blow.has_answer,
                )
                for hit in loop.hits
            ]
            for shields, loop in every_loop
        }
        self._kept = {
            loop: [[(at, each[at]) for at in loop.actions if at in each] for each in self._worth]
            for _, loop in every_loop
        }
        # Two hits with one moment and result have different shields, and so never the same pair.
        unmet = {(hit.moment, hit.result): hit.blow.outcome(0, 0, 0) for hit in turns.hits()}
        self._chosen = {key: [outcome] * pairs for key, outcome in unmet.items()}

    def pair(self, side: int, guards: BySide) -> int:
        return guards[1 - side] * len(self.turns.guards[side]) + guards[side]

    def outcomes(self, hit: Hit) -> list[Outcome]:
        """By the target's `pair`."""
        return self._chosen[hit.moment, hit.result]

    def decision(self, hit: Hit) -> Decision:
        return next(it for each in self._decisions.values() for it in each if it.hit is hit)

    def solve(self) -> Work[None]:
        turns, (a, b) = self.turns, self.turns.guards
        # While the sides close, a guard that nothing can have touched stays as it was at first.
        a_untouched, b_untouched = (self._before_any_hit(side) for side in (0, 1))
        pairs_a_step = 1 + _MOMENTS_A_STEP // len(turns.moments)
        for done, (a_guard, b_guard) in enumerate(product(range(len(a)), range(len(b)))):
            guards = a_guard, b_guard
            pairs = self.pair(0, guards), self.pair(1, guards)
            for loop in self.loops[turns.shields(*guards)]:
                if (a_guard == a.first or loop not in a_untouched) and (
                    b_guard == b.first or loop not in b_untouched
                ):
                    self._settle(loop, pairs, guards)
            if done % pairs_a_step == 0:
                yield Progress(done / len(a) / len(b))

    def _before_any_hit(self, side: int) -> set[Loop]:
        if self.turns.defender is not None:
            return set()
        exposed = self.turns.exposed(side)
        return {loop for loop in self._decisions if exposed.isdisjoint(loop.actions)}

    def _settle(self, loop: Loop, pairs: BySide, guards: BySide) -> None:
        decisions = self._decisions[loop]
        answers = [it.guess(pairs[it.side], guards[it.side]) for it in decisions]
        for _ in range(_LOOKS):
            self._solve_loop(loop, pairs, answers)
            # One side settles fully before the other looks again, so they can't chase each other.
            if not any(self._improve(loop, side, pairs, guards, answers) for side in (0, 1)):
                break
        for hit, (outcome, _) in zip(loop.hits, answers, strict=True):
            self._chosen[hit.moment, hit.result][pairs[hit.target]] = outcome

    def _improve(
        self, loop: Loop, side: int, pairs: BySide, guards: BySide, answers: list[Answer]
    ) -> bool:
        changed = False
        for at, decision in enumerate(self._decisions[loop]):
            if decision.side == side:
                best = decision.best(pairs[side], guards[side])
                if best[0] is not answers[at][0]:
                    answers[at], changed = best, True
        return changed

    def _solve_loop(self, loop: Loop, pairs: BySide, answers: list[Answer]) -> None:
        """The worth of its moments, with these answers."""
        hero, values, decisions = self._hero, self._values, self._decisions[loop]
        alone = self.turns.defender is not None
        outcomes = [outcome for outcome, _ in answers]
        gains = [
            gain if it.side == hero else (outcome.leave if it.loops else 1.0) - gain
            for it, (outcome, gain) in zip(decisions, answers, strict=True)
        ]
        for _, after, _ in loop.exits:
            values[after] = self._worth[hero][after][pairs[hero]]
            gains.append(values[after])
        for start in loop.returns:
            values[start] = _NEVER_FALLS if alone else _DRAW
        for start, tries, turns in loop.circuits(outcomes):
            values[start] = sum(map(mul, tries, gains)) + (turns[1 - hero] if alone else 0)
        for moment, turns_begun, passes, hits in loop.links:
            value: float = turns_begun[1 - hero] if alone else 0
            for after, chance in passes:
                value += chance * values[after]
            for at, chance in hits:
                value += chance * gains[at]
                if (outcome := outcomes[at]).stay and decisions[at].loops:
                    value += (
                        chance * outcome.stay * values[loop.hits[at].afters[outcome.parry.dice]]
                    )
            values[moment] = value
        for moment, worth in self._kept[loop][hero]:
            worth[pairs[hero]] = values[moment]
        for moment, worth in self._kept[loop][1 - hero]:
            worth[pairs[1 - hero]] = max(0.0, 1.0 - values[moment])
