"""Tables for other programs to read, in which a user's text stays text."""

import csv
import io
import re
from collections.abc import Iterable

from pyrules.reading.words import normalized

_FORMULA_STARTS = ("=", "+", "-", "@")
# Without it, Excel misreads every name that isn't ASCII.
_BYTE_ORDER_MARK = "\ufeff"


def _inert(value: object) -> object:
    """A spreadsheet that splits on semicolons or tabs ignores our quotes, so each part counts."""
    if not isinstance(value, str):
        return value
    parts = re.split(r"(?<=[;\t\r\n])", value)
    return "".join(
        f"'{part}" if _is_formula(value if at == 0 else part) else part
        for at, part in enumerate(parts)
    )


def _is_formula(text: str) -> bool:
    return normalized(text).lstrip(' "\t\r\n').startswith(_FORMULA_STARTS)


def as_csv(rows: Iterable[Iterable[object]]) -> str:
    out = io.StringIO()
    csv.writer(out, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_inert, row) for row in rows)
    return _BYTE_ORDER_MARK + out.getvalue()


def unmarked(text: object) -> str:
    """Text that Markdown shows as it stands."""
    return re.sub(r"[\\`*_\[\]<>|~&]", r"\\\g<0>", str(text))


def markdown_table(headings: Iterable[object], rows: Iterable[Iterable[object]]) -> str:
    """The cells are Markdown already."""
    headings = list(headings)
    lines: list[Iterable[object]] = [headings, ["---"] * len(headings), *rows]
    return "\n".join(f"| {' | '.join(map(str, cells))} |" for cells in lines)
