"""A turn, an attack and a hit, played out die by die."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from pyrules.chance.procedure import Event, Procedure
from pyrules.chance.rolls import Roll, Rolled
from pyrules.parry.fight import log
from pyrules.parry.rules.attack import (
    CRITICAL,
    DISARM,
    HIT,
    THROW,
    Attack,
    after_armor,
    after_parry,
    attack_result,
    damage_dice,
    needs_second_roll,
    save_called_for,
)
from pyrules.parry.rules.death import fate_at, in_peril, may_save
from pyrules.parry.rules.defense import Guard, Parry, sundered
from pyrules.parry.rules.fighter import Fighter, with_guard, with_stance
from pyrules.parry.rules.ruleset import Ruleset
from pyrules.parry.rules.stats import D20, STATS, saves
from pyrules.parry.rules.turn import RECOVER, RELOAD, Turn, stance_after
from pyrules.replacing import replacer
from pyrules.rules.fates import DEAD, failing

_LANDS = HIT, CRITICAL
_with_hp, _with_dice = replacer(Guard, "hp"), replacer(Guard, "dice")
# A simulation asks for the same few rolls over and over.
_roll = lru_cache(maxsize=1024)(Roll)


class Landed(NamedTuple):
    """A hit, as its target sees it before choosing a defense."""

    defender: Fighter
    attack: Attack
    result: str


class ChooseDice(NamedTuple):
    """Asks how many parry dice to roll. The answer is a number."""


class ChooseSunder(NamedTuple):
    """Asks whether to sunder, now that `dice` have totaled `parried`. The answer is a bool."""

    dice: int
    parried: int


Tactic = Callable[[Landed], Parry | None]
"""A defender's standing answer to a hit. None leaves both choices to whoever drives the play."""


class TurnTaken(NamedTuple):
    """`fate` is `DEAD`, `UNCONSCIOUS` or `OVERCOME` if the defender fell."""

    attacker: Fighter
    defender: Fighter
    fate: str | None = None


def take_turn(
    attacker: Fighter, defender: Fighter, turn: Turn, tactic: Tactic, rules: Ruleset
) -> Procedure[TurnTaken]:
    """The turn's standard action. Moving is the caller's to tell."""
    attack, result, fate = turn.attack, None, None
    if attack:
        result = yield from roll_attack(attacker, defender, attack, rules)
        if result in _LANDS and attack.manner == DISARM:
            defender = yield from hold_shield(defender)
        elif result in _LANDS:
            hit = Landed(defender, attack, result)
            defender, fate = yield from take_hit(attacker, hit, tactic, rules)
    elif turn.action == RECOVER:
        yield Event(f"{attacker.name} loses this action to the fumble.", "fumble")
    elif turn.action == RELOAD:
        yield Event(f"{attacker.name} reloads.", "reloading")
    stance = stance_after(attacker.stance, turn, result)
    if stance == attacker.stance:
        return TurnTaken(attacker, defender, fate)
    if attack and stance.lost != attacker.stance.lost and not fate:
        how, rule = ("is gone", "throwing") if attack.manner == THROW else ("breaks", "improvised")
        yield Event(f"{attacker.name}'s {attack.weapon.name} {how}.", rule)
    return TurnTaken(with_stance(attacker, stance), defender, fate)


def roll_attack(
    attacker: Fighter, defender: Fighter, attack: Attack, rules: Ruleset
) -> Procedure[str]:
    rolls: list[Rolled] = [(yield _roll(1, D20, "total", attacker.name, "attack"))]
    natural, second = rolls[0].result, None
    if needs_second_roll(natural, rules):
        why = "to confirm a critical" if natural == D20 else "to avoid a fumble"
        rolls.append((yield Roll(1, D20, who=attacker.name, why=why)))
        second = rolls[1].result
    result = attack_result(attack, natural, second, rules)
    yield lambda: log.attack(attacker, defender, attack, rolls, result)
    return result


