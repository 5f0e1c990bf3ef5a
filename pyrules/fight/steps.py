"""What can be played out in any game. A game adds steps of its own, made the same way.

A step is a named tuple that ends in its `kind`, which keeps two sorts of step from ever being equal
and names the sort in a stored fight. `who` and `foe` are the ids of the members that it concerns.
"""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple, Protocol, TypeVar

from pyrules.chance.procedure import Procedure

T = TypeVar("T")

NO_REST, SHORT_REST, NIGHT = RESTS = "none", "short", "night"


class Step(Protocol):
    @property
    def kind(self) -> str: ...


class End(NamedTuple):
    """Of the round, or of a side's turn."""

    kind: Literal["end"] = "end"


class Save(NamedTuple):
    who: str
    stat: str
    kind: Literal["save"] = "save"


class Rest(NamedTuple):
    length: str = SHORT_REST
    kind: Literal["rest"] = "rest"


class Flee(NamedTuple):
    side: str
    kind: Literal["flee"] = "flee"


class MoraleCheck(NamedTuple):
    """`who` rolls for all of their kind."""

    who: str
    cause: str
    kind: Literal["morale"] = "morale"


class UsePower(NamedTuple):
    """`power` is its name. With no `targets`, it goes for those whom its user's habit picks."""

    who: str
    power: str
    targets: tuple[str, ...] = ()
    kind: Literal["power"] = "power"


END = End()


def concerned(step: Step) -> list[str]:
    return [key for part in ("who", "foe") if (key := getattr(step, part, ""))]


def performing(
    *procedures: Callable[[T, Any], Procedure[T]],
) -> Callable[[T, Step], Procedure[T]]:
    """Plays a step by whichever of these takes the fight and that class of step."""
    by_class = {list(each.__annotations__.values())[1]: each for each in procedures}
    return lambda fight, step: by_class[type(step)](fight, step)
