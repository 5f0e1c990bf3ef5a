"""What the lab varies in Parry Dice, and the set-ups that its pages open with."""

from collections.abc import Iterator

from pyrules.chance.chances import mapped, total
from pyrules.chance.percent import percent
from pyrules.characters.inventory import Carried
from pyrules.duel.lab import (
    DEATHS,
    LENGTH,
    Axis,
    Load,
    Question,
    Variant,
    gear_axis,
    gear_choice,
    never_best,
    number_axis,
    worth_it,
)
from pyrules.parry.characters.slots import capacity, first_load, total_slots
from pyrules.parry.duel.scenario import DICE_LIMIT, Duel
from pyrules.parry.rules.death import may_save
from pyrules.parry.rules.defense import SUNDER_HABITS
from pyrules.parry.rules.gear import BASH
from pyrules.parry.rules.routine import NATURAL
from pyrules.parry.rules.ruleset import Ruleset
from pyrules.parry.rules.stats import maximum_hp
from pyrules.rules.stats import STAT_DICE, STAT_SIDES
from pyrules.work import Json

EVERYMAN: Json = {"level": 1, "weapon": "medium-sword", "armor": "light"}
FOE: Json = {"name": "Raider", "level": 2, "weapon": "axe", "armor": "light", "shield": "medium"}
PARTY: tuple[Json, ...] = (
    {"name": "Captain", "level": 2, "weapon": "axe", "armor": "medium", "shield": "medium"},
    {"name": "Pikeman", "level": 1, "weapon": "polearm", "armor": "medium"},
    {"name": "Scout", "level": 1, "weapon": "bow", "armor": "light"},
    {"name": "Thief", "level": 1, "dex": 14, "weapon": "short-sword", "armor": "light"},
)
USUALLY_VARIED: tuple[str, ...] = ("weapon", "armor", "shield")
GRID_LEVELS = range(11)
TRIALS: dict[str, tuple[str, Json]] = {
    "weapons": ("weapon", {}),
    "armor": ("armor", {}),
    "shields": ("shield", {}),
}

_OF_A_WEAPON = (
    "two_hands",
    "throw",
    "disarm",
    "reach",
    "damage",
    "loaded",
    "attacks",
    "effect",
    "effect_edge",
)


def _of_rolled_characters(rules: Ruleset) -> str:
    scores = total(STAT_DICE, STAT_SIDES)
    hp = mapped(scores, lambda score: maximum_hp(score, rules))
    unsaved = mapped(scores, lambda score: may_save(0, score, rules)).get(False, 0)
    return f"Characters have {min(hp)} to {max(hp)} HP, and {percent(unsaved)} get no save at 0."


def questions(rules: Ruleset) -> Iterator[Question]:
    """The quickest to answer come first."""
    knife, polearm, bludgeon, rapier, sword = (
        f"the {rules.weapons[it].name}"
        for it in ("knife", "polearm", "bludgeon", "rapier", "medium-sword")
    )
    buckler, shield = (f"a {rules.shields[it].name}" for it in ("small", "medium"))
    shielded, plate = {"shield": "medium"}, rules.armor["heavy"].name
    yield Question(
        "edges",
        "What is a level worth?",
        *("level 2", {"level": 2}, "level 1"),
        levers="parry-die dice-per-level parry-refresh",
    )
    yield Question(
        "shield",
        "Does a shield outweigh two levels?",
        *(f"level 1 with {shield}", shielded, "level 3 with none", {"level": 3}),
    )
    yield Question(
        "reach",
        "Can a short weapon beat a long one?",
        *(knife, {"weapon": "knife"}, polearm, {"weapon": "polearm"}),
    )
    yield Question(
        "rolled",
        "What do the stat rolls decide?",
        *("a fighter with 16 in each stat", {"str": 16, "dex": 16, "con": 16}, "an average one"),
        levers="modifiers death-save",
        aside=_of_rolled_characters(rules),
    )
    yield LENGTH._replace(levers="base-hp base-ac criticals minimum-damage")
    yield DEATHS._replace(
        a={"con": 13}, b={"con": 13}, levers="after-save", aside="Both have Con 13."
    )
    yield Question(
        "piercing",
        "Does a bludgeon answer heavy armor?",
        *(bludgeon, {"weapon": "bludgeon"}, f"{sword} in {plate}", {"armor": "heavy"}),
        levers="bludgeon-half",
    )
    yield Question(
        "fencer",
        "Can a fencer get past a shield?",
        *(f"{rapier} with {buckler}", {"weapon": "rapier", "shield": "small"}),
        *(f"{sword} with {shield}", shielded),
        levers="buckler rapier-shield",
    )
    yield Question(
        "charge",
        "Does a bow stop a charge?",
        *("an archer", {"weapon": "bow"}, "an equal who starts 90′ away"),
        setting={"distance": 90},
        levers="move",
    )
    yield worth_it("sunders", "Is a sunder ever worth it?", "defense", shielded, "sunders")
    yield never_best("armor", "armor", "weapon", "Tried against each weapon, slots aside.", {})
    aside = "Tried toe to toe against each armor, leaving out slots, shields and range."
    yield never_best("weapons", "weapon", "armor", aside, {})


def _weapon_axis(rules: Ruleset, *more: Variant) -> Axis:
    choices = []
    for weapon in rules.weapons:
        label, patch = gear_choice("weapon", weapon)
        if not weapon.better_in_two_hands:
            choices.append(Variant(label, patch))
        else:
            choices.append(Variant(f"{label}, one hand", patch))
            choices.append(Variant(f"{label}, two hands", patch | {"two_hands": True}))
    return Axis("weapon", "Weapon", (*choices, *more), _OF_A_WEAPON)


def _protection(rules: Ruleset) -> tuple[Axis, Axis]:
    return (
        gear_axis("armor", rules.armor, "dr"),
        gear_axis("shield", rules.shields, "ac", "sunders_left", "shield_dropped"),
    )


def gear_axes(rules: Ruleset) -> tuple[Axis, ...]:
    return _weapon_axis(rules, Variant("Shield bash", {"weapon": BASH})), *_protection(rules)


def grid_axes(rules: Ruleset) -> tuple[Axis, ...]:
    levels = number_axis("level", "Level", GRID_LEVELS, "dice_left")
    habits = (
        Variant(label, {"defense": {"dice": DICE_LIMIT, "sunder": habit}})
        for habit, label in SUNDER_HABITS.items()
    )
    sundering = Axis("defense", "Sundering", tuple(habits), hint="It takes a shield.")
    return _weapon_axis(rules), *_protection(rules), levels, sundering


def load(duel: Duel) -> Load | None:
    """What the first fighter carries, with one load of shots for whatever shoots."""
    fighter = duel.fighters[0]
    weapons = [weapon for weapon in fighter.arms[:2] if weapon.id != NATURAL]
    inventory = (
        *(Carried("weapons", weapon.id) for weapon in weapons),
        *(first_load(weapon) for weapon in weapons if weapon.range_step),
        Carried("armor", fighter.armor.id),
        Carried("shields", fighter.shield.id),
    )
    return Load(total_slots(inventory, duel.rules), capacity(fighter.strength))
