"""The one object through which the rest of the package knows this game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pyrules.injury.duel import scenario
from pyrules.injury.duel.scenario import Duel
from pyrules.injury.rules.ruleset import STOCK, TITLE, Ruleset
from pyrules.injury.rules.ruleset import SYSTEM as ID
from pyrules.system import Color, Forms, Lab, System

if TYPE_CHECKING:
    from pyrules.chance.rolls import SeededDice
    from pyrules.characters.character import Character
    from pyrules.characters.creatures.conversion import Conversion
    from pyrules.duel.advice import Counsel, Explanation
    from pyrules.duel.outcome import ToldFight
    from pyrules.fight.referee import Referee
    from pyrules.injury.characters.character import InjuryCharacters
    from pyrules.injury.characters.sheet import InjurySheet
    from pyrules.rules.book import Book
    from pyrules.rules.fates import DuelOdds, ShotOdds
    from pyrules.work import Work


class NoHitPoints:
    id = ID
    title = TITLE
    color = Color("#8a1f1c", "#ee9484", "#a8352e")
    stock = STOCK

    read_ruleset = staticmethod(Ruleset.read)
    read_duel = staticmethod(scenario.read_duel)
    duel_document = staticmethod(scenario.duel_document)

    def check_limits(self, duel: Duel) -> None:
        """Any duel that can be read is small enough."""

    def fits_a_page(self, _duel: Duel, *, charted: bool = False) -> bool:  # noqa: ARG002
        return True

    def simplified(self, duel: Duel) -> Duel:
        return duel

    def duel_odds(self, duel: Duel, *, lengths: bool | None = None) -> Work[DuelOdds]:
        from pyrules.injury.duel.odds import duel_odds

        return duel_odds(duel, lengths=lengths)

    def shot_odds(self, duel: Duel) -> ShotOdds | None:
        from pyrules.injury.duel.odds import shot_odds

        return shot_odds(duel, duel.shot) if duel.shot else None

    def explain(self, duel: Duel) -> Explanation:
        from pyrules.injury.duel.explain import explain

        return explain(duel)

    def coach(self, duel: Duel, side: int) -> Work[list[Counsel]]:
        from pyrules.injury.duel.coach import coach

        return coach(duel, side)

    def roll_duel(self, duel: Duel, dice: SeededDice) -> Work[ToldFight]:
        from pyrules.fight.unattended import roll_duel
        from pyrules.injury.fight.one_shot import roll_shot

        return roll_shot(duel, dice) if duel.shot else roll_duel(self.referee, duel, dice)

    def character_rules(self, rules: Ruleset) -> InjuryCharacters:
        from pyrules.injury.characters.character import InjuryCharacters

        return InjuryCharacters(rules)

    def sheet(self, rules: Ruleset, character: Character) -> InjurySheet:
        from pyrules.injury.characters.sheet import InjurySheet

        return InjurySheet(self.character_rules(rules), character)

    @property
    def conversion(self) -> type[Conversion[Ruleset]]:
        from pyrules.injury.characters.creatures import InjuryCreature

        return InjuryCreature

    @property
    def form(self) -> Forms[Ruleset, Duel]:
        from pyrules.injury.duel import form

        return form

    @property
    def lab(self) -> Lab[Ruleset, Duel]:
        from pyrules.injury.duel import lab

        return lab

    @property
    def book(self) -> Book[Ruleset]:
        from pyrules.injury.book import BOOK

        return BOOK

    @property
    def referee(self) -> Referee:
        from pyrules.injury.fight.referee import REFEREE

        return REFEREE


SYSTEM: System[Ruleset, Duel] = NoHitPoints()
