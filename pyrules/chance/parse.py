"""Dice notation as people type it. What could mean two things is refused, or its reading told.

expression = (number "in" number | sum [comparison sum]) [label]
sum        = (number "-" number | [sign] term) {sign [sign] term}
term       = factor {"×" factor | "÷" number}
factor     = number | "(" sum ")" | [number] "d" die [pick [number]]
die        = "F" | (number | "%") ["!" | {("r" | "ro") number}]
"""

import re
import unicodedata
from typing import NamedTuple

from pyrules.chance.notation import (
    DIGITS,
    FUDGE,
    FUDGE_FACES,
    OVER,
    TABLE_DICE,
    TIMES,
    Amount,
    Bracket,
    Dice,
    Expression,
    Factor,
    Product,
    Sum,
    Term,
    range_dice,
    written,
)
from pyrules.errors import InputError
from pyrules.reading.words import shown

LENGTH_LIMIT = 200
DICE_LIMIT = 100
SIDES_LIMIT = 1000
NUMBER_LIMIT = 1_000_000
BRACKETS_LIMIT = 5
SCALINGS_LIMIT = 6

_PERCENTILE = 100
_FULL_WIDTH = {chr(code + 0xFEE0): chr(code).lower() for code in range(0x21, 0x7F)}
_LOOKALIKES = (
    _FULL_WIDTH | dict.fromkeys("−‐‑‒–—﹣", "-") | dict.fromkeys("\u200b\u200e\u200f\ufeff", " ")
)
_COMPARISON = r">=|<=|!=|==|[<>=≥≤≠]"
_SAME_AS = {"≥": ">=", "≤": "<=", "≠": "!=", "==": "="}
_PICK = r"[kd][hl]|k(?![a-z])|(?:keep|drop) *(?:high|low)(?:est)?"

_NUMBER = r"[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])|[0-9]+"
_SCALING = r"[*×/÷]|x(?![a-z])"
_D = r"d(?=f?(?![a-z]))"
_REROLL = r"(?:r[or]?|re-?roll(?:ing)?) *(?:[0-9]+(?:['’]?s\b)?|ones\b)"
_NOT_DICE = rf"(?![0-9]| *{_D}|[.,][0-9])"
_RANGE = rf"[0-9]{{1,6}} *(?:-|to) *[0-9]{{1,6}}{_NOT_DICE}"
_CHANCE = rf"[0-9]{{1,6}}[ -]*in[ -]*[0-9]{{1,6}}{_NOT_DICE}"
_LABEL = r"(?<= )[^\W\d_]{2}(?:[^\W\d_]|[ '’.,/-])*$"
# Taken for a label, these would leave part of a roll undone in silence.
_OPERATIONS = (
    r"\b(?:(?:dis)?adv|re-?roll|explod|keep|drop|best|worst|high|low|twice|doubl|hal[fv]|per\b"
    r"|plus|minus|times|divid|(?:or|and|vs|kh|kl|dh|dl|df|ro|rr|once|str|dex|con|min|max)\b)"
)
_NO_TERM = "Put a number or dice here, such as 3 or 2d6."
# What may turn up where an expression should have ended, and what to say about it.
_STRAYS = (
    (r"[0-9]+", "Put + or − between these, or close the gap."),
    (r"d *[0-9%]*(?![a-z])", "To drop dice write dl or dh, as in 4d6dl1. To add dice, use +."),
    (_PICK, "Keep or drop once, straight after the dice, as in 4d6kh3."),
    (r"r[or]?(?![a-z])", "Name each face to reroll, straight after plain dice, as in 4d6r1r2kh3."),
    (_COMPARISON, "Use one comparison at most."),
    (r"[.,][0-9]+", "Use whole numbers, in digits alone."),
    (r"[(\[]", "Put +, − or × before this bracket."),
    (r"[)\]]", "This bracket was never opened."),
    ("!", "Put ! straight after the sides of the die, as in 2d6!."),
    (r"[a-z]+|.", "This isn't dice notation. Write it like 2d6+1, 4d6kh3 or 1d20>12."),
)


class NotationError(InputError):
    """`place` is the text before, at and after the fault."""

    def __init__(self, advice: str, place: tuple[str, str, str], field: str) -> None:
        before, at, _ = place
        where = f"At {shown(at)} (character {len(before) + 1})" if at else "At the end"
        super().__init__(f"{where} of {shown(''.join(place).strip())}: {advice}", field)
        self.advice = advice
        self.place = place


