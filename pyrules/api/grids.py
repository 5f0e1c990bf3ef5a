"""Matchup grids: one thing about the first fighter against one thing about the second."""

from itertools import product
from typing import Annotated, NamedTuple, TypedDict

from pyrules.duel.lab import Axis
from pyrules.duel.sharing import shareable
from pyrules.lab import loadouts
from pyrules.lab.matchups import (
    Baseline,
    IllegalCell,
    Matchup,
    cell,
    method_for,
    one_by_one,
    refuse_too_many,
)
from pyrules.lab.setups import LabExports, LabHeading, OpenedSetup, figure, heading, opened
from pyrules.lab.table import RulesBySystem
from pyrules.reading import links
from pyrules.reading.declared import Field
from pyrules.reading.fields import read_choice
from pyrules.reading.requests import RawText, RawWhole
from pyrules.reading.writing import as_csv
from pyrules.work import Json, Work

LINK_KIND = "grid"


class Pairings(NamedTuple):
    """`scenarios` run row by row."""

    baseline: Baseline
    rows: Axis
    columns: Axis
    scenarios: list[Json]
    setup: Json


def _read(
    baseline: Baseline,
    *,
    down: Annotated[str, Field(key="rows")] = "",
    across: Annotated[str, Field(key="columns")] = "",
    vary: list[str] | None,
    slots: RawWhole,
) -> Pairings | loadouts.Candidates:
    """With gear to `vary`, loadouts are ranked. The page keeps the other view's settings too."""
    if vary is not None:
        return loadouts.read(baseline, vary, slots)
    axes = {axis.key: axis for axis in baseline.lab.grid_axes(baseline.rules)}
    rows, columns = (
        axes[read_choice(down, axes, "rows")],
        axes[read_choice(across, axes, "columns")],
    )
    refuse_too_many(len(rows.choices) * len(columns.choices), "Compare something else.")
    scenarios = [
        baseline.varied([(rows, row)], [(columns, column)])
        for row, column in product(rows.choices, columns.choices)
    ]
    setup = {"scenario": baseline.settled(scenarios), "rows": rows.key, "columns": columns.key}
    return Pairings(baseline, rows, columns, scenarios, baseline.table | setup)


class GridAxis(TypedDict):
    title: str
    labels: list[str]


class HeatGrid(TypedDict):
    """`cells` run row by row, as many as are solved."""

    rows: GridAxis
    columns: GridAxis
    cells: list[Matchup | IllegalCell]


class GridResult(LabHeading):
    """It has a `grid` or else `loadouts`, and `exports` once it is whole."""

    grid: HeatGrid | None
    loadouts: list[loadouts.Loadout] | None
    exports: LabExports | None


def _labels(whose: str, axis: Axis) -> GridAxis:
    labels = [choice.label for choice in axis.choices]
    return {"title": f"{whose} {axis.label.lower()}", "labels": labels}


def _exports(grid: Pairings, cells: list[Matchup | IllegalCell]) -> LabExports:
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
    return {
        "verdict": f"Your {which}. Choose one to open it.",
        "csv": as_csv(table("text" if simulated else "wins")),
        "figures": [figure(each["about"], each["wins"], each["margin"]) for each in solved],
        "share": shareable(gist, table("text"), grid.baseline.rules, method_for(solved)),
    }


def _heat_grid(grid: Pairings) -> Work[GridResult]:
    head = heading(LINK_KIND, grid.setup, grid.baseline.rules)
    rows, columns = _labels("Your", grid.rows), _labels("Foe's", grid.columns)

    def shown(cells: list[Matchup | IllegalCell]) -> GridResult:
        drawn: HeatGrid = {"rows": rows, "columns": columns, "cells": cells}
        return {**head, "grid": drawn, "loadouts": None, "exports": None}

    abouts = (
        f"{rows['title'].lower()} {row}, {columns['title'].lower()} {column}"
        for row, column in product(rows["labels"], columns["labels"])
    )
    jobs = [cell(grid.baseline.system, *each) for each in zip(grid.scenarios, abouts, strict=True)]
    cells = yield from one_by_one(jobs, shown)
    return {**shown(cells), "exports": _exports(grid, cells)}


def _ranking(candidates: loadouts.Candidates) -> Work[GridResult]:
    head = heading(loadouts.LINK_KIND, candidates.setup, candidates.baseline.rules)

    def shown(done: list[loadouts.Loadout]) -> GridResult:
        return {**head, "grid": None, "loadouts": loadouts.ranked(done), "exports": None}

    done = yield from one_by_one((yield from loadouts.trials(candidates)), shown)
    return {**shown(done), "exports": loadouts.exports(candidates, loadouts.ranked(done))}


def solve(setup: Annotated[Pairings | loadouts.Candidates, _read]) -> Work[GridResult]:
    return _heat_grid(setup) if isinstance(setup, Pairings) else _ranking(setup)


def open_link(*, address: RawText, rulesets: RulesBySystem) -> OpenedSetup:
    kind = loadouts.LINK_KIND if links.is_kind(loadouts.LINK_KIND, str(address)) else LINK_KIND
    return opened(kind, address, rulesets, _read)


OPERATIONS = {"solve": solve, "open": open_link}
