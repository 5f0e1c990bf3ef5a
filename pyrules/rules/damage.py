"""Damage as the books print it: 1d8+1."""

from contextlib import suppress
from typing import NamedTuple

from pyrules.chance.notation import plain_sum
from pyrules.chance.parse import parse
from pyrules.errors import InputError
from pyrules.reading.words import number, shown, signed

DAMAGE_DICE_LIMIT = 10
DAMAGE_ROLL_LIMIT = 100
DAMAGE_SIDES_LIMIT = 20
DAMAGE_FLAT_LIMIT = 20
HAZARD_LIMIT = 200


class Damage(NamedTuple):
    dice: int
    sides: int
    flat: int = 0

    def __str__(self) -> str:
        if not self.dice:
            return number(self.flat)
        return f"{self.dice}d{self.sides}{signed(self.flat) if self.flat else ''}"

    @property
    def mean(self) -> float:
        return self.dice * (self.sides + 1) / 2 + self.flat


NO_DAMAGE = Damage(0, 0)


def _is_within_limits(damage: Damage) -> bool:
    dice, sides, flat = damage
    few = dice <= DAMAGE_DICE_LIMIT and dice * sides <= DAMAGE_ROLL_LIMIT
    return few and (not dice or 1 < sides <= DAMAGE_SIDES_LIMIT) and abs(flat) <= DAMAGE_FLAT_LIMIT


def held_to_limits(damage: Damage) -> Damage:
    """As many of its dice as can be used, and what the rest would average as a plus."""
    if _is_within_limits(damage):
        return damage
    sides = max(2, min(damage.sides, DAMAGE_SIDES_LIMIT))
    dice = min(damage.dice, DAMAGE_DICE_LIMIT, DAMAGE_ROLL_LIMIT // sides)
    flat = round(damage.mean - Damage(dice, sides).mean)
    return Damage(dice, sides, max(-DAMAGE_FLAT_LIMIT, min(flat, DAMAGE_FLAT_LIMIT)))


def read_hazard_dice(value: object, field: str) -> Damage:
    """These may be far greater than a weapon's, as a dragon's breath is."""
    with suppress(InputError):
        dice, sides, flat = plain_sum(parse(value)) or NO_DAMAGE
        if (dice or flat > 0) and max(dice * sides, abs(flat)) <= HAZARD_LIMIT:
            return Damage(dice, sides or 1, flat)
    how = f"Give dice such as 2d6+1, or a number, up to {HAZARD_LIMIT}."
    raise InputError(f"{shown(value)} can't be used. {how}" if value != "" else how, field)


def read_damage(value: object, field: str) -> Damage:
    with suppress(InputError):
        if (plain := plain_sum(parse(value))) and _is_within_limits(Damage(*plain)):
            return Damage(*plain)
    raise InputError(
        f"{shown(value)} isn't damage that can be used. Write it like 1d8+1, with up to "
        f"{DAMAGE_DICE_LIMIT} dice of up to {DAMAGE_SIDES_LIMIT} sides that roll "
        f"{DAMAGE_ROLL_LIMIT} at most, and up to {DAMAGE_FLAT_LIMIT} added or taken off.",
        field,
    )
