"""The duel calculator's form."""

from collections.abc import Callable

from pyrules.parry.duel.scenario import DISTANCE_LIMIT, TOSS, Duel
from pyrules.parry.rules import gear
from pyrules.parry.rules.attack import CONFINED_LIMIT
from pyrules.parry.rules.death import least_standing_hp
from pyrules.parry.rules.defense import BEST, CAREFUL, Habit, is_shield, sunders_of
from pyrules.parry.rules.fighter import (
    AC_LIMIT,
    FIGHTING_STATS,
    HABIT_DICE_LIMIT,
    HP_LIMIT,
    MENTAL_STATS,
)
from pyrules.parry.rules.gear import BASH, FISTS, NO_SHIELD, Weapon, damage_text
from pyrules.parry.rules.routine import TEXT_LIMIT
from pyrules.parry.rules.ruleset import SYSTEM, Ruleset
from pyrules.parry.rules.stats import LEAST_HP, LEVEL_LIMIT, STATS, parry_dice
from pyrules.rules import form
from pyrules.rules.creatures import HIGHEST_MORALE, LEFT_OUT_LIMIT, LOWEST_MORALE
from pyrules.rules.form import Control, check, grouped, number, option, select
from pyrules.rules.stats import AVERAGE_STAT, HIGHEST_STAT, LOWEST_STAT
from pyrules.work import Json

OPENING_SCENARIO: Json = {
    "system": SYSTEM,
    "a": {"name": "Guard", "level": 2, "weapon": "axe", "armor": "light", "shield": "medium"},
    "b": {"name": "Raider", "level": 3, "str": 13, "weapon": "long-sword", "armor": "medium"},
}

FIXED = "fixed"
FIRST_HABIT = Habit(1, "never")
SUNDER_LABELS = {"never": "Never", "first": "Before any dice", "last": "When out of dice"}


def scenario_controls() -> list[Control]:
    firsts = form.labelled({TOSS: "Coin toss", "a": "Fighter A", "b": "Fighter B"})
    return [
        select("first", "First to act", firsts, TOSS),
        number(
            "distance", "Feet apart", (0, DISTANCE_LIMIT), None, blank="in reach", step=10, start=30
        ),
        number("confined", "Confined: penalty to hit", (0, CONFINED_LIMIT), 0),
    ]


def _weapon_detail(weapon: Weapon, other_names: list[str]) -> str:
    damage = damage_text(weapon) + ", two hands" * weapon.two_handed
    return f"{', '.join(other_names)}: {damage}" if other_names else damage


def fighter_controls(rules: Ruleset) -> list[Control]:
    def wielding(holds: Callable[[Weapon], object], *keys: str) -> Json:
        return dict.fromkeys(keys or ("weapon", "backup"), rules.weapons.ids_where(holds))

    weapons = rules.weapons.options(
        lambda each: _weapon_detail(each, rules.weapons.other_names(each.id))
    )
    armor = rules.armor.options(lambda each: f"−{each.dr}" * (each.dr > 0))
    shields = rules.shields.options(lambda _: "")
    defenses = [
        option(CAREFUL, "Careful"),
        option(BEST, "Best to win"),
        option(FIXED, "Fixed habit", patch={"defense": FIRST_HABIT._asdict()}),
    ]
    habit = {"defense": [FIXED]}
    versatile = wielding(lambda weapon: weapon.versatile, "weapon")
    return [
        form.text("name", "Name"),
        number("level", "Level", (0, LEVEL_LIMIT), 1),
        select(
            "weapon", "Weapon", [*weapons, option(BASH, "Shield bash")], "medium-sword", wide=True
        ),
        check("two_hands", "In two hands", when=versatile),
        select("armor", "Armor", armor, "clothes"),
        select("shield", "Shield", shields, NO_SHIELD.id),
        *(
            number(stat, STATS[stat], (LOWEST_STAT, HIGHEST_STAT), AVERAGE_STAT)
            for stat in FIGHTING_STATS
        ),
        select("defense", "Defense", defenses, CAREFUL),
        number("defense.dice", "Dice on each hit", (0, HABIT_DICE_LIMIT), 1, when=habit),
        select("defense.sunder", "Sunders", form.labelled(SUNDER_LABELS), "never", when=habit),
        *grouped(
            form.TACTICS,
            select("backup", "Backup weapon", weapons, FISTS, wide=True),
            check("throw", "Throws it first", when=wielding(lambda it: it.throw_step, "weapon")),
            check("disarm", "Hooks away the foe's shield", when=wielding(lambda it: it.disarms)),
            check("cornered", "Cornered", when=wielding(lambda it: it.too_close)),
        ),
        *grouped(form.IN_PROGRESS, *_condition(rules, wielding(lambda it: it.reloads))),
        *grouped(
            form.BY_NUMBERS,
            number("max_hp", "Maximum HP", (LEAST_HP, HP_LIMIT), None, blank="from Con"),
            number("ac", "AC, with shield", (0, AC_LIMIT), None, blank="from Dex"),
            number("dr", "Armor DR", (0, gear.DR_LIMIT), None, blank="armor's"),
            number("reach", "Reach in feet", (0, gear.REACH_LIMIT), None, blank="weapon's", step=5),
            form.text("damage", "Damage, all told", blank="such as 1d8+1"),
            *(
                number(stat, f"{STATS[stat]}, for saves", (LOWEST_STAT, HIGHEST_STAT), AVERAGE_STAT)
                for stat in MENTAL_STATS
            ),
        ),
        *grouped(form.CREATURE, *_creature()),
    ]


def _creature() -> list[Control]:
    return [
        form.text(
            "attacks",
            "Attacks, in place of a weapon",
            blank="such as 1d4/1d4/1d8",
            hint="With a save: sting 1d6 (Con save or poison)",
            limit=TEXT_LIMIT,
            replaces=("weapon", "two_hands", "backup", "throw", "disarm", "cornered", "damage"),
            wide=True,
        ),
        number("morale", "Morale", (LOWEST_MORALE, HIGHEST_MORALE), None, blank="none", start=7),
        form.text("left_out", "Left out of the odds", limit=LEFT_OUT_LIMIT, wide=True),
    ]


def figures(duel: Duel, side: int) -> dict[str, int]:
    fighter = duel.fighters[side]
    return {
        "hp": fighter.guard.hp,
        "dice_left": fighter.guard.dice,
        "sunders_left": fighter.guard.sunders,
        "max_hp": fighter.max_hp,
        "ac": fighter.full_ac,
        "dr": fighter.armor.dr,
        "reach": fighter.weapon.reach,
    }


def _condition(rules: Ruleset, reloading: Json) -> list[Control]:
    least = least_standing_hp(HIGHEST_STAT, rules)
    most_sunders = max(sunders_of(shield, rules) for shield in rules.shields)
    sundering = rules.shields.ids_where(lambda shield: sunders_of(shield, rules))
    return [
        number("hp", "HP left", (least, HP_LIMIT), None, blank="all"),
        number(
            "dice_left", "Parry dice left", (0, parry_dice(LEVEL_LIMIT, rules)), None, blank="all"
        ),
        number(
            "sunders_left",
            "Sunders left",
            (0, most_sunders),
            None,
            blank="all",
            when={"shield": sundering},
        ),
        check(
            "shield_dropped",
            "Shield on the ground",
            when={"shield": rules.shields.ids_where(is_shield)},
        ),
        check("loaded", "Loaded", default=True, when=reloading),
        check("fumbled", "Has just fumbled"),
    ]
