"""The same few fights and fighters in one system's terms, so that systems can be compared."""

from collections.abc import Callable, Mapping
from enum import StrEnum
from typing import Any, NamedTuple

from pyrules.chance.rolls import SeededDice
from pyrules.work import Json


class Bout(StrEnum):
    SWORDS = "Swords, no armor"
    MAIL = "Swords and mail"
    REACH = "Dagger against spear"
    CHARGE = "Bow against a charge"


class Change(StrEnum):
    LIGHT = "Light"
    MEDIUM = "Medium"
    HEAVY = "Heavy"
    STRONG = "Strength 16"
    QUICK = "Dexterity 16"
    DAGGER = "Dagger"
    SPEAR = "Spear"
    GREAT = "Two-hander"


# As both systems write them.
ARMOR_AND_STATS: dict[Change, Json] = {
    **{it: {"armor": it.lower()} for it in (Change.LIGHT, Change.MEDIUM, Change.HEAVY)},
    Change.STRONG: {"str": 16, "dex": 10},
    Change.QUICK: {"str": 10, "dex": 16},
}


class Yardstick(NamedTuple):
    """All fighters are average, and new. `at_level` gives what one may become, and the chance.

    `days_laid_up` is given a fighter who has come through alive, and the ruleset.
    """

    bouts: Mapping[Bout, Json]
    changes: Mapping[Change, Json]
    at_level: Callable[[int], list[tuple[Json, float]]] = lambda _: []
    days_laid_up: Callable[[Any, Any, SeededDice], int] | None = None
