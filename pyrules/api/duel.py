"""A scenario's odds, its link, and a roll of it."""

from typing import TypedDict

from pyrules.chance.rolls import SeededDice, fresh_seed
from pyrules.duel.advice import Counsel, ExplainedDuel, ExplainedShot
from pyrules.duel.outcome import SIDES, ToldFight
from pyrules.lab.affordable import as_played
from pyrules.reading import links
from pyrules.reading.fields import Fields
from pyrules.rules.form import Control
from pyrules.systems import LINK_KIND, Duel, System, address, read_scenario, read_system
from pyrules.work import Work, with_partials


def scenario_of(request: Fields) -> Fields:
    """The last thing read from a request. Its errors name fields from the scenario's own root."""
    scenario = Fields(request.raw("scenario"))
    request.done()
    return scenario


def odds(scenario: Fields, *, lengths: bool | None = None) -> Work[ExplainedDuel | ExplainedShot]:
    system, duel = read_scenario(scenario)
    reasons = system.explain(duel)
    if shot := system.shot_odds(duel):
        return ExplainedShot(**shot, **reasons)
    work = system.duel_odds(duel, lengths=lengths)
    chances = yield from with_partials(work, lambda so_far: {**so_far, **reasons})
    return ExplainedDuel(**chances, **reasons)


class PageLink(TypedDict):
    link: str


def link(scenario: Fields) -> PageLink:
    return {"link": address(*read_scenario(scenario))}


def linked_duel(request: Fields) -> tuple[System, Duel]:
    return read_scenario(Fields(links.unpack(LINK_KIND, request.raw("address"))))


class RolledDuel(ToldFight):
    seed: str


def roll(request: Fields, *, on_page: bool = True) -> Work[RolledDuel]:
    """A page rolls the duel that its odds are for."""
    seed = request.text("seed") or fresh_seed()
    system, duel = read_scenario(scenario_of(request))
    duel = as_played(system, duel)[0] if on_page else duel
    fight = yield from system.roll_duel(duel, SeededDice(seed))
    return {"seed": seed, **fight}


class Coaching(TypedDict):
    counsel: list[Counsel]


def coach(request: Fields) -> Work[Coaching]:
    side = SIDES.index(request.choice("side", SIDES))
    system, duel = read_scenario(scenario_of(request))
    return {"counsel": (yield from system.coach(duel, side))}


class DuelForm(TypedDict):
    scenario: list[Control]
    fighter: list[Control]


def form(request: Fields) -> DuelForm:
    system = read_system(request)
    rules, module = system.read_ruleset(request), system.form
    return {"scenario": module.scenario_controls(), "fighter": module.fighter_controls(rules)}


OPERATIONS = {
    "odds": odds,
    "roll": roll,
    "coach": coach,
    "form": form,
}
