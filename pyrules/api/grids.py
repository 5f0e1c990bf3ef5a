"""The workshop's three views: its findings, a grid of duels, and a ranking of loadouts."""

from typing import Annotated, TypedDict

from pyrules.duel.lab import Axis
from pyrules.duel.sharing import shareable
from pyrules.lab import loadouts
from pyrules.lab.findings import Worked
from pyrules.lab.matchups import GRID, Baseline, Cells, Pairings, method_for, one_by_one
from pyrules.lab.setups import LabExports, LabHeading, OpenedSetup, figure, heading, opened
from pyrules.lab.table import RulesBySystem, TableRules, WrittenRules
from pyrules.lab.trials import Bench, Finding
from pyrules.reading import links
from pyrules.reading.declared import Field
from pyrules.reading.requests import RawText, RawWhole
from pyrules.reading.writing import as_csv
from pyrules.work import Json, Work, paced, share

TRIAL = "trial"


def _read(
    table: TableRules,
    *,
    scenario: Json | None = None,
    down: Annotated[str, Field(key="rows")] = "",
    across: Annotated[str, Field(key="columns")] = "",
    vary: list[str] | None,
    slots: RawWhole,
    findings: bool = False,
    before: Annotated[Json | None, Field(sent=WrittenRules)],
) -> Bench | Pairings | loadouts.Candidates:
    """With gear to `vary`, loadouts are ranked. The page keeps the other view's settings too."""
    if findings:
        return Bench(table, before)
    baseline = Baseline(table, scenario=scenario)
    return (
        Pairings(baseline, down, across) if vary is None else loadouts.read(baseline, vary, slots)
    )


class GridAxis(TypedDict):
    title: str
    labels: list[str]


class HeatGrid(TypedDict):
    """`cells` run row by row, as many as are solved."""

    rows: GridAxis
    columns: GridAxis
    cells: Cells


class GridResult(LabHeading):
    """It has one of the three views, and `exports` once that is whole."""

    findings: list[Finding] | None
    grid: HeatGrid | None
    loadouts: list[loadouts.Loadout] | None
    exports: LabExports | None


def _labels(whose: str, axis: Axis) -> GridAxis:
    labels = [choice.label for choice in axis.choices]
    return {"title": f"{whose} {axis.label.lower()}", "labels": labels}


def _exports(grid: Pairings, cells: Cells) -> LabExports:
    def table(key: str) -> list[list[object]]:
        corner = f"Chance to win: {grid.rows.label} down, foe's {grid.columns.label} across"
        head: list[object] = [corner, *(column.label for column in grid.columns.choices)]
        wins = (each.get(key, "illegal") for each in cells)
        return [head, *([row.label, *(next(wins) for _ in head[1:])] for row in grid.rows.choices)]

    solved = [each for each in cells if "illegal" not in each]
    worst, best = (pick(solved, key=lambda each: each["wins"]) for pick in (min, max))
    gist = (
        f"Your chance to win runs from {worst['text']} ({worst['about']}) "
        f"to {best['text']} ({best['about']})."
    )
    simulated = sum(bool(each["margin"]) for each in solved)
    which = f"chance to win in {len(solved)} duels"
    which = f"{which}, {simulated} of them simulated" if simulated else f"exact {which}"
    idle, used = grid.never_best(cells)
    return {
        "verdict": f"Your {which}. Choose one to open it. "
        f"Rows that are never the best: {len(idle)} of {len(idle) + len(used)}.",
        "csv": as_csv(table("text" if simulated else "wins")),
        "figures": [figure(each["about"], each["wins"], each["margin"]) for each in solved],
        "share": shareable(gist, table("text"), grid.baseline.rules, method_for(solved)),
    }


def _heat_grid(grid: Pairings) -> Work[GridResult]:
    head = heading(GRID, grid.setup, grid.baseline.rules)
    rows, columns = _labels("Your", grid.rows), _labels("Foe's", grid.columns)

    def shown(cells: Cells) -> GridResult:
        drawn: HeatGrid = {"rows": rows, "columns": columns, "cells": cells}
        return {**head, "findings": None, "grid": drawn, "loadouts": None, "exports": None}

    cells = yield from one_by_one(grid.jobs(), shown)
    return {**shown(cells), "exports": _exports(grid, cells)}


def _ranking(candidates: loadouts.Candidates) -> Work[GridResult]:
    head = heading(loadouts.LINK_KIND, candidates.setup, candidates.baseline.rules)

    def shown(done: list[loadouts.Loadout]) -> GridResult:
        ranked = loadouts.ranked(done)
        return {**head, "findings": None, "grid": None, "loadouts": ranked, "exports": None}

    done = yield from one_by_one((yield from loadouts.trials(candidates)), shown)
    return {**shown(done), "exports": loadouts.exports(candidates, loadouts.ranked(done))}


def _findings(bench: Bench) -> Work[GridResult]:
    head = heading(TRIAL, bench.setup, bench.table.rules)
    done: list[tuple[Worked, Worked]] = []

    def shown() -> GridResult:
        found = bench.findings(done)
        return {**head, "findings": found, "grid": None, "loadouts": None, "exports": None}

    # Each is paced afresh, so that the one before it is shown at once.
    for at in range(count := len(bench.questions)):
        done += [(yield from paced(share(bench.found(at), at / count, (at + 1) / count), shown))]
    return {**shown(), "exports": bench.exports(bench.findings(done))}


def solve(setup: Annotated[Bench | Pairings | loadouts.Candidates, _read]) -> Work[GridResult]:
    if isinstance(setup, Bench):
        return _findings(setup)
    return _heat_grid(setup) if isinstance(setup, Pairings) else _ranking(setup)


def open_link(*, address: RawText, rulesets: RulesBySystem) -> OpenedSetup:
    kinds = (kind for kind in (loadouts.LINK_KIND, TRIAL) if links.is_kind(kind, str(address)))
    return opened(next(kinds, GRID), address, rulesets, _read)


OPERATIONS = {"solve": solve, "open": open_link}
