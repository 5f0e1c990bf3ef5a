"""Every kind of record that the site stores, and how one from a backup is checked."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple, NotRequired, TypedDict

from pyrules.chance.notation import FUDGE_FACES
from pyrules.chance.parse import DICE_LIMIT, LENGTH_LIMIT, NUMBER_LIMIT, SIDES_LIMIT
from pyrules.chance.throw import EXPLOSIONS_LIMIT
from pyrules.characters.character import CharacterRules
from pyrules.characters.creatures.creature import read_creature
from pyrules.errors import InputError
from pyrules.house import BOTH, read_notes, written
from pyrules.lab.encounters import check_saved
from pyrules.reading.fields import NAME_LIMIT, Fields, read_choice, read_text, read_whole
from pyrules.reading.words import shown, slug
from pyrules.rules.gear import Rack
from pyrules.systems import SYSTEMS
from pyrules.tracker.opening import check_record
from pyrules.work import Json

_TEXT_LIMIT = 2000
_FACES_LIMIT = DICE_LIMIT * (1 + EXPLOSIONS_LIMIT)
_LAST_MILLISECOND = 10**15
_DRAFT_LIMIT = 100
_LATEST_TIME = 8.64e15
_ID = re.compile(r"[\w.:/-]{1,100}")
_PARTS = {
    "past": "step",
    "future": "undone step",
    "events": "line",
    "patch": "changes",
    "inventory": "item",
    "fighters": "fighter",
    "b": "foes",
    "later": "later fight",
} | dict.fromkeys(("state", "value", "fighter"), "")


class BackupRecord(TypedDict):
    id: str
    value: object
    created: NotRequired[float]
    updated: NotRequired[float]


def _stock(system: str) -> CharacterRules:
    return SYSTEMS[system].character_rules(SYSTEMS[system].stock)


def _character(_: str, value: object) -> object:
    fields = Fields(value)
    return _stock(fields.choice("system", SYSTEMS)).read(fields).document()


def _picks(key: str, system: str, value: object) -> object:
    """Only the rulings or numbers that the file sets, since the rest follow the edition."""
    picks = getattr(SYSTEMS[system].read_ruleset(Fields({key: value})), key)
    given = Fields(value)
    return {each: pick for each, pick in picks.items() if given.has(each)}


def _notes(book: str, value: object) -> object:
    if book not in {*SYSTEMS, BOTH}:
        raise InputError(f"{shown(book)} isn't a book that can have notes.", "id")
    return [written(note) for note in read_notes(Fields({"notes": value}), SYSTEMS.get(book))]


def _title(_: str, value: object) -> object:
    fields = Fields(value)
    fields.version(1)
    title = {"version": 1, "title": fields.text("title")}
    fields.done()
    return title


def _gear(system: str, value: object) -> object:
    """Likewise only the properties that the file sets, under their proper names."""
    kinds, gear = Fields(value), {}
    for kind, rack in SYSTEMS[system].read_ruleset(Fields({"gear": value})).by_kind.items():
        entries = kinds.section(kind)
        if items := dict(_item(rack, name, entries.section(name)) for name in entries.names()):
            gear[kind] = items
    return gear


def _item(rack: Rack[Any], name: str, given: Fields) -> tuple[str, Json]:
    stock = Rack(rack.kind)
    known = stock.find(name)
    item = rack[known.id if known else slug(name)]
    properties = {key: value for key, value in rack.describe(item).items() if given.has(key)}
    if name != item.id and not known:
        properties["name"] = item.name
    like = {"like": stock.pick(given, "like").id} if given.has("like") else {}
    alone = {"alone": given.flag("alone")} if given.has("alone") else {}
    return item.id, like | alone | properties


def _setting(name: str, value: object) -> object:
    """Only a generator's draft has a shape that a page relies on."""
    if not name.startswith("generator-"):
        return value
    draft = Fields(value)
    given = draft.section("character", required=True)
    _stock(read_choice(name.removeprefix("generator-"), SYSTEMS)).read(given)
    draft.text("seed", None)
    if not draft.has("rolls"):
        raise draft.error("rolls", "This is missing.")
    for roll in draft.sections("rolls", _DRAFT_LIMIT):
        for key in ("key", "label", "text"):
            roll.text(key, None)
        sides = roll.whole("sides", 1, _DRAFT_LIMIT)
        faces = roll.values("faces", _DRAFT_LIMIT) or [None]
        for face in faces:
            read_whole(face, 1, sides, roll.at("faces"))
    return value


def _fight(_: str, value: object) -> object:
    check_record(value)
    return value


def _texts_by_id(fields: Fields, key: str, limit: int) -> dict[str, str]:
    given = fields.raw(key)
    if not isinstance(given, dict):
        raise fields.error(key, f"{shown(given)} isn't a group of settings, written {{…}}.")
    return {at: read_text(text, limit, key) for at, text in given.items()}


