"""Rolls an expression, keeping every die."""

from collections.abc import Iterable
from typing import NamedTuple

from pyrules.chance.notation import (
    COMPARISONS,
    DIGITS,
    SCALINGS,
    Amount,
    Bracket,
    Dice,
    Expression,
    Product,
    Sum,
)
from pyrules.chance.rolls import Roll, Roller

EXPLOSIONS_LIMIT = 40


class Face(NamedTuple):
    number: int
    dropped: bool = False


class Handful(NamedTuple):
    sides: int
    faces: tuple[Face, ...]


class Throw(NamedTuple):
    """`pieces` is the expression as it fell: its signs, its numbers and its dice, in order."""

    expression: Expression
    pieces: list[str | int | Handful]
    total: int
    target: int

    @property
    def success(self) -> bool | None:
        """None unless the expression is a comparison."""
        compare = COMPARISONS.get(self.expression.comparison)
        return compare(self.total, self.target) if compare else None


def throw(expression: Expression, source: Roller) -> Throw:
    pieces: list[str | int | Handful] = []

    def summed(terms: Sum) -> int:
        total = 0
        for place, (sign, amount) in enumerate(terms):
            pieces.extend("−" if sign < 0 else "+" if place else "")
            total += sign * valued(amount)
        return total

    def valued(amount: Amount) -> int:
        if isinstance(amount, Product):
            value = valued(amount.first)
            for scaling, factor in amount.steps:
                pieces.append(scaling)
                value = SCALINGS[scaling](value, valued(factor))
        elif isinstance(amount, Bracket):
            pieces.append("(")
            value = summed(amount.terms)
            pieces.append(")")
        elif isinstance(amount, Dice):
            faces = _picked(amount, _rolled(amount, source))
            pieces.append(Handful(amount.sides, faces))
            value = _total(faces)
        else:
            pieces.append(value := amount)
        return value

    total = summed(expression.left)
    pieces.extend(expression.comparison.split())
    return Throw(expression, pieces, total, summed(expression.right))


def _rolled(dice: Dice, source: Roller) -> list[list[Face]]:
    """For each die, its face and any that it was rerolled or exploded into."""
    if dice.kind == DIGITS:
        digits = Roll(len(str(dice.sides)), dice.sides % 10)
        return [[Face(int("".join(map(str, source(digits).faces))))] for _ in range(dice.dice)]
    runs = [[Face(dice.faces[at - 1])] for at in source(Roll(dice.dice, dice.sides)).faces]
    for run in runs:
        while dice.explodes and run[-1].number == dice.sides and len(run) <= EXPLOSIONS_LIMIT:
            run.append(Face(source(Roll(1, dice.sides)).result))
        while run[-1].number in dice.rerolls and not (dice.once and run[1:]):
            run[-1:] = Face(run[-1].number, dropped=True), Face(source(Roll(1, dice.sides)).result)
    return runs


def _total(faces: Iterable[Face]) -> int:
    return sum(face.number for face in faces if not face.dropped)


def _picked(dice: Dice, runs: list[list[Face]]) -> tuple[Face, ...]:
    """In the order rolled. Of equal dice, the earlier is kept."""
    ranked = sorted(range(len(runs)), key=lambda at: _total(runs[at]), reverse=dice.keeps_highest)
    dropped = ranked[dice.kept :]
    return tuple(
        Face(face, out or at in dropped) for at, run in enumerate(runs) for face, out in run
    )
