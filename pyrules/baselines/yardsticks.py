"""New fighters as B/X and Cairn have them, with average rolls, for comparing the systems with."""

from typing import Any

from pyrules.baselines import classic, odd
from pyrules.rules.yardstick import Bout, Change, Yardstick
from pyrules.system import Game
from pyrules.work import Json


def _bouts(plain: Json, mail: Json, dagger: Json, spear: Json) -> dict[Bout, Json]:
    """Neither game has ranges here, so there is no charge."""
    pairs = {Bout.SWORDS: ({}, {}), Bout.MAIL: (mail, mail), Bout.REACH: (dagger, spear)}
    return {bout: {"a": plain | a, "b": plain | b} for bout, (a, b) in pairs.items()}


def _at_level(level: int) -> list[tuple[Json, float]]:
    """Nine d8 and then 2 HP a level, and a better attack with every third."""
    hp = (9 * min(level, 9) + 1) // 2 + 2 * max(0, level - 9)
    return [({"hp": hp, "bonus": (0, 2, 5, 7)[(level - 1) // 3]}, 1.0)]


_D4, _D6, _D8, _D10 = ({"attacks": [f"1d{sides}"]} for sides in (4, 6, 8, 10))
_CLASSIC = Yardstick(
    _bouts({"hp": 5, **_D8}, {"ac": 14}, _D4, _D6),
    {
        Change.LIGHT: {"ac": 12},
        Change.MEDIUM: {"ac": 14},
        Change.HEAVY: {"ac": 16},
        Change.STRONG: {"bonus": 2, "attacks": ["1d8+2"]},
        Change.QUICK: {"ac": 12},
        Change.DAGGER: _D4,
        Change.SPEAR: _D6,
        Change.GREAT: _D10,
    },
    _at_level,
)
_ODD = Yardstick(
    _bouts({"hp": 4, **_D8}, {"armor": 2}, _D6, _D8),
    {
        Change.LIGHT: {"armor": 1},
        Change.MEDIUM: {"armor": 2},
        Change.HEAVY: {"armor": 3},
        Change.STRONG: {"str": 16},
        Change.DAGGER: _D6,
        Change.SPEAR: _D8,
        Change.GREAT: _D10,
    },
)
YARDSTICKS: dict[str, tuple[Game[Any, Any], Yardstick]] = {
    "B/X": (classic.GAME, _CLASSIC),
    "Cairn": (odd.GAME, _ODD),
}
