"""Weapons, armor and shields."""

from collections.abc import Callable

from pyrules.parry.book.gear_tables import armor_table, dr_table, shield_table, weapon_table
from pyrules.parry.rules.gear import Weapon
from pyrules.parry.rules.ruleset import Ruleset
from pyrules.reading.words import listed, times
from pyrules.rules.book import Rule, ruling, source, switched


def page(rules: Ruleset) -> tuple[Rule, ...]:
    return (_weapons(rules), *_protection(rules), *_special(rules), *_missiles(rules))


def _those(rules: Ruleset, test: Callable[[Weapon], object]) -> str:
    return listed([weapon.name for weapon in rules.weapons if test(weapon)], "and") or "none"


def _weapons(rules: Ruleset) -> Rule:
    return source(
        "weapons",
        "Weapons",
        "“Str” is your Strength modifier. Add it only where the table shows it.",
        weapon_table(rules),
    ).settled_by(
        ruling(
            "everyday-names",
            "Other names",
            "The names after “Also” are our guide to where a weapon belongs. A mace, for one, is "
            "a bludgeon.",
            gist="a mace is a bludgeon",
        ),
        ruling(
            "two-hands",
            "Two hands",
            "You can't hold a shield while you use both hands on a weapon. These always take "
            f"both: {_those(rules, lambda weapon: weapon.two_handed)}.",
            gist="no shield",
        ),
        ruling(
            "improvised",
            "Improvised weapons",
            "A chair or a bottle breaks the first time it hits. Then you draw a backup weapon, or "
            "use your fists.",
            gist="break on a hit",
        ),
        ruling(
            "polearm-reach",
            "Inside a polearm's reach",
            f"If a foe comes within {rules.weapons['polearm'].too_close}′, you step back and "
            "strike. Only when you are cornered is the polearm useless.",
            gist="step back",
        ),
        ruling(
            "confined-space",
            "Confined spaces",
            "The post spares the knife a penalty that it never gives. The referee may set one, "
            "and the calculator and tracker take it.",
            gist="the referee’s penalty",
        ),
    )


def _protection(rules: Ruleset) -> tuple[Rule, ...]:
    return (
        source(
            "damage-reduction",
            "Armor",
            "Armor gives damage reduction, or DR. Take it off the damage of every hit.",
            armor_table(rules),
        ),
        source(
            "shields",
            "Shields",
            "A shield adds to your [AC](#armor-class). The bigger ones can be "
            "[sundered](#sundering) to stop a hit outright; [a buckler](#buckler) is in doubt.",
            shield_table(rules),
        ).settled_by(
            ruling(
                "shield-bash",
                "Shield bash",
                "You keep the shield's AC while you strike with it.",
                gist="keeps its AC",
            )
        ),
    )


def _special(rules: Ruleset) -> tuple[Rule, ...]:
    return (
        source(
            "rapier",
            "The rapier",
            "A rapier slips through chainmail and lamellar, so they give no DR. Plate and shields "
            f"give {times(rules.numbers['thrust-times'])} their DR against it.",
            dr_table(rules, rules.weapons["rapier"]),
        ),
        source(
            "bludgeon", "The bludgeon", "Against a bludgeon, armor gives only half its DR."
        ).settled_by(
            switched(rules.rulings, "bludgeon-half", dr_table(rules, rules.weapons["bludgeon"]))
        ),
        source(
            "axes",
            "The axe",
            "With an axe, you can spend an action trying to pull a foe's shield away.",
        ).settled_by(
            ruling(
                "disarming",
                "Disarming",
                "Make an ordinary attack, which deals no damage. If it hits, your foe must pass a "
                "Strength [save](#saves) or drop the shield. Picking it up is a standard action.",
                gist="a hit, then a Strength save",
            )
        ),
        source(
            "flexible",
            "Flexible weapons",
            "A flexible weapon curls around a shield, so the shield adds nothing to AC. (The post "
            "prints “A” where it means AC.)",
        ).settled_by(
            ruling(
                "sundering-flexible",
                "Sundering against one",
                "The defender can still sunder the shield to stop the hit.",
                gist="works",
            )
        ),
    )


def _missiles(rules: Ruleset) -> tuple[Rule, ...]:
    return (
        source(
            "throwing",
            "Throwing",
            "A thrown weapon loses damage with distance, as its entry says. You can throw: "
            f"{_those(rules, lambda weapon: weapon.throw_step)}.",
        ).settled_by(
            ruling(
                "thrown-distance",
                "Counting the distance",
                "Count from where you stand, and lose 1 damage for each full step. The weapon is "
                "then gone, so you draw a backup or use your fists.",
                gist="by full steps",
            )
        ),
        source(
            "reloading",
            "Reloading",
            "These take a standard action to reload after each shot: "
            f"{_those(rules, lambda weapon: weapon.reloads)}.",
        ).settled_by(
            ruling(
                "start-loaded",
                "The first shot",
                "They are loaded when the fight begins.",
                gist="is loaded",
            )
        ),
        source(
            "ammunition",
            "Ammunition",
            "Arrows, bolts and bullets take up [slots](#slots). The [weapon table](#weapons) says "
            "how many fit in one. A sling's few stones can share the slot with the sling.",
        ),
    )
