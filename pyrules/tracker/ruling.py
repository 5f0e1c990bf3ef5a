"""A ruling on just one roll. It is stored with the step, and holds only while that is played."""

from typing import Any

from pyrules.fight.state import AnyFight, AnyMember, Ruling
from pyrules.reading.declared import read
from pyrules.rules import edges


def traits_of(member: AnyMember) -> Any:
    """Every game that has a tracker has edges and powers, each of its own type."""
    fighter: Any = member.fighter
    return fighter.traits


def with_traits(member: AnyMember, traits: object) -> AnyMember:
    fighter: Any = member.fighter
    return member.with_fighter(fighter._replace(traits=traits))


def read_condition(fight: AnyFight, name: str, edge: object) -> edges.Condition[Any]:
    return edges.Condition(name, edges.if_any(read(fight.rules.edge, edge or {}, "edge")))


def under(fight: AnyFight, rulings: tuple[Ruling, ...]) -> AnyFight:
    for ruling in rulings:
        if member := fight.members.get(ruling.who):
            if ruling.edge:
                condition = read_condition(fight, ruling.reason, dict(ruling.edge))
                member = with_traits(member, edges.with_condition(traits_of(member), condition))
            if ruling.calls:
                member = member._replace(notes=member.notes._replace(asks=True))
            fight = fight.having(member)
    return fight


def without(after: AnyFight, before: AnyFight, rulings: tuple[Ruling, ...]) -> AnyFight:
    """A condition that the step itself brought stays."""
    staged = under(before, rulings).members
    for key in {each.who for each in rulings} & staged.keys():
        was, member = before.members[key], after.members[key]
        traits = traits_of(member)._replace(conditions=traits_of(was).conditions)
        for condition in traits_of(member).conditions:
            if condition not in traits_of(staged[key]).conditions:
                traits = edges.with_condition(traits, condition)
        member = member._replace(notes=member.notes._replace(asks=was.notes.asks))
        after = after.having(with_traits(member, traits))
    return after
