"""The workshop's questions, worked out under any rules. Their words follow from their figures."""

from collections.abc import Iterator
from contextlib import suppress
from typing import TypedDict

from pyrules.chance.percent import NO_CHANGE, points
from pyrules.duel.lab import Measure, Question
from pyrules.duel.report import chance_text, death_chance, length_text
from pyrules.errors import InputError
from pyrules.lab.affordable import page_odds
from pyrules.lab.matchups import GRID, Baseline, Pairings, legal_duel, matchup_of
from pyrules.lab.setups import heading
from pyrules.lab.table import TableRules
from pyrules.reading.words import capital, listed
from pyrules.rules.fates import DEAD
from pyrules.rules.ruleset import Ruleset
from pyrules.work import Progress, Work, in_turn

_ANSWERS_KEPT = 500


class Worked(TypedDict):
    """With no `value` there is no figure. The `link` opens the duel or grid behind it."""

    value: float | None
    text: str
    words: str
    link: str | None


_Told = tuple[float | None, str, str]
# Every change is compared with the same table, and a chart has already tried each value.
_answers: dict[tuple[str, Ruleset], Worked] = {}


def _beats(lead: float) -> str:
    if abs(lead) < 0.02:
        return "is evenly matched with"
    how = "nearly always" if abs(lead) > 0.8 else "usually" if abs(lead) > 0.2 else "narrowly"
    return f"{how} {'beats' if lead > 0 else 'loses to'}"


def _dies(chance: float) -> str:
    if chance in {0, 1}:
        return "always" if chance else "never"
    return "usually" if chance > 0.6 else "often" if chance > 0.25 else "seldom"


def _of_duel(baseline: Baseline, question: Question) -> Work[tuple[_Told, str | None]]:
    duel = legal_duel(baseline.varied())
    odds = yield from page_odds(baseline.system, duel)
    result, trials = matchup_of(baseline.system, duel, odds), odds.get("trials", 0)
    told: _Told
    if question.measure is Measure.ROUNDS:
        mean = odds["mean_rounds"]
        text = "—" if mean is None else f"{'≈' if trials else ''}{mean:,.1f}"
        told = mean, text, length_text(mean, trials)
    elif question.measure is Measure.DEATHS:
        chance, own = death_chance(odds), chance_text(odds["fates"]["a"][DEAD], trials)
        words = f"A duel of equals {_dies(chance)} ends in a death. Each dies in {own} of them."
        told = chance, chance_text(chance, trials), words
    else:
        words = f"{capital(question.you)} {_beats(result['lead'])} {question.foe}."
        if result["drawn"]:
            words = f"Against {question.foe}, {question.you} {result['story']}."
        told = result["wins"], result["text"], words
    return told, result["link"]


def _of_grid(baseline: Baseline, question: Question) -> Work[tuple[_Told, str | None]]:
    grid = Pairings(baseline, question.rows, question.columns)
    cells = yield from in_turn(grid.jobs(), [])
    fragment = heading(GRID, grid.setup, baseline.rules)["fragment"]
    link = fragment and f"lab/grids/{fragment}"
    if question.measure is Measure.NEVER_BEST:
        idle, used = grid.never_best(cells)
        words = f"Never the best: {'; '.join(idle)}." if idle else "Each is the best somewhere."
        words += f" Best somewhere: {'; '.join(used)}." if idle else ""
        count = len(idle) + len(used)
        return (len(idle) / count, f"{len(idle)} of {count}", words), link
    # The first row is the fighter who does without.
    gains = [
        (each["wins"] - plain["wins"] - each["margin"] - plain["margin"], row, against, each, plain)
        for against, column in grid.by_column(cells)
        for _, plain in column[:1]
        for row, each in column[1:]
    ]
    gain, row, against, best, plain = max(gains, key=lambda each: round(each[0], 9))
    if gain <= NO_CHANGE:
        return (
            0.0,
            "0",
            "No. It never does better than going without, whatever the foe wears.",
        ), link
    paying = {row for gain, row, *_ in gains if gain > NO_CHANGE}
    wasted = [f"“{it.label}”" for it in grid.rows.choices[1:] if it.label not in paying]
    words = f"Yes. “{row}” pays most, against {against.lower()}: "
    words += f"{best['text']} to win, up from {plain['text']}."
    words += f" Nothing is gained by {listed(wasted)}." if wasted else ""
    gain = best["wins"] - plain["wins"]
    return (gain, points(gain), words), link


def work_out(table: TableRules, question: Question) -> Work[Worked]:
    yield Progress(0.0)
    if known := _answers.get(key := (repr(question), table.rules)):
        return known
    everyman = table.system.lab.EVERYMAN
    scenario = {"a": everyman | {**question.a}, "b": everyman | {**question.b}, **question.setting}
    solve = _of_grid if question.rows else _of_duel
    try:
        (value, text, words), link = yield from solve(Baseline(table, scenario=scenario), question)
    except InputError as fault:
        value, text, words, link = None, "—", f"These rules don't allow it. {fault.brief}", None
    if len(_answers) > _ANSWERS_KEPT:
        _answers.clear()
    words = f"{words} {question.aside}".strip()
    _answers[key] = {"value": value, "text": text, "words": words, "link": link}
    return _answers[key]


def questions(table: TableRules, before: Ruleset) -> Iterator[Question]:
    """One for each piece of gear that has changed since `before`, and then the game's own."""
    for rack, old in zip(table.rules.racks, before.racks, strict=True):
        with suppress(KeyError):  # A kind that no duel tries.
            (key, setting), plain = table.system.lab.TRIALS[rack.kind.key], rack[rack.kind.plain]
            for item in rack:
                if item != plain and item not in list(old):
                    asked = f"What is the {item.name} worth?"
                    sides = f"the {item.name}", {key: item.id}, f"the {plain.name}", {key: plain.id}
                    yield Question(f"{key}:{item.id}", asked, *sides, setting)
    yield from table.system.lab.questions(table.rules)


def moved(before: Worked, after: Worked) -> float:
    """From 0 to 1: the change in a share, or the part of a length that was gained or lost."""
    was, now = before["value"], after["value"]
    if was is None or now is None:
        return float(was != now)
    if before["text"] == after["text"]:
        return 0.0 if before["words"] == after["words"] else NO_CHANGE
    return abs(now - was) / max(1, was, now)
