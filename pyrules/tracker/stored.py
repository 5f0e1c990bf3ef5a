"""A fight as plain, versioned data."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from pyrules.duel.outcome import SIDES
from pyrules.fight.muster import TARGETING
from pyrules.fight.referee import Referee
from pyrules.fight.state import (
    COUNT_LIMIT,
    FIGHTERS_LIMIT,
    PENDING_LIMIT,
    Answer,
    AnyFight,
    AnyMember,
    Encounter,
    Fight,
    Member,
    Pending,
    Step,
    read_step,
)
from pyrules.reading.fields import NAME_LIMIT, Fields, read_choice, read_text, read_whole
from pyrules.reading.words import shown
from pyrules.rules.ruleset import Ruleset
from pyrules.rules.stats import HIGHEST_STAT, LOWEST_STAT
from pyrules.tracker.conditions import EACH_LIMIT, Conditions, read_condition
from pyrules.work import Json

VERSION = 2
SOURCE_LIMIT = 100
_STEPS_LIMIT = FIGHTERS_LIMIT**2
_ANSWERS_LIMIT = 100
_QUESTION_LIMIT = 5 * NAME_LIMIT
_MEMBER_ID = re.compile(r"[1-9][0-9]{0,5}")


class Tracked(NamedTuple):
    """A fight, with what only the tracker keeps.

    `sheets` has each character as the fight last saw them, by id, and `thrown` counts our dice.
    `found` lists the gear that each is using and didn't bring, as `kind/id`.
    """

    fight: AnyFight
    conditions: Conditions = ()
    sheets: Mapping[str, Json] = {}
    thrown: Mapping[str, int] = {}
    found: Mapping[str, list[str]] = {}


def read_sides(fields: Fields, key: str) -> tuple[str, ...]:
    given = {read_choice(side, SIDES, fields.at(key)) for side in fields.values(key, len(SIDES))}
    return tuple(sorted(given))


def read_member(key: str, fields: Fields, referee: Referee, rules: Ruleset) -> AnyMember:
    fighter, notes, scores = (fields.section(part) for part in ("fighter", "notes", "stats"))
    member = Member(
        key,
        fields.choice("side", SIDES),
        referee.read_fighter(fighter, rules),
        referee.read_notes(notes),
        {stat: scores.whole(stat, LOWEST_STAT, HIGHEST_STAT) for stat in referee.stats},
        fields.choice("status", referee.statuses),
        fields.flag("real_dice"),
        fields.text("target"),
        fields.text("source", limit=SOURCE_LIMIT),
        fields.text("effect"),
    )
    for part in (fighter, notes, scores, fields):
        part.done()
    return member


def _read_members(fields: Fields, referee: Referee, rules: Ruleset) -> dict[str, AnyMember]:
    given = fields.section("fighters")
    if len(given.names()) > FIGHTERS_LIMIT:
        raise fields.error("fighters", f"A fight holds {FIGHTERS_LIMIT} fighters at most.")
    for key in given.names():
        if not _MEMBER_ID.fullmatch(key):
            raise fields.error("fighters", f"{shown(key)} can't be the number of a fighter.")
    keys = sorted(given.names(), key=int)
    return {key: read_member(key, given.section(key), referee, rules) for key in keys}


def _read_answer(fields: Fields) -> Answer:
    value = fields.raw("value")
    faces = fields.values("faces", _ANSWERS_LIMIT)
    answer = Answer(
        fields.text("to", None, _QUESTION_LIMIT),
        fields.text("value") if isinstance(value, str) else fields.whole("value", 0, COUNT_LIMIT),
        tuple(read_whole(face, 1, COUNT_LIMIT, fields.at("faces")) for face in faces),
    )
    fields.done()
    return answer


def _read_pending(fields: Fields) -> Pending:
    answers = tuple(map(_read_answer, fields.sections("answers", _ANSWERS_LIMIT)))
    # The first release called a step a deed, and fights' histories still do.
    key = "deed" if fields.has("deed") else "step"
    pending = Pending(read_step(fields.raw(key), fields.at(key)), answers, fields.flag("alone"))
    fields.done()
    return pending


def _read_steps(fields: Fields, key: str) -> tuple[Step, ...]:
    return tuple(read_step(step, fields.at(key)) for step in fields.values(key, _STEPS_LIMIT))


def _read_encounter(fields: Fields) -> Encounter:
    fleeing = fields.values("fleeing", FIGHTERS_LIMIT)
    habits = Fields(dict(zip(SIDES, fields.values("targeting", len(SIDES)), strict=False)))
    encounter = Encounter(
        fields.choice("surprised", SIDES) if fields.text("surprised") else "",
        fields.flag("morale"),
        _read_steps(fields, "checked"),
        tuple(read_text(key, NAME_LIMIT, fields.at("fleeing")) for key in fleeing),
        tuple(habits.choice(side, TARGETING) for side in SIDES if habits.names()),
    )
    fields.done()
    return encounter


def read_fight(fields: Fields, referee: Referee) -> AnyFight:
    """The caller reads `system`."""
    fields.version(VERSION, "fight", required=True)
    rules, scene = referee.read_ruleset(fields), fields.section("scene")
    members = _read_members(fields, referee, rules)
    fight = Fight(
        rules,
        referee.read_scene(scene),
        members,
        read_sides(fields, "real_dice"),
        fields.whole("round", 1, COUNT_LIMIT),
        fields.whole("joined", max(map(int, members), default=0), COUNT_LIMIT),
        _read_steps(fields, "done"),
        tuple(map(_read_pending, fields.sections("pending", PENDING_LIMIT))),
        _read_encounter(fields.section("encounter")),
    )
    scene.done()
    fields.done()
    return fight


def _plain(value: object) -> object:
    """Tuples as lists and records as dicts, so that a document equals itself once stored."""
    if hasattr(value, "_asdict"):
        return {key: _plain(part) for key, part in value._asdict().items()}
    return [_plain(part) for part in value] if isinstance(value, tuple) else value


def _read_entries(fields: Fields, key: str, kind: type) -> Json:
    entries = fields.raw(key) or {}
    if not isinstance(entries, dict) or any(type(each) is not kind for each in entries.values()):
        raise fields.error(key, "This part of the fight is damaged.")
    return entries


def read_tracked(fields: Fields, referee: Referee) -> Tracked:
    """The caller reads `system`."""
    listed = fields.sections("conditions", EACH_LIMIT * FIGHTERS_LIMIT)
    kinds = {"sheets": dict, "thrown": int, "found": list}
    entries = [_read_entries(fields, key, kind) for key, kind in kinds.items()]
    return Tracked(read_fight(fields, referee), tuple(map(read_condition, listed)), *entries)


def member_document(member: AnyMember, referee: Referee, rules: Ruleset) -> Json:
    return {
        **{part: value for part, value in member._asdict().items() if part != "id"},
        "fighter": referee.fighter_document(member.fighter, rules),
        "notes": referee.notes_document(member.notes),
        "stats": dict(member.stats),
    }


def document(tracked: Tracked, referee: Referee) -> Json:
    fight = tracked.fight
    fighters = {k: member_document(each, referee, fight.rules) for k, each in fight.members.items()}
    rest = ("scene", "real_dice", "round", "joined", "done", "pending", "encounter")
    return {
        "version": VERSION,
        "system": referee.system,
        **fight.rules.document(),
        "fighters": fighters,
        **{key: _plain(getattr(fight, key)) for key in rest},
        "conditions": _plain(tracked.conditions),
        "sheets": dict(tracked.sheets),
        "thrown": dict(tracked.thrown),
        "found": dict(tracked.found),
    }
