"""Handing a table's house rules on, in a link or a file, and taking them up from one.

A `table` and an `edition` are laid out as `House.document` has it.
"""

from collections.abc import Iterator
from typing import Any, NotRequired, TypedDict

from pyrules import house
from pyrules.errors import InputError
from pyrules.house import BOTH, House, WrittenNote, read_table, written
from pyrules.reading import links
from pyrules.reading.documents import from_base64
from pyrules.reading.fields import Fields
from pyrules.rules.differences import differences
from pyrules.rules.ruleset import Ruleset
from pyrules.systems import SYSTEMS
from pyrules.work import Json

LINK_KIND = "rulings"


class TableLink(TypedDict):
    fragment: str


class HouseFile(TypedDict):
    name: str
    contents: dict[str, object]


class RuleDifference(TypedDict):
    system: str
    what: str
    ours: str
    theirs: str


class TableTitle(TypedDict):
    version: int
    title: str


class OwnRules(TypedDict):
    """Records to store, by collection and then by id."""

    rulings: dict[str, dict[str, str]]
    numbers: dict[str, dict[str, int]]
    gear: dict[str, Json]
    notes: NotRequired[dict[str, list[WrittenNote]]]
    titles: NotRequired[dict[str, TableTitle]]


class HouseOffer(TypedDict):
    differences: list[RuleDifference]
    adopted: OwnRules


def _pruned(value: Any) -> Any:
    """Less every empty text, list and group, none of which says anything."""
    if isinstance(value, dict):
        parts = {key: _pruned(part) for key, part in value.items()}
        return {key: part for key, part in parts.items() if part not in ("", [], {})}
    return list(map(_pruned, value)) if isinstance(value, list) else value


def link(request: Fields) -> TableLink:
    """The end of an address that holds every ruling, so that no default can change it."""
    table = read_table(request.section("table"))
    try:
        return {"fragment": links.pack(LINK_KIND, table.document())}
    except InputError as error:
        raise InputError(f"{error.problem} Download {house.FILE_NAME}, and send that.") from None


def file(request: Fields) -> HouseFile:
    """What the page writes out as TOML: only what differs from the stock rules."""
    table = read_table(request.section("table"))
    contents = table.document()
    for system, ruleset in table.rulesets().items():
        contents[system] |= ruleset
    contents = _pruned(contents)
    # A file is read more strictly than a table is, and none may leave that won't open again.
    house.read_document(Fields(contents))
    return {"name": house.FILE_NAME, "contents": contents}


def offer(request: Fields) -> HouseOffer:
    """How a link (`address`) or a `file`, in base 64, differs from the `table` in force."""
    ours, edition = (read_table(request.section(key)) for key in ("table", "edition"))
    if request.has("address"):
        shared = Fields(links.unpack(LINK_KIND, request.raw("address")), "link")
        # The first links had no version, and say nothing of notes or a title.
        theirs, has_words = read_table(shared), shared.has("version")
    else:
        theirs, has_words = house.read_house(from_base64(str(request.raw("file") or ""))), True
    found = [
        RuleDifference(system=system, what=what, ours=mine, theirs=other)
        for system in SYSTEMS
        for what, mine, other in differences(ours.rules[system], theirs.rules[system])
    ]
    adopted: OwnRules = {"rulings": {}, "numbers": {}, "gear": {}}
    for system, rules in theirs.rules.items():
        usual = edition.rules[system]
        picks = rules.rulings.items()
        adopted["rulings"][system] = {key: it for key, it in picks if it != usual.rulings[key]}
        adopted["numbers"][system] = rules.numbers.over(usual.numbers)
        adopted["gear"][system] = _own_gear(ours.rules[system], rules, usual)
    if has_words:
        found = [*_other_words(ours, theirs, edition), *found]
        notes = [note for note in theirs.notes if note not in edition.notes]
        adopted["notes"] = {
            book or BOTH: [written(note) for note in notes if note.system == book]
            for book in ("", *SYSTEMS)
        }
        title = "" if theirs.title == edition.title else theirs.title
        adopted["titles"] = {"table": {"version": 1, "title": title}}
    return {"differences": found, "adopted": adopted}


def _other_words(ours: House, theirs: House, edition: House) -> Iterator[RuleDifference]:
    if (title := theirs.title or edition.title) != ours.title:
        yield RuleDifference(
            system="", what="Title", ours=ours.title or "None", theirs=title or "None"
        )
    for note in dict.fromkeys((*ours.notes, *theirs.notes)):
        mine, other = (note.text if note in it.notes else "No such note" for it in (ours, theirs))
        if mine != other and note not in edition.notes:
            yield RuleDifference(system=note.system, what=note.title, ours=mine, theirs=other)


def _own_gear(ours: Ruleset, theirs: Ruleset, edition: Ruleset) -> Json:
    """Their gear, less what the edition already says. Gear that we added stays, as our
    characters may be carrying it."""
    gear: Json = {}
    for our_rack, their_rack, base in zip(ours.racks, theirs.racks, edition.racks, strict=True):
        kept = {key: item for key, item in our_rack.changes().items() if key not in their_rack}
        usual = base.changes()
        # Spelled out, an item overrides the edition's change to it, even back to the stock value.
        reverted = {key: their_rack.describe(their_rack[key]) for key in usual if key in their_rack}
        changes = their_rack.changes()
        wanted = {**reverted, **kept, **changes}
        own = {
            key: {**reverted.get(key, {}), **item}
            for key, item in wanted.items()
            if key not in base
            or base[key] != (their_rack if key in their_rack else our_rack)[key]
            # Left out, a mace that they kept as it was would follow their longsword.
            or (key in base.kind.kin and changes.get(key) != usual.get(key))
        }
        if own:
            gear[base.kind.key] = own
    return gear


OPERATIONS = {"link": link, "file": file, "offer": offer}
