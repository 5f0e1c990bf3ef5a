"""How many of a foe there are: a number, or dice such as 2d4 that are rolled for each fight."""

from contextlib import suppress

from pyrules.chance.notation import plain_sum
from pyrules.chance.parse import parse
from pyrules.chance.rolls import Roll, Roller
from pyrules.errors import InputError
from pyrules.reading.fields import as_whole, is_blank, read_whole
from pyrules.reading.words import shown
from pyrules.rules.damage import Damage


def read_count(value: object, most: int, field: str) -> Damage:
    """A roll may come to `most` on average."""
    if is_blank(value):
        return Damage(0, 0, 1)
    if as_whole(value) is not None or not isinstance(value, str):
        return Damage(0, 0, read_whole(value, 1, most, field))
    with suppress(InputError):
        dice = plain_sum(parse(value))
        if dice and dice[0] and dice[2] > -most and 1 <= Damage(*dice).mean <= most:
            return Damage(*dice)
    wanted = f"a whole number from 1 to {most}, or dice such as 2d4 that average no more"
    raise InputError(f"{shown(value)} isn't {wanted}.", field)


def rolled(count: Damage, dice: Roller) -> int:
    """At least one always comes."""
    return max(1, dice(Roll(count.dice, count.sides, why="how many")).result + count.flat)
