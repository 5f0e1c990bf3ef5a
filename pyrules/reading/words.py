"""Words as people type them."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Literal

SPELLINGS = {"armour": "armor", "defence": "defense"}
_BREAKS = re.compile(r"[\s_\-\u2010-\u2015\u2212\u200b\ufeff]+")
_SHOWN_LENGTH = 40
# Nothing joins on to an ASCII character from before, so a piece can start at one.
_PIECE = re.compile(r"[\0-\x7f]?[^\0-\x7f]{1,200}")


def normalized(text: str, form: Literal["NFC", "NFKC", "NFKD"] = "NFKC") -> str:
    """A piece at a time, since sorting a run of accents takes time by the square of its length."""
    return _PIECE.sub(lambda piece: unicodedata.normalize(form, piece[0]), text)


def slug(text: str) -> str:
    """`Short Sword` as an id: `short-sword`."""
    folded = normalized(text).casefold()
    for british, american in SPELLINGS.items():
        folded = folded.replace(british, american)
    return _BREAKS.sub("-", folded).strip("-")


@lru_cache(maxsize=1024)
def gist(text: str) -> str:
    """What two spellings of one word share: `Long Sword` and `longsword` have the same gist."""
    return slug(text).replace("-", "")


def listed(words: Sequence[str], last: str = "or") -> str:
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def spelled(count: int) -> str:
    return {0: "none", 1: "one", 2: "two", 3: "three"}.get(count, str(count))


def clipped(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1].rstrip() + "…"


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def number(value: int | str) -> str:
    return str(value).replace("-", "−")


def signed(number: int) -> str:
    return f"+{number}" if number >= 0 else f"−{-number}"


def term(number: int) -> str:
    """As a later part of a sum: `+ 2` or `− 1`."""
    return f"{'+' if number >= 0 else '−'} {abs(number)}"


def taken_off(amounts: Mapping[str, int]) -> str:
    """Those that aren't 0, to follow a number: ` − 2 armor − 1 bulk`."""
    return "".join(f" − {amount} {what}" for what, amount in amounts.items() if amount)


def nearest(text: str, known: Iterable[str]) -> str | None:
    from difflib import get_close_matches

    by_gist = {gist(word): word for word in known}
    close = get_close_matches(gist(text[:_SHOWN_LENGTH]), by_gist, n=1, cutoff=0.65)
    # Such as `str` for `strength`.
    close = close or [word for word in by_gist if len(word) > 2 and gist(text).startswith(word)]
    return by_gist[close[0]] if close else None


def did_you_mean(text: str, known: Iterable[str]) -> str:
    near = nearest(text, known)
    return f' Did you mean "{near}"?' if near else ""


def shown(value: object) -> str:
    """A value as a message quotes it: short, and with nothing that a terminal would obey."""
    if isinstance(value, str):
        clipped = value if len(value) <= _SHOWN_LENGTH else value[:_SHOWN_LENGTH] + "…"
        return '"' + "".join(c if c.isprintable() else "\ufffd" for c in clipped) + '"'
    if value is None:
        return "nothing"
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int) and value.bit_length() > 2 * _SHOWN_LENGTH:
        return "a huge number"
    if isinstance(value, int | float):
        return str(value)
    if isinstance(value, list | tuple):
        return "a list"
    return "a group of settings" if isinstance(value, dict) else f"a {type(value).__name__}"
