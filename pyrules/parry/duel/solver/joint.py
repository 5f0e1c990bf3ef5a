"""The joint solver: both guards at once, from the highest down.

    arriving(position) = Σ over earlier positions of arriving × P(from there to here)
    P(a fall)          = Σ over hits of how often it is tried × P(that fall | its answer)

Within one pair of guards, a loop's circuits say how often each hit is tried.
"""

from collections import defaultdict
from typing import NamedTuple

from pyrules.duel.outcome import Ending, facing
from pyrules.parry.duel.solver.blow import Outcome
from pyrules.parry.duel.solver.defenses import Defenses
from pyrules.parry.duel.solver.loops import Loop, loops_of
from pyrules.parry.duel.solver.turns import opening
from pyrules.work import Progress, Work

_MOMENTS_A_STEP = 2000


class Totals(NamedTuple):
    endings: dict[Ending, float]
    stalemate: float
    mean_rounds: float


class Joint:
    """A `pair` is a's guard × the number of b's guards + b's guard."""

    def __init__(self, defenses: Defenses) -> None:
        self.turns = turns = defenses.turns
        self.strides = len(turns.guards[1]), 1
        self.pairs = len(turns.guards[0]) * len(turns.guards[1])
        self.starts = {
            side: (turns.numbers[opening(turns.duel, side)], chance)
            for side, chance in turns.duel.openers.items()
        }
        self.loops = defenses.choices.loops if defenses.choices else loops_of(turns)
        self._answers = {
            loop: [(*defenses.outcomes(shields, hit), hit.target) for hit in loop.hits]
            for shields, each in self.loops.items()
            for loop in each
        }
        self.reached: dict[Loop, list[int]] = {loop: [] for loop in self._answers}

    def outcomes(self, loop: Loop, pair: int) -> list[Outcome]:
        """Of each of the loop's hits."""
        guards = divmod(pair, self.strides[0])
        return [
            outcomes[guards[1 - target] * stride + guards[target]]
            for outcomes, stride, target in self._answers[loop]
        ]

    def totals(self) -> Work[Totals]:
        """A round opens with its first side's turn, so the two orders of play must be told apart.

        One complex number carries both: the real part when a goes first, the imaginary when b does.
        """
        self._pending: dict[int, dict[int, complex]] = defaultdict(lambda: defaultdict(complex))
        self._fallen: list[dict[str, complex]] = [defaultdict(complex), defaultdict(complex)]
        self._stalemate, self._rounds = 0j, 0.0
        for side, (moment, chance) in self.starts.items():
            self._pending[self.pairs - 1][moment] += chance * (1j if side else 1)
        swept, pairs_a_step = 0, 1 + _MOMENTS_A_STEP // len(self.turns.moments)
        for pair in reversed(range(self.pairs)):
            if pair in self._pending:
                here = self._pending[pair]
                for loop in reversed(
                    self.loops[self.turns.shields(*divmod(pair, self.strides[0]))]
                ):
                    if not here.keys().isdisjoint(loop.actions):
                        self.reached[loop].append(pair)
                        self._pass_through(loop, pair)
                del self._pending[pair]
                swept += 1
                if swept % pairs_a_step == 0:
                    yield Progress(1 - pair / self.pairs)
        endings = {
            Ending(*facing(side, fate, None)): mass.real + mass.imag
            for side, fallen in enumerate(self._fallen)
            for fate, mass in fallen.items()
        }
        return Totals(endings, self._stalemate.real + self._stalemate.imag, self._rounds)

    def _tries(
        self, loop: Loop, here: dict[int, complex], outcomes: list[Outcome]
    ) -> list[complex]:
        """How often each hit lands before a guard changes. Passes to later loops go into `here`."""
        tried = [0j] * (len(loop.hits) + len(loop.exits))
        for moment, begun, passes, hits in reversed(loop.links):
            if mass := here.get(moment):
                self._rounds += mass.real * begun[0] + mass.imag * begun[1]
                for after, chance in passes:
                    here[after] += mass * chance
                for at, chance in hits:
                    tried[at], outcome = mass * chance, outcomes[at]
                    if (
                        outcome.stay
                        and (after := loop.hits[at].afters[outcome.parry[0]]) in loop.actions
                    ):
                        here[after] += tried[at] * outcome.stay
        circuits = loop.circuits(outcomes)
        if not circuits:
            self._stalemate += sum(here.get(start, 0j) for start in loop.returns)
        for start, tries, turns in circuits:
            if mass := here.get(start):
                self._rounds += mass.real * turns[0] + mass.imag * turns[1]
                tried = [so_far + mass * times for so_far, times in zip(tried, tries, strict=True)]
        for (_, after, _), mass in zip(loop.exits, tried[len(loop.hits) :], strict=True):
            here[after] += mass
        return tried

    def _pass_through(self, loop: Loop, pair: int) -> None:
        pending, outcomes = self._pending, self.outcomes(loop, pair)
        tried = self._tries(loop, pending[pair], outcomes)
        for hit, outcome, mass in zip(loop.hits, outcomes, tried, strict=False):
            if mass:
                after, stride = hit.afters[outcome.parry[0]], self.strides[hit.target]
                for loss, chance in outcome.losses:
                    pending[pair - loss * stride][after] += mass * chance
                for fate, chance in outcome.falls:
                    self._fallen[hit.target][fate] += mass * chance
                if outcome.stay and after not in loop.actions:
                    pending[pair][after] += mass * outcome.stay
