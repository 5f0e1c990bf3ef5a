"""The systems, side by side. A new one joins by adding a row here."""

from collections.abc import Callable
from importlib import import_module
from types import ModuleType
from typing import Any, NamedTuple

from pyrules.core.reading import Fields
from pyrules.core.work import Json, Work
from pyrules.injury import duel as injury_duel
from pyrules.injury import explain as injury_explain
from pyrules.injury import odds as injury_odds
from pyrules.injury import ruleset as injury
from pyrules.parry import duel as parry_duel
from pyrules.parry import explain as parry_explain
from pyrules.parry import odds as parry_odds
from pyrules.parry import ruleset as parry

SCENARIO_VERSION = 1

Ruleset = injury.Ruleset | parry.Ruleset
Duel = injury_duel.Duel | parry_duel.Duel


class System(NamedTuple):
    id: str
    title: str
    read_ruleset: Callable[[Fields], Ruleset]
    read_duel: Callable[[Fields], Duel]
    duel_document: Callable[[Any], Json]
    duel_odds: Callable[..., Work[Json]]
    explain: Callable[[Any], Json]

    def part(self, name: str) -> ModuleType:
        """A module that odds don't need (`form`, `roller`, `coach`), loaded when first wanted."""
        return import_module(f"pyrules.{self.id}.{name}")


SYSTEMS = {
    rules.SYSTEM: System(
        rules.SYSTEM,
        rules.TITLE,
        rules.read_ruleset,
        duel.read_duel,
        duel.duel_document,
        odds.duel_odds,
        explain.explain,
    )
    for rules, duel, odds, explain in (
        (injury, injury_duel, injury_odds, injury_explain),
        (parry, parry_duel, parry_odds, parry_explain),
    )
}


def read_system(fields: Fields) -> System:
    titles = {system.title: system.id for system in SYSTEMS.values()}
    return SYSTEMS[fields.choice("system", SYSTEMS, names=titles)]


def read_scenario(fields: Fields) -> tuple[System, Duel]:
    system = read_system(fields)
    fields.version(SCENARIO_VERSION)
    duel = system.read_duel(fields)
    fields.done()
    return system, duel
