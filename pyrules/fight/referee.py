"""What a game supplies to run a fight: `Procedures` for the engine, and more for the tracker.

A module or an object may satisfy either.
"""

from typing import Any, Protocol, Self, TypeVar

from pyrules.chance.procedure import Procedure
from pyrules.characters.character import Character
from pyrules.fight.state import (
    Card,
    Combatant,
    FighterT,
    FightOf,
    FightT,
    Member,
    Offer,
    Reserve,
)
from pyrules.fight.steps import Step
from pyrules.reading.fields import Fields
from pyrules.rules.form import Control
from pyrules.rules.ruleset import Ruleset
from pyrules.work import Json, Work


class AnyDuel(Protocol):
    """All that the engine knows of a system's duel."""

    @property
    def rules(self) -> Ruleset: ...

    @property
    def fighters(self) -> tuple[Combatant, Combatant]: ...

    @property
    def names(self) -> tuple[str, str]: ...

    def with_fighter(self, side: int, fighter: Any, /) -> Self: ...


DuelT = TypeVar("DuelT", bound=AnyDuel)
MemberT = TypeVar("MemberT", bound=Member[Any, Any])
RulesT = TypeVar("RulesT")
NotesT = TypeVar("NotesT")


class Procedures(Protocol[FightT, MemberT, DuelT]):
    """All that it takes to roll, simulate and solve a game. A subclass may leave the last few."""

    # What a simulation takes for granted, in words.
    ASSUMPTIONS: tuple[str, ...]

    def read_duel(self, fields: Fields, /) -> DuelT:
        """The caller reads `system` and calls `fields.done`."""

    def empty(self, rules: Any, /) -> FightT: ...

    def member(self, fight: FightT, fighter: Any, key: str, side: str, /) -> MemberT:
        """A newcomer with the usual orders, standing with their side."""

    def meet(self, fight: FightT, duel: DuelT, /) -> FightT:
        """With the sides meeting as those of `duel` do."""

    def with_targets(self, fight: FightT, /) -> FightT:
        """With everyone's target chosen, where the referee hasn't chosen it."""

    def steps(self, fight: FightT, /) -> list[Step]:
        """What is left of this round or turn, in order. It holds until someone's status changes."""

    def perform(self, fight: FightT, step: Step, /) -> Procedure[FightT]: ...

    def is_over(self, fight: FightT, /) -> bool:
        """Whether it is decided, and the last blow is struck."""
        return fight.is_decided

    def is_deadlocked(self, _fight: FightT, /) -> bool:
        """Whether nobody can ever fall or flee. Asked as a round starts, with targets chosen."""
        return False

    def with_tactics(self, fight: FightT, _duel: DuelT, /) -> Work[FightT]:
        """Set to make the choices that the exact odds of the duel assume."""
        yield from ()
        return fight

    def reserves(self, _fight: FightT, _member: MemberT, /) -> list[Reserve]:
        return []


class Refereeing(
    Procedures[FightT, MemberT, DuelT],
    Protocol[FightT, MemberT, DuelT, RulesT, FighterT, NotesT],
):
    """What a game adds to be run at a table."""

    system: str
    stats: dict[str, str]
    statuses: dict[str, str]
    # A declared record, as the scene is: a stored fight reads and writes both by their fields.
    notes: type[NotesT]

    def read_newcomer(self, fields: Fields, rules: RulesT, /) -> FighterT:
        """As a scenario means them. `read_fighter` is for one whom a fight has stored."""

    def due(self, fight: FightT, /) -> list[Offer]:
        """The `steps`, in words."""

    def offers(self, fight: FightT, member: MemberT | None, /) -> list[Offer]:
        """What the referee may call for: of one member, or with None, of the whole fight."""

    def enlist(self, fight: FightT, character: Character, key: str, side: str, /) -> MemberT: ...

    def controls(self, fight: FightT, member: MemberT | None, /) -> list[Control]:
        """The values that can be overruled, of a member or of the fight."""

    def overrule(self, fight: FightT, member: MemberT | None, key: str, to: Any, /) -> FightT: ...

    def phase(self, fight: FightT, /) -> str: ...

    def cards(self, fight: FightT, /) -> dict[str, Card]: ...

    def scenario(self, fight: FightT, one: MemberT, other: MemberT, /) -> Json:
        """The duel of these two, as they stand."""

    def sheet(self, fight: FightT, member: MemberT, character: Character, /) -> Character:
        """The character with all that the member now holds, lacks and suffers."""

    def hazard_controls(self) -> list[Control]: ...

    def harm(self, before: MemberT, after: MemberT, /) -> str:
        """What they suffered in between, in a word or two, or "" for nothing."""

    # In documents.

    def read_ruleset(self, fields: Fields, /) -> RulesT: ...

    def read_fighter(self, fields: Fields, rules: RulesT, /) -> FighterT: ...

    def fighter_document(self, fighter: FighterT, rules: RulesT, /) -> Json: ...


# Of whichever game a scenario names. Its rules, fighters, notes and scene are its own business.
AnyProcedures = Procedures[FightOf[Any], Member[Any, Any], Any]
Referee = Refereeing[FightOf[Any], Member[Any, Any], Any, Any, Any, Any]
