"""The distributions that the duel solvers feed to the rules."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial, reduce

Chances = dict[int, float]


def highest(dice: int, sides: int) -> Chances:
    rolls = sides**dice
    return {face: (face**dice - (face - 1) ** dice) / rolls for face in range(1, sides + 1)}


def worst_of(chances: Chances, tries: int) -> Chances:
    return reduce(partial(combined, combine=min), [chances] * tries)


def plus_die(totals: Chances, sides: int) -> Chances:
    more: Chances = defaultdict(float)
    for so_far, chance in totals.items():
        for face in range(1, sides + 1):
            more[so_far + face] += chance / sides
    return dict(more)


def total(dice: int, sides: int) -> Chances:
    totals = {0: 1.0}
    for _ in range(dice):
        totals = plus_die(totals, sides)
    return totals


def mapped(chances: Chances, change: Callable[[int], int]) -> Chances:
    """The chances of what `change` makes of each result."""
    changed: Chances = defaultdict(float)
    for result, chance in chances.items():
        changed[change(result)] += chance
    return dict(changed)


def combined(one: Chances, other: Chances, combine: Callable[[int, int], int]) -> Chances:
    """The chances of what `combine` makes of a result of each."""
    found: Chances = defaultdict(float)
    for first, chance in one.items():
        for second, other_chance in other.items():
            found[combine(first, second)] += chance * other_chance
    return dict(found)
