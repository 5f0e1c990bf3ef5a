"""One spelling for each of the marks that typesetters have several of."""

import re

from pyrules.reading.words import normalized

HEADING = "\u00b6"
"""Opens a line that was a heading."""

UNSEEN = (
    dict.fromkeys((*range(0x09), *range(0x0E, 0x20), *range(0x7F, 0xA0), *range(0xD800, 0xE000)))
    | dict.fromkeys(map(ord, f"\u00ad\u200b\u200e\u200f\u2060\ufeff{HEADING}"))
    | dict.fromkeys((*range(0x202A, 0x202F), *range(0x2066, 0x206A)))
)
_SAME_AS = (
    dict.fromkeys(map(ord, "−‐‑‒–—―"), "-")
    | dict.fromkeys(map(ord, "′´`"), "'")
    | dict.fromkeys(map(ord, "”“″"), '"')
    | dict.fromkeys(map(ord, "*_†‡\\¹²³"), " ")
    | {ord("×"): " x ", ord("✕"): " x ", ord("½"): " 1/2", ord("¼"): " 1/4"}
    | UNSEEN
)


def spaced(text: str) -> str:
    """With single spaces, and none at either end of a line."""
    return "\n".join(" ".join(line.split()) for line in text.strip().split("\n"))


def plain(text: str) -> str:
    return spaced(normalized(text.translate(_SAME_AS)).replace("⁄", "/"))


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
