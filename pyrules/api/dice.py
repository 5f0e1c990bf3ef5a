"""Rolling a dice expression, the history of rolls, and the dice calculator's links."""

from collections.abc import Sequence
from typing import Annotated

from pyrules.chance import render
from pyrules.chance.parse import read_dice
from pyrules.chance.rolls import SeededDice, fresh_seed
from pyrules.chance.throw import throw
from pyrules.reading import links
from pyrules.reading.declared import Field
from pyrules.reading.fields import Fields
from pyrules.reading.requests import RawText, called, read_verbatim

LINK_KIND = "dice"
COMPARED_LIMIT = 4


def compared(
    *, expressions: Annotated[Sequence[RawText], Field(most=COMPARED_LIMIT)] = ()
) -> list[str]:
    """What the calculator holds: expressions just as they were typed, faults and all."""
    return [read_verbatim(text, "expressions") for text in expressions] or [""]


class DiceRoll(render.ShownThrow):
    seed: str
    label: str
    notes: list[str]


def roll(*, expression: RawText, seed: str = "") -> DiceRoll:
    """Every die of `expression`, and its result. The same `seed` gives the same dice."""
    dice, label, notes = read_dice(expression, "expression")
    seed = seed or fresh_seed()
    thrown = render.document(throw(dice, SeededDice(seed)))
    return {"seed": seed, "label": label, "notes": notes, **thrown}


def open_link(*, address: RawText) -> list[str]:
    shared = Fields(links.unpack(LINK_KIND, address), "link")
    expressions = called(compared, shared)
    shared.done()
    return expressions


OPERATIONS = {"roll": roll, "open": open_link}
