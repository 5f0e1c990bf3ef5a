"""Changing a table's numbers and notes, and seeing what its rules do to a few telling duels."""

from collections import deque
from contextlib import suppress
from typing import TypedDict

from pyrules.chance.percent import percent
from pyrules.errors import InputError
from pyrules.house import WrittenNote, read_note, written
from pyrules.lab.matchups import legal_duel
from pyrules.reading.fields import Fields
from pyrules.rules.numbers import Numbers
from pyrules.systems import System, address, read_system
from pyrules.work import Json, Work, in_turn


class TellingDuel(TypedDict):
    """`figures` are the first fighter's chance, the mean rounds and how deadly it is.

    A duel that the table's gear forbids has none.
    """

    title: str
    figures: list[str]
    link: str | None


class TellingDuels(TypedDict):
    columns: list[str]
    duels: list[TellingDuel]


class RefusedNumber(TypedDict):
    """`field` is the one that the problem speaks of, which may be a neighbor."""

    field: str
    problem: str


class OwnNumbers(TypedDict):
    numbers: dict[str, int]
    refused: dict[str, RefusedNumber]


def _telling(system: System, title: str, scenario: Json) -> Work[TellingDuel]:
    told: TellingDuel = {"title": title, "figures": [], "link": None}
    with suppress(InputError):
        duel = legal_duel(scenario)
        odds, chance = yield from system.lab.deadliness(duel)
        deadly = "unknown" if chance is None else percent(chance)
        rounds = "endless" if odds["mean_rounds"] is None else f"{odds['mean_rounds']:.1f}"
        told["figures"] = [percent(odds["a_wins"]), rounds, deadly]
        told["link"] = address(system, duel)
    return told


def telling_duels(request: Fields) -> Work[TellingDuels]:
    system = read_system(request)
    table = {"system": system.id, **system.read_ruleset(request).document()}
    request.done()
    jobs = [_telling(system, title, it | table) for title, it in system.lab.TELLING.items()]
    columns = ["First wins", "Rounds", system.lab.DEADLINESS]
    return {"columns": columns, "duels": (yield from in_turn(jobs, []))}


def own_numbers(request: Fields) -> OwnNumbers:
    """What to store for the `numbers` as typed, on top of those of the `edition`.

    One that is refused stays as it was `before`, and holds up no other.
    """
    system = read_system(request)

    def read(numbers: object) -> Numbers:
        return system.read_ruleset(Fields({"numbers": numbers})).numbers

    edition, typed = read(request.raw("edition")), request.section("numbers")
    before = request.raw("before")
    with suppress(InputError):
        return {"numbers": read(request.raw("numbers")).over(edition), "refused": {}}
    numbers = read(before)
    refused: dict[str, RefusedNumber] = {}
    waiting = deque(each.id for each in edition.declared if typed.has(each.id))
    # One that passes may make room for another, so those refused are then tried again.
    while waiting:
        key = waiting.popleft()
        try:
            numbers = read({**numbers, key: typed.raw(key)})
            waiting.extend(refused)
            refused.clear()
        except InputError as error:
            problem = error.problem
            for each in edition.declared:
                problem = problem.replace(f"above {each.id},", f"above “{each.title}”,")
            refused[key] = RefusedNumber(field=error.field, problem=problem)
    return {"numbers": numbers.over(edition), "refused": refused}


def note(request: Fields) -> WrittenNote:
    """The `note` as it is stored. With no `system`, it is for both books."""
    system = read_system(request) if request.has("system") else None
    given = Fields(request.raw("note"))
    if not given.has("text"):
        raise given.error("text", "Write the note.")
    return written(read_note(given, system))


OPERATIONS = {"duels": telling_duels, "numbers": own_numbers, "note": note}
