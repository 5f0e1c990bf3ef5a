"""Handing a table's house rules on, in a link or a file, and taking them up from one.

A `table` and an `edition` are laid out as `House.document` has it.
"""

from binascii import crc32
from collections.abc import Iterator
from typing import Annotated, Any, NotRequired, TypedDict

from pyrules import house
from pyrules.errors import InputError
from pyrules.house import BOTH, House, TableTitle, WrittenNote, read_table, written
from pyrules.reading import links
from pyrules.reading.declared import Field
from pyrules.reading.documents import from_base64
from pyrules.reading.fields import NAME_LIMIT, Fields
from pyrules.reading.requests import RawText
from pyrules.reading.words import gist
from pyrules.rules.differences import differences
from pyrules.rules.gear import ADDED_LIMIT, Item, Rack
from pyrules.systems import SYSTEMS
from pyrules.work import Json

LINK_KIND = "rulings"
HANDED = "handed-gear"
"""The setting that lists the gear which came in a link or a file, and so isn't our own."""

_Keep = Annotated[dict[str, bool] | None, Field(ids=True)]


class HouseFile(TypedDict):
    name: str
    contents: dict[str, object]


class RuleDifference(TypedDict):
    system: str
    what: str
    ours: str
    theirs: str


class OwnRules(TypedDict):
    """Records to store, by collection and then by id."""

    rulings: dict[str, dict[str, str]]
    numbers: dict[str, dict[str, int]]
    gear: dict[str, Json]
    settings: dict[str, Json]
    notes: NotRequired[dict[str, list[WrittenNote]]]
    titles: NotRequired[dict[str, TableTitle]]


class SpareGear(TypedDict):
    """Ours, which they lack or have otherwise. If kept, it may need a new id and name."""

    key: str
    system: str
    kind: str
    id: str
    name: str
    new_id: str
    new_name: str
    handed: bool
    keep: bool


class HouseOffer(TypedDict):
    differences: list[RuleDifference]
    spare: list[SpareGear]
    adopted: OwnRules


def _pruned(value: Any) -> Any:
    """Less every empty text, list and group, none of which says anything."""
    if isinstance(value, dict):
        parts = {key: _pruned(part) for key, part in value.items()}
        return {key: part for key, part in parts.items() if part not in ("", [], {})}
    return list(map(_pruned, value)) if isinstance(value, list) else value


def link(*, table: Fields) -> str:
    """The end of an address that holds every ruling, so that no default can change it."""
    document = read_table(table).document()
    try:
        return links.pack(LINK_KIND, document)
    except InputError as error:
        raise InputError(f"{error.problem} Download {house.FILE_NAME}, and send that.") from None


def file(*, table: Fields) -> HouseFile:
    """What the page writes out as TOML: only what differs from the stock rules."""
    ours = read_table(table)
    contents = ours.document()
    for system, ruleset in ours.rulesets().items():
        contents[system] |= ruleset
    contents = _pruned(contents)
    # A file is read more strictly than a table is, and none may leave that won't open again.
    house.read_document(Fields(contents))
    return {"name": house.FILE_NAME, "contents": contents}


