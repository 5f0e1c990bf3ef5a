"""What can become of a fighter, in either system, and the odds of it."""

import re
from typing import Literal, NotRequired, TypedDict

ALIVE = "alive"
DEAD = "dead"
# Out of the fight by their wounds, but still living.
DISABLED = "disabled"
# Out of the fight by a failed save, such as against poison.
OVERCOME = "overcome"
_KILLS = re.compile(
    r"(?i)(?:^|\bor )(?:be |drop |instant )?(?:dies?|death|dead|killed|slain)\b(?!-)"
    r"|\b(?:lethal|deadly|fatal) (?:poison|venom)"
)

Side = Literal["a", "b"]
# The chance of ending within these rounds. The last span has no `to`: "or longer".
RoundSpan = TypedDict("RoundSpan", {"from": int, "to": int | None, "chance": float})


class DuelOdds(TypedDict):
    """A first answer, while a slow one is solved, says how it is `provisional`.

    Only simulated odds have `trials`, and `margins` for the four outcomes.
    """

    a_wins: float
    b_wins: float
    both_fall: float
    stalemate: float
    mean_rounds: float | None
    fates: dict[Side, dict[str, float]]
    lengths: list[RoundSpan] | None
    provisional: NotRequired[str]
    trials: NotRequired[int]
    margins: NotRequired[dict[str, float]]


class ShotOdds(TypedDict):
    """A `glance` is a hit that does nothing."""

    miss: float
    glance: float
    legs: float
    arms: float
    torso: float
    head: float


def failing(effect: str) -> str:
    """The fate of whoever fails a save against `effect`. One that kills is a death."""
    return DEAD if _KILLS.search(effect) else OVERCOME
