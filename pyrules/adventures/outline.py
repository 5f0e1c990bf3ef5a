"""An adventure's text cut into places, at its headings and numbered keys."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pyrules.adventures.mentions import stems
from pyrules.characters.creatures.reader import Block, Reading

_NUMBER = r"(?P<key>(?:[A-Z]{1,2}-?)?\d{1,4}(?:[.-]\d{1,2})?[a-zA-Z]?)"
_NAMED = r"(?i:room|area|hex|location) #?"
_KEYS = (
    re.compile(rf"(?:• )?{_NAMED}{_NUMBER}\b[.:)\s–—-]*(?P<rest>[^a-z].*|)"),
    re.compile(rf"[#(\[]?{_NUMBER}(?:[.:)\]]+(?: |$)| [–—-] )[–— -]*(?P<rest>.*)"),
)
_HEADING_KEYS = (
    *_KEYS,
    re.compile(rf"{_NUMBER}(?: |$)(?P<rest>.*)"),
    re.compile(r"(?P<key>[A-Z])[.:)] (?P<rest>.*)"),
    re.compile(rf"(?P<rest>.*) \((?:{_NAMED})?{_NUMBER}\)"),
)
_APPENDIX = re.compile(
    r"(?i)appendix\b.{0,40}|(?:new |the )?(?:bestiary|monsters?|creatures|npcs?|foes|enemies|stats)"
    r"(?: (?:and|&) \w+| stat\w*| blocks)*:?"
)
_BACKGROUND = re.compile(
    r"(?i)(?:\w+ )?(?:intro\w*|background|overview|summary|synopsis|history|hooks?|rumou?rs?|notes"
    r"|factions|credits|licen[sc]e|contents|aftermath|conclusion|epilogue|rewards?|magic items)\b.*"
)
_WANDERING = re.compile(r"(?i)wander|random (?:encounter|monster)|encounters\b|encounter table")
_CAPITALS = re.compile(r"[^\W\d][^\d.,;:(]{3,50}\d?(?:\(.{1,9}\))?")
_TITLE = re.compile(r"(.{1,50}?)(?:[.:!]+(?: |$)| [–—-] |$)(.*)")
_TITLE_WORDS = 6
# A numbered list whose items are shorter than this, on average, is a table of things.
_SHORTEST_KEY = 50
_BELOW_HEADINGS = 7


class Place(NamedTuple):
    """A `room`, a table of `wanderers`, `background`, an `appendix` or a creature's `stats`."""

    kind: str
    key: str
    name: str
    level: int
    blocks: list[Block]

    @property
    def readings(self) -> list[Reading]:
        return [each for block in self.blocks for each in block.readings]


def _lines(blocks: Sequence[Block]) -> Iterator[Block]:
    """Plain text may have a key on any line."""
    for block in blocks:
        lines = [line for line in block.text.split("\n") if line.strip()] or [""]
        held: list[list[Reading]] = [[] for _ in lines]
        at = 0
        for reading in block.readings:
            opening = reading.creature.source.partition("\n")[0][-30:]
            at = next((on for on in range(at, len(lines)) if opening in lines[on]), at)
            held[at].append(reading)
        for line, readings in zip(lines, held, strict=True):
            yield block._replace(text=line, readings=tuple(readings))


def _with_headings(lines: list[Block]) -> Iterator[Block]:
    """Plain text sets a heading in capitals. One that only names a creature is left alone."""
    for line, following in zip(lines, [*lines[1:], Block("")], strict=False):
        set_off = line.text.partition("(")[0].isupper() and _CAPITALS.fullmatch(line.text)
        capitals = set_off and (not following.stats or _WANDERING.search(line.text))
        appendix = _APPENDIX.fullmatch(line.text) and not line.text.endswith(":")
        unmarked = not (line.level or line.stats) and (capitals or appendix)
        yield line._replace(level=1) if unmarked else line


def _keyed(line: Block) -> re.Match[str] | None:
    patterns = _HEADING_KEYS if line.level else _KEYS
    return next(filter(None, (each.fullmatch(line.text) for each in patterns)), None)


