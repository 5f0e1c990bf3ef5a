"""The combat card."""

from pyrules.core.book import Kind, Line, Panel, answer
from pyrules.core.words import signed
from pyrules.parry.attack import CRITICAL_TIMES
from pyrules.parry.defense import PARRY_DIE, is_shield, sunders_of
from pyrules.parry.ruleset import Ruleset
from pyrules.parry.stats import BASE_AC, BASE_HP, D20
from pyrules.parry.text.gear_tables import damage_text
from pyrules.parry.turn import MOVE


def panels(rules: Ruleset) -> tuple[Panel, ...]:
    def ruled(*switches: str, then: str = "") -> Line:
        answers = [answer(rules.rulings, each) for each in switches]
        return Line(Kind.RULING, " ".join([*answers, then]).strip())

    effects = f"Critical: {CRITICAL_TIMES}× damage dice. Fumble: lose your next action."
    weapons = ", ".join(f"{each.name} {damage_text(each)}" for each in rules.weapons)
    armor = ", ".join(f"{each.name} {each.dr}" for each in rules.armor if each.dr)
    shields = ", ".join(
        f"{each.name} {signed(each.ac)} ({sunders_of(each, rules.rulings)})"
        for each in rules.shields
        if is_shield(each)
    )
    return (
        Panel(
            "attack",
            "Your turn",
            (
                f"Standard action, move, bonus action. Attack: 1d{D20} over AC ({BASE_AC} + Dex "
                "modifier + shield).",
                Line(Kind.RULING, f"Toss a coin for the first side. A move is {MOVE}′."),
                ruled("criticals", then="" if rules.rulings["criticals"] == "plain" else effects),
            ),
        ),
        Panel(
            "defense",
            "When hit",
            (
                Line(Kind.RULING, "In order: roll parry dice, sunder or not, roll damage."),
                f"Damage − DR − 1d{PARRY_DIE} per parry die (one a level). A sunder stops it all.",
                ruled("parry-refresh", "minimum-damage"),
            ),
        ),
        Panel(
            "death",
            "Death",
            (
                f"HP is {BASE_HP} + Con modifier. At 0, save or die: d{D20} over {D20} − Con. At "
                "0 − Con modifier, no save.",
                ruled("death-save", "after-save"),
            ),
        ),
        Panel(
            "weapons",
            "Gear",
            (f"Damage: {weapons}.", f"DR: {armor}.", f"AC (sunders): {shields}."),
        ),
    )
