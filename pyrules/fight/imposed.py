"""A supplement: the conditions that an encounter puts on a side, or on the whole room."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal, NamedTuple, cast

from pyrules.errors import InputError
from pyrules.fight.state import AnyMember, FightT
from pyrules.reading.declared import Field, read, read_value
from pyrules.reading.fields import Fields, read_choice
from pyrules.rules.edges import CONDITIONS_LIMIT, Condition, if_any, with_condition
from pyrules.rules.ruleset import Ruleset
from pyrules.work import Json

KEY, EVERYONE = "conditions", "all"
# Each with whom it is on.
Conditions = list[tuple[str, Condition[Any]]]


class Imposed(NamedTuple):
    """Without an `edge`, it is the table's ready-made condition of that name."""

    name: str
    on: Literal["all", "a", "b"] = "all"
    edge: Json | None = None


def read_imposed(fields: Fields) -> list[Imposed]:
    listed = Annotated[list[Imposed], Field(most=CONDITIONS_LIMIT)]
    return cast(list[Imposed], read_value(listed, fields.raw(KEY) or [], fields.at(KEY), Field()))


def conditions_of(setting: Fields, rules: Ruleset) -> Conditions:
    found: Conditions = []
    for number, (name, on, edge) in enumerate(read_imposed(setting), 1):
        if not (ready := {each.name: each for each in rules.conditions}):
            raise InputError(f"{rules.title} has no rule for this. Leave it out.", KEY)
        if edge is None:
            found.append((on, ready[read_choice(name, ready, f"{KEY}[{number}].name")]))
        else:
            found.append(
                (on, Condition(name, if_any(read(rules.edge, edge, f"{KEY}[{number}].edge"))))
            )
    return found


def _under(member: AnyMember, conditions: Iterable[Condition[Any]]) -> AnyMember:
    fighter: Any = member.fighter
    for each in conditions:
        fighter = fighter._replace(traits=with_condition(fighter.traits, each))
    return member.with_fighter(fighter)


def imposing(fight: FightT, conditions: Conditions) -> FightT:
    return fight.having(
        *(
            _under(member, (each for on, each in conditions if on in {EVERYONE, member.side}))
            for member in fight.members.values()
        )
    )


def afresh(worn: AnyMember, fresh: AnyMember) -> AnyMember:
    """One who comes on from an earlier fight leaves its conditions behind, and takes this one's."""
    fighter: Any = worn.fighter
    conditions = cast(Any, fresh.fighter).traits.conditions
    return fresh.with_fighter(
        fighter._replace(traits=fighter.traits._replace(conditions=conditions))
    )
