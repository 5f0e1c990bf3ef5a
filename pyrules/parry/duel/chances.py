"""What each part of an attack comes to, found by playing the engine under every roll."""

from collections import defaultdict
from functools import cache, lru_cache

from pyrules.chance.chances import Chances
from pyrules.chance.enumeration import chances_of, every_way
from pyrules.parry.fight.procedures import face_wound, result_of, roll_damage, roll_to_hit
from pyrules.parry.rules.attack import Attack
from pyrules.parry.rules.fighter import Fighter, with_guard
from pyrules.parry.rules.ruleset import Ruleset
from pyrules.parry.rules.stats import D20, saves

_KEPT = 1024
_DIGITS = 12


@lru_cache(maxsize=_KEPT)
def result_chances(attack: Attack, rules: Ruleset) -> dict[str, float]:
    """These are printed, so the error in summing them is rounded away."""
    found: dict[str, float] = defaultdict(float)
    for rolls, chance in every_way(lambda: roll_to_hit("", rules)):
        found[result_of(attack, rolls, rules)] += chance
    return {result: round(chance, _DIGITS) for result, chance in found.items()}


@lru_cache(maxsize=_KEPT)
def damage_chances(attack: Attack, result: str, parried: int = 0) -> Chances:
    found: Chances = defaultdict(float)
    for (damage, _), chance in every_way(lambda: roll_damage("", attack, result, parried)):
        found[damage] += chance
    return dict(found)


@lru_cache(maxsize=_KEPT)
def fate_chances(
    fighter: Fighter, hp: int, save: str, effect: str, rules: Ruleset
) -> dict[str | None, float]:
    """Once wounded down to `hp`. None is to stay up."""
    wounded = with_guard(fighter, fighter.guard._replace(hp=hp))
    return chances_of(lambda: face_wound(wounded, save, effect, rules))


@cache
def save_chance(score: int) -> float:
    return sum(saves(face, score) for face in range(1, D20 + 1)) / D20
