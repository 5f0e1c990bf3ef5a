"""`careful` outside a duel: each attacker is met as if they were the only one."""

from pyrules.parry.duel.scenario import Duel
from pyrules.parry.duel.solver.choices import Choices
from pyrules.parry.duel.solver.defenses import OwnDefense
from pyrules.parry.duel.solver.size import PAGE_BYTES, PAIR_BYTES, habit_for, size_of
from pyrules.parry.duel.solver.turns import Hit, opening
from pyrules.parry.rules.attack import Situation
from pyrules.parry.rules.defense import CAREFUL, Guard, Habit, is_shield, sunders_of
from pyrules.parry.rules.fighter import Fighter, Stance
from pyrules.parry.rules.stats import parry_dice
from pyrules.work import finish

_OVERHEAD_BYTES = PAGE_BYTES / 1000
_kept: dict[Duel, tuple[Choices | Habit, float]] = {}


def _solved(duel: Duel) -> Choices | Habit:
    if found := _kept.get(duel):
        return found[0]
    defense, size = OwnDefense(duel, 1, [opening(duel, 0)]), size_of(duel).careful[1]
    if size <= PAIR_BYTES:
        finish(defense.solve())
    _kept[duel] = defense.choices or habit_for(duel, 1), size if defense.choices else 0
    while sum(bytes_ + _OVERHEAD_BYTES for _, bytes_ in _kept.values()) > PAGE_BYTES * 2 / 3:
        del _kept[next(iter(_kept))]
    return _kept[duel][0]


def careful_hit(
    attacker: Fighter, defender: Fighter, situation: Situation, result: str
) -> tuple[Choices, Hit | None, int] | Habit:
    """The defender's choices, this hit among them, and the number of the defender's guard.

    They are solved for a defender at full strength, so that they serve the whole fight. Where
    they are too many to solve, a habit stands in.
    """
    rules, guard, made = situation.rules, defender.guard, attacker.stance.attacks_made
    full = Guard(
        max(defender.max_hp, guard.hp),
        max(parry_dice(defender.level, rules), guard.dice),
        is_shield(defender.shield),
        max(sunders_of(defender.shield, rules), guard.sunders),
    )
    fighters = (
        attacker._replace(
            name="",
            guard=Guard(1, 0, attacker.shield_held, 0),
            stance=Stance(lost=attacker.stance.lost),
            traits=attacker.traits._replace(powers=()),
        ),
        defender._replace(
            name="",
            guard=full,
            stance=Stance(lost=defender.stance.lost),
            defense=CAREFUL,
            traits=defender.traits._replace(powers=()),
        ),
    )
    choices = _solved(Duel(rules, fighters, "a", situation.gap, situation.confined))
    if isinstance(choices, Habit):
        return choices
    guards = choices.turns.guards[1]
    number, spent = guards.number(guard), guards.dice_spent(guard) if made else 0
    return choices, choices.turns.next_hit((0, number), 1, result, made, spent), number
