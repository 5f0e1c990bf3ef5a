"""The games side by side: `SYSTEMS`, which have pages, and `BASELINES`, which don't."""

from importlib import import_module
from typing import Any

from pyrules import system
from pyrules.errors import InputError
from pyrules.injury import system as injury
from pyrules.injury.duel.scenario import Duel as InjuryDuel
from pyrules.parry import system as parry
from pyrules.parry.duel.scenario import Duel as ParryDuel
from pyrules.reading import links
from pyrules.reading.fields import Fields
from pyrules.reading.words import gist, listed, shown
from pyrules.rules.ruleset import RULESET_KEYS, Ruleset
from pyrules.work import Json

SCENARIO_VERSION = 1
LINK_KIND = "fight"


Duel = InjuryDuel | ParryDuel
System = system.System[Ruleset, Duel]
Game = system.Game[Any, Any]

_ALL: tuple[system.System[Any, Any], ...] = injury.SYSTEM, parry.SYSTEM
SYSTEMS: dict[str, System] = {each.id: each for each in _ALL}
_TITLES = {each.title: each.id for each in _ALL}
# Each is the `GAME` of a module in `baselines`, which the browser fetches only when asked.
BASELINES = ("classic", "odd")


def read_system(fields: Fields) -> System:
    if isinstance(given := fields.raw("system"), str) and gist(given) in BASELINES:
        problem = "is a baseline game, with odds and fights but no page, link, sheets or creatures."
        raise fields.error("system", f"{shown(given)} {problem} Use {listed(list(SYSTEMS))}.")
    return SYSTEMS[fields.choice("system", SYSTEMS, names=_TITLES)]


def read_game(fields: Fields) -> Game:
    """A system or a baseline."""
    name = fields.choice("system", (*BASELINES, *SYSTEMS), names=_TITLES)
    return SYSTEMS.get(name) or import_module(f"pyrules.baselines.{name}").GAME


def _read_duel(game: system.Game[Any, system.DuelT], fields: Fields) -> system.DuelT:
    fields.version(SCENARIO_VERSION)
    duel = game.read_duel(fields)
    fields.done()
    return duel


def read_scenario(fields: Fields) -> tuple[System, Duel]:
    return (system := read_system(fields)), _read_duel(system, fields)


def read_any_scenario(fields: Fields) -> tuple[Game, Any]:
    """The duel is that game's own."""
    return (game := read_game(fields)), _read_duel(game, fields)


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
