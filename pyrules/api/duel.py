"""A scenario's odds, its link, and a roll of it."""

from typing import Annotated, Any, TypedDict

from pyrules.chance.rolls import SeededDice, fresh_seed
from pyrules.duel.advice import Counsel, ExplainedDuel, ExplainedShot
from pyrules.duel.outcome import SIDES, ToldFight
from pyrules.lab.affordable import as_played
from pyrules.lab.table import TableRules
from pyrules.reading import links
from pyrules.reading.declared import Field
from pyrules.reading.fields import Fields
from pyrules.rules.fates import Side
from pyrules.rules.form import Control
from pyrules.systems import LINK_KIND, Duel, Game, System, address, read_any_scenario, read_scenario
from pyrules.work import Json, Work, with_partials

# Its faults are named from the scenario's own root, as its form's fields are.
Scenario = Annotated[
    tuple[System, Duel], Field(read=lambda given, _: read_scenario(Fields(given)), sent=Json)
]
# The same, of a system or a baseline.
AnyScenario = Annotated[
    tuple[Game, Any], Field(read=lambda given, _: read_any_scenario(Fields(given)), sent=Json)
]


def odds(
    scenario: AnyScenario, *, lengths: bool | None = None
) -> Work[ExplainedDuel | ExplainedShot]:
    system, duel = scenario
    reasons = system.explain(duel)
    if shot := system.shot_odds(duel):
        return ExplainedShot(**shot, **reasons)
    work = system.duel_odds(duel, lengths=lengths)
    chances = yield from with_partials(work, lambda so_far: {**so_far, **reasons})
    return ExplainedDuel(**chances, **reasons)


def link(scenario: Fields) -> str:
    return address(*read_scenario(scenario))


def linked_duel(link: object) -> Scenario:
    return read_scenario(Fields(links.unpack(LINK_KIND, link)))


class RolledDuel(ToldFight):
    seed: str


def roll(*, scenario: AnyScenario, seed: str = "") -> Work[RolledDuel]:
    (system, duel), seed = scenario, seed or fresh_seed()
    fight = yield from system.roll_duel(duel, SeededDice(seed))
    return {"seed": seed, **fight}


def _roll_on_page(*, scenario: Scenario, seed: str = "") -> Work[RolledDuel]:
    """A page rolls the duel that its odds are for."""
    return roll(scenario=(scenario[0], as_played(*scenario)[0]), seed=seed)


def _odds(scenario: Annotated[Fields, Field(sent=Json)]) -> Work[ExplainedDuel | ExplainedShot]:
    return odds(read_any_scenario(scenario))


def coach(*, scenario: Scenario, side: Side) -> Work[list[Counsel]]:
    system, duel = scenario
    return system.coach(duel, SIDES.index(side))


class DuelForm(TypedDict):
    scenario: list[Control]
    fighter: list[Control]


def form(table: TableRules) -> DuelForm:
    forms = table.system.form
    return {"scenario": forms.scenario_controls(), "fighter": forms.fighter_controls(table.rules)}


OPERATIONS = {"odds": _odds, "roll": _roll_on_page, "coach": coach, "form": form}
