"""Plain data in, plain data out. These names are the whole public API."""

from typing import Any

from pyrules.api import duel as _duel
from pyrules.errors import InputError
from pyrules.reading.fields import Fields as _Fields
from pyrules.reading.requests import called as _called
from pyrules.systems import address as _address
from pyrules.systems import read_any_scenario as _read_any_scenario
from pyrules.systems import read_scenario as _read_scenario
from pyrules.work import finish as _finish

__all__ = [
    "InputError",
    "group_odds",
    "link",
    "odds",
    "read_creatures",
    "read_link",
    "roll_character",
    "roll_fight",
]


def odds(scenario: dict[str, Any], *, lengths: bool | None = None) -> dict[str, Any]:
    """The exact odds of a duel or of one shot, and the reasons for them.

    The chart of lengths is left out where it would be slow. `lengths` demands it, or skips it.
    """
    return dict(_finish(_duel.odds(_read_any_scenario(_Fields(scenario)), lengths=lengths)))


def group_odds(
    scenario: dict[str, Any], *, trials: int | None = None, seed: int | str | None = None
) -> dict[str, Any]:
    """The odds of a fight whose `a` and `b` are lists of fighters, simulated `trials` times."""
    from pyrules.lab import simulated

    options = _Fields({"trials": trials, "seed": seed})
    return {**_finish(simulated.odds(_Fields(scenario), options))}


def link(scenario: dict[str, Any]) -> str:
    """The address, relative to the site's root, of the calculator showing this scenario."""
    return _address(*_read_scenario(_Fields(scenario)))


def read_link(address: str) -> dict[str, Any]:
    """The scenario in a calculator's address, with every ruling spelled out."""
    system, duel = _duel.linked_duel(address)
    return system.duel_document(duel)


def roll_fight(scenario: dict[str, Any], seed: int | str | None = None) -> dict[str, Any]:
    """The scenario played out with every die shown. The same seed gives the same fight."""
    request = _Fields({"scenario": scenario, "seed": seed})
    return dict(_finish(_called(_duel.roll, request)))


def roll_character(system: str, seed: int | str | None = None) -> dict[str, Any]:
    """A new character of `system`, with every die shown. The same seed gives the same one."""
    from pyrules.api import characters

    return characters.roll_character(system, seed)


def read_creatures(text: str, system: str) -> list[dict[str, Any]]:
    """Each stat line in `text`: what was `read`, what was `unread`, and its `fighter`."""
    from pyrules.api import creatures

    return [dict(each) for each in creatures.read_creatures(text, system)]
