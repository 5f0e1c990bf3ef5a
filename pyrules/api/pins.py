"""A lab result against a pinned one. Each lists its `figures`, which are matched by `key`."""

import math
from typing import TypedDict

from pyrules.chance.percent import NO_CHANGE, percent, points
from pyrules.lab.matchups import DUELS_LIMIT
from pyrules.lab.setups import PinnedFigure, figure
from pyrules.reading.fields import NAME_LIMIT, Fields
from pyrules.reading.words import counted

_ABOUT_LIMIT = 5 * NAME_LIMIT


class Comparison(TypedDict):
    """By what each is `about`: the points that it moved, where luck can't explain them, and what
    it `was`, wherever it differs at all."""

    summary: str
    shifts: dict[str, str]
    was: dict[str, str]


def _share(entry: Fields, key: str) -> float:
    value = entry.raw(key)
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value <= 1:
        raise entry.error(key, "This must be a number from 0 to 1.")
    return value


def _read(request: Fields, key: str) -> dict[str, PinnedFigure]:
    found = {}
    for entry in request.sections(key, DUELS_LIMIT):
        about = entry.text("about", None, _ABOUT_LIMIT)
        found[entry.text("key", about, _ABOUT_LIMIT)] = figure(
            about, _share(entry, "chance"), _share(entry, "margin")
        )
        entry.done()
    return found


def compare(request: Fields) -> Comparison:
    pinned, now = _read(request, "pinned"), _read(request, "now")
    new = {each["about"]: each for each in now.values()}
    old = {each["about"]: pinned[key] for key, each in now.items() if key in pinned}
    shared = [about for about in new if about in old]
    changes = {about: new[about]["chance"] - old[about]["chance"] for about in shared}
    changes = {about: change for about, change in changes.items() if abs(change) > NO_CHANGE}
    moves = {
        about: change
        for about, change in changes.items()
        if abs(change) > math.hypot(old[about]["margin"], new[about]["margin"])
    }
    was = {about: percent(old[about]["chance"]) for about in changes}
    if not shared:
        summary = "This has no chance in common with the pinned result."
    elif not changes:
        summary = "No chance differs from the pinned result. Change something to compare."
    else:
        largest = max(moves or changes, key=lambda about: abs(changes[about]))
        rises = sum(change > 0 for change in moves.values())
        beyond = " by more than the margin of error" * any(new[each]["margin"] for each in shared)
        count = f"{rises} rose and {len(moves) - rises} fell" if moves else "none moved"
        summary = (
            f"Of {counted(len(shared), 'chance')} pinned, {count}{beyond}. Largest change: "
            f"{largest}, from {was[largest]} to {percent(new[largest]['chance'])}."
        )
    shifts = {about: points(change) for about, change in moves.items()}
    return {"summary": summary, "shifts": shifts, "was": was}


OPERATIONS = {"compare": compare}
