"""What a fighter has left to defend with, and the ways of spending it."""

from typing import Annotated, NamedTuple

from pyrules.parry.rules.gear import NO_SHIELD, Shield
from pyrules.parry.rules.numbers import SUNDERS
from pyrules.parry.rules.ruleset import Ruleset
from pyrules.reading.declared import Field

CAREFUL = "careful"
BEST = "best"
SUNDER_HABITS = {"never": "Never", "first": "Before any dice", "last": "When out of dice"}
# Every parry total falls short of it.
ALWAYS = 10_000


class Guard(NamedTuple):
    hp: int
    dice: int
    shield_held: bool
    sunders: int

    @property
    def can_sunder(self) -> bool:
        return self.shield_held and self.sunders > 0


class Parry(NamedTuple):
    """An answer to a hit: roll this many dice, then sunder if they total less than this."""

    dice: int
    sunder_below: int = 0


class Habit(NamedTuple):
    """A fixed defense: up to this many dice on every hit, and one of `SUNDER_HABITS`."""

    dice: Annotated[int, Field("Dice on each hit", (0, 99))]
    sunder: Annotated[str, Field("Sunders", options=SUNDER_HABITS)] = "never"

    def answer(self, guard: Guard) -> Parry:
        due = self.sunder == "first" or (self.sunder == "last" and not guard.dice)
        if due and guard.can_sunder:
            return Parry(0, ALWAYS)
        return Parry(min(self.dice, guard.dice))


def is_shield(shield: Shield) -> bool:
    return shield.id != NO_SHIELD.id


def sunders_of(shield: Shield, rules: Ruleset) -> int:
    """A shield follows the house number, unless the table has given it a count of its own."""
    like_any_other = not shield.sunders and rules.rulings["buckler"] == "sunder"
    if is_shield(shield) and (like_any_other or shield.sunders == SUNDERS.default):
        return rules.numbers["sunders"]
    return shield.sunders if is_shield(shield) else 0


def is_destroyed(shield: Shield, sunders_left: int, rules: Ruleset) -> bool:
    return not sunders_left and sunders_of(shield, rules) > 0


def sundered(guard: Guard) -> Guard:
    """The last sunder still blocks. Then the shield is gone."""
    return guard._replace(sunders=guard.sunders - 1, shield_held=guard.sunders > 1)


def dice_return_each_round(rules: Ruleset) -> bool:
    return rules.rulings["parry-refresh"] == "round"
