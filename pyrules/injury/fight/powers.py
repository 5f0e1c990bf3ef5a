"""A supplement: a power in use. It lands together with the round's blows."""

from pyrules.chance.procedure import Procedure
from pyrules.fight import powers
from pyrules.fight.hazards import as_one_blow
from pyrules.fight.state import Offer
from pyrules.fight.steps import UsePower
from pyrules.injury.fight.blows import afflicted, wound
from pyrules.injury.fight.plan import at_round_start, blows_left, in_round
from pyrules.injury.fight.procedures import meet_hazard
from pyrules.injury.fight.state import Fight, Member, noting
from pyrules.rules.powers import after_use


def power_offers(fight: Fight, member: Member) -> list[Offer]:
    """A power takes the place of all of a round's blows, so it must come before the first."""
    if not in_round(member) or member.notes.acted or not blows_left(fight, member):
        return []
    return [powers.power_offer(member, each) for each in member.fighter.traits.powers if each.left]


def use_power(fight: Fight, step: UsePower) -> Procedure[Fight]:
    user = fight.members[step.who]
    owned = user.fighter.traits.powers
    power = owned[at := powers.place_of(owned, step.power)]
    targets = yield from powers.targets_of(fight, user, power, step.targets)
    yield powers.use_told(fight, user, power, targets)
    spent = user.with_fighter(user.fighter.with_traits(powers=after_use(owned, at)))
    fight = fight.having(noting(spent, acted=True, aimed=""))
    for key in targets:
        victim = fight.members[key]
        score, hazard = victim.stats.get(power.save, 0), powers.as_hazard(power)
        meeting = meet_hazard(at_round_start(victim), score, hazard, fight.rules)
        failed, place = yield from as_one_blow(fight, hazard, victim.name, meeting, user.name)
        if place:
            victim = yield from wound(fight, victim, place)
        if failed and power.effect and victim.stands:
            victim = yield from afflicted(victim, power.effect, power.condition)
        fight = fight.having(victim)
    return fight
