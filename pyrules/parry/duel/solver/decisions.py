"""How best to meet one kind of hit, given what every position is worth to its target.

    worth(hit)  = max over dice of  Σ P(total | dice) × max(sundering, taking(total))
    sundering   = worth[the guard less the dice and a sunder]
    taking(t)   = Σ P(HP left | t) × worth[the guard less the dice, with that HP]

A higher parry is never worse, so sundering wins below some total: the *threshold*. Nor are more HP
or more dice, so no answer is worth more than the dice that it leaves. Both facts only shorten the
search: whichever answer is chosen, its odds are exact.

A `pair` is the foe's guard × the number of the target's guards + the target's guard.
"""

from operator import mul

from pyrules.parry.duel.solver.blow import Outcome
from pyrules.parry.duel.solver.turns import Hit
from pyrules.parry.rules.defense import ALWAYS

# An answer replaces an earlier one only when it is better by more than rounding. One side's
# score is 1 less the other's, so near 0 its rounding is a fixed amount, not a share.
_CLEARLY = 1 + 1e-12
_ROUNDING = 1e-14

Answer = tuple[Outcome, float]
"""With its *gain*: the part of its worth that comes from positions already solved."""


class Decision:
    """`preferred` goes by the target's guard. It wins every tie, and all else unless one `chooses`.

    `worth` goes by moment and then by pair. A hit that `loops` may lead back to where it began.
    """

    def __init__(
        self,
        hit: Hit,
        worth: dict[int, list[float]],
        preferred: list[Outcome],
        *,
        loops: bool,
        chooses: bool,
    ) -> None:
        self.hit, self.blow, self.guards = hit, hit.blow, hit.blow.guards
        self.side, self.loops, self._chooses = hit.target, loops, chooses
        self._preferred = preferred
        self._worth_after = [worth[after] for after in hit.afters]
        self._thresholds = bytearray(len(self._worth_after[0]))
        self._useful_dice = min(len(hit.afters) - 1, hit.blow.enough)
        # Dice that return cost nothing, except against the rest of a routine.
        self._free_dice = range(self._useful_dice + 1 if self.guards.dice_return else 1)
        if hit.afters[0] == hit.afters[-1]:
            self._free_dice = self._free_dice[-1:]
        self._spending: Answer | None = None
        self._spent = False

    def guess(self, pair: int, guard: int) -> Answer:
        """Before this pair's worth is known. Spent dice lead to lower pairs, so are weighed now."""
        preferred = self._usual = self._weighed(pair, self._preferred[guard])
        dice, self._spending = min(self.guards.each[guard].dice, self._useful_dice), None
        if not self._chooses or self.guards.dice_return or not dice:
            return preferred
        if preferred[0].parry.dice:
            self._spending = self._best(pair, guard, preferred, range(1, dice + 1))
            return self._spending
        self._spending = self._best(pair, guard, self.rolling(pair, guard, 1), range(2, dice + 1))
        # The last guard was usually met the same way, and a right guess saves solving again.
        return self._spending if self._spent else preferred

    def best(self, pair: int, guard: int) -> Answer:
        """Given what this pair is worth under the answers tried so far."""
        if not self._chooses:
            return self._usual
        best = self._best(pair, guard, self._usual, self._free_dice)
        if spending := self._spending:
            self._spent = spending[1] > self.worth(pair, best) * _CLEARLY + _ROUNDING
        return spending if spending and self._spent else best

    def _best(self, pair: int, guard: int, best: Answer, options: range) -> Answer:
        bar = self.worth(pair, best) * _CLEARLY + _ROUNDING
        sunder = self.guards.shield_step if self.guards.each[guard].sunders else 0
        for dice in options:
            worth, left = self._worth_after[dice], pair - dice * self.guards.die_step
            if dice and worth[left] <= bar and worth[left - sunder] <= bar:
                break
            answer = self.rolling(pair, guard, dice)
            if (its_worth := self.worth(pair, answer)) > bar:
                best, bar = answer, its_worth * _CLEARLY + _ROUNDING
        return best

    def rolling(self, pair: int, guard: int, dice: int) -> Answer:
        """So many dice, and a sunder after them wherever that is right."""
        left = pair - dice * self.guards.die_step
        if left == pair and self.guards.each[guard].sunders:
            self._thresholds[pair] = self._threshold(pair, self._worth_after[dice])
        below = self._thresholds[left]
        return self._weighed(
            pair, self.blow.outcome(guard, dice, below if dice else below and ALWAYS)
        )

    def _threshold(self, pair: int, worth: list[float]) -> int:
        """The first total at which sundering isn't clearly better. A neighbor's is close."""
        height = pair % self.blow.heights
        taking, by_height = self.blow.taking(height), worth[pair - height : pair + 1]
        bar = (worth[pair - self.guards.shield_step] - _ROUNDING) / _CLEARLY
        start = total = self._thresholds[pair - self.blow.heights]
        while total < len(taking) and sum(map(mul, taking[total], by_height)) < bar:
            total += 1
        while 0 < total <= start and sum(map(mul, taking[total - 1], by_height)) >= bar:
            total -= 1
        return total

    def _weighed(self, pair: int, outcome: Outcome) -> Answer:
        worth = self._worth_after[outcome.parry.dice]
        gain = 0.0 if self.loops else outcome.stay * worth[pair]
        for loss, chance in outcome.losses:
            gain += chance * worth[pair - loss]
        return outcome, gain

    def worth(self, pair: int, answer: Answer) -> float:
        outcome, gain = answer
        if self.loops and outcome.stay:
            return gain + outcome.stay * self._worth_after[outcome.parry.dice][pair]
        return gain
