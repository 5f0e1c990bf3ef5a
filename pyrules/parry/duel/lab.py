"""What the lab varies in Parry Dice, and the set-ups that its pages open with."""

from pyrules.characters.inventory import Carried
from pyrules.duel.lab import Axis, Load, Variant, gear_axis, gear_choice, number_axis
from pyrules.parry.characters.slots import capacity, first_load, total_slots
from pyrules.parry.duel.odds import duel_odds
from pyrules.parry.duel.scenario import Duel
from pyrules.parry.rules.gear import BASH
from pyrules.parry.rules.routine import NATURAL
from pyrules.parry.rules.ruleset import Ruleset
from pyrules.rules.fates import DuelOdds
from pyrules.work import Json, Work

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
# Duels that between them feel most house rules.
TELLING: dict[str, Json] = {
    "Shield against long sword": {
        "a": EVERYMAN | {"shield": "medium"},
        "b": EVERYMAN | {"weapon": "long-sword"},
    },
    "Fencer against recruit": {
        "a": {"level": 2, "dex": 16, "weapon": "rapier", "shield": "small"},
        "b": EVERYMAN | {"weapon": "short-sword", "shield": "medium"},
    },
    "Mace against plate": {
        "a": {"str": 15, "con": 16, "weapon": "bludgeon", "armor": "medium"},
        "b": {"con": 16, "weapon": "polearm", "armor": "heavy"},
    },
    "Bow against a charge": {"a": {"weapon": "bow"}, "b": {"weapon": "axe"}, "distance": 90},
}
DEADLINESS: str = "Ends in round 1"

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


def deadliness(duel: Duel) -> Work[tuple[DuelOdds, float | None]]:
    """Nearly every duel here ends in a death, so what tells is how sudden it can be."""
    odds = yield from duel_odds(duel, lengths=True, charted=1)
    return odds, odds["lengths"][0]["chance"] if odds["lengths"] else None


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
    return _weapon_axis(rules), *_protection(rules), levels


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
