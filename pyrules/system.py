"""What a game supplies. Each has one object that satisfies `System`.

The browser pays for every import, so a system loads each part when it is first asked for.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeVar

from pyrules.rules.ruleset import Ruleset

if TYPE_CHECKING:
    from pyrules.chance.rolls import SeededDice
    from pyrules.characters.character import Character, CharacterRules
    from pyrules.characters.creatures.conversion import Conversion
    from pyrules.characters.sheet import Sheet
    from pyrules.duel.advice import Counsel, Explanation
    from pyrules.duel.lab import Axis, Load
    from pyrules.duel.outcome import ToldFight
    from pyrules.fight.referee import Referee
    from pyrules.reading.fields import Fields
    from pyrules.rules.book import Book
    from pyrules.rules.fates import DuelOdds, ShotOdds
    from pyrules.rules.form import Control
    from pyrules.work import Json, Work

RulesT = TypeVar("RulesT", bound=Ruleset)
DuelT = TypeVar("DuelT")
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
    TELLING: dict[str, Json]
    DEADLINESS: str

    def deadliness(self, duel: DuelT_contra, /) -> Work[tuple[DuelOdds, float | None]]:
        """A duel's odds, and the chance that goes under the heading `DEADLINESS`."""

    def gear_axes(self, rules: RulesT_contra, /) -> tuple[Axis, ...]: ...

    def grid_axes(self, rules: RulesT_contra, /) -> tuple[Axis, ...]: ...

    def load(self, duel: DuelT_contra, /) -> Load | None: ...


class System(Protocol[RulesT, DuelT]):
    id: str
    title: str
    color: Color
    stock: RulesT

    def read_ruleset(self, fields: Fields) -> RulesT: ...

    def read_duel(self, fields: Fields) -> DuelT:
        """The caller reads `system` and calls `fields.done`."""

    def duel_document(self, duel: DuelT) -> Json: ...

    def check_limits(self, duel: DuelT) -> None:
        """Quickly raises `InputError` for a duel that is too large to solve or roll."""

    def fits_a_page(self, duel: DuelT, /, *, charted: bool = False) -> bool:
        """Whether its exact odds fit in a phone's memory, by a quick estimate."""

    def simplified(self, duel: DuelT, /) -> DuelT:
        """With tactics that a page can work out, for a duel that doesn't fit."""

    def duel_odds(self, duel: DuelT, *, lengths: bool | None = None) -> Work[DuelOdds]: ...

    def shot_odds(self, duel: DuelT, /) -> ShotOdds | None:
        """For a scenario that is one shot, these stand in place of `duel_odds`."""

    def explain(self, duel: DuelT) -> Explanation: ...

    def coach(self, duel: DuelT, side: int) -> Work[list[Counsel]]: ...

    def roll_duel(self, duel: DuelT, dice: SeededDice) -> Work[ToldFight]: ...

    def character_rules(self, rules: RulesT) -> CharacterRules: ...

    def sheet(self, rules: RulesT, character: Character) -> Sheet[Any]: ...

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
