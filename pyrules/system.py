"""What a game supplies: little to be a `Game`, and more to be a `System`, which has pages.

The browser pays for every import, so a system loads each part `Later`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from importlib import import_module
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Protocol, TypeVar

from pyrules.rules.ruleset import Ruleset
from pyrules.rules.rulings import Note
from pyrules.work import T

if TYPE_CHECKING:
    from pyrules.chance.rolls import SeededDice
    from pyrules.characters.character import Character, CharacterRules
    from pyrules.characters.creatures.conversion import Conversion
    from pyrules.characters.sheet import Sheet
    from pyrules.duel.advice import Counsel, Explanation
    from pyrules.duel.lab import Axis, Load, Question
    from pyrules.duel.outcome import ToldFight
    from pyrules.fight.referee import AnyDuel, Procedures, Referee
    from pyrules.reading.fields import Fields
    from pyrules.rules.book import Book
    from pyrules.rules.fates import DuelOdds, ShotOdds
    from pyrules.rules.form import Control
    from pyrules.work import Json, Work

RulesT = TypeVar("RulesT", bound=Ruleset)
DuelT = TypeVar("DuelT", bound="AnyDuel")
RulesT_contra = TypeVar("RulesT_contra", bound=Ruleset, contravariant=True)
DuelT_contra = TypeVar("DuelT_contra", contravariant=True)


class Color(NamedTuple):
    """A system's ink on light paper and on dark, and the `fill` under white text in the dark."""

    light: str
    dark: str
    fill: str


class Forms(Protocol[RulesT_contra, DuelT_contra]):
    """The duel calculator's controls."""

    OPENING_SCENARIO: Json

    def scenario_controls(self) -> list[Control]: ...

    def fighter_controls(self, rules: RulesT_contra, /) -> list[Control]: ...

    def figures(self, duel: DuelT_contra, side: int, /) -> dict[str, int]:
        """What each control that is left blank comes to, for that fighter."""


class Lab(Protocol[RulesT_contra, DuelT_contra]):
    """What the lab varies, and the set-ups that its pages open with."""

    EVERYMAN: Json
    FOE: Json
    PARTY: tuple[Json, ...]
    USUALLY_VARIED: tuple[str, ...]
    TRIALS: dict[str, tuple[str, Json]]

    def questions(self, rules: RulesT_contra, /) -> Iterable[Question]: ...

    def gear_axes(self, rules: RulesT_contra, /) -> tuple[Axis, ...]: ...

    def grid_axes(self, rules: RulesT_contra, /) -> tuple[Axis, ...]: ...

    def load(self, duel: DuelT_contra, /) -> Load | None: ...


class Later(Generic[T]):
    """A part of a game, such as `lambda: parry.duel.form`, imported when it is first asked for."""

    def __init__(self, find: Callable[[], T]) -> None:
        self._find = find

    def __get__(self, _game: object, _kind: object = None) -> T:
        while True:
            try:
                return self._find()
            except AttributeError as missing:
                import_module(f"{vars(missing.obj)['__name__']}.{missing.name}")


class Game(Protocol[RulesT, DuelT]):
    """Give it `stock` and a `referee`, and the rest follows by playing the engine."""

    stock: RulesT

    @property
    def referee(self) -> Procedures[Any, Any, DuelT]: ...

    @property
    def id(self) -> str:
        return self.stock.system

    @property
    def title(self) -> str:
        return self.stock.title

    def read_ruleset(self, fields: Fields, /) -> RulesT:
        return self.stock.read(fields)

    def read_duel(self, fields: Fields, /) -> DuelT:
        return self.referee.read_duel(fields)

    def check_limits(self, _duel: DuelT, /) -> None:
        """Quickly raises `InputError` for a duel that is too large to solve or roll."""
        return

    def attacking(self, _fight: Any, /) -> str:
        """A hint that speeds up `enumerated_odds`, which says what it promises."""
        return ""

    def duel_odds(self, duel: DuelT, /, *, lengths: bool | None = None) -> Work[DuelOdds]:
        from pyrules.fight.enumerating import enumerated_odds
        from pyrules.fight.estimating import simulated_odds

        self.check_limits(duel)
        odds = yield from enumerated_odds(
            self.referee, duel, lengths=lengths, attacking=self.attacking
        )
        return odds or (yield from simulated_odds(self.referee, duel))

    def shot_odds(self, _duel: DuelT, /) -> ShotOdds | None:
        """For a scenario that is one shot, these stand in place of `duel_odds`."""
        return None

    def explain(self, duel: DuelT, /) -> Explanation:
        from pyrules.duel.advice import explanation

        assumed = [Note(text, "") for text in self.referee.ASSUMPTIONS]
        return explanation(duel.names, ([], []), assumed, ())

    def roll_duel(self, duel: DuelT, dice: SeededDice, /) -> Work[ToldFight]:
        from pyrules.fight.unattended import roll_duel

        self.check_limits(duel)
        return roll_duel(self.referee, duel, dice)


class System(Game[RulesT, DuelT], Protocol):
    """A game with pages of its own: a book, calculators, sheets and the tracker."""

    color: Color

    def duel_document(self, duel: DuelT, /) -> Json: ...

    def fits_a_page(self, _duel: DuelT, /, *, charted: bool = False) -> bool:  # noqa: ARG002
        """Whether its exact odds fit in a phone's memory, by a quick estimate."""
        return True

    def fits_a_list(self, _duel: DuelT, /) -> bool:
        """Whether it is quick enough to solve among dozens of others."""
        return True

    def simplified(self, duel: DuelT, /) -> DuelT:
        """With tactics that a page can work out, for a duel that doesn't fit."""
        return duel

    def coach(self, duel: DuelT, side: int, /) -> Work[list[Counsel]]: ...

    def character_rules(self, rules: RulesT, /) -> CharacterRules: ...

    def sheet(self, rules: RulesT, character: Character, /) -> Sheet[Any]: ...

    @property
    def conversion(self) -> type[Conversion[RulesT]]: ...

    @property
    def form(self) -> Forms[RulesT, DuelT]: ...

    @property
    def lab(self) -> Lab[RulesT, DuelT]: ...

    @property
    def book(self) -> Book[RulesT]: ...

    @property
    def referee(self) -> Referee: ...
