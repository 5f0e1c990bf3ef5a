"""Conditions, such as blessed or asleep. A fighter bears the edge, and the tracker the count."""

from collections.abc import Iterable
from typing import Annotated, Any, NamedTuple

from pyrules.chance.parse import parse
from pyrules.chance.procedure import Event
from pyrules.chance.rolls import Roller
from pyrules.chance.throw import throw
from pyrules.errors import InputError
from pyrules.fight.morale import named
from pyrules.fight.state import COUNT_LIMIT, AnyFight, AnyMember
from pyrules.reading.declared import Field
from pyrules.reading.words import counted, gist
from pyrules.rules import edges
from pyrules.rules.fates import ALIVE, OVERCOME
from pyrules.tracker.ruling import traits_of, with_traits

ROUNDS_LIMIT = 9999
EACH_LIMIT = 10


class Condition(NamedTuple):
    """It is gone once the round `until` begins. With 0 it lasts until the referee ends it."""

    who: str
    name: str
    until: Annotated[int, Field(span=(0, COUNT_LIMIT + ROUNDS_LIMIT))] = 0

    def same_as(self, other: "Condition") -> bool:
        return self.who == other.who and gist(self.name) == gist(other.name)


Conditions = tuple[Condition, ...]
Changed = tuple[AnyFight, Conditions, list[Event]]


def failed_save(member: AnyMember) -> str:
    """The name of the one that keeps them out of the fight, if any."""
    return (member.effect or "a failed save") if member.status == OVERCOME else ""


def conditions_of(member: AnyMember, conditions: Conditions) -> list[Condition]:
    """Those from a failed save or from the encounter last until the referee says."""
    own = [each for each in conditions if each.who == member.id]
    for name in (*(each.name for each in traits_of(member).conditions), failed_save(member)):
        if name and not any(map(Condition(member.id, name).same_as, own)):
            own.insert(0, Condition(member.id, name))
    return own


def label(condition: Condition, fight: AnyFight) -> str:
    """Such as `afraid (−1 die, 2 rounds)`."""
    borne = traits_of(fight.members[condition.who]).conditions
    notes = [
        edges.edge_text(each.edge) for each in borne if gist(each.name) == gist(condition.name)
    ]
    notes.append(counted(condition.until - fight.round, "round") if condition.until else "")
    return f"{condition.name} ({', '.join(filter(None, notes))})" if any(notes) else condition.name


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
    given: edges.Condition[Any],
    rounds: int,
    *,
    out: bool,
) -> Changed:
    for member in members:
        new = Condition(member.id, given.name, rounds and fight.round + rounds)
        conditions = (*(each for each in conditions if not each.same_as(new)), new)
        if len(conditions_of(member, conditions)) > EACH_LIMIT:
            raise InputError(f"{member.name} has {EACH_LIMIT} conditions already. End one first.")
        traits = edges.without_condition(traits_of(member), given.name)
        after = with_traits(member, edges.with_condition(traits, given) if given.edge else traits)
        if out and member.stands:
            after = after._replace(status=OVERCOME, effect=given.name)
        fight = fight.having(after)
    lasting = f", for {counted(rounds, 'round')}" if rounds else ""
    text = f"{named(members)}: {given}{lasting}{', and out of the fight' if out else ''}."
    return fight, conditions, [Event(text, "")]


def lifted(fight: AnyFight, conditions: Conditions, ending: Iterable[Condition]) -> Changed:
    news: dict[str, list[AnyMember]] = {}
    for ended in ending:
        member, text = fight.members[ended.who], f"{ended.name} ends."
        member = with_traits(member, edges.without_condition(traits_of(member), ended.name))
        if member.status == OVERCOME and gist(failed_save(member)) == gist(ended.name):
            member = member._replace(status=ALIVE, effect="")
            text = f"{ended.name} ends, and they are back in the fight."
        fight = fight.having(member)
        conditions = tuple(each for each in conditions if not each.same_as(ended))
        news.setdefault(text, []).append(member)
    return fight, conditions, [Event(f"{named(who)}: {text}", "") for text, who in news.items()]


def spread(before: AnyFight, fight: AnyFight, conditions: Conditions) -> Changed:
    """What is on everyone of both sides is on the room, so newcomers come under it too."""
    present = [each for each in before.members.values() if each.stands]
    newcomers = [key for key in fight.members if key not in before.members]
    events: list[Event] = []
    for each in [] if before.is_decided else traits_of(present[0]).conditions:
        if newcomers and all(each in traits_of(member).conditions for member in present):
            timers = filter(Condition(present[0].id, each.name).same_as, conditions)
            rounds = next((it.until - fight.round for it in timers if it.until), 0)
            members = [fight.members[key] for key in newcomers]
            fight, conditions, told = imposed(fight, conditions, members, each, rounds, out=False)
            events += told
    return fight, conditions, events


def run_out(fight: AnyFight, conditions: Conditions) -> Changed:
    present = tuple(each for each in conditions if each.who in fight.members)
    return lifted(fight, present, [each for each in present if 0 < each.until <= fight.round])
