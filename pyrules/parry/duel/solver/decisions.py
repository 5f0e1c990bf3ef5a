"""How best to meet one kind of hit, given what every later position is worth to its target.

More HP and more dice are never worse, and nor is a higher parry. So sundering is right below some
parry total and wrong above it, and no answer is worth more than the dice that it leaves.

A `pair` is the foe's guard × the number of the target's guards + the target's guard.
"""

from operator import mul
from typing import NamedTuple

from pyrules.parry.duel.solver.blow import Blow, MetHit
from pyrules.parry.duel.solver.turns import Hit

# An answer replaces the one preferred only when it is better by more than rounding. One side's
# score is 1 less the other's, so near 0 its rounding is a fixed amount, not a share.
_CLEARLY = 1 + 1e-12
_ROUNDING = 1e-14

Answer = tuple[MetHit, float]
"""With the worth that it gains in the cases where the guard changes or the loop is left."""

Thresholds = dict[tuple[Blow, int, int], int]
"""Those found in one look, by blow, moment after and first guess. A routine's hits share many."""


class Answers(NamedTuple):
    """To one kind of hit: each answer, and the total to sunder below with these dice left."""

    outcomes: list[MetHit]
    thresholds: bytearray


class Decision:
    """For a hit whose answer is fixed: the `preferred` one, which goes by the target's guard."""

    def __init__(
        self, hit: Hit, worth: dict[int, list[float]], preferred: Answers, *, loops: bool
    ) -> None:
        self.hit, self.blow, self.preferred, self.loops = hit, hit.blow, preferred, loops
        self.side = hit.target
        self.worths = [worth[after] for after in hit.afters]
        self.guards = guards = hit.blow.guards
        self.heights, self.die_step = len(guards.hps), guards.die_step
        self.shield_step = guards.shield_step

    def weigh(self, pair: int, outcome: MetHit) -> Answer:
        worth = self.worths[outcome.parry[0]]
        gain = 0.0 if self.loops else outcome.stay * worth[pair]
        for loss, chance in outcome.losses:
            gain += chance * worth[pair - loss]
        return outcome, gain

    def worth(self, pair: int, outcome: MetHit) -> float:
        """In all, once this pair is solved."""
        staying = self.loops * outcome.stay * self.worths[outcome.parry[0]][pair]
        return self.weigh(pair, outcome)[1] + staying

    def rolling(self, pair: int, guard: int, dice: int) -> MetHit:
        """With this many dice, and a sunder after them wherever that is right."""
        below = 0
        if self.guards.each[guard].sunders:
            start = self.preferred.outcomes[guard].parry.sunder_below
            below = self.threshold(self.worths[dice], pair, guard, start)
        return self.blow.outcome(guard, dice, below)

    def first(self, pair: int, guard: int) -> Answer:
        """The answer to try first, before this pair's own worth is known."""
        return self.weigh(pair, self.preferred.outcomes[guard])

    def better(self, pair: int, guard: int, answer: Answer, seen: Thresholds) -> Answer:
        """Given this pair's worth with `answer`. The same object if that can't be bettered."""
        del pair, guard, seen
        return answer

    def threshold(self, worth: list[float], pair: int, guard: int, start: int) -> int:
        height = guard % self.heights
        by_parry, row = self.blow.by_parry(height), worth[pair - height : pair + 1]
        sundering, below, totals = worth[pair - self.shield_step], start, len(by_parry)
        while (
            below < totals
            and sundering > sum(map(mul, by_parry[below], row)) * _CLEARLY + _ROUNDING
        ):
            below += 1
        if below == start:
            bar = sundering * _CLEARLY + _ROUNDING
            while below and sum(map(mul, by_parry[below - 1], row)) > bar:
                below -= 1
        return below


Spendings = list[tuple[int, int, dict[int, MetHit]]]


class Options(NamedTuple):
    """With one guard. `spendings` are the dice worth trying, the preferred number first, each with
    how far that lowers the guard and its outcomes by the total to sunder below."""

    liked: int
    spendings: Spendings
    sunder_step: int
    height: int
    unparried: list[float]


