"""Weapons, armor and shields. Distances are in feet."""

from typing import Annotated, NamedTuple

from pyrules.parry.rules.edges import Edge
from pyrules.parry.rules.numbers import SUNDERS
from pyrules.reading.declared import Field
from pyrules.rules.damage import NO_DAMAGE, Damage, read_damage
from pyrules.rules.gear import GearKind

DR_LIMIT = 20
REACH_LIMIT = 30
# A weapon this long strikes from the second rank of a formation.
POLE_REACH = 15

DAMAGE = Field("Damage", read=read_damage, write=str)
_Slots = Annotated[int, Field("Slots", (0, 10))]
_Reduction = Annotated[int, Field("Damage reduction", (0, DR_LIMIT))]
_SECOND_GRIP = DAMAGE._replace(label="Damage in two hands (0 if no different)")
_AGAINST_ARMOR = {"plain": "Nothing special", "thrust": "As a rapier", "crush": "As a bludgeon"}
_MATERIALS = {"soft": "Cloth", "mail": "Mail", "plate": "Plate"}


def _feet(label: str, most: int = REACH_LIMIT) -> Field:
    return Field(label, (0, most), feet=True)


REACH = _feet("Reach in feet")


class Weapon(NamedTuple):
    """A weapon with a `range_step` shoots, and one with a `throw_step` can be thrown.

    A creature's attack may call for a `save` with some stat, and `effect` names its failure.
    With an `effect_edge`, that is a condition, and takes nobody out of the fight.
    """

    id: str
    name: str
    damage: Annotated[Damage, DAMAGE]
    reach: Annotated[int, REACH]
    slots: _Slots
    adds_strength: Annotated[bool, Field("Adds Strength")] = True
    two_handed: Annotated[bool, Field("Needs two hands")] = False
    two_hand_damage: Annotated[Damage, _SECOND_GRIP] = NO_DAMAGE
    against_armor: Annotated[str, Field("Against armor", options=_AGAINST_ARMOR)] = "plain"
    ignores_shields: Annotated[bool, Field("Ignores the AC of shields")] = False
    disarms: Annotated[bool, Field("Can disarm a shield")] = False
    breaks: Annotated[bool, Field("Breaks on its first hit")] = False
    fits_anywhere: Annotated[bool, Field("No penalty in confined spaces")] = False
    too_close: Annotated[int, _feet("Can't attack within (feet)")] = 0
    throw_step: Annotated[int, _feet("Thrown: feet for each −1 damage (0 if not thrown)", 100)] = 0
    range_step: Annotated[int, _feet("Shot: feet for each −1 to hit (0 for melee)", 200)] = 0
    reloads: Annotated[bool, Field("Takes an action to reload")] = False
    shots_per_slot: Annotated[int, Field("Shots in a slot", (0, 100))] = 0
    shots_carried_free: Annotated[int, Field("Shots that share the weapon's slot", (0, 100))] = 0
    loud: Annotated[bool, Field("Noise and smoke prevent hiding")] = False
    save: str = ""
    effect: str = ""
    effect_edge: Edge | None = None

    @property
    def felling_save(self) -> str:
        """Its `save`, if failing that takes a fighter out."""
        return "" if self.effect_edge else self.save

    @property
    def versatile(self) -> bool:
        """Whether it has both a one-handed and a two-handed grip."""
        return not self.two_handed and self.two_hand_damage != NO_DAMAGE

    def gripped(self, *, two_hands: bool) -> Damage:
        return self.two_hand_damage if two_hands and self.versatile else self.damage

    @property
    def better_in_two_hands(self) -> bool:
        """A table may raise a weapon's damage past what its second grip gives."""
        return self.versatile and self.two_hand_damage.mean > self.damage.mean


def damage_text(weapon: Weapon, damage: Damage | None = None) -> str:
    return f"{damage or weapon.damage}{'+Str' if weapon.adds_strength else ''}"


class Armor(NamedTuple):
    id: str
    name: str
    dr: _Reduction
    slots: _Slots
    material: Annotated[str, Field("Made of", options=_MATERIALS)] = "soft"


class Shield(NamedTuple):
    id: str
    name: str
    ac: Annotated[int, Field("AC bonus", (0, 10))]
    slots: _Slots
    dr: _Reduction = 0
    sunders: Annotated[
        int, Field(f"Sunders ({SUNDERS.default} follows the house number)", (0, 5))
    ] = 0
    bashes: Annotated[bool, Field("Usable as a bludgeon")] = False


