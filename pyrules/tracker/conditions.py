"""Named conditions, such as blessed or asleep. The tracker counts them down and rules nothing."""

from collections.abc import Iterable
from typing import Annotated, NamedTuple

from pyrules.chance.parse import parse
from pyrules.chance.procedure import Event
from pyrules.chance.rolls import Roller
from pyrules.chance.throw import throw
from pyrules.errors import InputError
from pyrules.fight.morale import named
from pyrules.fight.state import COUNT_LIMIT, AnyFight, AnyMember
from pyrules.reading.declared import Field
from pyrules.reading.words import counted, gist
from pyrules.rules.fates import ALIVE, OVERCOME

ROUNDS_LIMIT = 9999
EACH_LIMIT = 10


class Condition(NamedTuple):
    """It is gone once the round `until` begins. With 0 it lasts until the referee ends it."""

    who: str
    name: str
    until: Annotated[int, Field(span=(0, COUNT_LIMIT + ROUNDS_LIMIT))] = 0

    def label(self, round_now: int) -> str:
        left = f" ({counted(self.until - round_now, 'round')})" if self.until else ""
        return self.name + left

    def same_as(self, other: "Condition") -> bool:
        return self.who == other.who and gist(self.name) == gist(other.name)


Conditions = tuple[Condition, ...]
Changed = tuple[AnyFight, Conditions, list[Event]]


def failed_save(member: AnyMember) -> str:
    """The name of the one that keeps them out of the fight, if any."""
    return (member.effect or "a failed save") if member.status == OVERCOME else ""


def conditions_of(member: AnyMember, conditions: Conditions) -> list[Condition]:
    """A failed save is one too, which lasts until the referee says."""
    own = [each for each in conditions if each.who == member.id]
    failed = Condition(member.id, failed_save(member))
    unlisted = failed.name and not any(map(failed.same_as, own))
    return [failed, *own] if unlisted else own


def read_rounds(typed: str, dice: Roller) -> int:
    if not typed:
        return 0
    expression = parse(typed, "rounds")
    rounds = throw(expression, dice).total
    if expression.comparison or not 1 <= rounds <= ROUNDS_LIMIT:
        raise InputError(f"Give 1 to {ROUNDS_LIMIT} rounds, or dice such as 2d4.", "rounds")
    return rounds


def imposed(
    fight: AnyFight,
    conditions: Conditions,
    members: list[AnyMember],
    name: str,
    rounds: int,
    *,
    out: bool,
) -> Changed:
    for member in members:
        new = Condition(member.id, name, rounds and fight.round + rounds)
        conditions = (*(each for each in conditions if not each.same_as(new)), new)
        if len(conditions_of(member, conditions)) > EACH_LIMIT:
            raise InputError(f"{member.name} has {EACH_LIMIT} conditions already. End one first.")
        if out and member.stands:
            fight = fight.having(member._replace(status=OVERCOME, effect=name))
    lasting = f", for {counted(rounds, 'round')}" if rounds else ""
    text = f"{named(members)}: {name}{lasting}{', and out of the fight' if out else ''}."
    return fight, conditions, [Event(text, "")]


def lifted(fight: AnyFight, conditions: Conditions, ending: Iterable[Condition]) -> Changed:
    events = []
    for ended in ending:
        member = fight.members[ended.who]
        text = f"{member.name}: {ended.name} ends."
        if any(map(ended.same_as, conditions_of(member, ()))):
            fight = fight.having(member._replace(status=ALIVE, effect=""))
            text = f"{member.name}: {ended.name} ends, and they are back in the fight."
        conditions = tuple(each for each in conditions if not each.same_as(ended))
        events.append(Event(text, ""))
    return fight, conditions, events


def run_out(fight: AnyFight, conditions: Conditions) -> Changed:
    present = tuple(each for each in conditions if each.who in fight.members)
    return lifted(fight, present, [each for each in present if 0 < each.until <= fight.round])
