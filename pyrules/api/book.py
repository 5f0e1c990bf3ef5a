"""A page of the rulebooks, set again under a table's own rules."""

from collections.abc import Mapping
from typing import TypedDict

from pyrules.house import NOTES_LIMIT, read_note
from pyrules.reading.fields import Fields
from pyrules.rulebook.pages import Part, Rulebook
from pyrules.systems import SYSTEMS

COMPARISON = "lab/balance"
# A reader with house rules waits for its simulated fights on their own phone. A build has time.
FEW_FIGHTS, MANY_FIGHTS = 100, 400


class SetPage(TypedDict):
    """Its parts in order, and the names of all the pages of the same book."""

    parts: list[Part]
    book: list[str]


def _parts(page: str, rulebooks: Mapping[str, Rulebook], fights: int) -> list[Part]:
    """`page` is such as `parry/combat`."""
    if page == COMPARISON:
        from pyrules.rulebook.comparing import comparison

        return list(comparison(list(rulebooks.values()), fights))
    system, _, name = page.partition("/")
    return rulebooks[system].page(name)


def _pages(rulebook: Rulebook) -> list[str]:
    return [f"{rulebook.system.id}/{name}" for name in rulebook.book.contents]


def set_page(request: Fields) -> SetPage:
    """`tables` has a ruleset and its `notes` for each system."""
    tables, rulebooks = request.section("tables"), {}
    for system in SYSTEMS.values():
        table = tables.section(system.id)
        rules, notes = system.read_ruleset(table), table.sections("notes", 4 * NOTES_LIMIT)
        rulebooks[system.id] = Rulebook(system, rules, [read_note(it, system) for it in notes])
        table.done()
    tables.done("a system")
    books = {page: pages for pages in map(_pages, rulebooks.values()) for page in pages}
    books[COMPARISON] = []
    page = request.choice("page", books)
    fights = request.whole("fights", FEW_FIGHTS, MANY_FIGHTS, FEW_FIGHTS)
    return {
        "parts": _parts(page, rulebooks, fights),
        "book": books[page],
    }


OPERATIONS = {"page": set_page}
