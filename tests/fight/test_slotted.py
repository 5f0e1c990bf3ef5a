"""A record kept in slots does what the engine asks of a named tuple."""

from typing import NamedTuple

import pytest

from pyrules.reading.declared import read, written
from pyrules.replacing import replacer, slotted


@slotted
class Torch(NamedTuple):
    bearer: str
    turns: int = 6

    @property
    def lit(self):
        return self.turns > 0


def test_a_copy_differs_only_where_it_was_changed():
    torch = Torch("Ana")
    spent = replacer(Torch, "turns")(torch, 0)
    assert spent == torch._replace(turns=0) == Torch(turns=0, bearer="Ana") != torch
    assert (torch.lit, spent.lit, [*torch]) == (True, False, ["Ana", 6])
    assert {spent: 1}[Torch("Ana", 0)] == 1
    with pytest.raises(AttributeError):
        torch._replace(fuel=1)


def test_it_is_read_and_written_by_its_declaration():
    assert read(Torch, written(Torch("Ana", 2))) == Torch("Ana", 2)
