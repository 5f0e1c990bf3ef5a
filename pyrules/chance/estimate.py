"""Chances found by simulation, which are never certain."""

import math
from typing import TypedDict

from pyrules.chance.percent import percent

CONFIDENCE = "19 times in 20"
# That is within this many standard errors.
ERRORS = 1.96


class Estimate(TypedDict):
    chance: float
    margin: float
    text: str
    give_or_take: str


def margin(share: float, trials: int) -> float:
    """How far the truth may be from `share`: the longer arm of Wilson's 95% interval.

    Unlike the textbook formula, it doesn't vanish for something that never came up.
    """
    pull = ERRORS**2 / trials
    middle = (share + pull / 2) / (1 + pull)
    half = math.sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    return abs(middle - share) + half


def estimate(times: float, trials: int) -> Estimate:
    """What never came up is still possible, so it shows as a bound and not as 0%."""
    if not trials:
        return {"chance": 0.0, "margin": 1.0, "text": "…", "give_or_take": "no fights yet"}
    share = times / trials
    error = margin(share, trials)
    rounded_up = math.ceil(1000 * error) / 10
    text, give_or_take = {
        0.0: (f"<{rounded_up:.1f}%", "never seen"),
        1.0: (f">{100 - rounded_up:.1f}%", "seen every time"),
    }.get(share, (percent(share), f"± {rounded_up:.1f}"))
    return {"chance": share, "margin": error, "text": text, "give_or_take": give_or_take}
