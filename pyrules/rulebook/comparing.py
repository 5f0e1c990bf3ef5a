"""The page that puts the same fights through every system. Its words follow from its figures."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache, partial
from math import inf, sqrt
from typing import NamedTuple

from pyrules.chance.estimate import ERRORS
from pyrules.chance.percent import percent
from pyrules.chance.rolls import Roll, Rolled, SeededDice
from pyrules.duel.outcome import ROLLED_ROUNDS_LIMIT
from pyrules.duel.report import death_chance
from pyrules.errors import InputError
from pyrules.fight.unattended import play_due, solved_duel
from pyrules.reading.fields import Fields
from pyrules.reading.words import slug
from pyrules.rulebook.pages import Part, Rulebook, changes_in_force, part
from pyrules.rulebook.prose import ROOT, plain
from pyrules.rules.fates import DEAD
from pyrules.rules.yardstick import Bout
from pyrules.work import finish

_ARMOR = {"Light": "light", "Medium": "medium", "Heavy": "heavy"}
_LEVELS = 2, 3, 5, 10


class Measure(NamedTuple):
    """One that was simulated has a `margin`. It is infinite where there is no figure."""

    value: float
    text: str
    margin: float = 0


Measuring = Callable[[Rulebook], Measure]


def _chance(chance: float) -> Measure:
    return Measure(chance, percent(chance))


def _mean(samples: Sequence[int]) -> Measure:
    if not samples:
        return Measure(0, "none live", inf)
    mean = sum(samples) / len(samples)
    error = sqrt(sum((each - mean) ** 2 for each in samples)) / len(samples)
    return Measure(mean, f"{mean:.1f}", max(0.1, ERRORS * error))


def _deaths(bout: Bout, book: Rulebook) -> Measure:
    # No bout has two shooters.
    return _chance(death_chance(book.odds(book.book.yardstick.bouts[bout])))


def _rounds(bout: Bout, book: Rulebook) -> Measure:
    rounds = book.odds(book.book.yardstick.bouts[bout])["mean_rounds"]
    return Measure(inf, "endless") if rounds is None else Measure(rounds, f"{rounds:.1f}")


def _simulated(fights: int, bout: Bout, book: Rulebook) -> tuple[Measure, Measure]:
    """The dice that a fight takes, and the days that each survivor takes to mend."""
    yardstick, referee, dice = book.book.yardstick, book.system.referee, SeededDice(bout)
    duel = book.system.read_duel(Fields(yardstick.bouts[bout] | book.rules.document()))
    start = finish(solved_duel(referee, duel))
    thrown: list[int] = []
    days: list[int] = []

    def counted(roll: Roll) -> Rolled:
        thrown[-1] += roll.dice
        return dice(roll)

    for _ in range(fights):
        thrown.append(0)
        fight = start
        while fight.round <= ROLLED_ROUNDS_LIMIT and not referee.is_over(fight):
            fight = play_due(referee.with_targets(fight), referee, counted)
        living = (each.fighter for each in fight.members.values() if each.status != DEAD)
        days += [yardstick.days_laid_up(each, book.rules, dice) for each in living]
    return _mean(thrown), _mean(days)


def _armored(armor: str, book: Rulebook) -> Measure:
    return _chance(book.odds({"a": {"armor": armor}, "b": {}})["a_wins"])


def _leveled(level: int, book: Rulebook) -> Measure:
    grown = book.book.yardstick.at_level(level)
    return _chance(sum(p * book.odds({"a": fighter, "b": {}})["a_wins"] for fighter, p in grown))


def _measured(measure: Measuring, book: Rulebook) -> Measure:
    with suppress(InputError):  # A table's gear may forbid the fight.
        return measure(book)
    return Measure(0, "not allowed", inf)


def _leader(row: Sequence[Measure]) -> int | None:
    """The highest, if a reader can see the gap and chance can't explain it."""
    second, first = sorted(row)[-2:]
    clear = first.text != second.text and first.value - second.value > first.margin + second.margin
    return row.index(first) if clear else None


def _table(books: Sequence[Rulebook], about: str, more: str, rows: Mapping[str, Measuring]) -> str:
    """`more` is said of a system whose figure is the highest in every row."""
    found = {label: [_measured(it, book) for book in books] for label, it in rows.items()}
    values = [each.value for row in found.values() for each in row]
    scale = max((each for each in values if each < inf), default=0) or 1
    leaders = set(map(_leader, found.values()))
    leader = leaders.pop() if len(leaders) == 1 else None
    said = (
        "neither leads in every row" if leader is None else more.format(books[leader].system.title)
    )

    def cell(book: Rulebook, measure: Measure) -> str:
        value, text, error = measure
        margin = f"±{error:.1f}" if 0 < error < inf else ""
        return (
            f'<td data-system="{book.system.id}">{plain(text)} <small>{margin}</small>'
            f'<i style="width:{min(1, value / scale):.1%}"></i></td> '
        )

    head = "".join(
        f'<th scope="col" data-system="{it.system.id}">{it.system.title}</th> ' for it in books
    )
    body = "".join(
        f'<tr><th scope="row">{label}</th> {"".join(map(cell, books, row))}</tr>'
        for label, row in found.items()
    )
    return (
        f"<p><b>In these duels, {said}.</b> {about}</p>"
        f'<table class="wp-table wp-versus"><thead><tr><td></td>{head}</tr>'
        f"</thead><tbody>{body}</tbody></table>"
    )


def comparison(books: Sequence[Rulebook], fights: int) -> Iterator[Part]:
    table, simulated = partial(_table, books), cache(partial(_simulated, fights))

    def by_bout(measure: Callable[[Bout, Rulebook], Measure]) -> dict[str, Measuring]:
        return {bout: partial(measure, bout) for bout in Bout}

    sections = {
        "Deaths": table(
            "The chance that someone is killed outright. Any other loser can still be saved. "
            f'A party may fare quite differently: <a href="{ROOT}lab/groups/">try yours</a>.',
            "{} kills outright more often",
            by_bout(_deaths),
        ),
        "Rounds": table(
            "How long the fight lasts, on average.", "{} takes more rounds", by_bout(_rounds)
        ),
        "Dice rolled": table(
            f"Dice in a whole fight, on average. Simulated, over {fights} fights.",
            "{} rolls more dice",
            by_bout(lambda bout, book: simulated(bout, book)[0]),
        ),
        "Recovery": table(
            "Days until a survivor is whole, on average, if the dying are tended. A night's rest "
            "counts as one. Simulated too.",
            "{} lays a survivor up for longer",
            by_bout(lambda bout, book: simulated(bout, book)[1]),
        ),
        "What armor buys": table(
            "Your chance against an unarmored twin. Both have swords.",
            "armor wins more often in {}",
            {label: partial(_armored, armor) for label, armor in _ARMOR.items()},
        ),
        "What levels buy": table(
            "Your chance against the level 1 fighter that you once were.",
            "the higher level wins more often in {}",
            {f"Level {level}": partial(_leveled, level) for level in _LEVELS},
        ),
    }
    yield changes_in_force(books)
    for title, html in sections.items():
        yield part(slug(title), html, title)
