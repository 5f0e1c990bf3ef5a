"""What the rules really do, where it looks like a bug. Each says nothing where it isn't so."""

import math
from itertools import takewhile

from pyrules.chance.percent import percent
from pyrules.injury.book.figures import shot_at
from pyrules.injury.rules.ruleset import Ruleset
from pyrules.injury.rules.stats import HIGHEST_SKILL, LOWEST_SKILL
from pyrules.rules.book import Oddity, Odds, span
from pyrules.work import Json

_SWORD = {"weapon": "medium"}


def _wins(odds: Odds, a: Json, b: Json) -> float:
    return odds({"a": _SWORD | a, "b": _SWORD | b})["a_wins"]


def poor_shots_kill(rules: Ruleset, _odds: Odds) -> Oddity | None:
    def only_kills(skill: int) -> bool:
        shot = shot_at(rules, skill, "plain")
        return math.isclose(shot["head"] + shot["miss"], 1)

    skills = list(takewhile(only_kills, range(LOWEST_SKILL, HIGHEST_SKILL + 1)))
    if not skills:
        return None
    return Oddity(
        "poor-shots-kill",
        "A poor shot never just wounds",
        f"With WS {span(skills[0], skills[-1])} you [hit](#shooting) only on the lowest rolls, "
        "which all strike an unarmored target in the head.",
    )


def moving_is_worse(rules: Ruleset, _odds: Odds) -> Oddity | None:
    shots = (shot_at(rules, HIGHEST_SKILL, kind) for kind in ("moving", "plain"))
    moving, still = (shot["torso"] + shot["head"] for shot in shots)
    if moving <= still or percent(moving) == percent(still):
        return None
    return Oddity(
        "moving-is-worse",
        "Running from a marksman is a mistake",
        f"WS {HIGHEST_SKILL} drops an unarmored [moving target](#moving-target) {percent(moving)} "
        f"of the time, and a still one only {percent(still)}.",
    )


def skill_plateau(rules: Ruleset, odds: Odds) -> Oddity | None:
    small, large = (percent(_wins(odds, {"skill": a}, {"skill": b})) for a, b in ((4, 3), (9, 5)))
    if small != large or rules.numbers["skill-gap"] > 1:
        return None
    return Oddity(
        "skill-plateau",
        "A small lead is as good as a large one",
        f"WS 4 beats WS 3 in {small} of duels, and so does WS 9 against WS 5. Short of double, "
        "any lead earns the same [skill die](#skill-dice).",
    )


def call_against_plate(rules: Ruleset, odds: Odds) -> Oddity | None:
    plate = rules.armor["heavy"]
    plain, called = (_wins(odds, {"call": it}, {"armor": plate.id}) for it in ("none", "torso"))
    if called <= plain or percent(called) == percent(plain):
        return None
    return Oddity(
        "call-against-plate",
        f"Against {plate.name}, call the torso",
        f"An unarmored fighter beats an equal in {plate.name} {percent(plain)} of the time. "
        f"[Calling](#called-shots) the torso every round raises that to {percent(called)}.",
    )


ODDITIES = poor_shots_kill, moving_is_worse, skill_plateau, call_against_plate
