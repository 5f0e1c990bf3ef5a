"""A supplement: who checks morale and when, and who flees."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from pyrules.chance.procedure import Event, Procedure, roll
from pyrules.chance.rolls import Roll
from pyrules.duel.outcome import SIDES
from pyrules.fight.state import (
    SIDE_NAMES,
    AnyFight,
    AnyMember,
    FighterT,
    FightOf,
    FightT,
    Member,
    Offer,
)
from pyrules.fight.steps import Flee, MoraleCheck, Step
from pyrules.reading.words import listed

MORALE_ROLL = Roll(2, 6, why="morale")
WOUND, LOSS, HALF = "wound", "loss", "half"
_CAUSES = {WOUND: "Its first wound", LOSS: "Their first loss", HALF: "Half of them are out"}
_NAMES_LISTED = 4


def _cause(side: list[Member[FighterT, Any]], is_wounded: Callable[[FighterT], bool]) -> str:
    if len(side) == 1:
        return WOUND if is_wounded(side[0].fighter) else ""
    out = sum(not each.stands for each in side)
    return "" if not out else HALF if 2 * out >= len(side) else LOSS


def _kind(member: AnyMember) -> object:
    """Goblin 1 and Goblin 2 are one kind, if they would make the same roll."""
    return re.sub(r" \d+$", "", member.name), member.fighter.morale or member.stats.get("wil")


def _unchecked(fight: AnyFight, side: str, cause: str) -> list[AnyMember]:
    checked, fleeing = fight.encounter.checked, fight.encounter.fleeing
    standing = (each for each in fight.standing(side) if each.id not in fleeing)
    return [each for each in standing if (each.id, cause) not in checked]


def _of_a_kind(fight: AnyFight, step: MoraleCheck) -> list[AnyMember]:
    first, cause = fight.members[step.who], step.cause
    return [each for each in _unchecked(fight, first.side, cause) if _kind(each) == _kind(first)]


def checks_due(
    fight: FightOf[FighterT],
    side: str,
    is_wounded: Callable[[FighterT], bool],
    *,
    by_save: bool = False,
) -> list[Step]:
    """One for each kind. Foes with no score check only `by_save`, and player characters never."""
    cause = _cause(fight.side(side), is_wounded)
    if not cause or fight.is_decided:
        return []
    kinds: dict[object, Step] = {}
    for each in _unchecked(fight, side, cause):
        if each.fighter.morale or (by_save and side != SIDES[0] and not each.source):
            kinds.setdefault(_kind(each), MoraleCheck(each.id, cause))
    return list(kinds.values())


def named(members: Sequence[AnyMember], most: int = _NAMES_LISTED, rest: str = "more") -> str:
    names = [each.name for each in members]
    if len(names) > most:
        return f"{names[0]} and {len(names) - 1} {rest}"
    return listed(names, "and")


def check_offer(fight: AnyFight, step: MoraleCheck) -> Offer:
    score = fight.members[step.who].fighter.morale
    note = f"{_CAUSES[step.cause]}. Flight on {f'more than {score}' if score else 'a failed save'}"
    label = f"Morale of {named(_of_a_kind(fight, step))}"
    return Offer(step, label, "morale", note)


def holds(member: AnyMember, score: int) -> Procedure[bool]:
    rolled = yield from roll(MORALE_ROLL._replace(who=member.name))
    yield lambda: Event(f"{rolled.result} against a morale of {score}.", "morale", (rolled,))
    return rolled.result <= score


def check(fight: FightT, step: MoraleCheck, nerve: Procedure[bool]) -> Procedure[FightT]:
    """`nerve` is the roll that one of the kind makes for them all."""
    kind = _of_a_kind(fight, step)
    if not (yield from nerve):
        return (yield from flee(fight, kind))
    yield lambda: Event(f"{named(kind)} {'fight' if kind[1:] else 'fights'} on.", "morale")
    # The check at half stands for the first loss too, if both come at once.
    made = [(each.id, why) for each in kind for why in dict.fromkeys((step.cause, LOSS))]
    checked = tuple(dict.fromkeys((*fight.encounter.checked, *made)))
    return fight._replace(encounter=fight.encounter._replace(checked=checked))


def flee(fight: FightT, members: list[AnyMember]) -> Procedure[FightT]:
    yield lambda: Event(f"{named(members)} {'turn' if members[1:] else 'turns'} to run.", "fleeing")
    fleeing = (*fight.encounter.fleeing, *(each.id for each in members))
    return fight._replace(encounter=fight.encounter._replace(fleeing=fleeing))


def staying(fight: AnyFight, side: str) -> list[AnyMember]:
    return [each for each in fight.standing(side) if each.id not in fight.encounter.fleeing]


def not_fleeing(fight: FightT, keys: Iterable[str]) -> FightT:
    """Once these have got away, or have been told to do something else."""
    settled = set(keys)
    fleeing = tuple(key for key in fight.encounter.fleeing if key not in settled)
    return fight._replace(encounter=fight.encounter._replace(fleeing=fleeing))


def flight_offers(fight: AnyFight) -> list[Offer]:
    return [
        Offer(Flee(side), f"The {name.lower()} flee", "fleeing")
        for side, name in SIDE_NAMES.items()
        if not fight.is_decided and staying(fight, side)
    ]
