"""A fight as plain, versioned data."""

import re
from collections.abc import Mapping
from typing import Annotated, NamedTuple

from pyrules.fight.hazards import Suffer
from pyrules.fight.referee import Referee
from pyrules.fight.state import (
    COUNT_LIMIT,
    FIGHTERS_LIMIT,
    PENDING_LIMIT,
    AnyFight,
    AnyMember,
    Encounter,
    Member,
    Pending,
    Side,
)
from pyrules.fight.steps import End, Flee, MoraleCheck, Rest, Save, UsePower
from pyrules.injury.fight.steps import InjuryStep
from pyrules.parry.fight.steps import ParryStep
from pyrules.reading.declared import Field, read_from, read_value, written
from pyrules.reading.fields import Fields
from pyrules.reading.words import shown
from pyrules.rules.ruleset import Ruleset
from pyrules.rules.stats import HIGHEST_STAT, LOWEST_STAT
from pyrules.tracker.conditions import EACH_LIMIT, Conditions
from pyrules.work import Json

VERSION = 3
_MEMBER_ID = re.compile(r"[1-9][0-9]{0,5}")
_ENTRIES = {"sheets": dict, "thrown": int, "found": list}

AnyStep = End | Save | Rest | Flee | MoraleCheck | Suffer | UsePower | InjuryStep | ParryStep


class Tracked(NamedTuple):
    """A fight, with what only the tracker keeps.

    `sheets` has each character as the fight last saw them, by id, and `thrown` counts our dice.
    `found` lists the gear that each is using and didn't bring, as `kind/id`.
    """

    fight: AnyFight
    conditions: Annotated[Conditions, Field(most=EACH_LIMIT * FIGHTERS_LIMIT)] = ()
    sheets: Mapping[str, Json] = {}
    thrown: Mapping[str, int] = {}
    found: Mapping[str, list[str]] = {}


class _Course(NamedTuple):
    """The parts of a `Fight` that are the same in every game."""

    round: Annotated[int, Field(span=(1, COUNT_LIMIT))]
    joined: Annotated[int, Field(span=(0, COUNT_LIMIT))]
    real_dice: tuple[Side, ...] = ()
    done: Annotated[tuple[AnyStep, ...], Field(most=FIGHTERS_LIMIT**2)] = ()
    pending: Annotated[tuple[Fields, ...], Field(most=PENDING_LIMIT)] = ()
    encounter: Encounter = Encounter()


def read_member(key: str, fields: Fields, referee: Referee, rules: Ruleset) -> AnyMember:
    fighter, notes, scores = (fields.section(part) for part in ("fighter", "notes", "stats"))
    member: AnyMember = read_from(
        Member,
        fields,
        id=key,
        fighter=referee.read_fighter(fighter, rules),
        notes=read_from(referee.notes, notes),
        stats={stat: scores.whole(stat, LOWEST_STAT, HIGHEST_STAT) for stat in referee.stats},
        status=fields.choice("status", referee.statuses),
    )
    for part in (fighter, notes, scores, fields):
        part.done()
    return member


def _read_members(fields: Fields, referee: Referee, rules: Ruleset) -> dict[str, AnyMember]:
    given, joined = fields.section("fighters"), fields.whole("joined", 0, COUNT_LIMIT)
    if len(given.names()) > FIGHTERS_LIMIT:
        raise fields.error("fighters", f"A fight holds {FIGHTERS_LIMIT} fighters at most.")
    for key in given.names():
        if not _MEMBER_ID.fullmatch(key) or int(key) > joined:
            raise fields.error("fighters", f"{shown(key)} can't be the number of a fighter.")
    keys = sorted(given.names(), key=int)
    return {key: read_member(key, given.section(key), referee, rules) for key in keys}


def _read_pending(fields: Fields) -> Pending:
    step = read_value(AnyStep, fields.raw("step"), fields.at("step"), Field())
    pending = read_from(Pending, fields, step=step)
    fields.done()
    return pending


def _read_entries(fields: Fields, key: str, kind: type) -> Json:
    """Their keys are ids and names, which are neither forgiven nor limited as settings are."""
    entries = fields.raw(key) or {}
    if not isinstance(entries, dict) or any(type(each) is not kind for each in entries.values()):
        raise fields.error(key, "This part of the fight is damaged.")
    return entries


def read_tracked(fields: Fields, referee: Referee) -> Tracked:
    """The caller reads `system`."""
    fields.version(VERSION, "fight", required=True)
    rules, scene = referee.read_ruleset(fields), fields.section("scene")
    members, course = _read_members(fields, referee, rules), read_from(_Course, fields)
    parts: Json = course._asdict() | {"pending": tuple(map(_read_pending, course.pending))}
    fight = referee.empty(rules)
    fight = fight._replace(scene=read_from(type(fight.scene), scene), members=members, **parts)
    entries = {key: _read_entries(fields, key, kind) for key, kind in _ENTRIES.items()}
    tracked = read_from(Tracked, fields, fight=fight, **entries)
    scene.done()
    fields.done()
    return tracked


def member_document(member: AnyMember, referee: Referee, rules: Ruleset) -> Json:
    parts = member._asdict() | {"fighter": referee.fighter_document(member.fighter, rules)}
    return {key: written(part, whole=True) for key, part in parts.items() if key != "id"}


def document(tracked: Tracked, referee: Referee) -> Json:
    fight = tracked.fight
    fighters = {k: member_document(each, referee, fight.rules) for k, each in fight.members.items()}
    return {
        "version": VERSION,
        "system": referee.system,
        **fight.rules.document(),
        "fighters": fighters,
        **{key: written(getattr(fight, key), whole=True) for key in ("scene", *_Course._fields)},
        "conditions": written(tracked.conditions, whole=True),
        **{key: dict(getattr(tracked, key)) for key in _ENTRIES},
    }
