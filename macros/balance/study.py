"""Duels between two ordinary fighters who differ in one thing, and how findings are shown."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from macros.widgets import widget
from pyrules.duel.lab import Axis, Variant
from pyrules.lab.matchups import cell
from pyrules.reading.fields import Fields
from pyrules.rulebook.prose import plain
from pyrules.systems import SYSTEMS
from pyrules.work import Json, finish

DOMINATES, TRAP, FINDING = "Dominates", "Trap", "Finding"


class Finding(NamedTuple):
    kind: str
    title: str
    text: str


class Row(NamedTuple):
    choice: Variant
    cells: list[Json]

    @property
    def leads(self) -> list[float]:
        return [each["lead"] for each in self.cells]

    @property
    def span(self) -> str:
        """`40.1% to 62.0%`."""
        in_order = sorted(self.cells, key=lambda each: each["wins"])
        return " to ".join(dict.fromkeys((in_order[0]["text"], in_order[-1]["text"])))


class Study:
    def __init__(self, system: str, ruleset: Json) -> None:
        self.system, self._ruleset = SYSTEMS[system], ruleset
        self.rules: Any = self.system.read_ruleset(Fields(ruleset))
        lab = self.system.lab
        self.everyman: Json = lab.EVERYMAN
        self.axes: dict[str, Axis] = {axis.key: axis for axis in lab.grid_axes(self.rules)}

    def duel(self, a: Json, b: Json | None = None, **setting: object) -> Json:
        """The everyman, changed by `a`, against the everyman changed by `b`."""
        fighters = {"a": self.everyman | a, "b": self.everyman | (b or {})}
        scenario = {"system": self.system.id, **self._ruleset, **fighters, **setting}
        return dict(finish(cell(self.system, scenario)))

    def by_armor(self, key: str, duel: Callable[[Json, Json], Json]) -> list[Row]:
        """A row for each choice of `key`. `duel` is given its patch and an armor's."""
        armors = self.axes["armor"].choices
        return [
            Row(choice, [duel(choice.patch, armor.patch) for armor in armors])
            for choice in self.axes[key].choices
        ]

    def heat_map(self, rows: Sequence[Row], down: str, across: str) -> str:
        armors = [armor.label for armor in self.axes["armor"].choices]
        return widget(
            "heat-map",
            {
                "caption": f"{self.system.title}: your chance to win, by {down.lower()} and armor",
                "rows": {"title": down, "labels": [row.choice.label for row in rows]},
                "columns": {"title": across, "labels": armors},
                "cells": [each for row in rows for each in row.cells],
            },
        )


def paragraph(text: str) -> str:
    return f"<p>{plain(text)}</p>" if text else ""


def section(opening: str, findings: Iterable[Finding], chart: str) -> str:
    items = "".join(
        f'<li data-kind="{kind.lower()}"><span class="wp-label">{kind}</span> '
        f"<strong>{plain(title)}</strong> <span>{plain(text)}</span></li>"
        for kind, title, text in findings
    )
    listing = f'<ul class="wp-findings">{items}</ul>' if items else ""
    return paragraph(opening) + listing + chart
