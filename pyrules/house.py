"""A house file: a referee's own title, rulings, numbers, gear and notes, in TOML."""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple, TypedDict

from pyrules.errors import InputError
from pyrules.reading.documents import load_toml
from pyrules.reading.fields import Fields
from pyrules.reading.words import did_you_mean, gist, listed, shown
from pyrules.rules.book import HouseNote
from pyrules.rules.differences import differences
from pyrules.rules.gear import GearKind, Rack
from pyrules.rules.ruleset import RULESET_KEYS, Ruleset
from pyrules.systems import SYSTEMS, System
from pyrules.work import Json

FILE_NAME = "house.toml"
SETTING = "WP_HOUSE"
"""The environment variable that names the house file to a build."""

VERSION = 3
NOTES_LIMIT = 100
NOTE_LENGTH_LIMIT = 5_000
_UNTITLED = "Referee's note"
BOTH = "both"
"""Where a table keeps the notes that belong to no one system."""


class WrittenNote(TypedDict):
    title: str
    text: str
    rule: str


class TableTitle(TypedDict):
    version: int
    title: str


def written(note: HouseNote) -> WrittenNote:
    return {"title": note.title, "text": note.text, "rule": note.rule}


class Change(NamedTuple):
    system: str
    what: str
    stock: str
    house: str


class House(NamedTuple):
    title: str
    rules: dict[str, Ruleset]
    notes: tuple[HouseNote, ...]

    def rulesets(self) -> dict[str, Json]:
        """For each system, only what differs from the stock."""
        return {
            system: rules.document()
            | {"rulings": {each.id: rules.rulings[each.id] for each in rules.rulings.changed()}}
            for system, rules in self.rules.items()
        }

    def document(self) -> Json:
        """Laid out as a house file is, with every ruling spelled out."""

        def notes(system: str) -> Json:
            return {"notes": [written(note) for note in self.notes if note.system == system]}

        books = {system: rules.document() | notes(system) for system, rules in self.rules.items()}
        return {"version": VERSION, "title": self.title, **notes(""), **books}

    def changes(self) -> list[Change]:
        return [
            Change(system, *difference)
            for system, rules in self.rules.items()
            for difference in differences(SYSTEMS[system].stock, rules)
        ]


def read_house(data: bytes | str) -> House:
    try:
        return read_document(Fields(load_toml(data)))
    except InputError as error:
        if not (error.field and error.problem.lower().startswith('"title" isn')):
            raise
        raise InputError("The title must come first, above every heading.", error.field) from None


def read_document(fields: Fields) -> House:
    """A house file once parsed, which may have been written by hand."""
    _refuse_strays(fields)
    return _read(fields, _read_rules)


def read_table(fields: Fields) -> House:
    """As `House.document` wrote it."""
    return _read(fields, lambda section, system: system.read_ruleset(section))


def _read(fields: Fields, read_rules: Callable[[Fields, System], Ruleset]) -> House:
    fields.version(VERSION)
    title, notes, rules = fields.text("title"), read_notes(fields), {}
    for system in SYSTEMS.values():
        by_title = gist(system.title) in map(gist, fields.names()) and not fields.has(system.id)
        section = fields.section(system.title if by_title else system.id)
        rules[system.id] = read_rules(section, system)
        notes += read_notes(section, system)
        section.done()
    fields.done()
    return House(title, rules, tuple(notes))


def _refuse_strays(fields: Fields) -> None:
    for key in map(gist, fields.names()):
        if key in RULESET_KEYS:
            headings = listed([f"{system}.{key}" for system in SYSTEMS])
            raise fields.error(key, f"Say which system this is for: write {headings}.")


def _read_rules(section: Fields, system: System) -> Ruleset:
    gear = section.section("gear")
    kinds = system.stock.kinds
    entries = {kind.key: _entries(gear.section(kind.key), kind) for kind in kinds}
    gear.done()
    given = {key: section.raw(key) for key in RULESET_KEYS} | {"gear": entries}
    rules = system.read_ruleset(Fields(given, section.path))
    for rack in rules.shelves.values():
        names = [gist(item.name) for item in rack]
        for item in rack:
            if not gist(item.name) or names.count(gist(item.name)) > 1:
                problem = (
                    f"Each {rack.kind.noun} needs a name of its own, and not {shown(item.name)}."
                )
                raise gear.error(rack.kind.key, problem)
    return rules


def _entries(given: Fields, kind: GearKind[Any]) -> Json:
    """Makes sure that a slip of the pen neither adds an item nor changes the wrong one."""
    stock = Rack(kind)
    entries: Json = {}
    for key in given.names():
        entry, known, item = given.section(key), stock.find(key), given.raw(key)
        nickname = known and gist(key) not in {gist(known.id), gist(known.name)}
        if known and nickname:
            if not entry.has("like"):
                raise given.error(
                    key,
                    f'This is another name for "{known.id}". To change that, write {known.id} '
                    f'here. To add a new {kind.noun}, put like = "{known.id}" on the next line.',
                )
            # The word already finds a stock item, so the new one needs an id of its own.
            properties = {gist(name): entry.raw(name) for name in entry.names()}
            entries[f"{key}-2"] = {"name": key} | properties
        elif known and entry.has("like"):
            raise given.error(
                key,
                f'"{known.id}" already exists. Leave out like to change it, or pick a new name.',
            )
        elif known or entry.has("like") or entry.has("name"):
            entries[key] = item
        else:
            ids = [each.id for each in stock]
            raise given.error(
                key,
                f"There is no such {kind.noun} to change.{did_you_mean(key, ids)} To add one, say "
                f'what it is most like: put like = "{kind.plain}" on the next line, with '
                f"{listed(ids)}.",
            )
    return entries


def read_notes(fields: Fields, system: System | None = None) -> list[HouseNote]:
    """A note may be bare text, and one note needs no list around it."""
    given = fields.raw("notes")
    if isinstance(given, str | dict):
        fields = Fields({"notes": [given] if given else []}, fields.path)
    notes = []
    for number, entry in enumerate(fields.values("notes", NOTES_LIMIT), 1):
        path = f"{fields.at('notes')}[{number}]"
        note = Fields({"text": entry} if isinstance(entry, str) else entry, path)
        notes.append(read_note(note, system))
    return notes


def read_note(fields: Fields, system: System | None) -> HouseNote:
    title = fields.text("title") or _UNTITLED
    text = fields.text("text", None, NOTE_LENGTH_LIMIT, lines=True)
    note = HouseNote(title, text, system.id if system else "", _read_rule(fields, system))
    fields.done()
    return note


def _read_rule(note: Fields, system: System | None) -> str:
    if not note.has("rule"):
        return ""
    if not system:
        headings = listed([f"[[{each}.notes]]" for each in SYSTEMS])
        raise note.error("rule", f"Say which system's rule this is: head the note {headings}.")
    titles = rule_titles(system.id)
    return note.choice("rule", titles, names={title: rule for rule, title in titles.items()})


@cache
def rule_titles(system_id: str) -> dict[str, str]:
    """By id, each rule that a note can stand beside."""
    system = SYSTEMS[system_id]
    return {rule.id: rule.title for _, rule in system.book.rules(system.stock)}
