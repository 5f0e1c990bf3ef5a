"""Words as HTML. Dice are marked `<span data-roll="2d4">`, and roll when tapped."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from difflib import SequenceMatcher
from html import escape

from pyrules.chance.render import baked
from pyrules.errors import InputError
from pyrules.rulebook.marking import Changed
from pyrules.rules.book import RuleKind

ROOT = "wp-root:/"
"""Stands for the site's root in a link, until the page that shows it fills it in."""

Link = Callable[[str], str]
"""The address of the rule with this id."""

_LINK = r"\[([^\[\]]+)\]\(#([a-z0-9-]+)\)"
_MARKUP = re.compile(rf"{_LINK}|\b(\d*d(?:\d+(?:ro?\d+)*|F)(?:[+−]\d+)?)\b(?=(\+\w+)?)")
_WORD = re.compile(rf"{_LINK}|[\w+−–′]+(?:\.\d+)?%?|.")
_NOT_TEXT = re.compile("[\x00-\x08\x0b-\x1f]")
_FIGURE = re.compile(r"[^\[\]]{0,6}\d[^\[\]]{0,10}")
_SAME_SENTENCE = 0.75


def plain(text: object) -> str:
    """Text that may be a user's own, and is never markup."""
    return escape(_NOT_TEXT.sub("", str(text)))


def unlinked(text: str) -> str:
    return re.sub(_LINK, r"\1", text)


def as_data(name: str, value: object) -> str:
    """An attribute. Single quotes spare JSON an entity for each of its many double ones."""
    written = json.dumps(value, ensure_ascii=False, separators=(",", ":"), allow_nan=False)
    text = escape(written, quote=False)
    return "data-{}='{}'".format(name, text.replace("'", "&#39;"))


def badge(kind: str) -> str:
    name = "house rule" if kind == RuleKind.HOUSE else kind
    return f'<span class="wp-kind wp-kind--{kind}">{name}</span>'


def rollable(roll: str) -> str:
    """The attributes with which an element rolls when tapped. A plain sum needs no Python."""
    with suppress(InputError):  # The name of a table's weapon may only look like dice.
        return f'data-roll="{roll}" data-dice="{json.dumps(baked(roll))}"'
    return ""


def prose(text: object, link: Link) -> str:
    """A house rule's figures are marked one by one, and any other change as a whole."""
    if not isinstance(text, Changed):
        return _linked(str(text), link)
    runs = list(_runs(text)) if text.by == RuleKind.HOUSE else []
    if not any(was for _, was in runs):
        return f'<mark data-mark="{text.by}">{_linked(text, link)}</mark>'
    return "".join(
        f'<mark data-mark="figure">{_linked(now, link)} <small>{text.whose} {plain(was)}</small>'
        "</mark>"
        if was
        else _linked(now, link)
        for now, was in runs
    )


def _runs(text: Changed) -> Iterator[tuple[str, str]]:
    """The text in runs, each with the figure that it replaces, if any."""
    now, was = ([word[0] for word in _WORD.finditer(each)] for each in (text, text.was))
    matcher = SequenceMatcher(None, was, now, autojunk=False)
    if not _FIGURE.fullmatch(text) and matcher.ratio() < _SAME_SENTENCE:
        return
    for change, start, end, new_start, new_end in matcher.get_opcodes():
        old, new = "".join(was[start:end]), "".join(now[new_start:new_end])
        yield new, old if change == "replace" and _FIGURE.fullmatch(old) else ""


def _linked(text: str, link: Link) -> str:
    def marked(found: re.Match[str]) -> str:
        words, rule_id, dice, plus = found.groups()
        if dice:
            roll = re.sub("^d", "1d", dice).replace("−", "-")
            unrolled = f' data-plus="{plus}"' if plus else ""
            return f"<span {rollable(roll)}{unrolled}>{dice}</span>"
        address = link(rule_id)
        return f'<a href="{address}">{words}</a>' if address else found[0]

    return _MARKUP.sub(marked, plain(text))
