"""Fights of earlier versions, turned into today's as they are opened.

The stored document is left as it is until a step replaces it. Undo brings the old one back, so the
history needs no upgrade of its own.
"""

import re
from contextlib import suppress

from pyrules.chance.procedure import Event
from pyrules.errors import InputError
from pyrules.reading.declared import read
from pyrules.reading.fields import Fields, as_whole
from pyrules.rules.fates import ALIVE
from pyrules.tracker.sheets import Sheets, seen
from pyrules.tracker.stored import Tracked
from pyrules.work import Json

# Up to version 2 a step was a list of words: its kind, then these, or else just `who`.
_WORDS = {
    "melee": ("who", "foe"),
    "save": ("who", "stat"),
    "rest": ("length",),
    "flee": ("side",),
    "morale": ("who", "cause"),
    "turn": ("who", "action"),
    "order": ("who", "action"),
    "hazard": ("who", "name", "dice", "save", "armor", "parry", "halves"),
}
_STEPS_LIMIT = 10_000


def _step(words: object, path: str) -> Json:
    kind, *rest = read(list[str], words, path) or [""]
    step: Json = dict(zip(_WORDS.get(kind, ("who",)), rest, strict=False))
    if kind != "hazard":
        return {"kind": kind, **step}
    who = step.pop("who", None)
    # These are plain dice whatever their sides, though today's notation reads 1d88 as two d8s.
    dice, sides, flat = re.findall(r"(?:(\d+)d(\d+))?(.*)", step.get("dice", ""))[0]
    step |= {"dice": dice or 0, "sides": sides or 1, "flat": flat or 0}
    if step.get("save") == "none":
        del step["save"]
    return {"kind": kind, "who": who, "hazard": step}


def _without(fields: Fields, *keys: str) -> Json:
    return {key: fields.raw(key) for key in fields.names() if key not in keys}


def upgraded(state: Fields) -> Fields:
    if as_whole(state.raw("version")) not in {1, 2}:
        return state
    done = [_step(each, state.at("done")) for each in state.values("done", _STEPS_LIMIT)]
    # Version 1 called a step a deed, and noted everyone's own shield.
    pending = [
        _without(each, "deed") | {"step": _step(each.raw("deed") or each.raw("step"), each.path)}
        for each in state.sections("pending", _STEPS_LIMIT)
    ]
    given, fighters = state.section("fighters"), {}
    for key in given.names():
        member = given.section(key)
        notes = _without(member.section("notes"), "own_shield")
        fighters[key] = _without(member) | {"notes": notes}
    changed = {"done": done, "pending": pending, "fighters": fighters}
    return Fields(_without(state) | changed, state.path)


def linked(tracked: Tracked, sheets: Sheets, *, resuming: bool) -> tuple[Tracked, list[Event]]:
    """Version 1 wrote to a sheet only when asked, and kept no note of it.

    Playing on gives the sheet whatever is worse in the fight. One that resumes follows the sheets.
    """
    remembered, told = dict(tracked.sheets), []
    for member in sheets.members(tracked.fight):
        if member.source in remembered:
            continue
        sheet, fought = sheets.characters[member.source], sheets.as_in(tracked.fight, member)
        worse = {k: n for k, n in fought.condition.items() if n > sheet.condition.get(k, 0)}
        changes: Json = {f"condition/{key}": [None, count] for key, count in worse.items()}
        if sheet.status == ALIVE != fought.status:
            changes["status"] = [ALIVE, fought.status]
        if changes and not resuming:
            with suppress(InputError):
                sheets.write(member.source, changes)
                told.append(Event(f"{member.name}'s sheet catches up with this fight.", ""))
        remembered[member.source] = seen(fought if resuming else sheets.characters[member.source])
    return tracked._replace(sheets=remembered), told
