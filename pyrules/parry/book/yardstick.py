"""What is compared with the other system."""

from pyrules.chance.rolls import SeededDice
from pyrules.parry.rules.fighter import Fighter
from pyrules.parry.rules.ruleset import Ruleset
from pyrules.rules.yardstick import ARMOR_AND_STATS, Bout, Change, Yardstick


def _days_laid_up(fighter: Fighter, _rules: Ruleset, _dice: SeededDice) -> int:
    """A night's rest mends everything."""
    return int(fighter.guard.hp < fighter.max_hp)


_ARMS = {Change.DAGGER: "knife", Change.SPEAR: "polearm", Change.GREAT: "long-sword"}
YARDSTICK = Yardstick(
    {
        Bout.SWORDS: {"a": {}, "b": {}},
        Bout.MAIL: {"a": {"armor": "medium"}, "b": {"armor": "medium"}},
        Bout.REACH: {"a": {"weapon": "knife"}, "b": {"weapon": "polearm"}},
        Bout.CHARGE: {"a": {"weapon": "bow"}, "b": {}, "distance": 90},
    },
    ARMOR_AND_STATS | {change: {"weapon": weapon} for change, weapon in _ARMS.items()},
    lambda level: [({"level": level}, 1.0)],
    _days_laid_up,
)