_D6, _D8 = Damage(1, 6), Damage(1, 8)
_SHOOTER = Weapon("", "", _D8, reach=0, slots=2, two_handed=True, range_step=30, shots_per_slot=20)


def regripped(weapon: Weapon) -> Weapon:
    """A weapon made from the medium sword drops that second grip once it has outgrown it."""
    outgrown = weapon.two_hand_damage == _D8 and weapon.damage.mean > _D8.mean
    return weapon._replace(two_hand_damage=NO_DAMAGE) if outgrown else weapon


FISTS = "unarmed"
BASH = "shield"
BASHES_AS = "bludgeon"
BARE_HANDS = Weapon(FISTS, "unarmed", Damage(0, 0, 1), reach=5, slots=0, adds_strength=False)

WEAPONS = GearKind(
    "weapons",
    "weapon",
    (
        BARE_HANDS,
        Weapon(
            "improvised",
            "improvised weapon",
            Damage(1, 4),
            reach=5,
            slots=0,
            adds_strength=False,
            throw_step=5,
            breaks=True,
        ),
        Weapon(
            "knife",
            "knife",
            _D6,
            reach=5,
            slots=1,
            adds_strength=False,
            throw_step=10,
            fits_anywhere=True,
        ),
        Weapon("rapier", "rapier", _D6, reach=10, slots=2, against_armor="thrust"),
        Weapon("short-sword", "short sword", Damage(1, 6, 1), reach=10, slots=2),
        Weapon("medium-sword", "medium sword", _D6, reach=10, slots=2, two_hand_damage=_D8),
        Weapon("long-sword", "long sword", Damage(1, 10), reach=10, slots=3, two_handed=True),
        Weapon("bludgeon", "bludgeon", _D6, reach=10, slots=2, against_armor="crush"),
        Weapon("axe", "axe", _D6, reach=10, slots=2, disarms=True),
        Weapon(
            "flexible", "flexible weapon", Damage(1, 6, -1), reach=10, slots=1, ignores_shields=True
        ),
        Weapon("polearm", "polearm", _D8, reach=15, slots=3, two_handed=True, too_close=5),
        Weapon("sling", "sling", _D6, reach=0, slots=1, range_step=20, shots_carried_free=3),
        _SHOOTER._replace(id="bow", name="bow"),
        _SHOOTER._replace(id="crossbow", name="crossbow", damage=Damage(1, 12), reloads=True),
        _SHOOTER._replace(
            id="arquebus",
            name="arquebus",
            damage=Damage(3, 6),
            adds_strength=False,
            slots=3,
            shots_per_slot=10,
            reloads=True,
            loud=True,
        ),
    ),
    held_as=("weapon", "backup"),
    plain="medium-sword",
    other_names={
        "fists": FISTS,
        "dagger": "knife",
        "mace": "bludgeon",
        "club": "bludgeon",
        "hammer": "bludgeon",
        "flail": "flexible",
        "whip": "flexible",
        "spear": "polearm",
        "halberd": "polearm",
    },
    goes_with={"two_hand_damage": "damage"},
    reserved=(BASH,),
)

CLOTHES = Armor("clothes", "clothes", dr=0, slots=0)
ARMOR = GearKind(
    "armor",
    "suit of armor",
    (
        CLOTHES,
        Armor("light", "gambeson", dr=2, slots=1),
        Armor("medium", "chainmail", dr=3, slots=2, material="mail"),
        Armor("heavy", "plate", dr=5, slots=3, material="plate"),
    ),
    held_as=("armor",),
    plain="light",
    other_names={
        "none": "clothes",
        "leather": "light",
        "leather doublet": "light",
        "chain": "medium",
        "mail": "medium",
        "lamellar": "medium",
    },
)

NO_SHIELD = Shield("none", "no shield", ac=0, slots=0)
SHIELDS = GearKind(
    "shields",
    "shield",
    (
        NO_SHIELD,
        Shield("small", "buckler", ac=2, slots=1),
        Shield("medium", "heater shield", ac=3, slots=2, sunders=SUNDERS.default, bashes=True),
        Shield("large", "tower shield", ac=4, slots=3, sunders=SUNDERS.default),
    ),
    held_as=("shield",),
    plain="medium",
    other_names={
        "targe": "medium",
        "heater": "medium",
        "tower": "large",
        "kite": "large",
        "kite shield": "large",
    },
)
