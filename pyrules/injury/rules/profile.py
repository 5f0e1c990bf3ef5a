"""All that the dice of a round may know of a fighter.

The solver works out a round once for each pair of profiles. So melee and shooting are handed a
`Profile`, never the `Fighter`: a rule that needs more of the wounds must add it here, and the exact
odds then follow by themselves.
"""

from collections.abc import Iterable
from typing import NamedTuple

from pyrules.injury.rules.edges import NO_EDGE, Edge
from pyrules.injury.rules.fighter import Fighter, Traits
from pyrules.injury.rules.gear import Armor
from pyrules.injury.rules.ruleset import Ruleset
from pyrules.injury.rules.wounds import MELEE, hampered, place_struck
from pyrules.reading.words import clipped
from pyrules.rules.edges import OWN, can_hurt, edges_of, summed

_CAUSES_LIMIT = 40


class Profile(NamedTuple):
    """`arm` is the id of the weapon or missile, and `edge` the sum of all that count with it."""

    skill: int
    reach: int
    speed: int
    piercing: bool
    arm: str
    edge: Edge
    why_dice: str
    armor: Armor
    bulk: int
    traits: Traits
    call: str
    hampered: bool

    @property
    def needs(self) -> int:
        """What a shot hits on, or less."""
        return self.skill + self.edge.dice


def edges(fighter: Fighter, activity: str) -> list[tuple[str, Edge]]:
    """Each that counts, after a word for its cause."""
    if activity != MELEE:
        return list(edges_of(fighter.traits, fighter.missile.id))
    weapon = fighter.weapon
    heft = [(weapon.name, Edge(force=weapon.force))] if weapon.force else []
    return [*edges_of(fighter.traits, weapon.id), *heft]


def causes(named: Iterable[str]) -> str:
    """` (dark, prone)`, or nothing for an edge that is just the fighter's own."""
    text = ", ".join(named)
    return "" if text in {"", OWN} else f" ({clipped(text, _CAUSES_LIMIT)})"


def profile(fighter: Fighter, activity: str, rules: Ruleset) -> Profile:
    """For `MELEE` or for `SHOOTING`."""
    arm, counted = (
        fighter.weapon if activity == MELEE else fighter.missile,
        edges(fighter, activity),
    )
    return Profile(
        fighter.skill,
        fighter.weapon.reach,
        fighter.speed,
        arm.piercing,
        arm.id,
        summed(Edge, (edge for _, edge in counted)) if counted else NO_EDGE,
        f"edge{causes(cause for cause, edge in counted if edge.dice)}" if counted else "",
        fighter.armor,
        fighter.bulk,
        fighter.traits,
        fighter.call,
        hampered(fighter.wounds, activity, rules),
    )


def profiles(
    one: Fighter, other: Fighter, activity: str, rules: Ruleset
) -> tuple[Profile, Profile]:
    return profile(one, activity, rules), profile(other, activity, rules)


def protection(
    foe: Profile, rules: Ruleset, *, piercing: bool, armor: bool = True
) -> dict[str, int]:
    """What comes off a chart number, by name. Bulk can't be pierced, and always counts."""
    pierced = rules.numbers["piercing"] if piercing else 0
    return {"armor": max(0, foe.armor.reduction - pierced) if armor else 0, "bulk": foe.bulk}


def taken_off(attacker: Profile, foe: Profile, rules: Ruleset) -> dict[str, int]:
    """All that comes off the number of a blow or shot, by name. Force adds to it."""
    return {"force": -attacker.edge.force, **protection(foe, rules, piercing=attacker.piercing)}


def reduction(attacker: Profile, foe: Profile, rules: Ruleset) -> int:
    return sum(taken_off(attacker, foe, rules).values())


def is_harmless(attacker: Profile, foe: Profile) -> bool:
    return not can_hurt(attacker.traits, foe.traits, attacker.arm)


def place_hit(attacker: Profile, foe: Profile, number: int, rules: Ruleset) -> str | None:
    """Where a blow or shot that landed with this number wounds `foe`, if anywhere."""
    if is_harmless(attacker, foe):
        return None
    return place_struck(number, reduction(attacker, foe, rules), attacker.call, rules)
