"""How rolled characters are spread over something that comes from their stats."""

from macros.widgets import widget
from pyrules.chance.chances import Chances, total
from pyrules.chance.percent import percent
from pyrules.rules.stats import STAT_DICE, STAT_SIDES

SCORES = total(STAT_DICE, STAT_SIDES)


def commonest(chances: Chances) -> int:
    return max(chances, key=lambda value: chances[value])


def chart(axis: str, chances: Chances) -> str:
    bars = [
        {"label": str(value), "tick": str(value), "chance": chance, "text": percent(chance)}
        for value, chance in sorted(chances.items())
    ]
    title = f"Share of rolled characters by {axis}"
    labels = {"title": title, "axis": axis, "measure": "Characters"}
    return widget("spread", {**labels, "tone": "a", "bars": bars})
