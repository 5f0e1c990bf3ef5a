"""A fight from a scenario: a duel's two fighters, or a group's two lists of them."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from pyrules.chance.rolls import Roll, Roller
from pyrules.characters.character import Character, numbered
from pyrules.duel.outcome import SIDES
from pyrules.errors import InputError
from pyrules.fight.counts import read_count, rolled
from pyrules.fight.formation import behind, read_abreast, step_up
from pyrules.fight.imposed import conditions_of, imposing
from pyrules.fight.referee import AnyDuel, AnyProcedures, DuelT, Procedures, Referee
from pyrules.fight.state import AnyFight, AnyMember, Combatant, Encounter, FightT, other_side
from pyrules.reading.fields import Fields
from pyrules.reading.words import gist, shown
from pyrules.rules.damage import Damage
from pyrules.rules.fates import OVERCOME
from pyrules.rules.ruleset import Ruleset
from pyrules.work import Json

SIDE_LIMIT = 20
TITLES = {"a": "The party", "b": "The foes"}
NOUNS = {"a": "Fighter", "b": "Foe"}

SPREAD, FOCUS, RANDOM = "spread", "focus", "random"
TARGETING = {
    SPREAD: ("Pair off", "takes on an attacker, or else the foe with the fewest attackers"),
    FOCUS: ("Gang up", "goes for the first foe listed who still stands"),
    RANDOM: ("At random", "picks any standing foe at random"),
}
_NOT_SETTINGS = (*SIDES, "system", "version", "conditions")


class Band(NamedTuple):
    """One entry in a side's list. `keys` are the ids of the members that it became.

    Where their number is a `roll`, those are as many as it can come to.
    """

    side: str
    name: str
    keys: tuple[str, ...]
    roll: Damage | None = None


class Group(NamedTuple):
    """`duel` is of the first on each side. It holds the rules, and how the sides meet.

    A group of two plays that duel's own tactics, if it is `solvable`.
    """

    referee: AnyProcedures
    fight: AnyFight
    duel: AnyDuel
    bands: tuple[Band, ...]
    targeting: Mapping[str, str]
    solvable: bool = True
    # In words.
    conditions: tuple[str, ...] = ()


def recruit(
    referee: Procedures[FightT, Any, Any],
    fight: FightT,
    side: str,
    fighter: Combatant,
    count: int = 1,
) -> FightT:
    """With so many of `fighter` joining that side, each under a name of their own."""
    taken = [each.name for each in fight.members.values()]
    name = fighter.name or f"{NOUNS[side]} 1"
    for own in [name] if count == 1 and name not in taken else numbered(name, count, taken):
        member = referee.member(fight, fighter._replace(name=own), str(fight.joined + 1), side)
        member = member._replace(real_dice=side in fight.real_dice)
        fight = fight.having(member)._replace(joined=fight.joined + 1)
    return fight


def enlist(
    referee: Referee, fight: AnyFight, character: Character, key: str, side: str
) -> AnyMember:
    member = referee.enlist(fight, character, key, side)
    out = character.effect and member.stands
    return member._replace(status=OVERCOME, effect=character.effect) if out else member


def aimed(fight: AnyFight, referee: AnyProcedures, dice: Roller) -> AnyFight:
    """With a target for each who needs one, if their side has a habit other than pairing off."""
    if not fight.encounter.targeting:
        return fight
    paired, chosen, rear = referee.with_targets(fight), list[AnyMember](), behind(fight)
    for key, member in fight.members.items():
        habit = fight.encounter.targeting[SIDES.index(member.side)]
        if habit == SPREAD or paired.members[key].target == member.target:
            continue
        if foes := [e for e in fight.standing(other_side(member.side)) if e.id not in rear]:
            pick = Roll(1, len(foes), who=member.name, why="target")
            foe = foes[dice(pick).result - 1 if habit == RANDOM else 0]
            chosen.append(member._replace(target=foe.id))
    return fight.having(*chosen)


def turned_up(group: Group, fight: AnyFight, dice: Roller) -> AnyFight:
    """With only as many of each band as its dice say, this time."""
    rolls = ((band.keys, band.roll) for band in group.bands if band.roll)
    if not (absent := {key for keys, roll in rolls for key in keys[rolled(roll, dice) :]}):
        return fight
    here = {key: e._replace(target="") for key, e in fight.members.items() if key not in absent}
    return group.referee.meet(step_up(fight._replace(members=here)), group.duel)


def unattended(referee: Procedures[FightT, Any, Any], rules: Ruleset) -> FightT:
    """With nobody in it yet."""
    return referee.empty(rules)._replace(real_dice=(), unattended=True)


def muster_duel(referee: Procedures[FightT, Any, DuelT], duel: DuelT) -> FightT:
    """Unattended, with `a` as member "1" and `b` as member "2"."""
    fight = unattended(referee, duel.rules)
    for side, fighter, name in zip(SIDES, duel.fighters, duel.names, strict=True):
        fight = recruit(referee, fight, side, fighter._replace(name=name))
    return referee.with_targets(referee.meet(fight, duel))


def _read_duel(referee: AnyProcedures, fields: Fields) -> AnyDuel:
    duel: AnyDuel = referee.read_duel(fields)
    fields.done()
    return duel


def _read_entry(referee: AnyProcedures, ruleset: Json, entry: Fields) -> tuple[Combatant, Damage]:
    """The fighter is read as a duel's is, so a group refuses whatever a duel would."""
    count = read_count(entry.raw("count"), SIDE_LIMIT, entry.at("count"))
    document = {key: entry.raw(key) for key in entry.names() if gist(key) != "count"}
    try:
        return _read_duel(referee, Fields({**ruleset, "a": document, "b": {}})).fighters[0], count
    except InputError as fault:
        field = entry.path + fault.field.removeprefix("a")
        raise InputError(fault.problem, field, fault.brief) from None


