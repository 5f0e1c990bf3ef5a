"""How two versions of one character differ, in parts that can each be taken or left."""

from collections.abc import Callable
from typing import TypedDict

from pyrules.characters.character import Character
from pyrules.characters.inventory import find
from pyrules.characters.sheet import AnySheet


class Difference(TypedDict):
    """Taking it means taking those `keys` of the other version. `changes` are (was, now)."""

    label: str
    keys: list[str]
    changes: list[tuple[str, str]]


def _gear(mine: AnySheet, theirs: AnySheet) -> list[tuple[str, str]]:
    had, has = mine.character.inventory, theirs.character.inventory
    pairs = [(old, find(has, old.kind, old.id)) for old in had]
    gained = [(None, new) for new in has if not find(had, new.kind, new.id)]
    return [
        (mine.item_text(old) if old else "", theirs.item_text(new) if new else "")
        for old, new in (*pairs, *gained)
        if old != new
    ]


def differences(
    mine: Character, theirs: Character, sheet: Callable[[Character], AnySheet]
) -> list[Difference]:
    names = sheet(mine).rules.stats
    stats = [
        (f"{names[stat]} {score}", str(theirs.stats[stat]))
        for stat, score in mine.stats.items()
        if score != theirs.stats[stat]
    ]
    ailing = mine._replace(condition=theirs.condition, status=theirs.status, effect=theirs.effect)
    was, now = (sheet(each).brief()["condition"] for each in (mine, ailing))
    parts = (
        ("Name", ["name"], [(mine.name, theirs.name)]),
        ("Level", ["level"], [(str(mine.level), str(theirs.level))]),
        ("Stats", ["stats"], stats),
        ("Condition", ["condition", "status", "effect"], [(was, now)]),
        ("Gear", ["inventory"], _gear(sheet(mine), sheet(theirs))),
        ("Notes", ["notes"], [(mine.notes, theirs.notes)]),
    )
    return [
        Difference(label=label, keys=keys, changes=changes)
        for label, keys, changes in parts
        if changes and any(getattr(mine, key) != getattr(theirs, key) for key in keys)
    ]
