"""What the referee changes by hand: who is in the fight, and any value."""

from typing import Any

from pyrules.chance import render
from pyrules.chance.parse import read_dice
from pyrules.chance.procedure import Event
from pyrules.chance.rolls import Roll, Rolled, Roller
from pyrules.chance.throw import throw
from pyrules.errors import InputError
from pyrules.fight import formation
from pyrules.fight.referee import Referee
from pyrules.fight.state import AnyFight, AnyMember
from pyrules.reading.fields import read_choice
from pyrules.reading.words import shown
from pyrules.rules.form import read_value
from pyrules.tracker.controls import FORMATION, NOBODY, controls_of, in_words
from pyrules.tracker.history import ROLLS_LIMIT, logged
from pyrules.tracker.playing import Played


def member_at(fight: AnyFight, key: str, field: str = "who") -> AnyMember:
    if key not in fight.members:
        raise InputError("That fighter is no longer in this fight.", field)
    return fight.members[key]


def leave(fight: AnyFight, member: AnyMember) -> Played:
    members = {key: each for key, each in fight.members.items() if key != member.id}
    event = Event(f"{member.name} is taken out of the fight.", "")
    return Played(fight._replace(members=members), logged(fight, event))


def _with_dice(fight: AnyFight, side: str, *, real: bool) -> AnyFight:
    sides = {*fight.real_dice, side} if real else {*fight.real_dice} - {side}
    members = (each._replace(real_dice=real) for each in fight.side(side))
    return fight.having(*members)._replace(real_dice=tuple(sorted(sides)))


def _overruled(
    fight: AnyFight, referee: Referee, member: AnyMember, key: str, value: Any
) -> AnyFight:
    if key == "dice":
        return fight.having(member._replace(real_dice=value))
    if key == "target":
        return fight.having(member._replace(target=value))
    if key == "side":
        return fight.having(member._replace(side=value, target=""))
    if key == "name":
        if not value:
            raise InputError("A fighter needs a name.", "value")
        if value != member.name and any(value == e.name for e in fight.members.values()):
            raise InputError(f"Someone else here is called {shown(value)}.", "value")
        return fight.having(member._replace(fighter=member.fighter._replace(name=value)))
    if key in referee.stats:
        member = member._replace(stats={**member.stats, key: value})
    return referee.overrule(fight.having(member), member, key, value)


def overrule(fight: AnyFight, referee: Referee, who: str, field: str, given: object) -> Played:
    member = member_at(fight, who) if who else None
    controls = {control["key"]: control for control in controls_of(fight, referee, member)}
    key = read_choice(field, controls, "field")
    control, value = controls[key], read_value(controls[key], given, "value")
    if value == control["value"]:
        return Played(fight, [])
    if key == formation.PLACE or control["group"] == FORMATION:
        after = formation.overrule(fight, member, key, value)
    elif member:
        after = _overruled(fight, referee, member, key, value)
    elif key.startswith("dice."):
        after = _with_dice(fight, key.removeprefix("dice."), real=value)
    elif key == "morale":
        after = fight._replace(encounter=fight.encounter._replace(morale=value))
    elif key == "surprised":
        surprised = "" if value == NOBODY else value
        after = fight._replace(encounter=fight.encounter._replace(surprised=surprised))
    elif key == "round":
        after = fight._replace(round=value)
    else:
        after = referee.overrule(fight, None, key, value)
    now, was = in_words(control, value), in_words(control, control["value"])
    text = f"{f'{member.name}, ' if member else ''}{control['label']}: {now} (was {was})."
    return Played(after, logged(fight, Event(text, "")))


def roll_loose(fight: AnyFight, typed: object, dice: Roller) -> Played:
    """Any `dice`, for the log."""
    expression, label, notes = read_dice(typed, "dice")
    rolls: list[Rolled] = []

    def kept(roll: Roll) -> Rolled:
        rolls.append(dice(roll))
        return rolls[-1]

    outcome = render.document(throw(expression, kept))["outcome"]
    text = " ".join([f"{f'{expression} {label}'.strip()}: {outcome}.", *notes])
    return Played(fight, logged(fight, Event(text, "", tuple(rolls[:ROLLS_LIMIT]))))