def check_size(side: str, counts: Sequence[Damage], field: str) -> None:
    if side == SIDES[0] and any(count.dice for count in counts):
        raise InputError("Only the foes' number can be rolled.", field)
    if not 0 < (size := sum(count.mean for count in counts)) <= SIDE_LIMIT:
        raise InputError(f"{TITLES[side]} must number from 1 to {SIDE_LIMIT}, not {size:g}.", field)


def _read_side(
    referee: AnyProcedures, ruleset: Json, fields: Fields, side: str
) -> list[tuple[Combatant, Damage]]:
    alone = isinstance(fields.raw(side), Mapping)
    entries = [fields.section(side)] if alone else fields.sections(side, SIDE_LIMIT)
    found = [_read_entry(referee, ruleset, entry) for entry in entries]
    check_size(side, [count for _, count in found], fields.at(side))
    return found


def _read_targeting(fields: Fields) -> dict[str, str]:
    if not isinstance(fields.raw("targeting"), Mapping):
        return dict.fromkeys(SIDES, fields.choice("targeting", TARGETING, SPREAD))
    given = fields.section("targeting")
    targeting: dict[str, str] = {side: given.choice(side, TARGETING, SPREAD) for side in SIDES}
    given.done()
    return targeting


def read_encounter(fields: Fields) -> Encounter:
    surprised = fields.choice("surprised", ("none", *SIDES), "none")
    surprised = surprised if surprised in SIDES else ""
    return Encounter(surprised, fields.flag("morale"), abreast=read_abreast(fields))


def _read_meeting(
    referee: AnyProcedures, fields: Fields
) -> tuple[AnyDuel, Encounter, dict[str, str]]:
    """A duel of nobody in particular, and what a group adds: its encounter and its targeting."""
    given = {key: fields.raw(key) for key in fields.names() if gist(key) not in _NOT_SETTINGS}
    setting = Fields({**given, "a": {}, "b": {}})
    encounter, targeting = read_encounter(setting), _read_targeting(setting)
    if set(targeting.values()) != {SPREAD}:
        encounter = encounter._replace(targeting=(targeting["a"], targeting["b"]))
    return _read_duel(referee, setting), encounter, targeting


def met(referee: AnyProcedures, fight: AnyFight, setting: Fields) -> AnyFight:
    """With the sides meeting as those keys of a group scenario say."""
    duel, encounter, _ = _read_meeting(referee, setting)
    fight = imposing(fight, conditions_of(setting, fight.rules))
    return referee.meet(step_up(fight._replace(encounter=encounter)), duel)


def read_group(referee: AnyProcedures, fields: Fields) -> Group:
    """The caller reads `system`."""
    if fields.has("shot"):
        problem = f"{shown(fields.raw('shot'))} asks for one shot, and a group plays whole fights."
        raise fields.error("shot", problem)
    duel, encounter, targeting = _read_meeting(referee, fields)
    sides = {side: _read_side(referee, duel.rules.document(), fields, side) for side in SIDES}
    for at, side in enumerate(SIDES):
        duel = duel.with_fighter(at, sides[side][0][0])
    fight = unattended(referee, duel.rules)._replace(encounter=encounter)
    bands = []
    for side, entries in sides.items():
        for fighter, number in entries:
            count = max(1, number.dice * number.sides + number.flat)
            fight = recruit(referee, fight, side, fighter, count)
            keys = tuple(fight.members)[-count:]
            name = fight.members[keys[0]].name if count == 1 else fighter.name or NOUNS[side]
            bands.append(Band(side, name, keys, number if number.dice else None))
    conditions = conditions_of(fields, duel.rules)
    fight = referee.meet(step_up(imposing(fight, conditions)), duel)
    told = (f"{each} on {TITLES.get(on, 'everyone').lower()}" for on, each in conditions)
    return Group(referee, fight, duel, tuple(bands), targeting, conditions=tuple(told))
