"""All that the dice of a round may know of a fighter.

The solver works out a round once for each pair of profiles. So melee and shooting are handed a
`Profile`, never the `Fighter`: a rule that needs more of the wounds must add it here, and the exact
odds then follow by themselves.
"""

from typing import NamedTuple

from pyrules.injury.rules.fighter import Fighter, Traits
from pyrules.injury.rules.gear import Armor
from pyrules.injury.rules.ruleset import Ruleset
from pyrules.injury.rules.wounds import MELEE, hampered


class Profile(NamedTuple):
    skill: int
    reach: int
    speed: int
    piercing: bool
    force: int
    armor: Armor
    bulk: int
    traits: Traits
    call: str
    hampered: bool


def profile(fighter: Fighter, activity: str, rules: Ruleset) -> Profile:
    """For `MELEE` or for `SHOOTING`."""
    return Profile(
        fighter.skill,
        fighter.weapon.reach,
        fighter.speed,
        (fighter.weapon if activity == MELEE else fighter.missile).piercing,
        fighter.weapon.force if activity == MELEE else 0,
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
    return {"force": -attacker.force, **protection(foe, rules, piercing=attacker.piercing)}


def reduction(attacker: Profile, foe: Profile, rules: Ruleset) -> int:
    return sum(taken_off(attacker, foe, rules).values())
