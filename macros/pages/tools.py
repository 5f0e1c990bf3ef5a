"""The tools for the table, each with what it opens on already worked out."""

from collections.abc import Callable

from macros.build.answers import kept_answer
from macros.edition import Edition, playable
from macros.widgets import widget
from pyrules import house
from pyrules.api import backup as backups
from pyrules.api.dice import COMPARED_LIMIT
from pyrules.characters.creatures.reader import EXAMPLE
from pyrules.reading.fields import NAME_LIMIT
from pyrules.rules.book import RuleKind
from pyrules.systems import SYSTEMS, System
from pyrules.work import Json

# These give characters with much on their sheets to explain.
OPENING_SEEDS = {"injury": "23", "parry": "1"}
OPENING_DICE = ["3d6"]
DICE_EXAMPLES = {
    "Rolling stats": ["3d6", "4d6kh3"],
    "Advantage": ["1d20", "2d20kh", "2d20kl"],
    "Starting gold": ["3d6×10 gp"],
    "Beat a number": ["1d20+2 > 13"],
    "Pool against pool": ["3d10kh > 2d10kh"],
}


def each_system(own_props: Callable[[System], Json]) -> list[Json]:
    """For a tool that serves them all."""
    return [{"id": it.id, "title": it.title, **own_props(it)} for it in SYSTEMS.values()]


def duel(edition: Edition, system: str) -> str:
    ruleset = edition.rulesets[system]
    opening = playable(SYSTEMS[system].form.OPENING_SCENARIO, ruleset)
    props = {
        "opening": opening,
        "form": edition.ask("duel.form", system),
        "view": kept_answer("calculator.view", {"scenario": opening | ruleset}),
    }
    return widget("duel", props)


def dice_calculator() -> str:
    props = {
        "opening": OPENING_DICE,
        "baked": kept_answer("distribution.odds", {"expressions": OPENING_DICE}),
        "most": COMPARED_LIMIT,
        "examples": DICE_EXAMPLES,
    }
    return widget("dice", props)


def generator(edition: Edition, system: str) -> str:
    opening = edition.ask("characters.roll", system, seed=OPENING_SEEDS[system])
    choices = edition.ask("characters.choices", system)
    return widget("generator", {"system": system, "opening": opening, "choices": choices})


def roster(edition: Edition) -> str:
    def offers(system: System) -> Json:
        choices = edition.ask("characters.choices", system.id)
        return {"choices": choices, "hazard": system.referee.hazard_controls()}

    return widget("roster", {"systems": each_system(offers)})


def bestiary(edition: Edition) -> str:
    systems = each_system(lambda system: {"bestiary": edition.ask("creatures.bestiary", system.id)})
    return widget("creatures", {"systems": systems, "example": EXAMPLE})


def tracker() -> str:
    def supplements(system: System) -> Json:
        rules = system.book.rules(system.stock)
        return {"supplements": [rule.id for _, rule in rules if rule.kind == RuleKind.SUPPLEMENT]}

    return widget("fight", {"systems": each_system(supplements), "nameLimit": NAME_LIMIT})


def backup() -> str:
    limits = {"mostBytes": backups.SIZE_LIMIT, "tooLarge": backups.TOO_LARGE}
    titles = {house.BOTH: "both books"}
    for system in SYSTEMS.values():
        titles |= {system.id: system.title} | {it.id: it.title for it in system.stock.house_numbers}
    return widget("backup", {**limits, "nameLimit": NAME_LIMIT, "titles": titles})


def house_rules(edition: Edition) -> str:
    def book(system: System) -> Json:
        rules, gear = edition.house.rules[system.id], edition.rulesets[system.id]["gear"]
        return {
            "edition": dict(rules.rulings),
            "switches": [
                {**switch._asdict(), "options": [each._asdict() for each in switch.options]}
                for switch in rules.switches
            ],
            "numbers": [
                {"control": each.control(rules.numbers[each.id]), "post": each.default}
                for each in rules.house_numbers
            ],
            "shelves": edition.ask("gear.shelves", system.id, edition=gear),
            "rules": house.rule_titles(system.id),
        }

    limits = {"name": NAME_LIMIT, "notes": house.NOTES_LIMIT, "note": house.NOTE_LENGTH_LIMIT}
    props = {"books": each_system(book), "edition": edition.house.document(), "limits": limits}
    return widget("house", props)
