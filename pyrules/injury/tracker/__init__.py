"""No Hit Points at the table."""

from pyrules.core.tracker.assembling import assemble
from pyrules.injury import fighter, ruleset, stats
from pyrules.injury.tracker import cards, controls, deeds, plan, state

REFEREE = assemble((fighter, ruleset, stats), (cards, controls, deeds, plan, state))
