"""How rolled characters are spread over something that comes from their stats."""

import math
from collections import defaultdict
from collections.abc import Callable
from itertools import product

from macros.widgets import widget
from pyrules.chance.chances import Chances, total
from pyrules.chance.percent import percent
from pyrules.rules.stats import STAT_DICE, STAT_SIDES


def over_rolled(figure: Callable[..., int], stats: int) -> Chances:
    """The chance of each value of `figure`, which takes that many scores."""
    chances: Chances = defaultdict(float)
    for rolled in product(total(STAT_DICE, STAT_SIDES).items(), repeat=stats):
        scores, odds = zip(*rolled, strict=True)
        chances[figure(*scores)] += math.prod(odds)
    return dict(sorted(chances.items()))


def commonest(chances: Chances) -> int:
    return max(chances, key=lambda value: chances[value])


def chart(axis: str, chances: Chances) -> str:
    bars = [
        {"label": str(value), "tick": str(value), "chance": chance, "text": percent(chance)}
        for value, chance in chances.items()
    ]
    title = f"Share of rolled characters by {axis}"
    labels = {"title": title, "axis": axis, "measure": "Characters"}
    return widget("spread", {**labels, "tone": "a", "bars": bars})
