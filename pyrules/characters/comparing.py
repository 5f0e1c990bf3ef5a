"""Merging two versions of one character, in parts that can each be taken or left."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, TypedDict

from pyrules.characters.character import NOTES_LIMIT, POWERS, SPECIAL, Character
from pyrules.characters.inventory import Carried, in_use
from pyrules.characters.sheet import AnySheet
from pyrules.reading.words import capital, gist
from pyrules.rules.form import told

Line = tuple[str, ...]
Lines = dict[Line, Any]
_STANDING = ("status",), ("effect",), ("condition", "clock")
# The traits that are lists, each with the key that tells its entries apart.
_LISTS = {POWERS: "name", SPECIAL: "weapon"}
_LABELS = {"inventory": "Gear", POWERS: "Power", SPECIAL: "Special weapon"}
_NONE = Carried("", "")


class Difference(TypedDict):
    """`changed` says who made it: `both` if they clash, or if that can't be told."""

    id: str
    label: str
    ours: str
    theirs: str
    changed: Literal["ours", "theirs", "both"]


def _line(item: Carried) -> Line:
    return "inventory", item.kind, gist(item.id)


def _lines(character: Character) -> Lines:
    lines: Lines = {(key,): getattr(character, key) for key in ("name", "level")}
    lines |= {("stats", stat): score for stat, score in character.stats.items()}
    lines |= {("traits", key): it for key, it in character.traits.items() if key not in _LISTS}
    for trait, key in _LISTS.items():
        for entry in character.listed(trait):
            name = gist(entry[key])
            while (trait, name) in lines:
                name += "+"
            lines[trait, name] = entry
    lines |= {("condition", key): count for key, count in character.condition.items()}
    lines |= {(key,): getattr(character, key) for key in ("status", "effect", "notes")}
    return lines | {_line(item): item for item in character.inventory}


def _written(system: str, lines: Lines) -> Character:
    def group(name: str) -> dict[str, Any]:
        return {"/".join(at[1:]): it for at, it in lines.items() if at[0] == name and it}

    return Character(
        system,
        stats=group("stats"),
        condition=group("condition"),
        traits={at[1]: it for at, it in lines.items() if at[0] == "traits" and it is not None}
        | {trait: list(group(trait).values()) for trait in _LISTS if group(trait)},
        inventory=tuple(group("inventory").values()),
        **{at[0]: it for at, it in lines.items() if len(at) == 1},
    )


class Merge:
    """`bases` are the latest versions that both sides have seen: one as a rule, or none."""

    def __init__(self, ours: Character, theirs: Character, bases: list[Character]) -> None:
        self._system, self._ours, self._theirs = ours.system, _lines(ours), _lines(theirs)
        self._bases = [_lines(each) for each in bases]
        self._in_hand = {
            _line(item)
            for one, other in ((ours, theirs), (theirs, ours))
            for item in one.inventory
            if item.equipped and _line(in_use(other.inventory, item.kind) or _NONE) != _line(item)
        }
        if len(bases) == 1:
            self._join_notes(ours.notes, theirs.notes, bases[0].notes)
        self._parts: dict[Line, list[Line]] = {}
        for line in self._ours | self._theirs:
            if self._differs(line):
                self._parts.setdefault(self._part(line), []).append(line)

    def _join_notes(self, ours: str, theirs: str, base: str) -> None:
        """Where each side only wrote more at the end, both are kept."""
        joined = f"{ours}\n{theirs.removeprefix(base).lstrip()}"
        both_added = all(it.startswith(base) for it in (ours, theirs))
        apart = not (ours.startswith(theirs) or theirs.startswith(ours))
        if both_added and apart and len(joined) <= NOTES_LIMIT:
            self._theirs["notes",], self._bases[0]["notes",] = joined, ours

    def _differs(self, line: Line) -> bool:
        return self._ours.get(line) != self._theirs.get(line)

    def _part(self, line: Line) -> Line:
        """Lines that make sense only together, such as a death and its wounds, are one part."""
        if line in self._in_hand:
            return line[:2]
        if line[0] != "condition" and line not in _STANDING:
            return line
        if line in _STANDING or any(map(self._differs, _STANDING)):
            return ("condition",)
        return "condition", "damage" if line[1] == "base_hp" else line[1].partition("_")[0]

    def _changed(self, part: Line) -> Literal["ours", "theirs", "both"]:
        whole = [it for it in self._ours | self._theirs if self._part(it) == part]

        def untouched(side: Lines) -> bool:
            same = (base.get(it) == side.get(it) for base in self._bases for it in whole)
            return bool(self._bases) and all(same)

        return "theirs" if untouched(self._ours) else "ours" if untouched(self._theirs) else "both"

    def _told(self, part: Line, side: Lines, sheet: Callable[[Character], AnySheet]) -> str:
        held = {line: side[line] for line in self._parts[part] if line in side}
        if part[0] == "inventory":
            return ", ".join(map(sheet(_written(self._system, side)).item_text, held.values()))
        if part[0] == "condition":
            well = {at: it for at, it in side.items() if at[0] != "condition"}
            alone = well | held if part[1:] else side
            return sheet(_written(self._system, alone)).brief()["condition"]
        if part[0] in _LISTS:
            alone = {at: it for at, it in side.items() if at[0] not in _LISTS} | held
            return sheet(_written(self._system, alone)).listed_text()
        if part[0] == "traits":
            blanks = sheet(_written(self._system, side)).trait_blanks()
            return ", ".join(told(blanks, {"traits": {part[1]: side.get(part)}}))
        return str(held[part])

    def differences(self, sheet: Callable[[Character], AnySheet]) -> list[Difference]:
        stats = sheet(_written(self._system, self._ours)).rules.stats
        return [
            Difference(
                id="/".join(part),
                label=_LABELS.get(part[0])
                or stats.get(part[-1], capital(part[-1].replace("_", " "))),
                ours=self._told(part, self._ours, sheet),
                theirs=self._told(part, self._theirs, sheet),
                changed=self._changed(part),
            )
            for part in self._parts
        ]

    def merged(self, picks: Mapping[str, object]) -> Character:
        """`picks` says `ours` or `theirs`, by id. Of the rest, what only they changed is taken."""
        lines = dict(self._ours)
        for part, differing in self._parts.items():
            if picks.get("/".join(part), self._changed(part)) == "theirs":
                lines |= {line: self._theirs.get(line) for line in differing}
        return _written(self._system, lines)
