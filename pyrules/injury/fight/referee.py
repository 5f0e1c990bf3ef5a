"""No Hit Points, as the engine runs it."""

from collections.abc import Mapping

from pyrules.fight.referee import Refereeing, for_engine
from pyrules.injury.duel.scenario import Duel, read_duel
from pyrules.injury.fight import actions, cards, controls, hazards, muster, plan, sheets, state
from pyrules.injury.fight.deadlock import is_deadlocked
from pyrules.injury.fight.state import Fight, Member, Notes, Scene
from pyrules.injury.rules import fighter
from pyrules.injury.rules.ruleset import SYSTEM, Ruleset
from pyrules.injury.rules.stats import STATS


class InjuryReferee:
    system = SYSTEM
    stats: Mapping[str, str] = STATS
    statuses: Mapping[str, str] = state.STATUSES
    assumptions: tuple[str, ...] = muster.ASSUMPTIONS

    read_duel = staticmethod(read_duel)
    read_newcomer = staticmethod(fighter.read_fighter)
    member = staticmethod(muster.member)
    meet = staticmethod(muster.meet)
    with_tactics = staticmethod(muster.with_tactics)

    with_targets = staticmethod(plan.with_targets)
    steps = staticmethod(plan.steps)
    due = staticmethod(plan.due)
    is_over = staticmethod(plan.is_over)
    is_deadlocked = staticmethod(is_deadlocked)
    offers = staticmethod(actions.offers)
    perform = staticmethod(actions.perform)
    reserves = staticmethod(state.reserves)

    enlist = staticmethod(muster.enlist)
    overrule = staticmethod(controls.overrule)
    controls = staticmethod(controls.controls)
    phase = staticmethod(cards.phase)
    cards = staticmethod(cards.cards)
    scenario = staticmethod(state.scenario)
    sheet = staticmethod(sheets.sheet)
    hazard_controls = staticmethod(hazards.hazard_controls)

    read_ruleset = staticmethod(Ruleset.read)
    read_fighter = staticmethod(fighter.read_fighter)
    fighter_document = staticmethod(fighter.fighter_document)
    read_notes = staticmethod(state.read_notes)
    notes_document = staticmethod(state.notes_document)
    read_scene = staticmethod(state.read_scene)


_OWN: Refereeing[Fight, Member, Ruleset, fighter.Fighter, Notes, Scene, Duel] = InjuryReferee()
REFEREE = for_engine(_OWN)
