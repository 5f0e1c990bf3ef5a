"""What the lab varies in No Hit Points, and the set-ups that its pages open with."""

from pyrules.duel.lab import Axis, Load, Variant, gear_axis, number_axis
from pyrules.duel.report import death_chance
from pyrules.injury.duel.odds import duel_odds
from pyrules.injury.duel.scenario import NEVER, Duel
from pyrules.injury.rules.fighter import BEST, BULK_LIMIT
from pyrules.injury.rules.ruleset import Ruleset
from pyrules.injury.rules.stats import HIGHEST_SKILL, LOWEST_SKILL
from pyrules.injury.rules.wounds import CALL_LABELS
from pyrules.rules.fates import DuelOdds
from pyrules.work import Json, Work

EVERYMAN: Json = {"skill": 3, "weapon": "medium", "armor": "light"}
FOE: Json = {"name": "Veteran", "skill": 4, "weapon": "great", "armor": "medium"}
PARTY: tuple[Json, ...] = (
    {"name": "Captain", "skill": 5, "weapon": "medium", "armor": "heavy"},
    {"name": "Pikeman", "skill": 4, "weapon": "pole", "armor": "medium"},
    {"name": "Scout", "skill": 4, "weapon": "small", "armor": "light"},
    {"name": "Thief", "skill": 3, "weapon": "minor", "armor": "light"},
)
USUALLY_VARIED: tuple[str, ...] = ("weapon", "armor")
# For each kind of gear, a fighter's key for it and the sort of fight that shows what it can do.
TRIALS: dict[str, tuple[str, Json]] = {
    "weapons": ("weapon", {}),
    "missiles": ("missile", {"approach": NEVER}),
    "armor": ("armor", {}),
}
# Duels that between them feel most house rules.
TELLING: dict[str, Json] = {
    "Master against novice": {"a": EVERYMAN | {"skill": 6, "call": "head"}, "b": EVERYMAN},
    "Dagger against spear": {"a": {"weapon": "minor", "call": BEST}, "b": {"weapon": "pole"}},
    "Mace against plate": {
        "a": {"weapon": "mace", "armor": "medium"},
        "b": {"weapon": "great", "armor": "heavy", "call": "torso"},
    },
    "Bow against a charge": {"a": {"missile": "bow", "weapon": "small"}, "b": {}, "approach": 2},
}
DEADLINESS: str = "A death"


def deadliness(duel: Duel) -> Work[tuple[DuelOdds, float | None]]:
    odds = yield from duel_odds(duel, lengths=False)
    return odds, death_chance(odds)  # No telling duel has two shooters.


def gear_axes(rules: Ruleset) -> tuple[Axis, ...]:
    missiles = gear_axis("missile", rules.missiles)
    return (
        gear_axis("weapon", rules.weapons, "reach", "speed", "piercing", "attack_name"),
        gear_axis("armor", rules.armor, "reduction"),
        missiles._replace(hint="Missiles count only in a fight that starts at range."),
    )


def grid_axes(rules: Ruleset) -> tuple[Axis, ...]:
    skills = range(LOWEST_SKILL, HIGHEST_SKILL + 1)
    calls = CALL_LABELS | {BEST: "Best"}
    return (
        *gear_axes(rules),
        number_axis("skill", "Weapon Skill", skills, "str", "dex", "skill_bonus"),
        Axis("call", "Called shot", tuple(Variant(calls[call], {"call": call}) for call in calls)),
        number_axis("bulk", "Bulk", range(BULK_LIMIT + 1)),
    )


def load(_duel: Duel) -> Load | None:
    """This game has no slots."""
    return None
