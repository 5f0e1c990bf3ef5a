"""What both books say of converting a stat line."""

from collections.abc import Callable, Mapping
from typing import Any

from pyrules.characters.creatures.abilities import CONDITIONS
from pyrules.characters.creatures.conversion import ARMOR_FROM, Conversion, bands
from pyrules.characters.creatures.creature import AC_FLIP, HIGHEST_DESCENDING
from pyrules.rules.book import Row, Rule, supplement, table
from pyrules.rules.edges import edge_text


def hindrances(conversion: type[Conversion[Any]], edge: Callable[..., tuple[int, ...]]) -> str:
    told = (f"{name} ({edge_text(edge(**conversion.edges[name]))})" for name in CONDITIONS)
    return f"A save, or the [condition](#conditions) {', '.join(told)}."


def converting(
    hit_dice: str, attacks: str, stats: str, speed: str, abilities: Mapping[str, str]
) -> Rule:
    """Each argument says what that part of a stat line becomes."""
    rows = {
        "Hit dice": hit_dice,
        "Ascending AC": f"Armor: {bands(ARMOR_FROM)}.",
        "Attacks": attacks,
        "HP, Armor and three stats, as in Cairn": stats,
        "Hurt only by silver or magic": "The same [trait](#hurt-only-by).",
        **abilities,
    }
    return supplement(
        "converting",
        "Converting a stat line",
        "This is a starting point: change whatever feels wrong.",
        table("From another game", ("Printed", "Becomes"), map(Row, rows.items())),
        "Count hit dice or levels without their plus. Under 1, or 1−1, is 0. Of alternative "
        "attacks, use the first. For a 5e creature, count its challenge rating instead.",
        f"Take a descending AC from {AC_FLIP}. A lone AC of {HIGHEST_DESCENDING} or less is "
        f"probably descending, except in Shadowdark, DCC and 5e. "
        f"If an AC stands for speed and not hide, {speed}.",
    )
