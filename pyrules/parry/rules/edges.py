"""A supplement: what an edge is in Parry Dice, and the records that hold one."""

import re
from typing import Annotated, Literal, NamedTuple

from pyrules.reading.declared import Field
from pyrules.rules import edges, powers

EDGE_LIMIT = 10
_SPAN = -EDGE_LIMIT, EDGE_LIMIT


class Edge(NamedTuple):
    hit: Annotated[int, Field("To hit", _SPAN)] = 0
    ac: Annotated[int, Field("AC", _SPAN)] = 0
    damage: Annotated[int, Field("Damage", _SPAN)] = 0


NO_EDGE = Edge()
Condition = edges.Condition[Edge]
SpecialWeapon = edges.SpecialWeapon[Edge]
Power = powers.Power[Edge, Literal["str", "dex", "con", "int", "wis", "cha"]]
# Under a formation, for a shot or a throw.
INTO_MELEE = Condition("shooting into melee", Edge(hit=-4))

_PART = r"([-+−–] ?\d+) ?(?:to )?(hit|ac|damage)"
_ENDS_IN_EDGE = re.compile(
    rf"(?P<name>.*?)[:,]? (?P<edge>{_PART}(?:,? {_PART}){{0,2}})", re.IGNORECASE
)


def split_edge(typed: str) -> tuple[str, dict[str, str] | None]:
    """`drained: −3 to hit, −1 AC` as a name, and the keys of its edge."""
    if not (found := _ENDS_IN_EDGE.fullmatch(typed)):
        return typed, None
    return found["name"], {key: points for points, key in re.findall(_PART, found["edge"].lower())}
