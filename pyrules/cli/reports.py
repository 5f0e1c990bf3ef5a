"""A duel's odds and a rolled fight, set out for reading."""

from collections.abc import Iterable, Iterator

from pyrules.api.systems import read_system
from pyrules.cli.console import bar, table, wrapped
from pyrules.core.duel import SIDES
from pyrules.core.percent import percent
from pyrules.core.reading import Fields
from pyrules.core.work import Json
from pyrules.injury.wounds import PLACES

_SHOT = {"miss": "Miss", "glance": "Glances off"} | {at: f"Hit in the {at}" for at in PLACES}


def odds(scenario: Json, result: Json) -> Iterator[str]:
    a, b = (result["names"][side] for side in SIDES)
    title = read_system(Fields(scenario)).title
    if "miss" in result:
        yield from (f"{a} shoots at {b} ({title}, exact odds)", "")
        yield from _chances((label, result[key]) for key, label in _SHOT.items())
    else:
        yield from (f"{a} against {b} ({title}, exact odds)", "")
        yield from _outcomes(result)
        yield from _length(result)
    for side in SIDES:
        yield from _section(result["names"][side], map(_reason, result["why"][side]))
    yield from _section("Assumed", (note["text"] for note in result["tactics"]))
    yield from _section("Take note", (note["text"] for note in result["warnings"]))
    yield from _section("Not as in the stock rules", _departures(scenario))


def _section(heading: str, paragraphs: Iterable[str]) -> list[str]:
    lines = [line for paragraph in paragraphs for line in wrapped(paragraph)]
    return ["", heading, *lines] if lines else []


def _chances(chances: Iterable[tuple[str, float]], full: float = 1.0) -> Iterator[str]:
    return table([(label, percent(p), bar(p / full)) for label, p in chances], "<><")


def _outcomes(result: Json) -> Iterator[str]:
    names = result["names"]
    rows = [(f"{names[side]} wins", result[f"{side}_wins"]) for side in SIDES]
    rare = {"Both fall": result["both_fall"], "Stalemate": result["stalemate"]}
    yield from _chances(rows + [row for row in rare.items() if row[1]])
    fates = [(names[side], *map(percent, result["fates"][side].values())) for side in SIDES]
    yield ""
    yield from table([("", *map(str.capitalize, result["fates"]["a"])), *fates], "<>>")


def _length(result: Json) -> Iterator[str]:
    def rounds(first: int, last: int | None) -> str:
        return (
            f"{first} or longer"
            if last is None
            else f"{first}–{last}"
            if last > first
            else str(first)
        )

    mean = result["mean_rounds"]
    yield ""
    yield f"Rounds ({'it may never end' if mean is None else f'{mean:,.1f} on average'})"
    bars = [(rounds(each["from"], each["to"]), each["chance"]) for each in result["lengths"]]
    yield from _chances(bars, max(chance for _, chance in bars))


def _reason(reason: Json) -> str:
    terms = " ".join(term["text"] for term in reason["terms"])
    total = f" = {reason['total']}" if reason["total"] not in {"", terms} else ""
    return f"{reason['label']}: {terms}{total}"


def _departures(scenario: Json) -> Iterator[str]:
    rules = read_system(Fields(scenario)).read_ruleset(Fields(scenario))
    for switch in rules.rulings.changed():
        yield f"{switch.title}: {switch.option(rules.rulings[switch.id]).label}"
    if custom := [rack[key].name for rack in rules.racks for key in rack.changes()]:
        yield f"Custom gear: {', '.join(custom)}"


def fight(scenario: Json, rolled: Json) -> Iterator[str]:
    yield f"{read_system(Fields(scenario)).title}, rolled with --seed {rolled['seed']}"
    for number, events in enumerate(rolled["rounds"], 1):
        yield from ("", f"Round {number}")
        for event in events:
            yield from wrapped(event["text"])
            yield from map(_handful, event["rolls"])
    yield from ("", rolled["verdict"])


def _handful(roll: Json) -> str:
    why = "" if roll["why"].isdigit() else roll["why"]
    label = ", ".join(filter(None, (roll["who"], why)))
    faces = " ".join(map(str, roll["faces"]))
    kept = f", {roll['keep']} {roll['result']}" if roll["dice"] > 1 else ""
    return f"      {roll['dice']}d{roll['sides']} [{faces}]{kept}  ({label})"
