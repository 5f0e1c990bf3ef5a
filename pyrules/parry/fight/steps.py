"""The steps that Parry Dice adds to those of every fight."""

from typing import Literal, NamedTuple


class Initiative(NamedTuple):
    kind: Literal["initiative"] = "initiative"


class TakeTurn(NamedTuple):
    """With no `action`, they do as they were ordered."""

    who: str
    action: str = ""
    kind: Literal["turn"] = "turn"


class OrderAhead(NamedTuple):
    who: str
    action: str
    kind: Literal["order"] = "order"


class Leave(NamedTuple):
    """The fleeing get away."""

    kind: Literal["leave"] = "leave"


class FaceDeath(NamedTuple):
    who: str
    kind: Literal["death"] = "death"


ParryStep = Initiative | TakeTurn | OrderAhead | Leave | FaceDeath
