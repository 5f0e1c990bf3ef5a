"""Parry Dice at the table."""

from pyrules.core.tracker.fight import Referee
from pyrules.parry.fighter import fighter_document, read_fighter
from pyrules.parry.ruleset import SYSTEM, read_ruleset
from pyrules.parry.stats import STATS
from pyrules.parry.tracker import cards, controls, deeds, plan, state

REFEREE = Referee(
    SYSTEM,
    STATS,
    state.STATUSES,
    read_ruleset,
    read_fighter,
    fighter_document,
    state.read_notes,
    state.notes_document,
    state.read_scene,
    state.enlist,
    plan.with_targets,
    plan.due,
    deeds.offers,
    deeds.perform,
    controls.controls,
    controls.overrule,
    cards.phase,
    cards.cards,
    state.scenario,
    state.aftermath,
)
