"""Text from a PDF, a web page or a Markdown note, as plain lines."""

import re
from collections.abc import Iterator
from itertools import groupby, zip_longest

from pyrules.reading.words import normalized

HEADING = "\u00b6"
"""Opens a line that was a heading."""

_SAME_AS = (
    dict.fromkeys(map(ord, "−‐‑‒–—―"), "-")
    | dict.fromkeys(map(ord, "′´`"), "'")
    | dict.fromkeys(map(ord, "”“″"), '"')
    | dict.fromkeys(map(ord, "*_†‡\\¹²³"), " ")
    | {ord("×"): " x ", ord("✕"): " x ", ord("⁄"): "/", ord("½"): " 1/2", ord("¼"): " 1/4"}
    | dict.fromkeys((*range(0x09), *range(0x0E, 0x20), *range(0x7F, 0xA0), *range(0xD800, 0xE000)))
    | dict.fromkeys(map(ord, f"\u00ad\u200b\u200e\u200f\u2060\ufeff{HEADING}"))
    | dict.fromkeys((*range(0x202A, 0x202F), *range(0x2066, 0x206A)))
)
_MARKUP = (
    (r"\x1b\[[\d;]{0,20}m", ""),
    (r"(?i)</t[dh]>\s?", "\t"),
    (r"(?i)<br ?/?>|</(?:p|li|tr|div|h\d)>", "\n"),
    (r"(?i)<h\d[^<>]{0,200}>", "\n# "),
    (r"</?[a-zA-Z][^<>\n]{0,200}>", ""),
    (r"&nbsp;|\{[:#][^{}\n]{0,80}\}", " "),
    (r"&amp;", "&"),
    (r"\[\[(?:[^][|\n]{0,80}\|)?([^][\n]{1,80})\]\]", r"\1"),
    (r"\[([^][\n]{1,80})\]\((?:http|[#./])[^()\s]{0,200}\)", r"\1"),
    (r"(?m)^[ \t>]{0,12}(?:```.*|~~~.*|[-=_*]{3,}+[ \t]*+)$", ""),
    (r"(?m)^[ \t>]{0,12}#{1,6}[ \t]", HEADING),
    (r"(?m)^[ >]{0,12}(?:[-*] |\+ (?![a-z\d])|[•▶►▪●◆■])", "• "),
    (r"(?m)^[ >]++", ""),
    # A word that the typesetter broke.
    (r"(?<=[a-z\ufb00-\ufb06])[-\u00ad\u2010] ?\n ?(?=[a-z\ufb00-\ufb06]{2})", ""),
)
_COLUMN = re.compile(r"(?i)(?:AC|HD|HP|armou?r(?: class)?|hit dice|level|lvl?):?")
_MOST_COLUMNS = 24
_LONGEST_HEAD = 30


def plain(text: str) -> str:
    """Single spaces, at most one blank line in a row, and no markup."""
    text = "\n".join(text.splitlines())
    for pattern, replacement in _MARKUP:
        text = re.sub(pattern, replacement, text)
    text = normalized(text.translate(_SAME_AS)).replace("⁄", "/")
    lines = (" ".join(line.split()) for line in _without_tables(text.split("\n")))
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()


def _cells(line: str) -> list[str]:
    row = line.strip(" ").removeprefix("|").removesuffix("|")
    return [cell.strip() for cell in re.split(r"[|\t]", row)]


def _is_head(cells: list[str]) -> bool:
    named = sum(bool(_COLUMN.fullmatch(cell)) for cell in cells)
    short = len(cells) <= _MOST_COLUMNS and all(len(cell) <= _LONGEST_HEAD for cell in cells)
    return named > 1 and short and not any(cell[:1].isdigit() for cell in cells)


def _without_tables(lines: list[str]) -> Iterator[str]:
    """A table may give each creature a row, or a column."""
    for tabular, group in groupby(lines, lambda line: "|" in line or "\t" in line.strip(" ")):
        if not tabular:
            yield from group
            continue
        rows = [_cells(line) for line in group if line.strip("|-: \t")]
        narrow = rows and max(map(len, rows)) <= _MOST_COLUMNS
        columns = [list(each) for each in zip_longest(*rows, fillvalue="")] if narrow else []
        if rows and _is_head(rows[0]):
            yield from (_labelled(rows[0], row) for row in rows[1:])
        elif len(columns) > 2 and not columns[0][0] and _is_head(columns[0][:_MOST_COLUMNS]):
            yield from (_labelled(columns[0], _filled(each, columns[1])) for each in columns[1:])
        else:
            yield from (_joined(row) for row in rows)


def _filled(column: list[str], first: list[str]) -> list[str]:
    """A value that all the columns share is printed once."""
    return [cell or shared for cell, shared in zip(column, first, strict=True)]


def _labelled(heads: list[str], cells: list[str]) -> str:
    pairs = [(head.rstrip(":")[:_LONGEST_HEAD], cell) for head, cell in zip(heads, cells)]  # noqa: B905
    named = re.fullmatch(r"(?i)|name|monster|creature|foe|npc|enemy|type", heads[0])
    name = f"{pairs.pop(0)[1]}: " if named else ""
    return name + "; ".join(f"{head}: {cell}" for head, cell in pairs if cell)


def _joined(cells: list[str]) -> str:
    """A cell with no number in it is the label of the next."""
    parts = (cell + ("; " if re.search(r"(?<!THAC)\d", cell) else " ") for cell in cells if cell)
    return "".join(parts).removesuffix("; ")


def parts(text: str, between: str) -> list[str]:
    """`text` split wherever the pattern `between` stands outside brackets."""
    found, start, depth = [], 0, 0
    for mark in re.finditer(rf"[][()]|{between}", text, re.IGNORECASE):
        if mark[0] in {"(", "[", ")", "]"}:
            depth = max(0, depth + (1 if mark[0] in "([" else -1))
        elif not depth:
            found.append(text[start : mark.start()])
            start = mark.end()
    return [part for each in (*found, text[start:]) if (part := each.strip(" ,;:."))]
