"""A result in the forms that travel: a sentence and a Markdown table."""

from collections.abc import Sequence
from typing import TypedDict

from pyrules.reading.writing import markdown_table, unmarked
from pyrules.rules.ruleset import Ruleset


class Shareable(TypedDict):
    """`caption` says how it was worked out, and under what rules. The other two end with it."""

    caption: str
    sentence: str
    markdown: str


def shareable(
    gist: str,
    table: Sequence[Sequence[object]],
    rules: Ruleset,
    method: str = "Exact odds",
    caveat: str = "",
) -> Shareable:
    departures = "; ".join(each["text"] for each in rules.departures())
    caption = (
        f"{method} in {rules.title}, with {departures or 'the default rules'}. {caveat}".strip()
    )
    headings, *rows = ([unmarked(cell) for cell in row] for row in table)
    return {
        "caption": caption,
        "sentence": f"{gist} {caption}",
        "markdown": f"{markdown_table(headings, rows)}\n\n{unmarked(caption)}",
    }
