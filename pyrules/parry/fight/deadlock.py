"""Seeing that a fight can't end."""

from pyrules.duel.outcome import SIDES
from pyrules.fight import morale
from pyrules.parry.fight.plan import is_wounded
from pyrules.parry.fight.state import Fight, Member
from pyrules.parry.rules.attack import CRITICAL, HIT, STRIKE, Situation, damage_span, size_up
from pyrules.parry.rules.defense import Habit


def _can_hurt(fight: Fight, member: Member) -> bool:
    """With the best roll of any weapon that they might come to hold."""
    rules, fighter, foe = fight.rules, member.fighter, fight.members[member.target].fighter
    habit = isinstance(foe.defense, Habit) and foe.defense.sunder != "never"
    if habit and foe.guard.can_sunder:
        foe = foe._replace(guard=foe.guard._replace(shield_held=False))
    spares = [rules.weapons[key] for key in member.notes.weapons if key in rules.weapons]
    best = HIT if rules.rulings["criticals"] == "plain" else CRITICAL
    return any(
        damage_span(size_up(each, foe, weapon, STRIKE, Situation(rules)), best)[1]
        for each in ([fighter, fighter._replace(two_hands=True)] if spares else [fighter])
        for weapon in dict.fromkeys(fighter.routine or (*fighter.arms, *spares))
    )


def is_deadlocked(fight: Fight) -> bool:
    standing = [each for each in fight.members.values() if each.stands]
    if any(_can_hurt(fight, each) for each in standing) or fight.encounter.fleeing:
        return False
    # One may pull away the shield that keeps another's blows out.
    if any(
        e.fighter.traits.disarm and fight.members[e.target].fighter.shield_held for e in standing
    ):
        return False
    checks = (morale.checks_due(fight, side, is_wounded) for side in SIDES)
    return not (fight.encounter.morale and any(checks))
