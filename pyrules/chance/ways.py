"""In how many ways some dice give each total, counted by icepool."""

from typing import Any

import icepool

from pyrules.chance.notation import SCALINGS, Amount, Bracket, Dice, Product, Sum, Term, dice_in
from pyrules.errors import InputError
from pyrules.work import Progress, Work, share

# A step of icepool's can't be cancelled, so these keep each one to a fraction of a second.
# Faces are dice times sides: 3d6 has 18.
FACES_LIMIT = 1200
POOL_DICE_LIMIT = 20
POOL_FACES_LIMIT = 300
PAIRS_LIMIT = 360_000
PRODUCTS_LIMIT = 20_000
TOTALS_LIMIT = 2000
# A page's numbers are exact only up to 2⁵³.
SIZE_LIMIT = 10**12
RARE_EXPLOSION = 10_000

Ways = dict[int, int]


def explosions(dice: Dice) -> int:
    """How many are followed: until another is rarer than 1 in `RARE_EXPLOSION`."""
    depth = int(dice.explodes)
    while depth and dice.sides ** (depth + 1) < RARE_EXPLOSION:
        depth += 1
    return depth


def ways_of(terms: Sum) -> Work[Ways]:
    _refuse_too_many_faces(list(dice_in(Bracket(terms))))
    return dict((yield from _summed(terms)).items())


def _faces(dice: Dice) -> int:
    return dice.dice * len(dice.faces) * (1 + explosions(dice))


def _refuse_too_many_faces(handfuls: list[Dice]) -> None:
    faces = sum(map(_faces, handfuls))
    if faces > FACES_LIMIT:
        raise InputError(
            f"These dice have {faces:,} faces between them, and the limit for odds is "
            f"{FACES_LIMIT:,}. You can still roll them."
        )
    for dice in handfuls:
        fits = dice.dice <= POOL_DICE_LIMIT and _faces(dice) <= POOL_FACES_LIMIT
        if 1 < dice.kept < dice.dice and not fits:
            raise InputError(
                f"{dice} is past the limit for odds when several dice are kept: "
                f"{POOL_DICE_LIMIT} dice, with {POOL_FACES_LIMIT} faces "
                "between them. You can still roll it."
            )


def _combined(one: Any, sign: str, other: Any) -> Any:
    scaling = SCALINGS.get(sign)
    if len(one) * len(other) <= (PRODUCTS_LIMIT if scaling else PAIRS_LIMIT):
        die = scaling(one, other) if scaling else one + other
        if len(die) <= TOTALS_LIMIT and max(map(abs, die)) <= SIZE_LIMIT:
            return die
    raise InputError(
        "These dice have too many totals, or too large. The limit for odds is about "
        f"{TOTALS_LIMIT:,} totals of up to {SIZE_LIMIT:,}. You can still roll them."
    )


def _summed(terms: Sum) -> Work[Any]:
    steps = [step for term in terms for step in _steps(term)]
    total: Any = icepool.Die([0])
    for done, (sign, amount) in enumerate(steps):
        # Each step has more totals to add to than the last.
        start, end = (done / len(steps)) ** 2, ((done + 1) / len(steps)) ** 2
        yield Progress(start)
        die = yield from share(_die(amount), start, end)
        total = _combined(total, "+", die if sign > 0 else -die)
    return total


def _steps(term: Term) -> list[Term]:
    sign, dice = term
    if isinstance(dice, Dice) and dice.kept == dice.dice:
        return [Term(sign, dice._replace(dice=1, pick="", picked=0))] * dice.dice
    return [term]


def _die(amount: Amount) -> Work[Any]:
    if isinstance(amount, Bracket):
        return (yield from _summed(amount.terms))
    if isinstance(amount, Product):
        die = yield from _summed((Term(1, amount.first),))
        for sign, factor in amount.steps:
            die = _combined(die, sign, (yield from _summed((Term(1, factor),))))
        return die
    if isinstance(amount, int):
        return icepool.Die([amount])
    die = icepool.Die(amount.faces).explode(depth=explosions(amount))
    if amount.rerolls:
        die = die.reroll(amount.rerolls, depth=1 if amount.once else "inf")
    return (die.highest if amount.keeps_highest else die.lowest)(amount.dice, amount.kept)
