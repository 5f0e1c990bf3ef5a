"""A creature in its own game's terms, as a versioned document. It serves every system."""

import re
from collections.abc import Mapping
from typing import Annotated, Literal, NamedTuple

from pyrules.characters.creatures.abilities import ABILITIES_LIMIT, Ability
from pyrules.characters.creatures.plain import plain
from pyrules.characters.creatures.routine import Attacks, read_written, written
from pyrules.errors import InputError
from pyrules.reading.declared import Field
from pyrules.reading.declared import written as as_json
from pyrules.reading.fields import NAME_LIMIT, Fields, read_text
from pyrules.reading.words import shown
from pyrules.rules import form
from pyrules.rules.keys import controls_for, read_keys
from pyrules.work import Json

VERSION = 2
UNNAMED = "Creature"
_ATTACKS_TEXT_LIMIT = 2000
NOTE_LIMIT = 2000
AC_FLIP = 19
"""An ascending AC and its descending twin add up to this."""
HIGHEST_DESCENDING = 9
SCORES = {
    "ac": (-20, 40),
    "hp": (0, 999),
    "bonus": (-20, 40),
    "armor": (0, 3),
    "str": (0, 99),
    "dex": (0, 99),
    "wil": (0, 99),
    "morale": (0, 99),
}
_LABELS = {"hp": "HP", "armor": "Armor", "str": "STR", "dex": "DEX", "wil": "WIL"}
_WRITTEN_IF_ANY = {"family", "challenge", "abilities"}
_HIT_DICE = re.compile(r"(\d{1,2})(?:/([1-9])|([-+]\d{1,3}))?")

Family = Literal["classic", "odd", "shadowdark", "dcc", "5e", "glog", "black-hack"]


def _read_hit_dice(value: object, field: str) -> str:
    hit_dice = plain(read_text(value, NAME_LIMIT, field)).replace(" ", "")
    hit_dice = "1/2" if hit_dice in {"0.5", ".5", "0,5"} else hit_dice
    if hit_dice and not _HIT_DICE.fullmatch(hit_dice):
        problem = f"{shown(hit_dice)} isn't hit dice. Write them like 3, 3+1, 1-1 or 1/2."
        raise InputError(problem, field)
    return hit_dice


def whole_dice(printed: str) -> float | None:
    """Without their plus or minus."""
    found = _HIT_DICE.fullmatch(printed)
    if not found:
        return None
    return int(found[1]) / int(found[2]) if found[2] else int(found[1])


class Creature(NamedTuple):
    """`scores` holds those of `SCORES` that were printed. `changes` are kept by system.

    `bonus`, among the scores, is to hit. `family` is the kind of game that it was printed for.
    """

    name: Annotated[str, Field("Name")] = ""
    hit_dice: Annotated[str, Field("Hit dice", read=_read_hit_dice, blank="none")] = ""
    scores: Mapping[str, int] = {}
    attacks: Annotated[str, Field("Attacks", limit=_ATTACKS_TEXT_LIMIT)] = ""
    descending: Annotated[bool, Field("Its AC is descending (lower is better)")] = False
    quick: Annotated[bool, Field("Its AC is speed, not hide")] = False
    note: Annotated[str, Field("Note", limit=NOTE_LIMIT, lines=True)] = ""
    source: Annotated[str, Field("Source", limit=NOTE_LIMIT, lines=True)] = ""
    changes: Mapping[str, Json] = {}
    family: Annotated[Family | None, Field("Printed for")] = None
    challenge: Annotated[str, Field("Challenge rating", read=_read_hit_dice, blank="none")] = ""
    abilities: Annotated[tuple[Ability, ...], Field("Abilities", most=ABILITIES_LIMIT)] = ()

    @property
    def ac(self) -> int | None:
        """Ascending."""
        printed = self.scores.get("ac")
        return AC_FLIP - printed if self.descending and printed is not None else printed

    @property
    def dice(self) -> float | None:
        return whole_dice(self.hit_dice)

    @property
    def game(self) -> Family:
        """Its family, or else the one that its numbers suggest."""
        return self.family or ("odd" if self.dice is None and self.ac is None else "classic")

    @property
    def kept(self) -> list[Ability]:
        return [each for each in self.abilities if each.kept]

    def read_attacks(self) -> Attacks:
        if (routines := read_written(self.attacks)) is not None:
            return Attacks(routines, [], [])
        from pyrules.characters.creatures.reader import read_attacks

        return read_attacks(" ".join(plain(self.attacks).split()))

    def tidied(self) -> "Creature":
        """With typed attacks in the spelling that opens without the reader."""
        if read_written(self.attacks) is not None:
            return self
        routines, unread, _ = self.read_attacks()
        note = "\n".join(filter(None, (self.note, *unread)))
        return (
            self._replace(attacks=written(*routines), note=note)
            if len(note) <= NOTE_LIMIT
            else self
        )

    def line(self) -> str:
        """As a stat line, with its AC ascending."""
        scores = {"AC": self.ac, "HD": self.hit_dice or None, "CR": self.challenge or None}
        scores |= {label: self.scores.get(key) for key, label in _LABELS.items()}
        attacks = written(*self.read_attacks().routines) or self.attacks
        scores |= {"Att": attacks or None, "ML": self.scores.get("morale")}
        return ", ".join(f"{label} {value}" for label, value in scores.items() if value is not None)

    def controls(self) -> list[form.Control]:
        """For all but its attacks and its note, which need more room."""

        def score(key: str, label: str, start: int) -> form.Control:
            return form.number(key, label, SCORES[key], None, blank="none", start=start)

        scores = [score("ac", "AC", 10), score("morale", "Morale", 7)]
        scores += [score(key, label, 1) for key, label in _LABELS.items() if key in self.scores]
        apart = ["attacks", "note", "source", "family", "abilities"]
        apart += ["descending", "quick"] if self.ac is None else []
        apart += [] if self.family == "5e" else ["challenge"]
        return controls_for(Creature, scores=scores, **{name: [] for name in apart})

    def document(self) -> Json:
        parts = self._asdict() | {"abilities": as_json(self.abilities)}
        parts = {key: it for key, it in parts.items() if it or key not in _WRITTEN_IF_ANY}
        return {"version": VERSION, **parts.pop("scores"), **parts, "changes": dict(self.changes)}


def read_creature(fields: Fields) -> Creature:
    fields.version(VERSION)
    given = fields.section("changes")
    scores = {key: fields.whole(key, *span) for key, span in SCORES.items() if fields.has(key)}
    changes = {system: _changes(given.section(system)) for system in given.names()}
    creature = read_keys(Creature, fields, scores=scores, changes=changes)
    fields.done()
    return creature._replace(name=creature.name or UNNAMED)


def _changes(fields: Fields) -> Json:
    """Only a system can tell whether they make a fighter."""
    given = [key for key in fields.names() if fields.has(key)]
    return {key: fields.raw(key) if key == "traits" else fields.text(key) for key in given}
