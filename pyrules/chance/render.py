"""A throw as a line of text, and as plain data for a page to draw."""

from typing import Annotated, NotRequired, TypedDict

from pyrules.chance.notation import Dice
from pyrules.chance.parse import DICE_LIMIT, NUMBER_LIMIT, SIDES_LIMIT, parse
from pyrules.chance.throw import EXPLOSIONS_LIMIT, Handful, Throw
from pyrules.reading.declared import Field
from pyrules.reading.words import number

_FACES_LIMIT = DICE_LIMIT * (1 + EXPLOSIONS_LIMIT)


class ShownTerm(TypedDict):
    """Some signs, then a `number` or else dice. Closing brackets at the end have neither."""

    signs: str
    number: NotRequired[Annotated[int, Field(span=(0, NUMBER_LIMIT))]]
    sides: NotRequired[Annotated[int, Field(span=(1, SIDES_LIMIT))]]
    faces: NotRequired[Annotated[list[int], Field(most=_FACES_LIMIT)]]
    dropped: NotRequired[Annotated[list[int], Field(most=_FACES_LIMIT, span=(0, _FACES_LIMIT))]]


class ShownThrow(TypedDict):
    expression: str
    terms: list[ShownTerm]
    total: int
    success: bool | None
    outcome: str
    text: str


def outcome(throw: Throw) -> str:
    if throw.success is None:
        return number(throw.total)
    verdict = "Yes" if throw.success else "No"
    return f"{verdict}, {number(throw.total)} against {number(throw.target)}"


def line(throw: Throw) -> str:
    """`4d6kh3+1: [5, 3, (1), 6] + 1 → 15`, with dropped dice in round brackets."""

    def written(piece: str | int | Handful) -> str:
        if not isinstance(piece, Handful):
            return str(piece)
        faces = ((number(face), out) for face, out in piece.faces)
        return f"[{', '.join(f'({face})' if out else face for face, out in faces)}]"

    dice = " ".join(map(written, throw.pieces)).replace("( ", "(").replace(" )", ")")
    return f"{throw.expression}: {dice} → {outcome(throw)}"


def _terms(throw: Throw) -> list[ShownTerm]:
    terms: list[ShownTerm] = [{"signs": ""}]
    for piece in throw.pieces:
        term = terms[-1]
        if isinstance(piece, str):
            term["signs"] = f"{term['signs']} {piece}".strip()
            continue
        if isinstance(piece, Handful):
            term["sides"] = piece.sides
            term["faces"] = [face.number for face in piece.faces]
            term["dropped"] = [at for at, face in enumerate(piece.faces) if face.dropped]
        else:
            term["number"] = piece
        terms.append({"signs": ""})
    return terms if terms[-1]["signs"] else terms[:-1]


def document(throw: Throw) -> ShownThrow:
    return {
        "expression": str(throw.expression),
        "terms": _terms(throw),
        "total": throw.total,
        "success": throw.success,
        "outcome": outcome(throw),
        "text": line(throw),
    }


def baked(roll: str) -> list[list[int]] | None:
    """Each term's sign, number and any sides, if it is a plain sum, which needs no Python."""
    expression, terms = parse(roll), []
    for sign, amount in expression.left:
        if isinstance(amount, int):
            terms.append([sign, amount])
        elif isinstance(amount, Dice) and amount.is_plain:
            terms.append([sign, amount.dice, amount.sides])
    return terms if len(terms) == len(expression.left + expression.right) else None
