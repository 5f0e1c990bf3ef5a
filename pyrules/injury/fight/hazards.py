"""A trap, a fall or a spell: a save avoids it, and its roll is a number on the injury chart."""

from pyrules.chance.procedure import Event, Procedure
from pyrules.fight.hazards import RULE, Suffer, controls
from pyrules.injury.fight import procedures
from pyrules.injury.fight.state import Fight, Member, with_wounds
from pyrules.injury.rules.profile import profile, protection
from pyrules.injury.rules.saves import save_with
from pyrules.injury.rules.stats import STATS
from pyrules.injury.rules.wounds import MELEE, PLACES, place_on_chart
from pyrules.rules.form import Control
from pyrules.rules.grades import GRADES


def hazard_controls() -> list[Control]:
    return controls("Chart number", STATS, GRADES)


def suffer(fight: Fight, step: Suffer) -> Procedure[Fight]:
    """It is no blow of the round, so whoever it fells strikes no more."""
    member, hazard = fight.members[step.who], step.hazard
    fighter, rules = member.fighter, fight.rules
    if hazard.save:
        save = save_with(hazard.save, member.stats[hazard.save], fighter.wounds, rules)
        if (yield from procedures.roll_save(member.name, save, hazard.name)):
            yield Event(f"{hazard.name}: {member.name} avoids it.", RULE)
            return fight
    rolled, rolls = yield from hazard.rolled()
    taken = protection(profile(fighter, MELEE, rules), rules, piercing=False, armor=hazard.armor)
    place = place_on_chart(rolled - sum(taken.values()), rules)
    working = procedures.subtraction(rolled, taken)
    text = f"{hazard.name} strikes {member.name}: {working}, {place or 'no wound'}."
    harm = f"in the {place}" if place else "and does no harm"
    yield Event(text, RULE, rolls, f"{hazard.name} strikes {member.name} {harm}")
    if not place:
        return fight
    hurt = yield from procedures.suffer(fighter, place, rules)
    return fight.having(with_wounds(member, hurt.wounds, rules))


def harm(before: Member, after: Member) -> str:
    old, new = before.fighter.wounds, after.fighter.wounds
    return next((f"hit in the {at}" for at in PLACES if new.hits(at) > old.hits(at)), "")
