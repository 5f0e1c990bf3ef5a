"""The steps that No Hit Points adds to those of every fight."""

from typing import Literal, NamedTuple


class Melee(NamedTuple):
    """`who` is the one who joined the fight first."""

    who: str
    foe: str
    kind: Literal["melee"] = "melee"


class Shoot(NamedTuple):
    who: str
    kind: Literal["shot"] = "shot"


class FirstAid(NamedTuple):
    who: str
    kind: Literal["first-aid"] = "first-aid"


class DeathClock(NamedTuple):
    who: str
    kind: Literal["clock"] = "clock"


class Healing(NamedTuple):
    """With nobody named, for everyone who has a sheet."""

    who: str = ""
    kind: Literal["healing"] = "healing"


class Declare(NamedTuple):
    """The two calls of a duel, drawn at once from the mix that its exact odds assume."""

    kind: Literal["declare"] = "declare"


InjuryStep = Melee | Shoot | FirstAid | DeathClock | Healing
DECLARE = Declare()