def _parties(_: str, value: object) -> object:
    fields = Fields(value)
    fields.version(1)
    parties = {
        "version": 1,
        "current": fields.text("current", None),
        "names": _texts_by_id(fields, "names", NAME_LIMIT),
        "places": _texts_by_id(fields, "places", NAME_LIMIT),
    }
    fields.done()
    return parties


def _past_roll(fields: Fields) -> Json:
    """A roll of the history, from a backup. It is a record of what fell, and is not recounted."""
    texts = ("about", "expression", "outcome", "meaning")
    past: Json = {key: fields.text(key, None, _TEXT_LIMIT) for key in texts}
    past["terms"] = [_past_term(term) for term in fields.sections("terms", LENGTH_LIMIT)]
    past["time"] = fields.whole("time", 0, _LAST_MILLISECOND)
    fields.done()
    return past


def _past_term(fields: Fields) -> Json:
    def wholes(key: str, low: int, high: int) -> list[int]:
        values = fields.values(key, _FACES_LIMIT)
        return [read_whole(value, low, high, fields.at(key)) for value in values]

    term: Json = {"signs": fields.text("signs")}
    if fields.has("sides"):
        term["sides"] = fields.whole("sides", 1, SIDES_LIMIT)
        lowest = min(FUDGE_FACES) if term["sides"] == len(FUDGE_FACES) else 1
        term["faces"] = wholes("faces", lowest, term["sides"])
        term["dropped"] = wholes("dropped", 0, _FACES_LIMIT)
    elif fields.has("number") or not term["signs"].endswith(")"):
        term["number"] = fields.whole("number", 0, NUMBER_LIMIT)
    fields.done()
    return term


class RecordKind(NamedTuple):
    """`read` takes a record's id and value, and gives the value to store."""

    noun: str
    read: Callable[[str, object], object]
    by_system: bool = False


KINDS = {
    "characters": RecordKind("character", _character),
    "parties": RecordKind("set of parties", _parties, by_system=True),
    "creatures": RecordKind("creature", lambda _, value: read_creature(Fields(value)).document()),
    "encounters": RecordKind("encounter", lambda _, value: check_saved(value)),
    "fights": RecordKind("fight", _fight),
    "rulings": RecordKind("set of rulings", partial(_picks, "rulings"), by_system=True),
    "numbers": RecordKind("set of house numbers", partial(_picks, "numbers"), by_system=True),
    "notes": RecordKind("set of house notes", _notes),
    "titles": RecordKind("table's title", _title),
    "gear": RecordKind("set of custom gear", _gear, by_system=True),
    "rolls": RecordKind("past roll", lambda _, value: _past_roll(Fields(value))),
    "settings": RecordKind("setting", _setting),
}


def _record(kind: RecordKind, entry: Fields) -> BackupRecord:
    record_id = entry.text("id", None, limit=100)
    if kind.by_system:
        record_id = read_choice(record_id, SYSTEMS, "id")
    if not _ID.fullmatch(record_id):
        raise entry.error("id", f"{shown(record_id)} can't be the id of a record.")
    value = entry.raw("value")
    if value is None:
        raise InputError("It holds nothing.")
    record = BackupRecord(id=record_id, value=kind.read(record_id, value))
    for key in ("created", "updated"):
        time = entry.raw(key)
        # A time that can't be read is no reason to lose the record.
        if isinstance(time, int | float) and 1 < time < _LATEST_TIME:
            record[key] = time
    entry.raw("sum")
    entry.done()
    return record


def read_record(kind: RecordKind, number: int, entry: object) -> BackupRecord:
    """`number` is its place among those of its kind in the file."""
    try:
        return _record(kind, Fields(entry))
    except InputError as error:
        raise InputError(_in_words(error, kind, number, entry)) from None


def _in_words(error: InputError, kind: RecordKind, number: int, entry: object) -> str:
    """`past[4].events` of the first fight as: The fight "Ambush" is faulty at step 4, line."""
    value = entry.get("value") if isinstance(entry, dict) else None
    name = value.get("name") if isinstance(value, dict) else None
    which = f"{kind.noun} number {number}"
    if name and isinstance(name, str):
        which = f"the {kind.noun} {shown(name)} (number {number})"
    parts = re.sub(r"\.(\d+)|\[(\d+)]", r" \1\2", error.field).split(".")
    words = (re.sub(r"^\w+", lambda key: _PARTS.get(key[0], key[0]), part) for part in parts)
    where = ", ".join(filter(None, words)).replace("_", " ")
    return f"There is a fault in {which}{f', at {where}' if where else ''}: {error.problem}"
