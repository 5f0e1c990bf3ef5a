"""What one kind of hit does to its target, for each way of answering it."""

from collections import defaultdict
from functools import cache, lru_cache, partial
from operator import mul
from typing import NamedTuple

from pyrules.chance.chances import Chances, mapped, plus_die, total
from pyrules.parry.duel.solver.guards import Guards
from pyrules.parry.rules.attack import (
    CRITICAL,
    FUMBLE,
    HIT,
    MISS,
    Attack,
    after_armor,
    after_parry,
    attack_result,
    damage_dice,
    needs_second_roll,
    save_called_for,
)
from pyrules.parry.rules.death import UNCONSCIOUS, fate_at
from pyrules.parry.rules.defense import Parry
from pyrules.parry.rules.ruleset import Ruleset
from pyrules.parry.rules.stats import D20, saves
from pyrules.rules.fates import DEAD, OVERCOME, failing

FALLS = (DEAD, UNCONSCIOUS, OVERCOME)
_FACES = range(1, D20 + 1)
_ATTACKS_KEPT = 256


@lru_cache(maxsize=_ATTACKS_KEPT)
def result_chances(attack: Attack, rules: Ruleset) -> dict[str, float]:
    ways = dict.fromkeys((FUMBLE, MISS, HIT, CRITICAL), 0)
    for natural in _FACES:
        if needs_second_roll(natural, rules):
            for second in _FACES:
                ways[attack_result(attack, natural, second, rules)] += 1
        else:
            ways[attack_result(attack, natural, None, rules)] += D20
    return {result: count / D20**2 for result, count in ways.items() if count}


def damage_chances(attack: Attack, result: str) -> Chances:
    """Damage after armor and before any parry."""
    rolled = total(damage_dice(attack, result), attack.damage.sides)
    return mapped(rolled, partial(after_armor, attack))


@cache
def save_chance(score: int) -> float:
    return sum(saves(face, score) for face in _FACES) / D20


class MetHit(NamedTuple):
    """A hit met with `parry`.

    `losses` are how far the guard's number drops, each with its chance, and `stay` is the chance
    that it doesn't. `leave` is the rest, summed apart so that a tiny one isn't lost.
    """

    parry: Parry
    losses: list[tuple[int, float]]
    falls: list[tuple[str, float]]
    stay: float
    leave: float


class Blow:
    """`height` is a place in the target's `hps`. No parry total does more than `enough` does."""

    has_answer = True

    def __init__(self, attack: Attack, result: str, guards: Guards, rules: Ruleset) -> None:
        self.guards = guards
        self.parry_die = rules.numbers["parry-die"]
        self._rules = rules
        self._damage = damage = damage_chances(attack, result)
        most = max(damage)
        highest = max(most, guards.each[-1].dice * self.parry_die)
        levels_off = all(after_parry(it, most) == after_parry(it, highest) for it in damage)
        self.enough = most if levels_off else highest
        self._taken = [self._past(parried) for parried in range(self.enough + 1)]
        self._totals = [{0: 1.0}]
        self._by_parry: dict[int, list[list[float]]] = {}
        self._fates: dict[int, list[float]] = {}
        stats = {"con", attack.weapon.save or "con"}
        self._saving = {stat: save_chance(guards.fighter.score(stat)) for stat in stats}
        self._resisting = {
            damage: self._saving.get(save_called_for(attack, damage), 1.0)
            for damage in set[int]().union(*self._taken)
        }
        self._failing = FALLS.index(failing(attack.weapon.effect))
        # By height, dice, and the total to sunder below.
        self.known = [defaultdict[int, dict[int, MetHit]](dict) for _ in guards.hps]

    def _past(self, parried: int) -> Chances:
        taken: Chances = defaultdict(float)
        for damage, chance in self._damage.items():
            taken[after_parry(damage, parried)] += chance
        return taken

    def _fates_at(self, hp: int) -> list[float]:
        """Chances of standing, of death and of being knocked out, once wounded down to `hp`."""
        if hp not in self._fates:
            constitution = self.guards.fighter.constitution
            passed, failed = (
                fate_at(hp, constitution, self._rules, saved=saved) for saved in (True, False)
            )
            passes = 1.0 if passed == failed else self._saving["con"]
            fates = {failed: 1 - passes, passed: passes}
            self._fates[hp] = [fates.get(fate, 0.0) for fate in (None, DEAD, UNCONSCIOUS)]
        return self._fates[hp]

    def _effects(self, height: int, damage: int) -> list[tuple[int, float]]:
        """The places in a row of `by_parry` that this damage may lead to, with their chances."""
        hp, resists = self.guards.hps[height], self._resisting[damage]
        stands, dies, faints = self._fates_at(hp - damage) if damage else (1.0, 0.0, 0.0)
        chances = [dies, faints, 0.0]
        chances[self._failing] += stands * (1 - resists)
        falls = enumerate(chances, height + 1)
        return [each for each in ((max(0, height - damage), stands * resists), *falls) if each[1]]

    def by_parry(self, height: int) -> list[list[float]]:
        """For each parry total: chances of each height up to this, and then of `FALLS`."""
        if height not in self._by_parry:
            rows = []
            effects = {damage: self._effects(height, damage) for damage in self._resisting}
            for taken in self._taken:
                row = [0.0] * (height + 1 + len(FALLS))
                for damage, chance in taken.items():
                    for place, share in effects[damage]:
                        row[place] += chance * share
                rows.append(row)
            self._by_parry[height] = rows
        return self._by_parry[height]

    def _parry_totals(self, dice: int) -> Chances:
        while len(self._totals) <= dice:
            capped: Chances = defaultdict(float)
            for parried, chance in plus_die(self._totals[-1], self.parry_die).items():
                capped[min(parried, self.enough)] += chance
            self._totals.append(capped)
        return self._totals[dice]

    def outcome(self, guard: int, dice: int, sunder_below: int) -> MetHit:
        height = guard % len(self.known)
        known = self.known[height][dice].get(sunder_below)
        if known is None:
            totals, rows = self._parry_totals(dice), self.by_parry(height)
            taken = [parried for parried in totals if parried >= sunder_below]
            chances = [totals[parried] for parried in taken]
            columns = zip(*[rows[parried] for parried in taken], strict=True)
            row = [sum(map(mul, chances, column)) for column in columns] or [0.0] * len(rows[0])
            sunders = sum(chance for parried, chance in totals.items() if parried < sunder_below)
            known = self._summed(Parry(dice, sunder_below), row, sunders, self.guards.shield_step)
            self.known[height][dice][sunder_below] = known
        return known

    def _summed(self, parry: Parry, row: list[float], sunders: float, shield: int) -> MetHit:
        hps, spent = row[: -len(FALLS)], parry.dice * self.guards.die_step
        losses = list(filter(all, (*enumerate(reversed(hps), spent), (spent + shield, sunders))))
        falls = [fall for fall in zip(FALLS, row[len(hps) :], strict=True) if fall[1]]
        leave = sum([chance for _, chance in [*losses, *falls]])
        return MetHit(parry, losses, falls, 0.0 if spent else hps[-1], leave)


class Disarm(Blow):
    """No damage and no choice, only a save."""

    has_answer = False

    def outcome(self, guard: int, dice: int, sunder_below: int) -> MetHit:
        del dice, sunder_below
        holds, shield = (
            save_chance(self.guards.fighter.strength),
            guard - guard % self.guards.shield_step,
        )
        return self._summed(Parry(0), [holds, *[0.0] * len(FALLS)], 1 - holds, shield)
