"""Undo and redo. A step keeps the values that it replaced, so no rule is ever run again."""

from typing import Annotated, Any, NotRequired, TypedDict, cast

from pyrules.chance.procedure import Event, ToldEvent
from pyrules.chance.rolls import Sentence
from pyrules.fight.state import COUNT_LIMIT, AnyFight
from pyrules.reading.declared import Field
from pyrules.reading.fields import Fields
from pyrules.work import Json

Patch = list[list[object]]
"""Changes to a document: `[path, value]` puts a value there, and `[path]` takes one away."""

ROLLS_LIMIT = 100
_DAMAGED = "This step of the fight's history is damaged."


class LoggedEvent(ToldEvent):
    """A blow's first event has its `line`, in plain words. The rest of it `follows`."""

    round: Annotated[int, Field(span=(1, COUNT_LIMIT))]
    line: NotRequired[Sentence]
    follows: NotRequired[bool]


class HistoryEntry(TypedDict):
    """`sheets` is what it changed on each character, and `field` the value that it set.

    Undo stops at one that is `fixed`.
    """

    events: Annotated[list[LoggedEvent], Field(most=COUNT_LIMIT)]
    patch: Annotated[Patch, Field(most=COUNT_LIMIT)]
    sheets: NotRequired[object]
    field: NotRequired[Annotated[str, Field(limit=200)]]
    fixed: NotRequired[bool]


def logged(fight: AnyFight, *events: Event) -> list[LoggedEvent]:
    def entry(event: Event, **more: bool) -> LoggedEvent:
        return cast(LoggedEvent, {**event.document(), "round": fight.round, **more})

    blows: list[list[Event]] = []
    for event in events:
        if event.follows and blows and blows[-1][0].brief and not blows[-1][0].follows:
            blows[-1].append(event)
        else:
            blows.append([event])
    log: list[LoggedEvent] = []
    for first, *rest in blows:
        log.append(entry(first))
        if first.brief and not first.follows:
            results = ", ".join(each.brief for each in rest if each.brief)
            joint = ", " if ": " in first.brief else ": "
            log[-1]["line"] = f"{first.brief}{joint}{results}." if results else f"{first.brief}."
        log += [entry(each, follows=True) for each in rest]
    return log


def patch_between(start: Json, end: Json, path: tuple[str, ...] = ()) -> Patch:
    patch: Patch = [[[*path, key]] for key in start if key not in end]
    for key, value in end.items():
        if isinstance(value, dict) and isinstance(start.get(key), dict):
            patch += patch_between(start[key], value, (*path, key))
        elif key not in start or start[key] != value:
            patch.append([[*path, key], value])
    return patch


def patched(document: Json, entry: Fields) -> Json:
    """A copy of `document` with the patch of a history `entry` applied."""
    document = dict(document)
    for change in entry.values("patch", COUNT_LIMIT):
        path, *value = change if isinstance(change, list) and change else [None]
        is_path = isinstance(path, list) and path and all(isinstance(key, str) for key in path)
        if not is_path or len(value) > 1:
            raise entry.error("patch", _DAMAGED)
        place, (*parents, key) = document, cast(list[str], path)
        for parent in parents:
            if not isinstance(place.get(parent), dict):
                raise entry.error("patch", _DAMAGED)
            place[parent] = dict(place[parent])
            place = place[parent]
        if value:
            place[key] = value[0]
        else:
            place.pop(key, None)
    return document


def merged(document: Json, patch: Patch) -> Json:
    return patched(document, Fields({"patch": patch}))


def read_sheet_changes(entry: Fields) -> dict[str, dict[str, list[Any]]]:
    made = entry.raw("sheets") or {}
    if isinstance(made, dict) and all(
        isinstance(lines, dict) and all(type(e) is list and len(e) == 2 for e in lines.values())
        for lines in made.values()
    ):
        return made
    raise entry.error("sheets", _DAMAGED)
