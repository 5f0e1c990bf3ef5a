"""What the lab varies in No Hit Points, and the set-ups that its pages open with."""

from collections.abc import Iterator

from pyrules.chance.chances import combined, total
from pyrules.chance.percent import percent
from pyrules.duel.lab import (
    DEATHS,
    LENGTH,
    Axis,
    Load,
    Question,
    Variant,
    gear_axis,
    never_best,
    number_axis,
    worth_it,
)
from pyrules.injury.duel.scenario import NEVER, Duel
from pyrules.injury.rules.fighter import BEST, BULK_LIMIT
from pyrules.injury.rules.ruleset import Ruleset
from pyrules.injury.rules.stats import HIGHEST_SKILL, LOWEST_SKILL, weapon_skill
from pyrules.injury.rules.wounds import CALL_LABELS
from pyrules.rules.stats import STAT_DICE, STAT_SIDES
from pyrules.work import Json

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


def questions(rules: Ruleset) -> Iterator[Question]:
    """The quickest to answer come first."""
    dagger, spear, sword, mace = (
        f"the {rules.weapons[it].name}" for it in ("minor", "pole", "medium", "mace")
    )
    skill, plate, rolled = (
        EVERYMAN["skill"],
        rules.armor["heavy"].name,
        total(STAT_DICE, STAT_SIDES),
    )
    skills = combined(rolled, rolled, weapon_skill)
    yield Question(
        "reach",
        "Speed or reach: which wins?",
        *(dagger, {"weapon": "minor"}, spear, {"weapon": "pole"}),
        levers="reach-dice speed-dice reach-rounds",
    )
    yield Question(
        "edges",
        "What is a point of skill worth?",
        *(f"Weapon Skill {skill + 1}", {"skill": skill + 1}, f"Weapon Skill {skill}"),
        levers="skill-gap disadvantage",
    )
    yield Question(
        "rolled",
        "What do the stat rolls decide?",
        *("a fighter with Strength and Dexterity 16", {"skill": weapon_skill(16, 16)}),
        "an average one",
        levers="double-skill",
        aside=f"{percent(skills[skill])} of rolled characters have the average Weapon Skill, and "
        f"two differ in it {percent(1 - sum(it * it for it in skills.values()))} of the time.",
    )
    yield LENGTH._replace(levers="die limb-hits arms-from hampering temporary")
    yield DEATHS._replace(levers="torso-from head-from")
    yield Question(
        "piercing",
        "Does piercing answer heavy armor?",
        *(mace, {"weapon": "mace"}, f"{sword} in {plate}", {"armor": "heavy"}),
        levers="piercing",
    )
    yield Question(
        "charge",
        "Does a bow stop a charge?",
        *("an archer", {"missile": "bow"}, f"an equal in {plate}, two rounds away"),
        {"armor": "heavy"},
        setting={"approach": 2},
        levers="moving-wound",
    )
    calls = "call-legs call-arms call-torso call-head called-armor"
    yield worth_it("calls", "Is a called shot ever worth it?", "call", {}, calls)
    aside = f"Tried with {dagger}, against each weapon."
    yield never_best("armor", "armor", "weapon", aside, {"weapon": "minor"})
    aside = f"Tried in {rules.armor['light'].name}, against each weapon, and not in a rank."
    yield never_best("weapons", "weapon", "weapon", aside, {})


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
