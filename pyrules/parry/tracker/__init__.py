"""Parry Dice at the table."""

from pyrules.core.tracker.assembling import assemble
from pyrules.parry import fighter, ruleset, stats
from pyrules.parry.tracker import cards, controls, deeds, plan, state

REFEREE = assemble((fighter, ruleset, stats), (cards, controls, deeds, plan, state))
