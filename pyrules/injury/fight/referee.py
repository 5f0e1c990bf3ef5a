"""No Hit Points, as the engine and the tracker run it. This module is its `Refereeing`."""

from typing import TYPE_CHECKING

from pyrules.injury.duel.scenario import Duel, read_duel
from pyrules.injury.fight.actions import offers, perform
from pyrules.injury.fight.cards import cards, phase
from pyrules.injury.fight.controls import controls, overrule
from pyrules.injury.fight.deadlock import is_deadlocked
from pyrules.injury.fight.hazards import harm, hazard_controls
from pyrules.injury.fight.muster import ASSUMPTIONS, empty, enlist, meet, member, with_tactics
from pyrules.injury.fight.plan import due, is_over, steps, with_targets
from pyrules.injury.fight.sheets import sheet
from pyrules.injury.fight.state import STATUSES, Notes, reserves, scenario
from pyrules.injury.rules import fighter
from pyrules.injury.rules.fighter import fighter_document
from pyrules.injury.rules.ruleset import SYSTEM, Ruleset
from pyrules.injury.rules.stats import STATS

system, stats, statuses, notes, read_ruleset = SYSTEM, STATS, STATUSES, Notes, Ruleset.read
read_newcomer, read_fighter = fighter.read_fighter, fighter.read_stored_fighter

if TYPE_CHECKING:
    from pyrules.fight.referee import Refereeing
    from pyrules.injury.fight import referee
    from pyrules.injury.fight.state import Fight, Member

    _: Refereeing[Fight, Member, Duel, Ruleset, fighter.Fighter, Notes] = referee
