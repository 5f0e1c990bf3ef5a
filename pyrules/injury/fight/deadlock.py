"""Seeing that a fight can't end."""

from pyrules.fight.steps import MoraleCheck
from pyrules.injury.fight.plan import Round, steps
from pyrules.injury.fight.state import Fight, Member
from pyrules.injury.rules.profile import profiles, reduction
from pyrules.injury.rules.wounds import MELEE, SHOOTING, place_struck


def _can_hurt(now: Round, member: Member) -> bool:
    """With the best roll, any of those whom this round and every one like it sets them against."""
    rules, shoots = now.fight.rules, now.shoots(member)
    pairs = (
        profiles(member.fighter, now.present[foe].fighter, SHOOTING if shoots else MELEE, rules)
        for foe in ([member.target] if shoots else now.may_strike(member))
    )
    call = member.fighter.call
    return any(place_struck(rules.die - 1, reduction(*it, rules), call, rules) for it in pairs)


def is_deadlocked(fight: Fight) -> bool:
    if (
        fight.tactics
        or fight.scene.approach
        or fight.encounter.surprised
        or fight.encounter.fleeing
    ):
        return False
    now = Round(fight)
    if any(_can_hurt(now, each) for each in now.present.values()):
        return False
    return not any(isinstance(step, MoraleCheck) for step in steps(fight))
