"""A supplement: what an edge is in No Hit Points, and the records that hold one."""

from typing import Annotated, Literal, NamedTuple

from pyrules.reading.declared import Field
from pyrules.rules import edges, powers

EDGE_LIMIT = 3
EDGES = -EDGE_LIMIT, EDGE_LIMIT


class Edge(NamedTuple):
    dice: Annotated[int, Field("Dice", EDGES)] = 0
    force: Annotated[int, Field("Force", EDGES)] = 0


NO_EDGE = Edge()
Condition = edges.Condition[Edge]
SpecialWeapon = edges.SpecialWeapon[Edge]
Power = powers.Power[Edge, Literal["str", "dex", "wil"]]
INTO_MELEE = Condition("shooting into melee", Edge(dice=-2))
