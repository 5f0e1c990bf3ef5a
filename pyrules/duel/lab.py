"""What the lab can vary about a fighter. Each system's `lab` module lists its own."""

from collections.abc import Iterable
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
