"""The systems, side by side. A new one joins `SYSTEMS`."""

from typing import Any

from pyrules import system
from pyrules.errors import InputError
from pyrules.injury import system as injury
from pyrules.injury.duel.scenario import Duel as InjuryDuel
from pyrules.parry import system as parry
from pyrules.parry.duel.scenario import Duel as ParryDuel
from pyrules.reading import links
from pyrules.reading.fields import Fields
from pyrules.rules.ruleset import RULESET_KEYS, Ruleset
from pyrules.work import Json

SCENARIO_VERSION = 1
LINK_KIND = "fight"


Duel = InjuryDuel | ParryDuel
System = system.System[Ruleset, Duel]

_ALL: tuple[system.System[Any, Any], ...] = injury.SYSTEM, parry.SYSTEM
SYSTEMS: dict[str, System] = {each.id: each for each in _ALL}


def read_system(fields: Fields) -> System:
    titles = {system.title: system.id for system in SYSTEMS.values()}
    return SYSTEMS[fields.choice("system", SYSTEMS, names=titles)]


def read_scenario(fields: Fields) -> tuple[System, Duel]:
    system = read_system(fields)
    fields.version(SCENARIO_VERSION)
    duel = system.read_duel(fields)
    fields.done()
    return system, duel


def take_ruleset(system: System, linked: Json, ours: Fields) -> Json | None:
    """Takes the ruleset out of a link's document, and gives it unless it is the table's own."""
    ruleset = {key: linked.pop(key) for key in RULESET_KEYS if key in linked}
    try:
        own = system.read_ruleset(ours) == system.read_ruleset(Fields(ruleset))
    except InputError:
        own = False
    return None if own else ruleset


def address(system: System, duel: Duel) -> str:
    """From the site's root. It holds every ruling, so no setting can change it."""
    document = {key: value for key, value in system.duel_document(duel).items() if value != {}}
    return f"{system.id}/duel/{links.pack(LINK_KIND, document)}"
