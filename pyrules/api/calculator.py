"""The duel calculator's page: a result ready to show, and the link that opens it."""

from typing import TypedDict

from pyrules.api.duel import Scenario, linked_duel
from pyrules.duel import report
from pyrules.duel.advice import ExplainedDuel, Explanation
from pyrules.duel.outcome import by_side
from pyrules.duel.sharing import Shareable, shareable
from pyrules.lab.affordable import as_played, page_odds
from pyrules.lab.table import RulesBySystem
from pyrules.reading.requests import RawText
from pyrules.rules.fates import DuelOdds, Side
from pyrules.rules.rulings import Citation
from pyrules.systems import Duel, address, take_ruleset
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
    """One shot has no `course`. A first answer, while a slow one is solved, is `provisional`.

    Odds that aren't exact say how they were `simulated`.
    """

    headline: list[report.Outcome]
    outcomes: list[report.Outcome]
    course: DuelCourse | None
    provisional: str
    simulated: str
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


def view(*, scenario: Scenario, chart: bool = False) -> Work[DuelView]:
    system, duel = scenario
    played, instead = as_played(system, duel)
    reasons = system.explain(played)
    if instead:
        reasons["warnings"].append({"text": instead, "rule": "defense-order"})
    setting: DuelView = {
        **reasons,
        "link": address(system, duel),
        "departures": duel.rules.departures(),
        "figures": by_side([system.form.figures(duel, side) for side in (0, 1)]),
        "odds": None,
    }

    def dressed(odds: DuelOdds) -> DuelView:
        course = _course(ExplainedDuel(**odds, **reasons))
        outcomes, method = report.duel_outcomes(odds, reasons["names"]), report.method_of(odds)
        shown = _shown(outcomes, course, duel, method, odds.get("trials", 0), instead)
        return {**setting, "odds": {**shown, "provisional": odds.get("provisional", "")}}

    yield Progress(0.0, setting)
    if shot := system.shot_odds(duel):
        return {**setting, "odds": _shown(report.shot_outcomes(shot), None, duel)}
    work = page_odds(system, duel, lengths=chart or None)
    return dressed((yield from with_partials(work, dressed)))


def _shown(
    outcomes: list[report.Outcome],
    course: DuelCourse | None,
    duel: Duel,
    method: str = "Exact odds",
    trials: int = 0,
    instead: str = "",
) -> ShownOdds:
    rows = [(each["label"], each["text"]) for each in outcomes if each["chance"]]
    gist = ", ".join(map(" ".join, rows))
    gist = f"{gist}. {course['length']}" if course else f"{duel.names[0]} shoots: {gist}."
    simpler = ", with a simpler defense" if instead else ""
    return {
        "headline": report.headline_of(outcomes, trials),
        "outcomes": [each for each in outcomes if each["chance"] or each["key"] != "both_fall"],
        "course": course,
        "provisional": "",
        "simulated": f"{method}{simpler}." if trials else "",
        "share": shareable(gist, [("Result", "Chance"), *rows], duel.rules, method, instead),
    }


def _course(odds: ExplainedDuel) -> DuelCourse:
    (fates, rows), trials = report.fates_of(odds), odds.get("trials", 0)
    return {
        "fates": {"columns": ["Ends up", *fates], "rows": rows},
        "length": report.length_text(odds["mean_rounds"], trials),
        "bars": [
            {
                "label": report.span_text(bar),
                "tick": f"{bar['from']}{'' if bar['to'] else '+'}",
                "chance": bar["chance"],
                "text": report.chance_text(bar["chance"], trials),
            }
            for bar in odds["lengths"] or []
        ],
    }


def open_link(*, address: RawText, table: RulesBySystem) -> OpenedDuel:
    """A link's scenario, and its ruleset unless that is the table's own."""
    system, duel = linked_duel(address)
    scenario = system.duel_document(duel)
    ruleset = take_ruleset(system, scenario, table.section(system.id))
    return {"scenario": scenario, "ruleset": ruleset}


OPERATIONS = {"view": view, "open": open_link}
