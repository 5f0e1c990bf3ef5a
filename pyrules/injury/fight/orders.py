"""Giving an order. It takes effect at its next chance or is refused, and is never free."""

from pyrules.errors import InputError
from pyrules.fight import morale
from pyrules.injury.fight.state import DISENGAGE, MOVE, STABILIZE, Fight, Member, noting


def ordered(fight: Fight, member: Member, order: str, patient: str = "") -> Fight:
    dying = fight.members.get(patient)
    if order == STABILIZE and member.notes.acted and dying and dying.notes.clock == 1:
        raise InputError(f"{member.name} has acted this round, and {dying.name} dies at its end.")
    if order == MOVE and any(member.id in pair for pair in fight.scene.engaged):
        raise InputError(f"{member.name} is in melee, and must disengage first.")
    fight = fight.having(noting(member, order=order, patient=patient))
    return fight if order == DISENGAGE else morale.not_fleeing(fight, [member.id])


def running(fight: Fight) -> Fight:
    """The fleeing disengage."""
    fleeing = (each for key, each in fight.members.items() if key in fight.encounter.fleeing)
    return fight.having(*(noting(each, order=DISENGAGE, patient="") for each in fleeing))
