"""A trap, a fall or a spell: a save, then any parry dice and shield, then damage."""

from bisect import bisect_left
from functools import lru_cache

from pyrules.chance.percent import NO_CHANGE
from pyrules.chance.procedure import Event, Procedure
from pyrules.fight.hazards import RULE, Hazard, Suffer, as_one_blow, controls
from pyrules.parry.fight.choosing import Danger, put_to_table
from pyrules.parry.fight.procedures import Landed, roll_save, take_hit
from pyrules.parry.fight.state import Fight, Member
from pyrules.parry.fight.turns import after_blow
from pyrules.parry.rules.attack import HAZARD, HIT, Attack, damage_reduction, damage_span
from pyrules.parry.rules.defense import Habit, Parry
from pyrules.parry.rules.gear import Weapon
from pyrules.parry.rules.ruleset import Ruleset
from pyrules.parry.rules.stats import STATS
from pyrules.rules import form
from pyrules.rules.damage import Damage
from pyrules.rules.grades import grade_of

# The coach knows nothing of what comes next, so it spends just enough dice to be this safe.
_SAFE = 0.95 - NO_CHANGE
_GRADES = {grade_of(each): each for each in (Damage(dice, 6) for dice in (1, 2, 4, 6))}


def hazard_controls() -> list[form.Control]:
    return [
        *controls("Damage", STATS, _GRADES),
        form.check("halves", "A save only halves it"),
        form.check("parry", "It can be parried and sundered", default=True),
    ]


def harm(before: Member, after: Member) -> str:
    return "hurt" if after.fighter.guard.hp < before.fighter.guard.hp else ""


@lru_cache(maxsize=1024)
def _danger(hit: Landed, rules: Ruleset) -> Danger:
    """With a sunder after any parry that could still leave the defender in peril."""
    danger, guard = Danger(hit, rules, lambda _: 0), hit.defender.guard
    totals = range(guard.dice * rules.numbers["parry-die"] + 1)
    safe = bisect_left(totals, True, key=lambda it: max(danger.damage(it)) < max(1, guard.hp))
    chances = enumerate(danger.chances_to_stay_up())
    dice = next((dice for dice, chance in chances if chance >= _SAFE), None)
    if dice is None:
        dice = 0 if guard.can_sunder else guard.dice
    return Danger(hit, rules, lambda _: safe, dice)


def _plan(member: Member, hit: Landed, rules: Ruleset) -> Parry | None:
    """None for one who is to be asked."""
    if member.notes.asks:
        return None
    if isinstance(habit := member.fighter.defense, Habit):
        return habit.answer(member.fighter.guard)
    danger = _danger(hit, rules)
    return Parry(danger.pick, danger.sunder_below(danger.pick))


def suffer(fight: Fight, step: Suffer) -> Procedure[Fight]:
    return fight.having((yield from meet(fight, fight.members[step.who], step.hazard))[0])


def meet(
    fight: Fight, member: Member, hazard: Hazard, user: str = ""
) -> Procedure[tuple[Member, bool]]:
    """The member afterward, and whether they passed a save."""
    return as_one_blow(fight, hazard, member.name, _meet(fight, member, hazard), user)


def _meet(fight: Fight, member: Member, hazard: Hazard) -> Procedure[tuple[Member, bool]]:
    fighter, name, rules = member.fighter, member.name, fight.rules
    saved = hazard.save and (yield from roll_save(name, hazard.save, member.stats[hazard.save]))
    deals = hazard.dice or hazard.flat
    if saved and not (hazard.halves and deals):
        yield Event(f"{hazard.name}: {name} avoids it.", RULE)
        return member, True
    if not deals:
        return member, False
    weapon = Weapon(HAZARD, hazard.name, hazard.damage, 0, 0)
    dr = damage_reduction(fighter, weapon, rules) if hazard.armor else 0
    attack = Attack(weapon, HAZARD, 0, 0, weapon.damage, dr, halved=bool(saved))
    hit = Landed(fighter, attack, HIT)
    by_habit = isinstance(fighter.defense, Habit) and not member.notes.asks
    answers = hazard.parry and member.stands and (by_habit or damage_span(attack, HIT)[1])
    taking = take_hit(
        None, hit, lambda _: _plan(member, hit, rules) if answers else Parry(0), rules
    )
    hurt, fate = yield from put_to_table(taking, lambda: _danger(hit, rules))
    return after_blow(member, hurt, fate), bool(saved)
