"""What is compared with the other system."""

from functools import partial

from pyrules.chance.chances import Chances, combined, total
from pyrules.chance.rolls import SeededDice
from pyrules.injury.rules.fighter import Fighter
from pyrules.injury.rules.ruleset import STOCK, Ruleset
from pyrules.injury.rules.stats import after_level, weapon_skill
from pyrules.injury.rules.wounds import lasting
from pyrules.rules.stats import AVERAGE_STAT, STAT_DICE, STAT_SIDES
from pyrules.rules.yardstick import ARMOR_AND_STATS, Bout, Change, Yardstick
from pyrules.work import Json

_WEEK = 7


def _at_level(level: int) -> list[tuple[Json, float]]:
    scores: Chances = {AVERAGE_STAT: 1.0}
    for _ in range(1, level):
        scores = combined(scores, total(STAT_DICE, STAT_SIDES), partial(after_level, rules=STOCK))
    skills = combined(scores, scores, weapon_skill)
    return [({"skill": skill}, chance) for skill, chance in skills.items()]


def _days_laid_up(fighter: Fighter, rules: Ruleset, dice: SeededDice) -> int:
    weeks = (dice(roll).result for roll in lasting(fighter.wounds, rules).values())
    return _WEEK * max(weeks, default=0)


_ARMS = {Change.DAGGER: "minor", Change.SPEAR: "pole", Change.GREAT: "great"}
YARDSTICK = Yardstick(
    {
        Bout.SWORDS: {"a": {}, "b": {}},
        Bout.MAIL: {"a": {"armor": "medium"}, "b": {"armor": "medium"}},
        Bout.REACH: {"a": {"weapon": "minor"}, "b": {"weapon": "pole"}},
        Bout.CHARGE: {"a": {"missile": "bow", "weapon": "minor"}, "b": {}, "approach": 2},
    },
    ARMOR_AND_STATS | {change: {"weapon": weapon} for change, weapon in _ARMS.items()},
    _at_level,
    _days_laid_up,
)