def offer(
    *,
    table: Fields,
    edition: Fields,
    address: RawText = None,
    file: RawText = "",
    handed: Annotated[Fields, Field(sent=object | None)],
    keep: _Keep,
) -> HouseOffer:
    """How a link (`address`) or a `file`, in base 64, differs from the `table` in force.

    `handed` is that setting, and `keep` says by key which spare gear to keep, once that is chosen.
    """
    ours, printed = read_table(table), read_table(edition)
    if address:
        shared = Fields(links.unpack(LINK_KIND, address), "link")
        # The first links had no version, and say nothing of notes or a title.
        theirs, has_words = read_table(shared), shared.has("version")
    else:
        theirs, has_words = house.read_house(from_base64(str(file))), True
    found = [
        RuleDifference(system=system, what=what, ours=mine, theirs=other)
        for system in SYSTEMS
        for what, mine, other in differences(ours.rules[system], theirs.rules[system])
    ]
    racks = [(key, rack) for key, rules in theirs.rules.items() for rack in rules.shelves.values()]
    marks = [_mark(system, rack, item) for system, rack in racks for item in rack.custom()]
    settings = {HANDED: {"version": 1, "items": marks}}
    adopted: OwnRules = {"rulings": {}, "numbers": {}, "gear": {}, "settings": settings}
    spare: list[SpareGear] = []
    came = handed.values("items", 100 * ADDED_LIMIT)
    for system, rules in theirs.rules.items():
        usual = printed.rules[system]
        picks = rules.rulings.items()
        adopted["rulings"][system] = {key: it for key, it in picks if it != usual.rulings[key]}
        adopted["numbers"][system] = rules.numbers.over(usual.numbers)
        adopted["gear"][system] = {}
        for kind, rack in rules.shelves.items():
            our_rack, base = ours.rules[system].shelves[kind], usual.shelves[kind]
            joined, left = _joined(system, our_rack, rack, base, came, keep)
            spare += left
            if own := own_gear(joined, base):
                adopted["gear"][system][rack.kind.key] = own
    if has_words:
        found = [*_other_words(ours, theirs, printed), *found]
        notes = [note for note in theirs.notes if note not in printed.notes]
        adopted["notes"] = {
            book or BOTH: [written(note) for note in notes if note.system == book]
            for book in ("", *SYSTEMS)
        }
        title = "" if theirs.title == printed.title else theirs.title
        adopted["titles"] = {"table": {"version": 1, "title": title}}
    return {"differences": found, "spare": spare, "adopted": adopted}


def _other_words(ours: House, theirs: House, edition: House) -> Iterator[RuleDifference]:
    if (title := theirs.title or edition.title) != ours.title:
        yield RuleDifference(
            system="", what="Title", ours=ours.title or "None", theirs=title or "None"
        )
    for note in dict.fromkeys((*ours.notes, *theirs.notes)):
        mine, other = (note.text if note in it.notes else "No such note" for it in (ours, theirs))
        if mine != other and note not in edition.notes:
            yield RuleDifference(system=note.system, what=note.title, ours=mine, theirs=other)


def _mark(system: str, rack: Rack[Item], item: Item) -> str:
    """It changes with the item, so one that we have edited since is our own."""
    return f"{system}/{rack.kind.key}/{item.id}/{crc32(repr(rack.describe(item)).encode()):x}"


def _joined(
    system: str,
    ours: Rack[Item],
    theirs: Rack[Item],
    edition: Rack[Item],
    handed: list[object],
    picks: _Keep,
) -> tuple[Rack[Item], list[SpareGear]]:
    """Their gear and what we keep of ours. By default our own stays, and what was handed goes."""
    items, spare = list(theirs), []
    for item in ours:
        key = _mark(system, ours, item)
        if item.id in theirs and (item.id in edition or key in handed or item == theirs[item.id]):
            continue
        if item.id in edition:
            items.append(item)
            continue
        kept, tries = item, 0
        while any(it.id == kept.id or gist(it.name) == gist(kept.name) for it in items) or (
            tries and any(it.id == kept.id for it in ours if it != item)
        ):
            tries += 1
            mine = "mine" if tries == 1 else f"mine {tries}"
            new_id = f"{item.id[:40]}-{mine.replace(' ', '-')}" if item.id in theirs else item.id
            kept = item._replace(id=new_id, name=f"{item.name[: NAME_LIMIT - 12].strip()} ({mine})")
        keep = (picks or {}).get(key, key not in handed)
        items += [kept] if keep else []
        spare.append(
            SpareGear(
                key=key,
                system=system,
                kind=ours.kind.key,
                id=item.id,
                name=item.name,
                new_id=kept.id,
                new_name=kept.name,
                handed=key in handed,
                keep=keep,
            )
        )
    joined = Rack(ours.kind, tuple(items))
    if picks is not None and len(joined.changes()) > ADDED_LIMIT:
        raise InputError(f"There is a limit of {ADDED_LIMIT} {ours.kind.key}. Keep fewer of yours.")
    return joined, spare


def own_gear(rack: Rack[Item], edition: Rack[Item]) -> Json:
    """What to store for this rack: all that the edition doesn't already say."""
    # Spelled out, an item overrides the edition's change to it, even back to the stock value.
    reverted = {key: rack.describe(rack[key]) for key in edition.changes() if key in rack}
    changes = rack.changes()
    return {
        key: reverted.get(key, {}) | changes.get(key, {})
        for key in reverted | changes
        if key not in edition or edition[key] != rack[key]
    }


OPERATIONS = {"link": link, "file": file, "offer": offer}
