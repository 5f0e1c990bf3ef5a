"""Rolling a dice expression, the history of rolls, and the dice calculator's links."""

from typing import TypedDict

from pyrules.chance import render
from pyrules.chance.parse import read_dice
from pyrules.chance.rolls import SeededDice, fresh_seed
from pyrules.chance.throw import throw
from pyrules.reading import links
from pyrules.reading.fields import Fields
from pyrules.reading.words import shown

LINK_KIND = "dice"
COMPARED_LIMIT = 4


def read_compared(fields: Fields) -> list[str]:
    """What the calculator holds: expressions just as they were typed, faults and all."""
    typed = fields.values("expressions", COMPARED_LIMIT) or [""]
    fields.done()
    for text in typed:
        if not isinstance(text, str):
            raise fields.error("expressions", f"{shown(text)} isn't text.")
    return [str(text) for text in typed]


class DiceRoll(render.ShownThrow):
    seed: str
    label: str
    notes: list[str]


class DiceLink(TypedDict):
    expressions: list[str]


def roll(request: Fields) -> DiceRoll:
    """Every die of `expression`, and its result. The same `seed` gives the same dice."""
    expression, label, notes = read_dice(request.raw("expression"), "expression")
    seed = request.text("seed") or fresh_seed()
    thrown = render.document(throw(expression, SeededDice(seed)))
    return {"seed": seed, "label": label, "notes": notes, **thrown}


def open_link(request: Fields) -> DiceLink:
    shared = Fields(links.unpack(LINK_KIND, request.raw("address")), "link")
    return {"expressions": read_compared(shared)}


OPERATIONS = {"roll": roll, "open": open_link}
