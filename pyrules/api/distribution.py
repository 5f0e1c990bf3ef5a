"""The exact odds of dice expressions. The page fetches icepool only for this module."""

import math
from itertools import accumulate
from typing import Annotated, Literal, NotRequired, TypedDict

from pyrules.api.dice import LINK_KIND, compared
from pyrules.chance.notation import COMPARISONS, Bracket, Dice, Expression, Sum, Term, dice_in
from pyrules.chance.parse import LENGTH_LIMIT, NotationError, Reading, read_dice
from pyrules.chance.percent import ALMOST_CERTAIN, percent
from pyrules.chance.ways import Ways, explosions, ways_of
from pyrules.errors import InputError
from pyrules.reading import links
from pyrules.reading.words import counted, number
from pyrules.work import Progress, Work, finish, share

View = Literal["exactly", "at-least", "at-most"]


class DiceFault(TypedDict):
    """`place` is the text before, at and after the fault."""

    fault: str
    place: NotRequired[tuple[str, str, str]]


class DiceFigures(TypedDict):
    mean: str
    deviation: str
    range: str


class DiceTest(TypedDict):
    """In a `contest`, the totals are the left side's lead."""

    chance: float
    text: str
    passing: list[int]
    contest: bool


class SolvedDice(TypedDict):
    """`chances` and `texts` have an entry for each of the answer's totals."""

    expression: str
    notes: list[str]
    lowest: int
    highest: int
    mean: float
    figures: DiceFigures
    test: DiceTest | None
    chances: dict[View, list[float]]
    texts: dict[View, list[str]]


class DiceOdds(TypedDict):
    totals: list[int]
    labels: list[str]
    results: list[SolvedDice | DiceFault | None]
    fragment: str


def odds(expressions: Annotated[list[str], compared]) -> Work[DiceOdds]:
    """One result for each expression. A faulty one leaves the others their answers."""
    count = len(expressions)
    results: list[SolvedDice | DiceFault | None] = [None] * count
    solved: dict[int, tuple[Reading, Ways]] = {}
    for place, typed in enumerate(expressions):
        try:
            if typed.strip():
                reading = read_dice(typed)
                work = ways_of(_charted(reading.expression))
                solved[place] = (
                    reading,
                    (yield from share(work, place / count, (place + 1) / count)),
                )
        except NotationError as error:
            results[place] = {"fault": error.advice, "place": error.place}
        except InputError as error:
            results[place] = {"fault": error.problem}
    totals = sorted({total for _, ways in solved.values() for total in ways})
    for place, (reading, ways) in solved.items():
        yield Progress(1)
        results[place] = _solved(reading, ways, totals)
    # A link needn't hold more of an overlong one than shows it to be so.
    linked = [typed[: LENGTH_LIMIT + 1] for typed in expressions]
    return {
        "totals": totals,
        "labels": [number(total) for total in totals],
        "results": results,
        "fragment": links.pack(LINK_KIND, {"expressions": linked}),
    }


def _is_contest(expression: Expression) -> bool:
    """With dice on both sides, what is charted is the left side's lead."""
    return any(dice_in(Bracket(expression.right)))


def _charted(expression: Expression) -> Sum:
    against = expression.right if _is_contest(expression) else ()
    return (*expression.left, *(Term(-sign, amount) for sign, amount in against))


def _chance(ways: int, rolls: int) -> float:
    return 1.0 if ways == rolls else min(ways / rolls, ALMOST_CERTAIN)


def _test(expression: Expression, ways: Ways) -> DiceTest | None:
    if not (compare := COMPARISONS.get(expression.comparison)):
        return None
    contest = _is_contest(expression)
    (target,) = [0] if contest else finish(ways_of(expression.right))
    passing = [total for total in ways if compare(total, target)]
    chance = _chance(sum(ways[total] for total in passing), sum(ways.values()))
    return {"chance": chance, "text": percent(chance), "passing": passing, "contest": contest}


def _solved(reading: Reading, ways: Ways, totals: list[int]) -> SolvedDice:
    expression, label, notes = reading
    rolls = sum(ways.values())
    first, second = (sum(n * total**power for total, n in ways.items()) for power in (1, 2))
    exactly = [ways.get(total, 0) for total in totals]
    counts: dict[View, list[int]] = {
        "exactly": exactly,
        "at-least": list(accumulate(reversed(exactly)))[::-1],
        "at-most": list(accumulate(exactly)),
    }
    chances = {view: [_chance(n, rolls) for n in each] for view, each in counts.items()}
    cut_off = [_cut_off(dice) for dice in expression.handfuls() if dice.explodes]
    return {
        "expression": f"{expression} {label}".rstrip(),
        "notes": [*notes, *dict.fromkeys(cut_off)],
        "lowest": min(ways),
        "highest": max(ways),
        "mean": first / rolls,
        "figures": {
            "mean": _rounded(first / rolls),
            "deviation": _rounded(math.sqrt((second * rolls - first**2) / rolls**2)),
            "range": f"{number(min(ways))} to {number(max(ways))}",
        },
        "test": _test(expression, ways),
        "chances": chances,
        "texts": {view: [percent(chance) for chance in each] for view, each in chances.items()},
    }


def _cut_off(dice: Dice) -> str:
    depth = explosions(dice)
    return (
        f"These odds stop each d{dice.sides} after {counted(depth, 'explosion')}. "
        f"It would go further 1 time in {dice.sides ** (depth + 1):,}."
    )


def _rounded(value: float) -> str:
    return number(f"{value:z.3f}".rstrip("0").rstrip("."))


OPERATIONS = {"odds": odds}