def roll_save(name: str, stat: str, score: int) -> Procedure[bool]:
    rolled: Rolled = yield Roll(1, D20, who=name, why=f"{STATS[stat]} save")
    saved = saves(rolled.result, score)
    yield lambda: log.save(name, stat, score, rolled, saved=saved)
    return saved


def hold_shield(defender: Fighter) -> Procedure[Fighter]:
    if (yield from roll_save(defender.name, "str", defender.strength)):
        return defender
    yield Event(f"{defender.name} drops the {defender.shield.name}.", "disarming")
    return defender._replace(guard=defender.guard._replace(shield_held=False))


def take_hit(
    attacker: Fighter, hit: Landed, tactic: Tactic, rules: Ruleset
) -> Procedure[tuple[Fighter, str | None]]:
    """Gives the defender and their fate."""
    damage_after = partial(_roll_damage, attacker, hit)
    defender, fate = yield from take_damage(hit.defender, tactic(hit), damage_after, rules)
    if not fate and (
        stat := save_called_for(hit.attack, hit.defender.guard.hp - defender.guard.hp)
    ):
        fate = yield from _resist(defender, stat, hit.attack.weapon.effect)
    return defender, fate


def take_damage(
    defender: Fighter,
    plan: Parry | None,
    damage_after: Callable[[int], Procedure[int]],
    rules: Ruleset,
) -> Procedure[tuple[Fighter, str | None]]:
    """Parry dice, then the shield, then the damage after what was parried, then death.

    With no `plan`, both choices are asked for.
    """
    guard = defender.guard
    dice: int = plan.dice if plan else (yield ChooseDice()) if guard.dice else 0
    parried = 0
    if dice:
        rolled = yield _roll(dice, rules.numbers["parry-die"], "total", defender.name, "parry")
        parried, guard = rolled.result, _with_dice(guard, guard.dice - dice)
        yield lambda: log.parry(defender.name, rolled, guard)
    if guard.can_sunder and (
        parried < plan.sunder_below if plan else (yield ChooseSunder(dice, parried))
    ):
        guard = sundered(guard)
        yield lambda: log.sunder(defender, guard)
        return with_guard(defender, guard), None
    damage = yield from damage_after(parried)
    if damage:
        guard = _with_hp(guard, guard.hp - damage)
    if guard is not defender.guard:
        defender = with_guard(defender, guard)
    fate = (yield from face_death(defender, rules)) if damage and in_peril(guard.hp) else None
    return defender, fate


def _roll_damage(attacker: Fighter, hit: Landed, parried: int) -> Procedure[int]:
    attack, rolled = hit.attack, None
    if dice := damage_dice(attack, hit.result):
        rolled = yield _roll(dice, attack.damage.sides, "total", attacker.name, "damage")
    damage = after_parry(after_armor(attack, rolled.result if rolled else 0), parried)
    yield lambda: log.damage(hit.defender, attack, rolled, parried, damage)
    return damage


def _resist(fighter: Fighter, stat: str, effect: str) -> Procedure[str | None]:
    if (yield from roll_save(fighter.name, stat, fighter.score(stat))):
        return None
    fate = failing(effect)
    told = "dies" if fate == DEAD else f"is out of the fight{f': {effect}' * bool(effect)}"
    yield Event(f"{fighter.name} {told}.", "saves")
    return fate


def face_death(fighter: Fighter, rules: Ruleset) -> Procedure[str | None]:
    """The fate of a fighter who has just been wounded."""
    hp, constitution = fighter.guard.hp, fighter.constitution
    if not in_peril(hp):
        return None
    rolls = may_save(hp, constitution, rules)
    saved = rolls and (yield from roll_save(fighter.name, "con", constitution))
    fate = fate_at(hp, constitution, rules, saved=saved)
    yield lambda: log.fate(fighter, fate, rules, rolled=rolls)
    return fate