class Reading(NamedTuple):
    """`label` is the words that followed, and `notes` say how any shorthand was taken."""

    expression: Expression
    label: str
    notes: list[str]


def parse(text: object, field: str = "") -> Expression:
    return read_dice(text, field).expression


def read_dice(text: object, field: str = "") -> Reading:
    if isinstance(text, int) and not isinstance(text, bool) and abs(text) <= NUMBER_LIMIT:
        text = str(text)
    if not isinstance(text, str) or not text.strip():
        raise InputError(f"{shown(text)} isn't dice. Write them like 2d6+1.", field)
    if len(text) > LENGTH_LIMIT:
        raise InputError(f"This is longer than the limit of {LENGTH_LIMIT} characters.", field)
    return _Parser(text, field).reading()


def _plain(character: str) -> str:
    """One character for one, so that places hold. NFKC would read d6² as d62."""
    if character.isdecimal():
        return str(unicodedata.decimal(character))
    if character.isspace():
        return " "
    return character.lower() if character.isascii() else _LOOKALIKES.get(character, character)


class _Parser:
    def __init__(self, typed: str, field: str) -> None:
        self.typed, self.field = typed, field
        self.text = "".join(map(_plain, typed))
        self.start = self.end = 0  # Of the last thing taken.
        self.dice_so_far = self.depth = self.scalings = 0
        self.notes: list[str] = []

    def take(self, pattern: str) -> str:
        found = re.compile(f" *({pattern})").match(self.text, self.end)
        if not found:
            return ""
        self.start, self.end = found.span(1)
        return found[1]

    def fault(self, advice: str) -> NotationError:
        """At the last thing taken."""
        place = self.typed[: self.start], self.typed[self.start : self.end], self.typed[self.end :]
        return NotationError(advice, place, self.field)

    def missing(self, advice: str) -> NotationError:
        """At whatever comes next."""
        self.take(r"[a-z]+|.|$")
        return self.fault(advice)

    def reading(self) -> Reading:
        expression = self.chance() or self.comparison()
        label = ""
        if not re.search(_OPERATIONS, self.text[self.end :]) and self.take(_LABEL):
            label = " ".join(self.typed[self.start :].split())
        if self.text[self.end :].strip():
            raise self.fault(next(advice for stray, advice in _STRAYS if self.take(stray)))
        return Reading(expression, label, list(dict.fromkeys(self.notes)))

    def chance(self) -> Expression | None:
        if not (typed := self.take(_CHANCE)):
            return None
        ways, sides = map(int, re.findall("[0-9]+", typed))
        if ways > sides:
            raise self.fault("Put the smaller number first, as in 2-in-6.")
        chance = Expression((Term(1, self.checked(Dice(1, sides))),), "<=", (Term(1, ways),))
        self.notes.append(f"{ways}-in-{sides} is read as {chance}.")
        return chance

    def comparison(self) -> Expression:
        left = self.sum()
        sign = self.take(_COMPARISON)
        return Expression(left, _SAME_AS.get(sign, sign), self.sum() if sign else ())

    def sum(self) -> Sum:
        terms = list(self.printed_range())
        while (signs := self.take("[+-](?: *[+-])?")) or not terms:
            terms.append(Term(-1 if signs.count("-") == 1 else 1, self.scaled(self.factor())))
        return tuple(terms)

    def printed_range(self) -> Sum:
        """Only where a sum starts: further on, 1-3 is a subtraction."""
        before = self.end
        low, high = map(int, re.findall("[0-9]+", self.take(_RANGE)) or "00")
        if low >= high:
            self.end = before
            return ()
        terms = range_dice(low, high)
        assert isinstance(terms[0].amount, Dice)
        self.count(terms[0].amount.dice)
        self.checked(terms[0].amount)
        self.notes.append(f"{low}–{high} is read as {written(terms)}.")
        scaled = self.scaled(Bracket(terms) if terms[1:] else terms[0].amount)
        return (Term(1, scaled),) if isinstance(scaled, Product) else terms

    def scaled(self, first: Factor) -> Amount:
        steps: list[tuple[str, Factor]] = []
        while sign := self.take(_SCALING):
            self.scalings += 1
            if self.scalings > SCALINGS_LIMIT:
                raise self.fault(f"Multiply or divide {SCALINGS_LIMIT} times at most.")
            factor = self.factor()
            if sign in "/÷" and not (isinstance(factor, int) and factor):
                raise self.fault("Divide by a plain number above 0.")
            steps.append((OVER if sign in "/÷" else TIMES, factor))
        return Product(first, tuple(steps)) if steps else first

    def factor(self) -> Factor:
        if self.take(r"[(\[]"):
            return self.bracket()
        if head := self.take(f"[0-9]* *{_D}"):
            return self.dice(int(head.rstrip("d ") or 1))
        number = self.take(_NUMBER).replace(",", "")
        if not number:
            raise self.missing(_NO_TERM)
        if int(number) > NUMBER_LIMIT:
            raise self.fault(f"The limit for a number is {NUMBER_LIMIT:,}.")
        return int(number)

    def bracket(self) -> Bracket:
        self.depth += 1
        if self.depth > BRACKETS_LIMIT:
            raise self.fault(f"Brackets go {BRACKETS_LIMIT} deep at most.")
        terms = self.sum()
        if not self.take(r"[)\]]"):
            raise self.missing("Close the bracket here.")
        self.depth -= 1
        return Bracket(terms)

    def count(self, dice: int) -> None:
        self.dice_so_far += dice
        if self.dice_so_far > DICE_LIMIT:
            raise self.fault(f"The limit is {DICE_LIMIT} dice in all.")

    def checked(self, dice: Dice) -> Dice:
        if not 1 <= dice.sides <= SIDES_LIMIT:
            raise self.fault(f"A die has from 1 to {SIDES_LIMIT:,} sides.")
        return dice

    def dice(self, count: int) -> Dice:
        if not count:
            raise self.fault("Roll at least one die.")
        self.count(count)
        typed = self.take("[0-9]+|%|f")
        if not typed:
            raise self.missing("Say how many sides the die has, as in d6 or d%.")
        dice = self.sided(count, typed)
        if self.take("!(?!=)"):
            if dice.sides == 1 or dice.kind:
                raise self.fault(f"A d{typed.upper()} can't explode.")
            dice = dice._replace(explodes=True)
        elif not dice.kind:
            dice = self.rerolling(dice)
        if dropped := self.take("- *[lh](?![a-z])"):
            return self.picking(dice, f"d{dropped[-1]}")
        pick = self.take(_PICK)
        return self.picking(dice, pick) if pick else dice

    def sided(self, count: int, typed: str) -> Dice:
        if typed == "f":
            self.notes.append("A dF is a Fudge die, which shows −1, 0 or +1.")
            return Dice(count, len(FUDGE_FACES), kind=FUDGE)
        if typed in TABLE_DICE:
            many, places = ("three", "hundreds, tens") if typed[2:] else ("two", "tens")
            self.notes.append(
                f"A d{typed} is {many} d{typed[0]}, read as {places} and units. "
                f"For one die of {typed} sides, write d0{typed}."
            )
            return Dice(count, int(typed), kind=DIGITS)
        if re.fullmatch("[3468]{2,3}", typed):
            self.notes.append(f"A d{typed} is read as one die of {typed} sides.")
        return self.checked(Dice(count, _PERCENTILE if typed in {"%", "00"} else int(typed)))

    def rerolling(self, dice: Dice) -> Dice:
        while typed := self.take(_REROLL):
            face, once = int(re.sub("[^0-9]", "", typed) or 1), typed.startswith("ro")
            if dice.rerolls and once != dice.once:
                raise self.fault("Use r or ro on these dice, not both.")
            dice = dice._replace(rerolls=tuple(sorted({*dice.rerolls, face})), once=once)
            if face not in dice.faces or 2 * len(dice.rerolls) > dice.sides:
                raise self.fault(f"Reroll faces that a d{dice.sides} has, and half at most.")
        if dice.rerolls:
            faces = " or ".join(map(str, dice.rerolls))
            again = f"until it is gone. To reroll only once, write ro{dice.rerolls[0]}"
            self.notes.append(f"Each {faces} is rerolled {'once' if dice.once else again}.")
        return dice

    def picking(self, handful: Dice, words: str) -> Dice:
        pick = words[0] + ("l" if "l" in words else "h")
        picked = int(self.take("[0-9]+") or 1)
        dice = handful._replace(pick=pick, picked=picked)
        verb = "Keep" if pick[0] == "k" else "Drop"
        if not picked:
            raise self.fault(f"{verb} at least one die.")
        if not 1 <= dice.kept <= dice.dice:
            limit = "no more" if verb == "Keep" else "fewer"
            raise self.fault(f"{verb} {limit} dice than the {dice.dice} rolled.")
        return dice
