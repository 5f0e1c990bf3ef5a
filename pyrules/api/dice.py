"""Rolling a dice expression, and the dice calculator's links."""

from typing import NamedTuple

from pyrules.core import links
from pyrules.core.reading import Fields
from pyrules.core.words import shown
from pyrules.core.work import Json
from pyrules.dice import render
from pyrules.dice.parse import LENGTH_LIMIT, parse
from pyrules.dice.rolls import SeededDice, fresh_seed
from pyrules.dice.throw import throw

LINK_KIND = "dice"
COMPARED_LIMIT = 4


class Sheet(NamedTuple):
    """What the calculator holds: expressions just as they were typed, faults and all."""

    expressions: list[str]

    def fragment(self) -> str:
        # A link needn't hold more of an overlong one than shows it to be so.
        typed = [text[: LENGTH_LIMIT + 1] for text in self.expressions]
        return links.pack(LINK_KIND, {"expressions": typed})


def read_sheet(fields: Fields) -> Sheet:
    typed = fields.values("expressions", COMPARED_LIMIT) or [""]
    fields.done()
    for text in typed:
        if not isinstance(text, str):
            raise fields.error("expressions", f"{shown(text)} isn't text.")
    return Sheet([str(text).encode(errors="replace").decode() for text in typed])


def roll(request: Fields) -> Json:
    """Every die of `expression`, and its result. The same `seed` gives the same dice."""
    expression = parse(request.raw("expression"), "expression")
    seed = request.text("seed") or fresh_seed()
    request.done()
    return {"seed": seed, **render.document(throw(expression, SeededDice(seed)))}


def open_link(request: Fields) -> Json:
    address = request.text("address", None, 2 * links.LINK_LIMIT)
    request.done()
    return read_sheet(Fields(links.unpack(LINK_KIND, address), "link"))._asdict()


OPERATIONS = {"roll": roll, "open": open_link}
