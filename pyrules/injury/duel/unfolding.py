"""What a round does to a fighter where powers, conditions or regeneration are in play.

The engine's own procedures are played under every roll, so nothing is worked out twice.
"""

from functools import lru_cache
from typing import NamedTuple

from pyrules.chance.enumeration import OneOf, chances_of
from pyrules.chance.procedure import Procedure
from pyrules.fight.hazards import Hazard
from pyrules.fight.powers import as_hazard
from pyrules.injury.fight.procedures import meet_hazard, succumbs
from pyrules.injury.rules.fighter import Fighter, Traits
from pyrules.injury.rules.ruleset import Ruleset
from pyrules.injury.rules.wounds import Wounds, fate, regenerated, round_later, wounded
from pyrules.rules.edges import with_condition
from pyrules.rules.fates import failing
from pyrules.rules.powers import after_use, first_ready


class Left(NamedTuple):
    """How a round leaves a fighter. One who has a `fate` is out."""

    wounds: Wounds
    traits: Traits
    fate: str | None
    wounded: bool


@lru_cache(maxsize=256)
def _met(victim: Fighter, hazard: Hazard, rules: Ruleset) -> OneOf:
    """It is the same at each use."""
    return OneOf(chances_of(lambda: meet_hazard(victim, victim.score(hazard.save), hazard, rules)))


def _round(victim: Fighter, foe: Fighter, place: str | None, rules: Ruleset) -> Procedure[Left]:
    traits, wounds, power = victim.traits, round_later(victim.wounds), foe.power
    if (used := first_ready(traits.powers)) is not None:
        traits = traits._replace(powers=after_use(traits.powers, used))
    if power:
        failed, place = yield _met(victim._replace(traits=Traits()), as_hazard(power), rules)
    wounds = wounded(wounds, place, rules) if place else wounds
    if not power:
        failed = yield from succumbs(victim, foe, place, wounds, rules)
    cause, out = power or foe, fate(wounds, rules)
    if failed and not out and cause.condition:
        traits = with_condition(traits, cause.condition)
    elif failed and not out and (cause.effect or not power):
        out = failing(cause.effect)
    if traits.regenerates and not place:
        wounds = regenerated(wounds)
    return Left(wounds, traits, out, bool(place))


def left_by(rules: Ruleset, victim: Fighter, foe: Fighter, place: str | None) -> dict[Left, float]:
    """`place` is where the foe's roll would land. A foe with a power ready uses that instead."""
    return chances_of(lambda: _round(victim, foe, place, rules))
