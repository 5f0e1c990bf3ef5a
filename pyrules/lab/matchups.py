"""One scenario solved over and over with something changed: what grids and loadouts share."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import count, product, takewhile
from typing import TypedDict

from pyrules.chance.percent import NO_CHANGE
from pyrules.duel.lab import Axis, Variant, outfitted
from pyrules.duel.outcome import SIDES
from pyrules.duel.report import chance_text, method_of, widest_margin
from pyrules.errors import InputError
from pyrules.lab.affordable import TRIALS, as_played, page_odds
from pyrules.lab.table import TableRules
from pyrules.pieces import side_by_side
from pyrules.reading.declared import read
from pyrules.reading.fields import Fields, read_choice
from pyrules.rules.fates import DuelOdds
from pyrules.systems import Duel, System, address, read_scenario
from pyrules.work import Json, T, Work, paced

GRID = "grid"
DUELS_LIMIT = 2500
# A fight likelier than this to end with no winner is marked.
NOTABLE_DRAW = 0.005
# Chances that agree this far are one chance, reached by different sums.
_PLACES = 10

Picks = Iterable[tuple[Axis, Variant]]


class Baseline:
    """A table's rules and a `scenario`, ready to be varied."""

    def __init__(self, table: TableRules, *, scenario: Json | None = None) -> None:
        self.system, self.rules, self.lab = table.system, table.rules, table.system.lab
        self.table, self._scenario = table.document(), dict(scenario or {})
        for side in SIDES:
            self._scenario[side] = read(Json, self._scenario.get(side, {}), side)

    def varied(self, a: Picks = (), b: Picks = ()) -> Json:
        fighters = {"a": outfitted(self._scenario["a"], a), "b": outfitted(self._scenario["b"], b)}
        return {**self._scenario, **fighters, **self.table}

    def settled(self, variations: Iterable[Json]) -> Json:
        """The scenario as a link keeps it. If no variation is legal, the first says why not."""
        faults = []
        for variation in variations:
            try:
                duel = legal_duel(variation)
            except InputError as fault:
                faults.append(fault)
                continue
            with suppress(InputError):
                duel = legal_duel(self.varied())
            document = self.system.duel_document(duel)
            return {key: value for key, value in document.items() if key not in self.table}
        raise faults[0]


def legal_duel(scenario: Json) -> Duel:
    _, duel = read_scenario(Fields(scenario))
    if getattr(duel, "shot", None):
        raise InputError("The lab compares whole fights, and this is one shot.", "shot")
    return duel


def refuse_too_many(duels_needed: int, remedy: str) -> None:
    if duels_needed > DUELS_LIMIT:
        raise InputError(f"That is {duels_needed} duels, past the limit of {DUELS_LIMIT}. {remedy}")


class Matchup(TypedDict):
    """The first fighter's chances. `lead`, from −1 to 1, is how far they are favored.

    It is `drawn` if it may well have no winner, and has no `link` if its gear won't fit in one.
    Its `margin` is 0 unless it was simulated.
    """

    about: str
    wins: float
    text: str
    lead: float
    drawn: bool
    story: str
    margin: float
    link: str | None


def matchup(system: System, duel: Duel, about: str = "") -> Work[Matchup]:
    return matchup_of(system, duel, (yield from page_odds(system, duel)), about)


def matchup_of(system: System, duel: Duel, odds: DuelOdds, about: str = "") -> Matchup:
    percent = partial(chance_text, trials=odds.get("trials", 0))
    wins, loses, neither = odds["a_wins"], odds["b_wins"], odds["both_fall"] + odds["stalemate"]
    story, link = f"wins {percent(wins)}, loses {percent(loses)}", None
    story += f", no winner {percent(neither)}" if neither else ""
    if "trials" in odds:
        story += f". {method_of(odds)}. {as_played(system, duel)[1]}".rstrip(". ")
    with suppress(InputError):
        link = address(system, duel)
    return {
        "about": about,
        "wins": round(wins, _PLACES),
        "text": percent(wins),
        "lead": round(wins - loses, 3),
        "drawn": neither > NOTABLE_DRAW,
        "story": story,
        "margin": widest_margin(odds),
        "link": link,
    }


def method_for(solved: Iterable[Matchup]) -> str:
    simulated = any(each["margin"] for each in solved)
    return f"Odds (≈ marks a simulation of {TRIALS:,} fights)" if simulated else "Exact odds"


class IllegalCell(TypedDict):
    illegal: str


def cell(system: System, scenario: Json, about: str = "") -> Work[Matchup | IllegalCell]:
    try:
        duel = legal_duel(scenario)
    except InputError as fault:
        return {"illegal": fault.brief}
    return (yield from matchup(system, duel, about))


Cells = list[Matchup | IllegalCell]


class Pairings:
    """One thing about the first fighter against one about the second. Cells run row by row."""

    def __init__(self, baseline: Baseline, down: str, across: str) -> None:
        axes = {axis.key: axis for axis in baseline.lab.grid_axes(baseline.rules)}
        rows = axes[read_choice(down, axes, "rows")]
        columns = axes[read_choice(across, axes, "columns")]
        refuse_too_many(len(rows.choices) * len(columns.choices), "Compare something else.")
        self.baseline, self.rows, self.columns = baseline, rows, columns
        self._picks = list(product(rows.choices, columns.choices))
        self._scenarios = [baseline.varied([(rows, a)], [(columns, b)]) for a, b in self._picks]
        scenario = baseline.settled(self._scenarios)
        axes_used = {"rows": rows.key, "columns": columns.key}
        self.setup = baseline.table | {"scenario": scenario, **axes_used}

    def jobs(self) -> list[Work[Matchup | IllegalCell]]:
        down, across = self.rows.label.lower(), self.columns.label.lower()
        return [
            cell(self.baseline.system, scenario, f"your {down} {a.label}, foe's {across} {b.label}")
            for scenario, (a, b) in zip(self._scenarios, self._picks, strict=True)
        ]

    def by_column(self, cells: Cells) -> Iterator[tuple[str, list[tuple[str, Matchup]]]]:
        """Each column's label, and its legal cells with those of their rows."""
        for at, column in enumerate(self.columns.choices):
            down = zip(self.rows.choices, cells[at :: len(self.columns.choices)], strict=True)
            yield column.label, [(row.label, each) for row, each in down if "illegal" not in each]

    def never_best(self, cells: Cells) -> tuple[list[str], list[str]]:
        """The rows that are beaten in every column, by more than luck explains, and the others."""
        is_best: dict[str, bool] = {}
        for _, column in self.by_column(cells):
            top = max((each["wins"] - each["margin"] for _, each in column), default=0)
            for row, each in column:
                is_best[row] = is_best.get(row) or each["wins"] + each["margin"] >= top - NO_CHANGE
        return [it for it in is_best if not is_best[it]], [it for it in is_best if is_best[it]]


def one_by_one(
    jobs: Sequence[Work[T]], so_far: Callable[[list[T]], Mapping[str, object]]
) -> Work[list[T]]:
    """Runs the jobs, showing `so_far` of their results, from the first on, as they come."""
    found: dict[int, T] = {}
    work = side_by_side("duels", jobs, found.__setitem__)
    return paced(work, lambda: so_far([found[at] for at in takewhile(found.__contains__, count())]))
