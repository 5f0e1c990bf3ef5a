"""What one kind of hit does to its target, for each way of answering it.

    P(shield is sundered) = Σ P(total | dice)                  over totals below `sunder_below`
    P(ending)             = Σ P(total | dice) × taking[total]  over the other totals
    taking[total]         = Σ P(damage | total) × P(ending | HP − damage)

An ending is the HP that the target is left standing with, or a fall. Both chances in the last
line are the engine's own.
"""

from functools import cache
from operator import mul
from typing import NamedTuple

from pyrules.chance.chances import Chances, mapped, plus_die
from pyrules.parry.duel.chances import damage_chances, fate_chances, save_chance
from pyrules.parry.duel.solver.guards import Guards
from pyrules.parry.rules.attack import Attack
from pyrules.parry.rules.death import UNCONSCIOUS
from pyrules.parry.rules.defense import ALWAYS, Parry
from pyrules.parry.rules.ruleset import Ruleset
from pyrules.rules.fates import DEAD, OVERCOME

_FALLS = (DEAD, UNCONSCIOUS, OVERCOME)


class Outcome(NamedTuple):
    """Of a hit met with `parry`.

    `losses` are how far the guard's number drops, each with its chance, and `stay` is the chance
    that it doesn't. `leave` is the rest, summed apart so that a tiny one isn't lost.
    """

    parry: Parry
    losses: list[tuple[int, float]]
    falls: list[tuple[str, float]]
    stay: float
    leave: float


class Blow:
    """A `height` is a place in the target's `hps`.

    Totals above `enough` either can't be rolled or stop all the damage, so they count as `enough`.
    """

    has_answer = True

    def __init__(self, attack: Attack, result: str, guards: Guards, rules: Ruleset) -> None:
        self.guards, self.heights = guards, len(guards.hps)
        self.parry_die = rules.numbers["parry-die"]
        self._attack, self._result, self._rules = attack, result, rules
        self.most_damage = max(self._find_damage(0))
        self.enough = guards.each[-1].dice * self.parry_die
        if self.most_damage < self.enough and not any(self._find_damage(self.most_damage)):
            self.enough = self.most_damage
        self._totals: list[Chances] = [{0: 1.0}]
        self._damage, self._fates = cache(self._find_damage), cache(self._find_fates)
        self.taking, self._outcome = cache(self._find_taking), cache(self._find_outcome)

    def _find_damage(self, total: int) -> Chances:
        return damage_chances(self._attack, self._result, total)

    def _find_fates(self, hp: int) -> dict[str | None, float]:
        weapon = self._attack.weapon
        return fate_chances(
            self.guards.fighter, hp, weapon.felling_save, weapon.effect, self._rules
        )

    def _find_taking(self, height: int) -> list[list[float]]:
        """For each parry total: the chance of each height up to this one, and then of each fall."""
        hp, rows = self.guards.hps[height], []
        for total in range(self.enough + 1):
            row = [0.0] * (height + 1 + len(_FALLS))
            for damage, chance in self._damage(total).items():
                for fate, share in self._fates(hp - damage).items() if damage else [(None, 1.0)]:
                    ending = height + 1 + _FALLS.index(fate) if fate else height - damage
                    row[ending] += chance * share
            rows.append(row)
        return rows

    def _totals_of(self, dice: int) -> Chances:
        while len(self._totals) <= dice:
            totals = plus_die(self._totals[-1], self.parry_die)
            self._totals.append(mapped(totals, lambda total: min(total, self.enough)))
        return self._totals[dice]

    def _find_outcome(self, height: int, dice: int, sunder_below: int) -> Outcome:
        totals, taking = self._totals_of(dice), self.taking(height)
        sunders = sum(chance for total, chance in totals.items() if total < sunder_below)
        taken = {total: chance for total, chance in totals.items() if total >= sunder_below}
        columns = zip(*[taking[total] for total in taken], strict=True)
        endings = [sum(map(mul, taken.values(), column)) for column in columns]
        spent = dice * self.guards.die_step
        losses = dict(enumerate(reversed(endings[: height + 1]), spent))
        losses[spent + self.guards.shield_step] = sunders
        falls = dict(zip(_FALLS, endings[height + 1 :], strict=False))
        # The engine compares the true total, which may be far above `enough`.
        parry = Parry(dice, ALWAYS if sunder_below > self.enough else sunder_below)
        return _outcome(parry, losses, falls)

    def outcome(self, guard: int, dice: int, sunder_below: int) -> Outcome:
        """The same object each time, so that outcomes can be told apart by identity."""
        return self._outcome(guard % self.heights, dice, sunder_below)


class Disarm(Blow):
    """No damage and no choice, only a save."""

    has_answer = False

    def outcome(self, guard: int, dice: int, sunder_below: int) -> Outcome:
        del dice, sunder_below
        holds, shield = save_chance(self.guards.fighter.strength), guard // self.guards.shield_step
        return _outcome(Parry(0), {0: holds, shield * self.guards.shield_step: 1 - holds}, {})


def _outcome(parry: Parry, losses: dict[int, float], falls: dict[str, float]) -> Outcome:
    stay = losses.pop(0, 0.0)
    lost = [(loss, chance) for loss, chance in losses.items() if chance]
    fallen = [(fate, chance) for fate, chance in falls.items() if chance]
    return Outcome(parry, lost, fallen, stay, sum(losses.values()) + sum(falls.values()))