class LastingDice(Decision):
    """Spending a die leads to a lower guard, whose worth is known. Only holding back can loop."""

    def __init__(
        self, hit: Hit, worth: dict[int, list[float]], preferred: Answers, *, loops: bool
    ) -> None:
        super().__init__(hit, worth, preferred, loops=loops)
        self.thresholds = bytearray(len(self.worths[0]))
        self._options: dict[int, Options] = {}
        self._spendings: dict[tuple[int, int, int], Spendings] = {}
        self._spending: Answer | None = None
        self._spent_last = False

    def _options_with(self, guard: int) -> Options:
        blow, height, left = self.blow, guard % self.heights, self.guards.each[guard]
        liked = self.preferred.outcomes[guard].parry.dice
        key = height, liked, min(left.dice, blow.enough)
        if key not in self._spendings:
            tried, known = dict.fromkeys((liked, *range(key[2] + 1))), blow.known[height]
            self._spendings[key] = [(n, n * self.die_step, known[n]) for n in tried if n]
        spendings = self._spendings[key]
        step = self.shield_step * left.can_sunder
        self._options[guard] = Options(liked, spendings, step, height, blow.by_parry(height)[0])
        return self._options[guard]

    def rolling(self, pair: int, guard: int, dice: int) -> MetHit:
        return self.blow.outcome(guard, dice, self.thresholds[pair - dice * self.die_step])

    def first(self, pair: int, guard: int) -> Answer:
        liked, spendings, sunder_step, _, _ = self._options.get(guard) or self._options_with(guard)
        thresholds, worth = self.thresholds, self.worths[0]
        thresholds[pair] = self.preferred.thresholds[guard]
        best, bar = None, -1.0
        for dice, step, known in spendings:
            spent = pair - step
            if worth[spent] <= bar and dice > liked and worth[spent - sunder_step] <= bar:
                break
            outcome = known.get(thresholds[spent]) or self.rolling(pair, guard, dice)
            gain = 0.0
            for loss, chance in outcome.losses:
                gain += chance * worth[pair - loss]
            if gain > bar:
                best, bar = (outcome, gain), gain * _CLEARLY + _ROUNDING
        self._spending = best
        # The guard just below is usually met the same way, and a right guess saves a look.
        if best and (liked or self._spent_last):
            return best
        return self.weigh(pair, self.blow.outcome(guard, 0, thresholds[pair]))

    def better(self, pair: int, guard: int, answer: Answer, seen: Thresholds) -> Answer:
        del seen
        liked, _, sunder_step, height, unparried = self._options[guard]
        worth, spending, below = self.worths[0], self._spending, 0
        if sunder_step:
            below = self.threshold(worth, pair, guard, self.thresholds[pair])
            self.thresholds[pair] = below
        if spending:
            if below:
                holding = worth[pair - sunder_step]
            else:
                holding = sum(map(mul, unparried, worth[pair - height : pair + 1]))
            if liked and answer is spending:
                self._spent_last = holding <= spending[1] * _CLEARLY + _ROUNDING
            else:
                self._spent_last = spending[1] > holding * _CLEARLY + _ROUNDING
            if self._spent_last:
                return spending
        if answer is not spending and bool(below) == bool(answer[0].parry.sunder_below):
            return answer
        return self.weigh(pair, self.blow.outcome(guard, 0, self.thresholds[pair]))


class ReturningDice(Decision):
    """Dice that return cost nothing, except against the rest of a routine."""

    def better(self, pair: int, guard: int, answer: Answer, seen: Thresholds) -> Answer:
        blow, afters = self.blow, self.hit.afters
        liked, start = self.preferred.outcomes[guard].parry
        most = min(len(afters) - 1, blow.enough)
        sunder_step = self.shield_step * self.guards.each[guard].can_sunder
        best, bar, below = answer[0], -1.0, 0
        for dice in (most,) if afters[0] == afters[-1] else (liked, *range(most + 1)):
            left = self.worths[dice]
            if dice == liked and bar >= 0:
                continue
            if dice > liked and left[pair] <= bar and left[pair - sunder_step] <= bar:
                break
            if sunder_step:
                key = blow, afters[dice], start
                if key not in seen:
                    seen[key] = self.threshold(left, pair, guard, start)
                below = seen[key]
            outcome = blow.outcome(guard, dice, below)
            worth = outcome.stay * left[pair]
            for loss, chance in outcome.losses:
                worth += chance * left[pair - loss]
            if worth > bar:
                best, bar = outcome, worth * _CLEARLY + _ROUNDING
        return answer if best is answer[0] else self.weigh(pair, best)
