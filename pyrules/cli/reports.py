"""The odds of a duel or a group, and a rolled fight, set out for reading."""

from collections.abc import Iterable, Iterator
from shlex import quote
from typing import TYPE_CHECKING

from pyrules.api.duel import RolledDuel
from pyrules.chance.estimate import CONFIDENCE, estimate
from pyrules.chance.percent import percent
from pyrules.chance.rolls import LoggedDice
from pyrules.cli.console import bar, table, wrapped
from pyrules.duel import report
from pyrules.duel.advice import ExplainedDuel, ExplainedShot, Working
from pyrules.duel.outcome import SIDES
from pyrules.reading.fields import Fields
from pyrules.systems import read_game
from pyrules.work import Json

if TYPE_CHECKING:
    from pyrules.lab.simulated import GroupOdds


def odds(scenario: Json, result: ExplainedDuel | ExplainedShot) -> Iterator[str]:
    system = read_game(Fields(scenario))
    a, b = (result["names"][side] for side in SIDES)
    shot = "miss" in result
    method = "exact odds" if "miss" in result else report.method_of(result).lower()
    yield from (f"{a} {'shoots at' if shot else 'against'} {b} ({system.title}, {method})", "")
    if "miss" in result:
        yield from _outcomes(report.shot_outcomes(result))
    else:
        yield from _outcomes(report.duel_outcomes(result, result["names"]))
        yield ""
        fates, rows = report.fates_of(result)
        yield from table([("", *fates), *rows], "<" + ">" * len(fates))
        yield from _length(result)
    for side in SIDES:
        yield from _section(result["names"][side], map(_reason, result["why"][side]))
    yield from _section("Assumed", (note["text"] for note in result["tactics"]))
    yield from _section("Take note", (note["text"] for note in result["warnings"]))
    rules = system.read_ruleset(Fields(scenario))
    changed = rules.departures()
    yield from _section("Not as in the stock rules", (note["text"] for note in changed))


def group(scenario: Json, result: "GroupOdds") -> Iterator[str]:
    from pyrules.fight.simulation import DANGERS, OUTCOMES, Fate

    system, trials = read_game(Fields(scenario)), result["trials"]
    yield f"{system.title}, simulated in {trials:,} fights with --seed {quote(result['seed'])}"
    yield from (f"Not exact odds: the truth is within each margin {CONFIDENCE}.", "")
    chances: Json = {**result}
    found = {
        about: estimate(chances[key] * trials, trials)
        for key, about in (DANGERS | OUTCOMES).items()
        if chances[key] or key in DANGERS or key.endswith("_wins")
    }
    rows = [
        (about, it["text"], it["give_or_take"], bar(it["chance"])) for about, it in found.items()
    ]
    yield from table(rows, "<><<")
    yield from ("", f"It is decided in round {result['mean_rounds']:.1f}, on average.", "")
    fates: dict[Fate, str] = {
        "falls": "Falls",
        "dies": "Dies",
        "overcome": "Fails a save",
        "flees": "Flees",
    }
    fates = {key: fates[key] for key in fates if any(each[key] for each in result["fighters"])}
    lines = [
        (
            f"{each['name']} (each of {each['count']})" if each["count"] > 1 else each["name"],
            *(estimate(each[key] * trials, trials)["text"] for key in fates),
        )
        for each in result["fighters"]
    ]
    yield from table([("", *fates.values()), *lines], "<" + ">" * len(fates))
    yield from _section("Assumed", result["assumptions"])
    changed = system.read_ruleset(Fields(scenario)).departures()
    yield from _section("Not as in the stock rules", (note["text"] for note in changed))


def _section(heading: str, paragraphs: Iterable[str]) -> list[str]:
    lines = [line for paragraph in paragraphs for line in wrapped(paragraph)]
    return ["", heading, *lines] if lines else []


def _chances(chances: Iterable[tuple[str, float]], full: float = 1.0) -> Iterator[str]:
    return table([(label, percent(p), bar(p / full)) for label, p in chances], "<><")


def _outcomes(outcomes: list[report.Outcome]) -> Iterator[str]:
    return _chances(
        (e["label"], e["chance"]) for e in outcomes if e["chance"] or e["tone"] != "draw"
    )


def _length(result: ExplainedDuel) -> Iterator[str]:
    yield from ("", report.length_text(result["mean_rounds"], result.get("trials", 0)))
    if result["lengths"] is None:
        yield "Charting it round by round is slow. Add --lengths to try."
        return
    bars = [(report.span_text(each), each["chance"]) for each in result["lengths"]]
    yield from _chances(bars, max(chance for _, chance in bars))


def _reason(reason: Working) -> str:
    terms = " ".join(term["text"] for term in reason["terms"])
    total = f" = {reason['total']}" if reason["total"] not in {"", terms} else ""
    return f"{reason['label']}: {terms}{total}"


def fight(scenario: Json, rolled: RolledDuel) -> Iterator[str]:
    yield f"{read_game(Fields(scenario)).title}, rolled with --seed {quote(rolled['seed'])}"
    for number, events in enumerate(rolled["rounds"], 1):
        yield from ("", f"Round {number}")
        for event in events:
            yield from wrapped(event["text"])
            yield from map(_handful, event["rolls"])
    yield from ("", rolled["verdict"])


def _handful(roll: LoggedDice) -> str:
    why = "" if roll["why"].isdigit() else roll["why"]
    label = ", ".join(filter(None, (roll["who"], why)))
    faces = " ".join(map(str, roll["faces"]))
    kept = f", {roll['keep']} {roll['result']}" if roll["dice"] > 1 else ""
    return f"      {roll['dice']}d{roll['sides']} [{faces}]{kept}  ({label})"
