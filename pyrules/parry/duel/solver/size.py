"""How much memory a duel would take to solve, and what a page plays if that is too much.

The weights are native bytes, fitted to the peaks of duels of each shape and rounded up.
"""

from typing import NamedTuple

from pyrules.parry.duel.scenario import Duel
from pyrules.parry.duel.solver.guards import Guards
from pyrules.parry.duel.solver.limits import check_limits, is_race, positions
from pyrules.parry.duel.solver.turns import Turns, openings
from pyrules.parry.rules.defense import BEST, Habit

# That is about half as much in a browser, where a pinned duel may be solved beside this one.
PAGE_BYTES = 300_000_000
# A brawl has many pairs, and they share a page's memory.
PAIR_BYTES = PAGE_BYTES / 10
_FEW_GUARDS = 100
# About two seconds of `unfolding_work`, with the weights that were fitted for it.
_QUICK_UNFOLDING, _SHORT_LOOP, _PLAYING = 1_500_000, 6, 10


class Size(NamedTuple):
    """Of each side's `careful` defense, of the exact odds in all, and of those with their chart."""

    careful: list[float]
    odds: float
    charted: float


def size_of(duel: Duel) -> Size:
    turns, race = Turns(duel, openings(duel)), is_race(duel)
    best = any(each.defense == BEST for each in duel.fighters)
    pairs, whole = len(turns.guards[0]) * len(turns.guards[1]), max(turns.actions)
    odds = 0.0 if race else positions(turns) * (100.0 if best else 10.0)
    careful, chart = [], 0.0
    for side, guards in enumerate(turns.guards):
        hits = [hit for it in turns.actions[whole] for hit in it.hits if hit.target == side]
        count, heights, full = len(guards), len(guards.hps), guards.each[-1]
        # A hit leads to about so many lower guards.
        spans = {hit.blow: min(hit.blow.most_damage, heights / 2) + 2 for hit in hits}
        moves = sum(spans[hit.blow] for hit in hits)
        answers = sum(
            heights * (min(full.dice, blow.most_damage) + 1) * span * 110
            * (1 + min(blow.most_damage / 5, 15) if full.can_sunder else 1)
            + blow.most_damage * heights**2 * 10
            for blow, span in spans.items()
        )  # fmt: skip
        # Dice that return make a new loop of each way to spread them over a routine.
        looping = len(hits) * min(len(hits), 64) * 13 if guards.dice_return else 0
        careful.append(answers + count * (150 * len(hits) + looping))
        weighs = not isinstance(duel.fighters[side].defense, Habit)
        odds += (careful[side] if weighs else 0) + (answers if best else 0)
        if race:
            odds += count * 80 * moves + (10 * count**2 * len(hits) if guards.dice_return else 0)
        else:
            odds += pairs * looping
            chart += pairs * moves * 50
    return Size(careful, odds, odds + chart)


def unfolding_work(duel: Duel) -> float:
    """Roughly, the moves that `unfolded_odds` must add up, and the rolls that it must play."""
    positions, moves, plays = 1.0, 0.0, 0.0
    for each, foe in (duel.fighters, duel.fighters[::-1]):
        healed = each._replace(guard=each.guard._replace(hp=each.max_hp))
        guards = Guards(healed if each.traits.regenerates else each, duel.rules)
        powers, attacks = [it for it in foe.traits.powers if it.left], foe.routine or [foe.weapon]
        conditions = {it.effect for it in (*powers, *attacks) if it.effect_edge}
        # Within a routine, dice that return are spent like any others.
        spent = guards.each[-1].dice + 1 if guards.dice_return and attacks[1:] else 1
        states = len(guards) * spent * 2 ** len(conditions)
        # Regeneration ties a fighter's HP into one loop, which is slower to solve.
        looped = max(1, len(guards.hps) / _SHORT_LOOP) ** 2 if each.traits.regenerates else 1
        positions *= states * looped * (1 + sum(it.left for it in powers) / 4)
        moves += len(attacks) * (len(guards.hps) + _SHORT_LOOP)
        dice = {it.damage for it in attacks} | {it.dice for it in powers if it.dice}
        totals = min(guards.each[-1].dice, 3) * duel.rules.numbers["parry-die"] + 1
        plays += states * totals * sum(it.dice * it.sides + 1 for it in dice)
    closing = 1 + (duel.distance or 0) / duel.rules.numbers["move"] / 2
    return (positions * moves + plays * _PLAYING) * closing


def is_quick_to_unfold(duel: Duel) -> bool:
    return unfolding_work(duel) <= _QUICK_UNFOLDING


def fits_a_page(duel: Duel, *, charted: bool = False) -> bool:
    """Most duels are plainly small, and a grid has hundreds."""
    if duel.unfolds:
        return is_quick_to_unfold(duel)
    if not (charted or duel.distance) and all(
        not each.routine and len(Guards(each, duel.rules)) <= _FEW_GUARDS for each in duel.fighters
    ):
        return True
    check_limits(duel)
    size = size_of(duel)
    return (size.charted if charted else size.odds) <= PAGE_BYTES


def habit_for(duel: Duel, side: int) -> Habit:
    """As many dice as stop the foe's average hit."""
    foe = duel.fighters[1 - side]
    attacks = foe.routine or [foe.weapon]
    damage = sum(each.damage.mean for each in attacks) / len(attacks)
    return Habit(max(1, round(2 * damage / (duel.rules.numbers["parry-die"] + 1))), "last")


def simplified(duel: Duel) -> Duel:
    """With `careful` for `best`, and a habit wherever even `careful` is too large."""
    most = PAIR_BYTES if duel.unfolds else PAGE_BYTES / 2
    for side, size in enumerate(size_of(duel.careful).careful):
        fighter = duel.fighters[side]
        if size > most and not isinstance(fighter.defense, Habit):
            duel = duel.with_fighter(side, fighter._replace(defense=habit_for(duel, side)))
    return duel.careful
