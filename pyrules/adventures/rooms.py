"""An adventure's places as rooms, each with the creatures that its text puts there."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from pyrules.adventures.mentions import Mention, Names, is_plural, mentions, stems
from pyrules.adventures.outline import Place, outline
from pyrules.adventures.saved import OWN, ROOMS_LIMIT, Contents, Room, RoomFoes
from pyrules.characters.creatures.bestiary import bestiary
from pyrules.characters.creatures.creature import Creature
from pyrules.characters.creatures.reader import Block, Reading
from pyrules.errors import InputError
from pyrules.reading.fields import NAME_LIMIT
from pyrules.reading.words import capital, clipped, slug
from pyrules.work import Progress, Work

UNTITLED = "Adventure"
_GUESS = "1d6"
_SHORT_NAME = 40


def _nicknames(name: str) -> Iterator[tuple[str, ...]]:
    """A "Rat, Giant" is also a giant rat and a rat, and "Jorg the Defiler" is Jorg."""
    first, *rest = re.split(r", | the | of | \(", name, maxsplit=1)
    yield stems(first)
    yield stems(first)[-1:]
    if rest:
        yield stems(rest[0])
        yield stems(f"{rest[0]} {first}")


class _Cast:
    """An adventure's creatures. Stats that are printed again make no second one."""

    def __init__(self, places: Sequence[Place]) -> None:
        self.creatures: dict[str, Creature] = {}
        self.readings: dict[str, Reading] = {}
        self._ids: dict[str, str] = {}
        self._namesakes = Counter[tuple[str, ...]]()
        # A name means the one in the appendix, unless a room has its own.
        for place in sorted(places, key=lambda each: each.kind == "room"):
            for reading in place.readings:
                self.id_of(reading)
        called = [(stems(it.creature.name), key) for key, it in self.readings.items()]
        known: dict[tuple[str, ...], dict[tuple[str, ...], str]] = {}
        for name, key in reversed(called):
            for nickname in _nicknames(self.readings[key].creature.name):
                known.setdefault(nickname, {})[name] = key
        self.names: Names = {stems(it.creature.name): key for key, it in bestiary().items()}
        self.names |= {nick: key for nick, (key, *others) in _values(known) if not others}
        self.names |= dict(reversed(called))

    def id_of(self, reading: Reading) -> str:
        creature = reading.creature
        name = stems(creature.name)
        same = repr((name, creature._replace(name="", source="", note="")))
        if same not in self._ids:
            self._namesakes[name] += 1
            number = f" {self._namesakes[name]}" if self._namesakes[name] > 1 else ""
            own = clipped(capital(creature.name), NAME_LIMIT - len(number)) + number
            key = self._ids[same] = OWN + slug(own)
            self.creatures[key], self.readings[key] = creature._replace(name=own), reading
        return self._ids[same]

    def foes(self, title: str, blocks: Sequence[Block]) -> list[RoomFoes]:
        here = {self.id_of(each): each for block in blocks for each in block.readings}
        own = {self.names.get(stems(it.creature.name)): key for key, it in here.items()}
        text = "\n".join(block.text for block in blocks if not block.stats)
        # "Two Ghouls" is a head count, and "A Ghoul's Larder" only a name.
        named = [it for it in mentions(title, self.names) if title.casefold().endswith(it.said)]
        bold = {stems(span) for block in blocks for span in block.bold}
        told: dict[str, list[Mention]] = {}
        for each in (*named, *mentions(text, self.names, bold)):
            # Stats that the adventure doesn't print take a plainer mention.
            if each.creature in self.creatures or (each.number and (each.several or each.active)):
                told.setdefault(own.get(each.creature, each.creature), []).append(each)
        return [
            _counted(key, told.get(key, []), here.get(key), self.readings.get(key))
            for key in told | here
        ]


def _values(known: dict[tuple[str, ...], Names]) -> Iterator[tuple[tuple[str, ...], list[str]]]:
    return ((nickname, list(owners.values())) for nickname, owners in known.items())


def _counted(key: str, told: list[Mention], here: Reading | None, any_: Reading | None) -> RoomFoes:
    if here and (printed := here.rolled or here.appearing):
        return {"id": key, "count": str(printed)}
    if numbered := [each for each in told if each.number]:
        # "Four goblins... two goblins have bows" are four, and "two more goblins" add up.
        most = max(numbered, key=lambda it: (not it.more, _size(it.number)))
        parts = [most, *(it for it in numbered if it.more and it is not most)]
        parts = parts if all(it.number.isdigit() for it in parts) else [most]
        count = str(sum(int(it.number) for it in parts)) if parts[1:] else most.number
        return {"id": key, "count": count, "said": clipped(", ".join(it.said for it in parts), 100)}
    named = here and is_plural(here.creature.name.casefold())
    if named or any(each.several for each in told):
        return {"id": key, "count": (any_ and any_.rolled) or _GUESS, "guessed": True}
    return {"id": key, "count": "1"}


def _size(count: str) -> int:
    return int(count) if count.isdigit() else 1000


def _rooms(place: Place, cast: _Cast) -> Iterator[tuple[str, str, Sequence[Block], list[RoomFoes]]]:
    if place.kind in {"room", "background"}:
        foes = cast.foes(place.name, place.blocks) if place.kind == "room" else []
        yield place.key, place.name, place.blocks, foes
    elif place.kind == "wanderers":
        yield "", place.name, place.blocks, []
        for line in place.blocks:
            entry = line._replace(
                text=re.sub(r"^• |^\d+(?:[-–]\d+)?[.:)]? ?[|;.:)] ", "", line.text)
            )
            if foes := cast.foes("", [entry]):
                yield "", f"Wandering: {entry.text.partition(' (')[0]}", [line], foes


def find_rooms(blocks: Sequence[Block]) -> Work[Contents | None]:
    """None for a text in which no room holds a foe, such as a page of stat lines."""
    title, places = outline(blocks)
    cast, rooms, ids = _Cast(places), list[Room](), Counter[str]()
    for done, place in enumerate(places):
        yield Progress(done / len(places))
        for key, name, lines, foes in _rooms(place, cast):
            notes = "\n".join(filter(None, (line.text for line in lines)))
            if not (key or notes):
                continue
            shown = capital(clipped(name, NAME_LIMIT - 10) or clipped(notes, _SHORT_NAME))
            shown = " ".join(shown.split()) if key or name else "Opening"
            ids[own := slug(shown)] += 1
            own += f"#{ids[own]}" if ids[own] > 1 else ""
            rooms.append(Room(id=own, key=key, name=shown, notes=notes, foes=foes, scenario={}))
    # A numbered list of stat lines has keys, but nothing else of a room.
    prose = any(
        line.text and not line.stats for it in places if it.kind == "room" for line in it.blocks
    )
    if not prose or not any(room["foes"] for room in rooms):
        return None
    if len(rooms) > ROOMS_LIMIT:
        raise InputError(f"{len(rooms):,} rooms is past the limit of {ROOMS_LIMIT:,}.")
    creatures = {key: each.document() for key, each in cast.creatures.items()}
    return {"name": clipped(title, NAME_LIMIT) or UNTITLED, "rooms": rooms, "creatures": creatures}
