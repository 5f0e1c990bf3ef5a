"""A page of the rulebooks, set again under a table's own rules."""

from collections.abc import Mapping
from typing import Annotated, TypedDict

from pyrules.house import NOTES_LIMIT, WrittenNote, read_note
from pyrules.lab.table import WrittenRules
from pyrules.reading.declared import Field
from pyrules.reading.fields import Fields, read_choice
from pyrules.rulebook.pages import Part, Rulebook
from pyrules.systems import SYSTEMS, System

COMPARISON = "lab/balance"
# A reader with house rules waits for its simulated fights on their own phone. A build has time.
FEW_FIGHTS, MANY_FIGHTS = 100, 400


class NotedRules(WrittenRules):
    notes: list[WrittenNote]


class SetPage(TypedDict):
    """Its parts in order, and the names of all the pages of the same book."""

    parts: list[Part]
    book: list[str]


def _parts(page: str, rulebooks: Mapping[str, Rulebook], fights: int) -> list[Part]:
    """`page` is such as `parry/combat`."""
    if page == COMPARISON:
        from pyrules.lab.comparing import comparison

        return list(comparison(list(rulebooks.values()), fights))
    system, _, name = page.partition("/")
    return rulebooks[system].page(name)


def _pages(rulebook: Rulebook) -> list[str]:
    return [f"{rulebook.system.id}/{name}" for name in rulebook.book.contents]


def read_rulebook(system: System, table: Fields) -> Rulebook:
    rules, notes = system.read_ruleset(table), table.sections("notes", 4 * NOTES_LIMIT)
    return Rulebook(system, rules, [read_note(each, system) for each in notes])


def set_page(
    *,
    page: str,
    tables: Annotated[Fields, Field(sent=dict[str, NotedRules])],
    fights: Annotated[int, Field(span=(FEW_FIGHTS, MANY_FIGHTS))] = FEW_FIGHTS,
) -> SetPage:
    """`tables` are by system."""
    rulebooks = {}
    for system in SYSTEMS.values():
        table = tables.section(system.id)
        rulebooks[system.id] = read_rulebook(system, table)
        table.done()
    tables.done("a system")
    books = {each: pages for pages in map(_pages, rulebooks.values()) for each in pages}
    books[COMPARISON] = []
    page = read_choice(page, books, "page")
    return {"parts": _parts(page, rulebooks, fights), "book": books[page]}


OPERATIONS = {"page": set_page}
