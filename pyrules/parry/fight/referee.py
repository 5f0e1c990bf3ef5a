"""Parry Dice, as the engine and the tracker run it. This module is its `Refereeing`."""

from typing import TYPE_CHECKING

from pyrules.parry.duel.scenario import Duel, read_duel
from pyrules.parry.fight.actions import offers, perform
from pyrules.parry.fight.cards import cards, phase
from pyrules.parry.fight.controls import controls, overrule
from pyrules.parry.fight.deadlock import is_deadlocked
from pyrules.parry.fight.hazards import harm, hazard_controls
from pyrules.parry.fight.muster import ASSUMPTIONS, empty, enlist, meet, member, with_tactics
from pyrules.parry.fight.plan import due, is_over, steps, with_targets
from pyrules.parry.fight.sheets import sheet
from pyrules.parry.fight.state import STATUSES, Notes, reserves, scenario
from pyrules.parry.rules import fighter
from pyrules.parry.rules.fighter import fighter_document
from pyrules.parry.rules.ruleset import SYSTEM, Ruleset
from pyrules.parry.rules.stats import STATS

system, stats, statuses, notes, read_ruleset = SYSTEM, STATS, STATUSES, Notes, Ruleset.read
read_newcomer, read_fighter = fighter.read_fighter, fighter.read_stored_fighter

if TYPE_CHECKING:
    from pyrules.fight.referee import Refereeing
    from pyrules.parry.fight import referee
    from pyrules.parry.fight.state import Fight, Member

    _: Refereeing[Fight, Member, Duel, Ruleset, fighter.Fighter, Notes] = referee
