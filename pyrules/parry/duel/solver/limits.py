"""Which solver a duel needs, and whether it is too large for that one."""

from pyrules.duel.outcome import SIDES
from pyrules.errors import InputError
from pyrules.parry.duel.scenario import Duel
from pyrules.parry.duel.solver.turns import Turns, openings
from pyrules.parry.rules.defense import BEST
from pyrules.parry.rules.fighter import Stance
from pyrules.parry.rules.gear import BASH
from pyrules.parry.rules.stats import parry_dice
from pyrules.parry.rules.turn import plan_turn

BEST_DICE_LIMIT = 12
# Pairs of guards × moments. Two level 10 fighters at their toughest, with shields, come to half.
BEST_POSITIONS_LIMIT = 4_000_000
# Enough for two fighters of the highest level and Constitution, with shields.
GUARD_PAIRS_LIMIT = 2_500_000


def leans_on_shield(duel: Duel, side: int) -> bool:
    """Whether this side fights any differently once its shield is gone."""
    fighter, foe = duel.fighters[side]._replace(stance=Stance()), duel.fighters[1 - side]
    without = fighter._replace(guard=fighter.guard._replace(shield_held=False))
    turns = {plan_turn(each, foe, duel.situation(None)) for each in (fighter, without)}
    return fighter.weapon.id == BASH or len(turns) > 1


def is_race(duel: Duel) -> bool:
    """Whether neither side's blows depend on the other's.

    A broken weapon changes reach, which matters only to closing and to a cornered foe.
    """
    reach_matters = duel.distance is not None or any(each.traits.cornered for each in duel.fighters)
    return not any(
        fighter.defense == BEST
        or leans_on_shield(duel, side)
        or (reach_matters and any(weapon.breaks for weapon in fighter.arms))
        or (reach_matters and fighter.traits.throw and fighter.stance.fumbled)
        for side, fighter in enumerate(duel.fighters)
    )


def positions(turns: Turns) -> int:
    a, b = turns.guards
    on_a, on_b = turns.exposed(0), turns.exposed(1)
    return sum(
        (len(a) if moment in on_a else 1) * (len(b) if moment in on_b else 1)
        for moment in range(len(turns.moments))
    )


def checked_turns(duel: Duel) -> Turns:
    """Raises `InputError`, with nothing solved yet, for a duel that is past a limit."""
    turns = Turns(duel, openings(duel))
    pairs = len(turns.guards[0]) * len(turns.guards[1])
    if pairs > GUARD_PAIRS_LIMIT and not is_race(duel):
        raise InputError(
            f"This duel has {pairs:,} combinations of HP, parry dice and sunders. Where "
            "one side's blows depend on the other's, as with a shield bash, the limit is "
            f"{GUARD_PAIRS_LIMIT:,}. Lower the HP or the levels."
        )
    for side, fighter in zip(SIDES, duel.fighters, strict=True):
        if fighter.defense == BEST and (problem := past_best_limit(turns)):
            raise InputError(problem, f"{side}.defense")
    return turns


def check_limits(duel: Duel) -> None:
    if not duel.unfolds and not is_race(duel):
        checked_turns(duel)


def past_best_limit(turns: Turns) -> str | None:
    """Why `best` can't be solved for this duel, if it can't."""
    level = max(fighter.level for fighter in turns.duel.fighters)
    a_level = parry_dice(1, turns.duel.rules)
    if level * a_level > BEST_DICE_LIMIT:
        return (
            f'"best" is solved up to level {BEST_DICE_LIMIT // a_level}, and this duel has a '
            f'fighter of level {level}. "careful" plays nearly as well at any level.'
        )
    if (count := positions(turns)) > BEST_POSITIONS_LIMIT:
        return (
            f'"best" is solved for up to {BEST_POSITIONS_LIMIT:,} positions, and this duel has '
            f'{count:,}. Lower the levels, HP or distance, or use "careful".'
        )
    return None
