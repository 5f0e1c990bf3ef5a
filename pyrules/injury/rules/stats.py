"""Stats, and what comes from them."""

from pyrules.injury.rules.ruleset import Ruleset
from pyrules.rules.stats import HIGHEST_STAT, LOWEST_STAT

STATS = {"str": "Strength", "dex": "Dexterity", "wil": "Willpower"}
SAVE_DIE = 20

# The post's Weapon Skill table starts at 1 and climbs by one with each band of either stat.
SKILL_BANDS = ((LOWEST_STAT, 8), (9, 12), (13, 15), (16, 17), (18, HIGHEST_STAT))
LOWEST_SKILL = 1
HIGHEST_SKILL = LOWEST_SKILL + 2 * (len(SKILL_BANDS) - 1)


def skill_band(score: int) -> int:
    return next(band for band, (_, top) in enumerate(SKILL_BANDS) if score <= top)


def weapon_skill(strength: int, dexterity: int) -> int:
    return LOWEST_SKILL + skill_band(strength) + skill_band(dexterity)


def saves(rolled: int, score: int) -> bool:
    return rolled <= score


def after_level(score: int, rolled: int, rules: Ruleset) -> int:
    return score + rules.numbers["level-gain"] if rolled > score else score
