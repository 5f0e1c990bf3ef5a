"""A trap, a fall or a spell: a save, then any parry dice and shield, then damage."""

from pyrules.chance.chances import mapped, total
from pyrules.chance.procedure import Event, Procedure
from pyrules.fight.hazards import RULE, Suffer, controls
from pyrules.parry.fight import log
from pyrules.parry.fight.choosing import Danger, put_to_table
from pyrules.parry.fight.procedures import roll_save, take_damage
from pyrules.parry.fight.state import Fight, Member
from pyrules.parry.fight.turns import after_blow
from pyrules.parry.rules.attack import after_parry
from pyrules.parry.rules.defense import ALWAYS, Habit, Parry
from pyrules.parry.rules.stats import STATS
from pyrules.reading.words import taken_off
from pyrules.rules import form

# The coach knows nothing of what comes next, so it spends just enough dice to be this safe.
_SAFE = 0.95


def hazard_controls() -> list[form.Control]:
    return [
        *controls("Damage", STATS),
        form.check("halves", "A save only halves it"),
        form.check("parry", "It can be parried and sundered"),
    ]


def _careful(danger: Danger) -> Parry:
    guard = danger.defender.guard
    chances = danger.chances_to_stay_up(guard.dice)
    enough = next((dice for dice, chance in enumerate(chances) if chance >= _SAFE), None)
    if enough is None and guard.can_sunder:
        return Parry(0, ALWAYS)
    dice = guard.dice if enough is None else enough
    return Parry(dice, danger.sunder_below(dice))


def _plan(member: Member, danger: Danger) -> Parry | None:
    """None for one who is to be asked."""
    if member.notes.asks:
        return None
    habit = member.fighter.defense
    return habit.answer(member.fighter.guard) if isinstance(habit, Habit) else _careful(danger)


def suffer(fight: Fight, step: Suffer) -> Procedure[Fight]:
    member, hazard = fight.members[step.who], step.hazard
    fighter, guard, name = member.fighter, member.fighter.guard, member.name
    saved = hazard.save and (yield from roll_save(name, hazard.save, member.stats[hazard.save]))
    if saved and not hazard.halves:
        yield Event(f"{hazard.name}: {name} avoids it.", RULE)
        return fight
    dr = (fighter.armor.dr + fighter.shield.dr * guard.shield_held) * hazard.armor

    def after_armor(rolled: int) -> int:
        return max(0, (rolled // 2 if saved else rolled) - dr)

    def damage_after(parried: int) -> Procedure[int]:
        rolled, rolls = yield from hazard.rolled()
        damage = after_parry(after_armor(rolled), parried)
        working = f"{rolled}{' halved' * bool(saved)}" + taken_off({"DR": dr, "parried": parried})
        yield Event(f"{hazard.name}, damage {log.harm(fighter, working, damage)}", RULE, rolls)
        return damage

    coming = mapped(total(hazard.dice, hazard.sides), lambda n: after_armor(n + hazard.flat))
    deadly_below = max(0, max(coming) - max(1, guard.hp) + 1)
    danger = Danger(fighter, coming, fight.rules, lambda _: deadly_below)
    plan = _plan(member, danger) if hazard.parry and member.stands and max(coming) else Parry(0)
    taking = take_damage(fighter, plan, damage_after, fight.rules)
    hurt, fate = yield from put_to_table(
        taking, lambda: danger._replace(pick=_careful(danger).dice)
    )
    return fight.having(after_blow(member, hurt, fate))
