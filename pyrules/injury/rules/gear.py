"""Weapons, missiles and armor."""

from typing import Annotated, NamedTuple

from pyrules.injury.rules.edges import EDGES
from pyrules.reading.declared import Field
from pyrules.reading.words import signed
from pyrules.rules.gear import GearKind

RATING_LIMIT = 9
RATINGS = 0, RATING_LIMIT
UNARMED = "unarmed"
_FORCE = Field("Force", EDGES, hint="Added to the chart number")


class Weapon(NamedTuple):
    id: str
    name: str
    reach: Annotated[int, Field("Reach", RATINGS)]
    speed: Annotated[int, Field("Speed", RATINGS)]
    piercing: Annotated[bool, Field("Piercing")] = False
    force: Annotated[int, _FORCE] = 0

    @property
    def detail(self) -> str:
        piercing = ", piercing" if self.piercing else ""
        force = f", force {signed(self.force)}" if self.force else ""
        return f"reach {self.reach}, speed {self.speed}{piercing}{force}"


class Missile(NamedTuple):
    id: str
    name: str
    piercing: Annotated[bool, Field("Piercing")] = False


class Armor(NamedTuple):
    id: str
    name: str
    reduction: Annotated[int, Field("Reduction", RATINGS)]
    top_speed: Annotated[int, Field("Top speed", RATINGS)]


MEDIUM = Weapon("medium", "longsword", reach=3, speed=3)
_POLE = Weapon("pole", "spear", reach=5, speed=1)

WEAPONS = GearKind(
    "weapons",
    "weapon",
    (
        Weapon("minor", "dagger", reach=1, speed=5),
        Weapon("small", "short sword", reach=2, speed=4),
        MEDIUM,
        Weapon("great", "two-handed axe", reach=4, speed=2),
        _POLE,
        MEDIUM._replace(id="mace", name="mace", piercing=True),
        _POLE._replace(id="lance", name="mounted lance", piercing=True),
        Weapon(UNARMED, "unarmed", reach=0, speed=0),
    ),
    held_as=("weapon",),
    plain="medium",
    other_names={"fists": UNARMED},
    kin={"mace": "medium", "lance": "pole"},
)


def is_pole(weapon: Weapon) -> bool:
    """A table's own weapon is one if it has a spear's reach."""
    return _POLE.id in {weapon.id, WEAPONS.kin.get(weapon.id)} or weapon.reach >= _POLE.reach


NO_MISSILE = Missile("none", "no missile")
MISSILES = GearKind(
    "missiles",
    "missile",
    (
        NO_MISSILE,
        Missile("bow", "bow"),
        Missile("longbow", "longbow", piercing=True),
        Missile("crossbow", "crossbow", piercing=True),
        Missile("sling", "sling"),
        Missile("thrown", "thrown weapon"),
    ),
    held_as=("missile",),
    plain="bow",
)

# No weapon is faster than the limit, so this top speed never binds.
NO_ARMOR = Armor("none", "no armor", reduction=0, top_speed=RATING_LIMIT)
ARMOR = GearKind(
    "armor",
    "suit of armor",
    (
        NO_ARMOR,
        Armor("light", "leather", reduction=1, top_speed=5),
        Armor("medium", "chain", reduction=2, top_speed=4),
        Armor("heavy", "plate", reduction=3, top_speed=3),
    ),
    held_as=("armor",),
    plain="light",
    other_names={"chainmail": "medium", "mail": "medium", "unarmored": "none"},
)
