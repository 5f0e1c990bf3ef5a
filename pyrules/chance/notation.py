"""What a dice expression is, and how it is written."""

import operator
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from typing import Any, NamedTuple

COMPARISONS: dict[str, Callable[[Any, Any], Any]] = {
    ">=": operator.ge,
    "<=": operator.le,
    "!=": operator.ne,
    ">": operator.gt,
    "<": operator.lt,
    "=": operator.eq,
}
TIMES, OVER = "×", "÷"
SCALINGS: dict[str, Callable[[Any, Any], Any]] = {TIMES: operator.mul, OVER: operator.floordiv}

TABLE_DICE = {"44", "66", "88", "444", "666", "888"}
"""A d66 is two d6, read as tens and units. One die of 66 sides is written d066."""
DIGITS, FUDGE = "digits", "fudge"
FUDGE_FACES = -1, 0, 1


class Dice(NamedTuple):
    """A `pick` (kh, kl, dh or dl) keeps or drops the `picked` highest or lowest of the dice.

    A face in `rerolls` is rolled again: just `once`, or else until it is gone.
    """

    dice: int
    sides: int
    pick: str = ""
    picked: int = 0
    explodes: bool = False
    kind: str = ""
    rerolls: tuple[int, ...] = ()
    once: bool = False

    @property
    def is_plain(self) -> bool:
        return self == Dice(self.dice, self.sides)

    @property
    def faces(self) -> Sequence[int]:
        if self.kind == DIGITS:
            digits = "12345678"[: self.sides % 10]
            return [int("".join(each)) for each in product(digits, repeat=len(str(self.sides)))]
        return FUDGE_FACES if self.kind == FUDGE else range(1, self.sides + 1)

    @property
    def kept(self) -> int:
        return self.picked if self.pick.startswith("k") else self.dice - self.picked

    @property
    def keeps_highest(self) -> bool:
        return self.pick in {"kh", "dl"}

    def __str__(self) -> str:
        sides = "F" if self.kind == FUDGE else str(self.sides)
        if sides in TABLE_DICE and self.kind != DIGITS:
            sides = f"0{sides}"
        again = "".join(f"{'ro' if self.once else 'r'}{face}" for face in self.rerolls)
        return f"{self.dice}d{sides}{'!' * self.explodes}{again}{self.pick}{self.picked or ''}"


class Bracket(NamedTuple):
    terms: "Sum"

    def __str__(self) -> str:
        return f"({written(self.terms)})"


Factor = Dice | Bracket | int


class Product(NamedTuple):
    """Worked from left to right. Each step is one of `SCALINGS`, and what it scales by."""

    first: Factor
    steps: tuple[tuple[str, Factor], ...]

    def __str__(self) -> str:
        return f"{self.first}{''.join(f'{sign}{factor}' for sign, factor in self.steps)}"


Amount = Factor | Product


class Term(NamedTuple):
    sign: int
    amount: Amount


Sum = tuple[Term, ...]


class Expression(NamedTuple):
    """A sum, or with a `comparison` a question about two sums."""

    left: Sum
    comparison: str = ""
    right: Sum = ()

    def handfuls(self) -> list[Dice]:
        return list(dice_in(Bracket(self.left + self.right)))

    def __str__(self) -> str:
        return f"{written(self.left)} {self.comparison} {written(self.right)}".strip()


def dice_in(amount: Amount) -> Iterator[Dice]:
    if isinstance(amount, Dice):
        yield amount
    elif isinstance(amount, Bracket):
        for term in amount.terms:
            yield from dice_in(term.amount)
    elif isinstance(amount, Product):
        for factor in (amount.first, *(factor for _, factor in amount.steps)):
            yield from dice_in(factor)


def written(terms: Sum) -> str:
    return "".join(f"{'+' if sign > 0 else '−'}{amount}" for sign, amount in terms).lstrip("+")


def plain_sum(expression: Expression) -> tuple[int, int, int] | None:
    """The dice, their sides and the amount added, if it is no more than 2d6+1 or a number."""
    terms, comparison, _ = expression
    flat = sum(sign * amount for sign, amount in terms if isinstance(amount, int))
    match [term for term in terms if not isinstance(term.amount, int)]:
        case [] if not comparison:
            return 0, 0, flat
        case [(1, Dice() as dice)] if not comparison and dice.is_plain:
            return dice.dice, dice.sides, flat
    return None


def range_dice(low: int, high: int) -> Sum:
    """The dice behind a printed range: 2–8 is 2d4, and 2–7 is 1d6+1."""
    usual = (4, 6, 8, 10, 12, 20, 100)
    spread = high - low
    # Books mean plain dice where those fit, and otherwise the fewest that do.
    counts = [low, *range(1, min(low, 10) + 1)]
    dice = next((n for n in counts if n and spread % n == 0 and spread // n + 1 in usual), 1)
    flat = low - dice
    rolled = Term(1, Dice(dice, spread // dice + 1))
    return (rolled, Term(1 if flat > 0 else -1, abs(flat))) if flat else (rolled,)
