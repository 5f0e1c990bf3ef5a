"""What to carry against a foe: every legal loadout, ranked by its chance to win."""

import math
from contextlib import suppress
from itertools import product
from typing import Any, Literal, NamedTuple

from pyrules.duel.lab import Axis, Load
from pyrules.duel.sharing import shareable
from pyrules.errors import InputError
from pyrules.lab.matchups import Baseline, Matchup, legal_duel, matchup, method_for, refuse_too_many
from pyrules.lab.setups import LabExports, figure
from pyrules.reading.fields import read_choice, read_whole
from pyrules.reading.words import capital, listed
from pyrules.reading.writing import as_csv
from pyrules.systems import Duel
from pyrules.work import Json, Progress, Work

LINK_KIND = "loadouts"
SLOTS_LIMIT = 99


class Candidates(NamedTuple):
    """Each of `loadouts` is the names of what is carried, and the scenario that it makes."""

    baseline: Baseline
    axes: list[Axis]
    loadouts: list[tuple[list[str], Json]]
    setup: Json


def read(baseline: Baseline, vary: list[str], slots: object) -> Candidates:
    known = {axis.key: axis for axis in baseline.lab.gear_axes(baseline.rules)}
    wanted = {read_choice(key, known, "vary") for key in vary}
    if not wanted:
        raise InputError(f"Choose something to vary: {listed(list(known))}.", "vary")
    axes = [axis for key, axis in known.items() if key in wanted]
    refuse_too_many(math.prod(len(axis.choices) for axis in axes), "Vary fewer things.")
    loadouts = [
        ([choice.label for choice in picks], baseline.varied(zip(axes, picks, strict=True)))
        for picks in product(*(axis.choices for axis in axes))
    ]
    scenario = baseline.settled(scenario for _, scenario in loadouts)
    setup: Json = {"scenario": scenario, "vary": [axis.key for axis in axes]}
    setup |= {} if slots is None else {"slots": read_whole(slots, 0, SLOTS_LIMIT, "slots")}
    return Candidates(baseline, axes, loadouts, baseline.table | setup)


class Loadout(Matchup):
    """`slots` is None in a game that has none."""

    rank: int
    gear: list[str]
    slots: int | None
    overloaded: bool


def _tried(baseline: Baseline, gear: list[str], duel: Duel, load: Load | None) -> Work[Loadout]:
    result = yield from matchup(baseline.system, duel, ", ".join(gear))
    slots, overloaded = (load.slots, load.slots > load.capacity) if load else (None, False)
    return {**result, "rank": 0, "gear": gear, "slots": slots, "overloaded": overloaded}


def trials(candidates: Candidates) -> Work[list[Work[Loadout]]]:
    """A duel to solve for each legal loadout that fits in the slots to spare."""
    baseline, spare = candidates.baseline, candidates.setup.get("slots", math.inf)
    jobs, loads = [], []
    for gear, scenario in candidates.loadouts:
        with suppress(InputError):
            duel = legal_duel(scenario)
            load = baseline.lab.load(duel)
            loads.append(load.slots if load else 0)
            if loads[-1] <= spare:
                jobs.append(_tried(baseline, gear, duel, load))
        yield Progress(0.0)
    if not jobs:
        raise InputError(f"Nothing fits. The lightest loadout takes {min(loads)}.", "slots")
    return jobs


def ranked(loadouts: list[Loadout]) -> list[Loadout]:
    """Likeliest first, then lightest. Equal chances share a rank."""
    ranks: dict[float, int] = {}
    in_order = sorted(loadouts, key=lambda each: (-each["wins"], each["slots"] or 0))
    return [
        {**each, "rank": ranks.setdefault(each["wins"], place)}
        for place, each in enumerate(in_order, 1)
    ]


def exports(candidates: Candidates, loadouts: list[Loadout]) -> LabExports:
    best = loadouts[0]
    weights: list[Literal["slots"]] = [] if best["slots"] is None else ["slots"]

    def table(key: Literal["wins", "text"]) -> list[list[Any]]:
        head = ["Rank", *(axis.label for axis in candidates.axes), *map(capital, weights)]
        return [
            [*head, "Chance to win"],
            *([it["rank"], *it["gear"], *map(it.get, weights), it[key]] for it in loadouts),
        ]

    ties = sum(each["rank"] == 1 for each in loadouts) - 1
    tied = f", tied with {ties} more" if ties else ""
    verdict = f"Best of {len(loadouts)}: {best['about']}, at {best['text']}{tied}."
    simulated = any(each["margin"] for each in loadouts)
    verdict += " Chances marked ≈ are simulated, so close ranks may be luck." if simulated else ""
    return {
        "verdict": verdict,
        "csv": as_csv(table("text" if simulated else "wins")),
        "figures": [figure(each["about"], each["wins"], each["margin"]) for each in loadouts],
        "share": shareable(verdict, table("text"), candidates.baseline.rules, method_for(loadouts)),
    }
