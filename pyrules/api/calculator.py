"""The duel calculator's page: a result ready to show, and the link that opens it."""

from typing import TypedDict

from pyrules.api import duel as duels
from pyrules.chance.percent import percent
from pyrules.duel import report
from pyrules.duel.advice import ExplainedDuel, Explanation
from pyrules.duel.outcome import by_side
from pyrules.duel.sharing import Shareable, shareable
from pyrules.reading.fields import Fields
from pyrules.rules.fates import DuelOdds, Side
from pyrules.rules.rulings import Citation
from pyrules.systems import Duel, address, read_scenario, take_ruleset
from pyrules.work import Json, Progress, Work, with_partials


class FigureTable(TypedDict):
    columns: list[str]
    rows: list[list[str]]


class LengthBar(TypedDict):
    label: str
    tick: str
    chance: float
    text: str


class DuelCourse(TypedDict):
    fates: FigureTable
    length: str
    bars: list[LengthBar]


class ShownOdds(TypedDict):
    """One shot has no `course`. A first answer, while a slow one is solved, is `provisional`."""

    headline: list[report.Outcome]
    outcomes: list[report.Outcome]
    course: DuelCourse | None
    provisional: str
    share: Shareable


class DuelView(Explanation):
    """All but the `odds` is known at once. `figures` are what each blank field comes to."""

    link: str
    departures: list[Citation]
    figures: dict[Side, dict[str, int]]
    odds: ShownOdds | None


class OpenedDuel(TypedDict):
    scenario: Json
    ruleset: Json | None


def view(request: Fields) -> Work[DuelView]:
    lengths = request.flag("chart") or None
    system, duel = read_scenario(duels.scenario_of(request))
    reasons = system.explain(duel)
    setting: DuelView = {
        **reasons,
        "link": address(system, duel),
        "departures": duel.rules.departures(),
        "figures": by_side([system.form.figures(duel, side) for side in (0, 1)]),
        "odds": None,
    }

    def dressed(odds: DuelOdds) -> DuelView:
        course = _course(ExplainedDuel(**odds, **reasons))
        shown = _shown(report.duel_outcomes(odds, reasons["names"]), course, duel)
        return {**setting, "odds": {**shown, "provisional": odds.get("provisional", "")}}

    yield Progress(0.0, setting)
    if shot := system.shot_odds(duel):
        return {**setting, "odds": _shown(report.shot_outcomes(shot), None, duel)}
    return dressed((yield from with_partials(system.duel_odds(duel, lengths=lengths), dressed)))


def _shown(outcomes: list[report.Outcome], course: DuelCourse | None, duel: Duel) -> ShownOdds:
    rows = [(each["label"], each["text"]) for each in outcomes if each["chance"]]
    gist = ", ".join(map(" ".join, rows))
    gist = f"{gist}. {course['length']}" if course else f"{duel.names[0]} shoots: {gist}."
    return {
        "headline": report.headline_of(outcomes),
        "outcomes": [each for each in outcomes if each["chance"] or each["key"] != "both_fall"],
        "course": course,
        "provisional": "",
        "share": shareable(gist, [("Result", "Chance"), *rows], duel.rules),
    }


def _course(odds: ExplainedDuel) -> DuelCourse:
    fates, rows = report.fates_of(odds)
    return {
        "fates": {"columns": ["Ends up", *fates], "rows": rows},
        "length": report.length_text(odds["mean_rounds"]),
        "bars": [
            {
                "label": report.span_text(bar),
                "tick": f"{bar['from']}{'' if bar['to'] else '+'}",
                "chance": bar["chance"],
                "text": percent(bar["chance"]),
            }
            for bar in odds["lengths"] or []
        ],
    }


def open_link(request: Fields) -> OpenedDuel:
    """A link's scenario, and its ruleset unless that is the table's own."""
    system, duel = duels.linked_duel(request)
    scenario = system.duel_document(duel)
    ruleset = take_ruleset(system, scenario, request.section("table").section(system.id))
    return {"scenario": scenario, "ruleset": ruleset}


OPERATIONS = {"view": view, "open": open_link}
