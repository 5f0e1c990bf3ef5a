"""The page that puts the same fights through every game. Its words follow from its figures."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from math import inf

from pyrules.baselines.yardsticks import YARDSTICKS
from pyrules.chance.percent import percent
from pyrules.lab.measuring import (
    NONE,
    PARTY,
    PARTY_FIGHTS,
    Column,
    Figure,
    Measuring,
    exceeds,
    measured,
)
from pyrules.reading.words import capital, listed, slug
from pyrules.rulebook.pages import Part, Rulebook, changes_in_force, part
from pyrules.rulebook.prose import ROOT, plain
from pyrules.rules.yardstick import Bout, Change
from pyrules.systems import SYSTEMS
from pyrules.work import Json

_LEVELS = 2, 3, 5, 10


def _changed(*changes: Change) -> dict[str, Measuring]:
    def wins(change: Change, column: Column) -> Figure:
        patch = column.yardstick.changes.get(change)
        return column.wins((patch, 1.0)) if patch else NONE

    return {change: partial(wins, change) for change in changes}


def _leveled(level: int, column: Column) -> Figure:
    return column.wins(*column.yardstick.at_level(level))


def _verdicts(found: Mapping[Column, Sequence[Figure]], more: str) -> str:
    """`more` is said of one game against others: first of the two posts, and then the rest."""

    def said(ours: bool) -> Iterator[str]:
        for one in found:
            others = (it for it in found if {one.game.id, it.game.id} & SYSTEMS.keys())
            fitting = (it for it in others if ({one.game.id, it.game.id} <= SYSTEMS.keys()) == ours)
            if beaten := [it.title for it in fitting if exceeds(found[one], found[it])]:
                yield more.format(one.title, listed(beaten, "and"))

    neither = f"neither {' nor '.join(it.title for it in SYSTEMS.values())} leads throughout"
    rest = " ".join(f"{capital(each)}." for each in said(ours=False))
    return f"<p><b>In these fights, {next(said(ours=True), neither)}.</b> {rest}</p>"


def _table(columns: Sequence[Column], about: str, more: str, rows: Mapping[str, Measuring]) -> str:
    every = {column: [measured(it, column) for it in rows.values()] for column in columns}
    found = {column: figures for column, figures in every.items() if set(figures) != {NONE}}
    values = [each.value for figures in found.values() for each in figures]
    scale = max((each for each in values if each < inf), default=0) or 1

    def cell(column: Column, at: int) -> str:
        value, text, _, margin = found[column][at]
        return (
            f'<td data-system="{column.game.id}">{plain(text)} <small>{margin}</small>'
            f'<i style="width:{min(1, value / scale):.1%}"></i></td> '
        )

    head = "".join(f'<th scope="col" data-system="{it.game.id}">{it.title}</th> ' for it in found)
    body = "".join(
        f'<tr><th scope="row">{label}</th> {"".join(cell(it, at) for it in found)}</tr>'
        for at, label in enumerate(rows)
    )
    return (
        f'{more and _verdicts(found, more)}<p class="wp-question">{about}</p>'
        f'<table class="wp-table wp-versus"><thead><tr><td></td>{head}</tr>'
        f"</thead><tbody>{body}</tbody></table>"
    )


def _goal(goal: str, figures: str, untold: str) -> str:
    return f"<h3>{goal}</h3>{figures}<p><i>Figures can't tell {untold}.</i></p>"


def _goals(columns: Sequence[Column]) -> Iterator[str]:
    """Those that the first post sets itself."""
    post, best, plate = columns[0], {"call": "best"}, {"armor": "heavy"}

    def wins(a: Json, b: Json) -> str:
        return percent(post.odds({"a": a, "b": b})["a_wins"])

    limping, deaths = wins({"wounds": {"legs": 1}}, {}), post.figure("deaths", Bout.SWORDS)
    yield _goal(
        "No hit points",
        "<p>A wound is a place and an effect, though a limb's hits are still counted. "
        f"After one hit to the legs, a swordsman's chance against an unhurt twin is {limping}. "
        f"Of even duels, {deaths.text} end in a killing blow.</p>",
        "whether wounds are quicker to track than a number, or more fun to tell",
    )
    twin, more = "Your chance against an average twin.", "a high stat wins more in {} than in {}"
    yield _goal(
        "Stats that matter in a fight",
        _table(columns, twin, more, _changed(Change.STRONG, Change.QUICK)),
        "how much they should matter. The more they do, the more the first roll of 3d6 decides",
    )
    about = "Your chance against a sword, unarmored. The further from 50%, the more they differ."
    yield _goal(
        "Weapons that differ without damage dice",
        _table(columns, about, "", _changed(Change.DAGGER, Change.SPEAR, Change.GREAT)),
        "whether a weapon feels as it should. Nor does a duel show what a spear does in a rank",
    )
    yield _goal(
        "Choices that are interesting and intuitive",
        f"<p>Against an unarmored twin, the best call each round wins {wins(best, {})}, and never "
        f"calling {wins({}, {})}. Against heavy armor it is {wins(best, plate)} and "
        f"{wins({}, plate)}. The wider the gap, the more the choice matters.</p>",
        "whether players see the right choice, or enjoy making it. Only play can",
    )


def comparison(books: Sequence[Rulebook], fights: int) -> Iterator[Part]:
    columns = [
        *(Column(it.system.title, it.system, it.rules, it.book.yardstick, fights) for it in books),
        *(Column(name, it, it.stock, stick, fights) for name, (it, stick) in YARDSTICKS.items()),
    ]
    table = partial(_table, columns)

    def by_fight(measure: str) -> dict[str, Measuring]:
        return {row: partial(Column.figure, measure=measure, row=row) for row in (*Bout, PARTY)}

    sections = {
        "Deaths": table(
            "How many of those who fall are dead when the fight ends. The rest can still be saved. "
            f"The party has swords and no armor, in {min(fights, PARTY_FIGHTS)} simulated "
            f'fights. <a href="{ROOT}lab/groups/">Try your own</a>.',
            "{} kills more often than {}",
            by_fight("deaths"),
        ),
        "Rounds": table(
            "How long the fight lasts, on average.",
            "{} takes more rounds than {}",
            by_fight("rounds"),
        ),
        "Dice rolled": table(
            f"Dice in a whole fight, on average. Simulated, over {fights} of each duel.",
            "{} rolls more dice than {}",
            by_fight("dice"),
        ),
        "Recovery": table(
            "Days until a survivor is whole, on average, if the dying are tended. A night's rest "
            "counts as one. Simulated too.",
            "{} lays a survivor up for longer than {}",
            by_fight("days"),
        ),
        "What armor buys": table(
            "Your chance against an unarmored twin. Both have swords.",
            "armor wins more in {} than in {}",
            _changed(Change.LIGHT, Change.MEDIUM, Change.HEAVY),
        ),
        "What levels buy": table(
            "Your chance against the level 1 fighter that you once were.",
            "the higher level wins more in {} than in {}",
            {f"Level {level}": partial(_leveled, level) for level in _LEVELS},
        ),
        f"The four goals of {columns[0].title}": "".join(_goals(columns)),
    }
    yield changes_in_force(books)
    for title, html in sections.items():
        yield part(slug(title), html, title)
