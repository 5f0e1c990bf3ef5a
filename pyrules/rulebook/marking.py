"""Finds what a table's own rules change in a book.

A passage is a plain function of the ruleset, and never says what it depends on. So we write it
again without those rules, and compare.
"""

from collections.abc import Sequence
from typing import Self, TypeVar

from pyrules.rules.book import Block, Line, Pairs, Panel, Row, Rule, RuleKind, Steps, Table

PartT = TypeVar("PartT", Rule, Panel)


class Changed(str):
    """Words that would be `was` but for a house rule or a ruling. `whose` introduces `was`."""

    was: str
    by: RuleKind
    whose: str

    def __new__(cls, text: object, was: object, by: RuleKind, whose: str) -> Self:
        changed = super().__new__(cls, text)
        changed.was, changed.by, changed.whose = str(was), by, whose
        return changed


class Marker:
    def __init__(self, by: RuleKind, kind: RuleKind = RuleKind.SOURCE) -> None:
        """`kind` is that of the passage to be marked."""
        self.by = by
        self.whose = "post:" if kind == RuleKind.SOURCE else "usually"

    def parts(self, now: Sequence[PartT], usual: Sequence[PartT]) -> tuple[PartT, ...]:
        return tuple(self.part(*pair) for pair in zip(now, usual, strict=True))

    def part(self, now: PartT, usual: PartT) -> PartT:
        if isinstance(now, Panel):
            return now._replace(body=self.blocks(now.body, usual.body))
        inner = Marker(self.by, now.kind)
        return now._replace(
            body=inner.blocks(now.body, usual.body), beside=self.parts(now.beside, usual.beside)
        )

    def blocks(self, now: Sequence[Block], usual: Sequence[Block]) -> tuple[Block, ...]:
        if len(now) != len(usual):
            return tuple(each if each in usual else self.block(each, "") for each in now)
        return tuple(map(self.block, now, usual))

    def block(self, now: Block, usual: Block) -> Block:
        match now, usual:
            case str(text), str(was):
                return self.text(text, was)
            case Line(kind, text), Line(_, was):
                return Line(kind, Marker(self.by, kind).text(text, was))
            case Steps(items), Steps(were) if len(items) == len(were):
                return Steps(tuple(map(self.text, items, were)))
            case Pairs(pairs), Pairs(were):
                old = dict(were)
                return Pairs(tuple((key, self.text(it, old.get(key, ""))) for key, it in pairs))
            case Table() as table, Table() as was:
                return table._replace(rows=self.rows(table, was))
        return now

    def rows(self, now: Table, usual: Table) -> tuple[Row, ...]:
        """A row is known by its heading, or failing that by its place."""
        named = {row.cells[0]: row for row in usual.rows}
        placed = dict(enumerate(usual.rows)) if len(now.rows) == len(usual.rows) else {}

        def marked(row: Row, was: Row | None) -> Row:
            if not was:
                return row
            old = dict(zip(usual.headings, was.cells, strict=True))
            cells = (
                self.text(cell, old.get(heading, cell))
                for heading, cell in zip(now.headings, row.cells, strict=True)
            )
            return row._replace(cells=tuple(cells))

        return tuple(
            marked(row, named.get(row.cells[0]) or placed.get(place))
            for place, row in enumerate(now.rows)
        )

    def text(self, now: object, usual: object) -> str:
        if isinstance(now, Changed):
            return now
        return str(now) if str(now) == str(usual) else Changed(now, usual, self.by, self.whose)