def _sections(blocks: Sequence[Block]) -> list[Place]:
    """Each heading with the lines under it. A creature's own heading opens its `stats`."""
    sections = [Place("room", "", "", 0, [])]
    for line in _with_headings(list(_lines(blocks))):
        if line.level:
            found = _keyed(line)
            key, name = (found["key"], found["rest"]) if found else ("", line.text)
            own = [line._replace(text="")] if line.readings else []
            sections.append(Place("room", key, name.strip(" .:"), line.level, own))
        else:
            sections[-1].blocks.append(line)
    return [_as_stats(each) or each for each in sections]


def _as_stats(section: Place) -> Place | None:
    if not section.readings or not any(each.stats for each in section.blocks[:3]):
        return None
    reading = section.readings[0]
    # In "3 Ghouls" the number is no key.
    keyed = section.key and section.key != str(reading.appearing)
    if keyed or not set(stems(reading.creature.name)) <= set(stems(section.name)):
        return None
    return section._replace(kind="stats", key="", name=f"{section.key} {section.name}".strip())


def _by_keys(section: Place) -> list[Place]:
    """The section, and then a room for each numbered key in it."""
    places = [section._replace(blocks=[])]
    for line in section.blocks:
        if not (found := _keyed(line)):
            places[-1].blocks.append(line)
            continue
        titled = _TITLE.fullmatch(found["rest"])
        short = titled and len(titled[1].split()) <= _TITLE_WORDS and not line.stats
        name, text = titled.groups() if titled and short else ("", found["rest"])
        places.append(
            Place("room", found["key"], name, _BELOW_HEADINGS, [line._replace(text=text)])
        )
    rooms = places[1:]
    length = sum(len(line.text) for each in rooms for line in each.blocks)
    titles = all(each.name and any(line.text for line in each.blocks) for each in rooms)
    if rooms and (titles or length > _SHORTEST_KEY * len(rooms) or not section.name):
        return [places[0]._replace(kind="background"), *rooms]
    return [section]


def _kind(section: Place, above: Sequence[Place]) -> str:
    if section.key:
        return "room"
    if _APPENDIX.fullmatch(section.name) or any(it.kind == "appendix" for it in above):
        return "wanderers" if _WANDERING.search(section.name) else "appendix"
    if _WANDERING.search(section.name) and section.kind == "room":
        return "wanderers"
    aside = _BACKGROUND.fullmatch(section.name) or any(it.kind == "background" for it in above)
    return "background" if aside and section.kind == "room" else section.kind


def _nested(sections: Sequence[Place], title: str) -> Iterator[Place]:
    """With each room holding the sections under it."""
    levels = Counter(each.level for each in sections if each.kind == "room" and each.level)
    usual = max(levels, key=lambda level: (levels[level], level), default=0)
    above: list[Place] = []
    last = sections[0]
    for section in sections[1:]:
        within = last.key or section.kind == "stats" or (last.level >= usual and last.name != title)
        below = last.kind == "room" and section.level > last.level and (last.level or last.blocks)
        if within and below and not section.key and not _APPENDIX.fullmatch(section.name):
            last.blocks.extend([Block(section.name, section.level), *section.blocks])
            continue
        yield last
        above = [each for each in above if each.level < section.level]
        last = section._replace(kind=_kind(section, above))
        above.append(last)
    yield last


def _title(sections: Sequence[Place]) -> str:
    """The first heading, if it stands over the rest."""
    first, *rest = sections[1:] or sections
    over = first.level == 1 or all(first.level < each.level for each in rest)
    return first.name if over and not first.key and _kind(first, ()) == "room" else ""


def outline(blocks: Sequence[Block]) -> tuple[str, list[Place]]:
    """Its title, if it has one, and its places in order."""
    sections = _sections(blocks)
    title = _title(sections)
    places = list(_nested(sections, title))
    if sum(bool(each.key) for each in places) <= 1:
        places = [
            it for each in places for it in (_by_keys(each) if each.kind == "room" else [each])
        ]
    keyed = [at for at, each in enumerate(places) if each.key]
    levels = {places[at].level for at in keyed}
    for at, each in enumerate(places):
        # Where rooms have keys, a heading with none is a room only if it stands among them.
        among = (
            each.level in levels and at > keyed[0] if keyed[1:] else each.name not in {"", title}
        )
        if each.kind == "room" and not (each.key or among):
            places[at] = each._replace(kind="background")
    return title, places
