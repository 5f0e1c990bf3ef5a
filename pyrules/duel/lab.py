"""What the lab can vary about a fighter. Each system's `lab` module lists its own."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import Any, NamedTuple

from pyrules.reading.words import capital, gist
from pyrules.rules.gear import Item, Rack
from pyrules.work import Json


class Variant(NamedTuple):
    """`patch` is the part of a fighter's document that it sets."""

    label: str
    patch: Json


class Axis(NamedTuple):
    """`tied` lists the other settings that belong to the thing varied, and so go with it."""

    key: str
    label: str
    choices: tuple[Variant, ...]
    tied: tuple[str, ...] = ()
    hint: str = ""

    @property
    def replaces(self) -> tuple[str, ...]:
        return self.key, *self.tied


class Measure(StrEnum):
    WINS = "chance to win"
    ROUNDS = "rounds"
    DEATHS = "end in a death"
    GAIN = "points of chance"
    NEVER_BEST = "never the best"


class Question(NamedTuple):
    """Of a duel between `you` and the `foe`: the everyman as changed by `a`, and by `b`.

    With `rows` and `columns` it is of their grid. `levers` are the numbers and rulings that bear
    on it most, and the `aside` follows its answer.
    """

    id: str
    text: str
    you: str = ""
    a: Mapping[str, Any] = {}
    foe: str = ""
    b: Mapping[str, Any] = {}
    setting: Mapping[str, Any] = {}
    measure: Measure = Measure.WINS
    rows: str = ""
    columns: str = ""
    levers: str = ""
    aside: str = ""


LENGTH = Question("length", "How long does a duel of equals last?", measure=Measure.ROUNDS)
DEATHS = Question("deaths", "How often does the loser die?", measure=Measure.DEATHS)


def worth_it(key: str, text: str, rows: str, a: Json, levers: str) -> Question:
    """The first of the `rows` is to go without."""
    return Question(key, text, a=a, measure=Measure.GAIN, rows=rows, columns="armor", levers=levers)


def never_best(key: str, rows: str, columns: str, aside: str, a: Json) -> Question:
    text, measure = f"Is any {rows} never the best choice?", Measure.NEVER_BEST
    return Question(key, text, a=a, measure=measure, rows=rows, columns=columns, aside=aside)


class Load(NamedTuple):
    slots: int
    capacity: int


def gear_choice(key: str, item: Item) -> Variant:
    return Variant(capital(item.name), {key: item.id})


def gear_axis(key: str, rack: Rack[Any], *tied: str) -> Axis:
    return Axis(key, capital(key), tuple(gear_choice(key, item) for item in rack), tied)


def number_axis(key: str, label: str, numbers: Iterable[int], *tied: str) -> Axis:
    return Axis(key, label, tuple(Variant(str(each), {key: each}) for each in numbers), tied)


def outfitted(fighter: Json, picks: Iterable[tuple[Axis, Variant]]) -> Json:
    for axis, choice in picks:
        replaced = {gist(key) for key in axis.replaces}
        fighter = {key: value for key, value in fighter.items() if gist(key) not in replaced}
        fighter |= choice.patch
    return fighter
