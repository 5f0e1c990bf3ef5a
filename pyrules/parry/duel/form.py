"""The duel calculator's form."""

from pyrules.parry.duel.scenario import Duel
from pyrules.parry.rules.death import least_standing_hp
from pyrules.parry.rules.defense import BEST, CAREFUL, Habit, sunders_of
from pyrules.parry.rules.fighter import HP_LIMIT, Fighter, Overrides, Wear
from pyrules.parry.rules.gear import BASH, FISTS, Weapon, damage_text
from pyrules.parry.rules.routine import TEXT_LIMIT
from pyrules.parry.rules.ruleset import SYSTEM, Ruleset
from pyrules.parry.rules.stats import LEVEL_LIMIT, parry_dice
from pyrules.reading.declared import Field
from pyrules.rules import form
from pyrules.rules.form import Control, grouped, option, select
from pyrules.rules.keys import controls_for
from pyrules.rules.stats import HIGHEST_STAT
from pyrules.work import Json

OPENING_SCENARIO: Json = {
    "system": SYSTEM,
    "a": {"name": "Guard", "level": 2, "weapon": "axe", "armor": "light", "shield": "medium"},
    "b": {"name": "Raider", "level": 3, "str": 13, "weapon": "long-sword", "armor": "medium"},
}

FIXED = "fixed"
FIRST_HABIT = Habit(1, "never")
_ATTACKS = form.text(
    "attacks",
    "Attacks, in place of a weapon",
    blank="such as 1d4/1d4/1d8",
    hint="With a save: sting 1d6 (Con save or poison)",
    limit=TEXT_LIMIT,
    replaces=("weapon", "backup", "damage"),
    wide=True,
)


def scenario_controls() -> list[Control]:
    return controls_for(Duel)


def fighter_controls(rules: Ruleset) -> list[Control]:
    return controls_for(
        Fighter,
        rules,
        arms=_arms(rules),
        armor={"options": rules.armor.options(lambda it: f"−{it.dr}" if it.dr else "")},
        defense=_defense(),
        guard=_wear(rules) + controls_for(Overrides, rules, Field(group=form.BY_NUMBERS)),
        routine=grouped(form.CREATURE, _ATTACKS),
    )


def _arms(rules: Ruleset) -> list[Control]:
    def detail(weapon: Weapon) -> str:
        names = ", ".join(rules.weapons.other_names(weapon.id))
        damage = damage_text(weapon) + (", two hands" if weapon.two_handed else "")
        return f"{names}: {damage}" if names else damage

    weapons, plain = rules.weapons.options(detail), rules.weapons.kind.plain
    return [
        select("weapon", "Weapon", [*weapons, option(BASH, "Shield bash")], plain, wide=True),
        *grouped(form.TACTICS, select("backup", "Backup weapon", weapons, FISTS, wide=True)),
    ]


def _defense() -> list[Control]:
    fixed = option(FIXED, "Fixed habit", patch={"defense": FIRST_HABIT._asdict()})
    defenses = [option(CAREFUL, "Careful"), option(BEST, "Best to win"), fixed]
    habit = [
        form.under("defense", it) for it in controls_for(Habit, dice={"default": FIRST_HABIT.dice})
    ]
    for each in habit:
        each["when"] = {"defense": [FIXED]}
    return [select("defense", "Defense", defenses, CAREFUL), *habit]


def _wear(rules: Ruleset) -> list[Control]:
    most_sunders = max(sunders_of(shield, rules) for shield in rules.shields)
    sundering = rules.shields.ids_where(lambda shield: sunders_of(shield, rules))
    return controls_for(
        Wear,
        rules,
        Field(group=form.IN_PROGRESS),
        hp={"low": least_standing_hp(HIGHEST_STAT, rules), "high": HP_LIMIT},
        dice_left={"low": 0, "high": parry_dice(LEVEL_LIMIT, rules)},
        sunders_left={"low": 0, "high": most_sunders, "when": {"shield": sundering}},
    )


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
