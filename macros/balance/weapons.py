"""Which weapons dominate and which are traps, in either system."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from operator import ge, le

from macros.balance.study import DOMINATES, TRAP, Finding, Row, Study, section
from pyrules.reading.words import listed
from pyrules.work import Json

HOPELESS = 0.01
FISTS = "unarmed"

Drawbacks = Callable[[Study, Json], Sequence[int]]
"""What counts against a weapon outside these duels. For each, less is better."""


def _names(rows: Sequence[Row]) -> str:
    return " · ".join(row.choice.label for row in rows)


def _best(rows: list[Row], armors: list[str]) -> Iterator[Finding]:
    columns_won: dict[tuple[int, ...], list[int]] = defaultdict(list)
    for column in range(len(armors)):
        top = max(row.leads[column] for row in rows)
        if top > 0:
            winners = tuple(at for at, row in enumerate(rows) if row.leads[column] == top)
            columns_won[winners].append(column)
    for winners, columns in columns_won.items():
        first = rows[winners[0]]
        span = first._replace(cells=[first.cells[column] for column in columns]).span
        worn = "any armor" if len(columns) == len(armors) else listed([armors[c] for c in columns])
        text = f"The best there is when both wear {worn}, winning {span}."
        yield Finding(DOMINATES, _names([rows[at] for at in winners]), text)


def _losers(rows: list[Row], armors: list[str]) -> Iterator[Finding]:
    if behind := [row for row in rows if max(row.leads) < 0]:
        best = max((each for row in behind for each in row.cells), key=lambda each: each["wins"])
        yield Finding(
            TRAP, _names(behind), f"Behind in every armor, winning {best['text']} at best."
        )
    for row in rows:
        walls = [
            armor
            for armor, each in zip(armors, row.cells, strict=True)
            if each["wins"] < HOPELESS and each["lead"] < 0
        ]
        if walls and row not in behind:
            text = (
                f"All but useless against {listed(walls)}. Armor swings its chance from {row.span}."
            )
            yield Finding(TRAP, row.choice.label, text)


def _outclassed(study: Study, rows: list[Row], drawbacks: Drawbacks) -> Iterator[Finding]:
    def outclasses(one: Row, other: Row) -> bool:
        costs = (drawbacks(study, row.choice.patch) for row in (one, other))
        no_worse = all(map(ge, one.leads, other.leads)) and all(map(le, *costs))
        return no_worse and one.leads != other.leads

    for row in rows:
        betters = [each.choice.label for each in rows if outclasses(each, row)]
        if betters and max(row.leads) >= 0:
            text = f"Outclassed by {listed(betters, 'and')}. Never better here, nor cheaper."
            yield Finding(TRAP, row.choice.label, text)


def weapons(study: Study, drawbacks: Drawbacks) -> str:
    rows = study.by_armor("weapon", lambda weapon, armor: study.duel(weapon | armor, armor))
    armors = [armor.name for armor in study.rules.armor]
    armed = [row for row in rows if row.choice.patch["weapon"] != FISTS]
    usual = study.rules.weapons[study.everyman["weapon"]].name
    findings = *_best(armed, armors), *_losers(armed, armors), *_outclassed(study, armed, drawbacks)
    return section(
        f"Each weapon against an equal with the {usual}, toe to toe and in like armor.",
        findings,
        study.heat_map(rows, "Your weapon", "Both wear"),
    )
