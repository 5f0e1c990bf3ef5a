"""The one object through which the rest of the package knows this game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pyrules.parry.duel import scenario
from pyrules.parry.duel.scenario import Duel
from pyrules.parry.rules.ruleset import STOCK, TITLE, Ruleset
from pyrules.parry.rules.ruleset import SYSTEM as ID
from pyrules.system import Color, Forms, Lab, System

if TYPE_CHECKING:
    from pyrules.chance.rolls import SeededDice
    from pyrules.characters.character import Character
    from pyrules.characters.creatures.conversion import Conversion
    from pyrules.duel.advice import Counsel, Explanation
    from pyrules.duel.outcome import ToldFight
    from pyrules.fight.referee import Referee
    from pyrules.parry.characters.character import ParryCharacters
    from pyrules.parry.characters.sheet import ParrySheet
    from pyrules.rules.book import Book
    from pyrules.rules.fates import DuelOdds
    from pyrules.work import Work


class ParryDice:
    id = ID
    title = TITLE
    color = Color("#1d5573", "#8cc3e0", "#2a6a8d")
    stock = STOCK

    read_ruleset = staticmethod(Ruleset.read)
    read_duel = staticmethod(scenario.read_duel)
    duel_document = staticmethod(scenario.duel_document)

    def check_limits(self, duel: Duel) -> None:
        from pyrules.parry.duel.solver.limits import check_limits

        check_limits(duel)

    def fits_a_page(self, duel: Duel, *, charted: bool = False) -> bool:
        from pyrules.parry.duel.solver.size import fits_a_page

        return fits_a_page(duel, charted=charted)

    def simplified(self, duel: Duel) -> Duel:
        from pyrules.parry.duel.solver.size import simplified

        return simplified(duel)

    def duel_odds(self, duel: Duel, *, lengths: bool | None = None) -> Work[DuelOdds]:
        from pyrules.parry.duel.odds import duel_odds

        return duel_odds(duel, lengths=lengths)

    def explain(self, duel: Duel) -> Explanation:
        from pyrules.parry.duel.explain import explain

        return explain(duel)

    def shot_odds(self, _duel: Duel) -> None:
        """Every scenario here is a whole fight."""

    def coach(self, duel: Duel, side: int) -> Work[list[Counsel]]:
        from pyrules.parry.duel.coach import coach

        return coach(duel, side)

    def roll_duel(self, duel: Duel, dice: SeededDice) -> Work[ToldFight]:
        from pyrules.fight.unattended import roll_duel

        return roll_duel(self.referee, duel, dice)

    def character_rules(self, rules: Ruleset) -> ParryCharacters:
        from pyrules.parry.characters.character import ParryCharacters

        return ParryCharacters(rules)

    def sheet(self, rules: Ruleset, character: Character) -> ParrySheet:
        from pyrules.parry.characters.sheet import ParrySheet

        return ParrySheet(self.character_rules(rules), character)

    @property
    def conversion(self) -> type[Conversion[Ruleset]]:
        from pyrules.parry.characters.creatures import ParryCreature

        return ParryCreature

    @property
    def form(self) -> Forms[Ruleset, Duel]:
        from pyrules.parry.duel import form

        return form

    @property
    def lab(self) -> Lab[Ruleset, Duel]:
        from pyrules.parry.duel import lab

        return lab

    @property
    def book(self) -> Book[Ruleset]:
        from pyrules.parry.book import BOOK

        return BOOK

    @property
    def referee(self) -> Referee:
        from pyrules.parry.fight.referee import REFEREE

        return REFEREE


SYSTEM: System[Ruleset, Duel] = ParryDice()
