"""Orders, and every value that a referee can overrule in Parry Dice."""

from typing import Any

from pyrules.characters import inventory
from pyrules.duel.outcome import SIDES
from pyrules.errors import InputError
from pyrules.fight.controls import (
    CONDITION,
    GEAR,
    OPENING,
    ORDERS,
    STATS,
    check,
    from_form,
    holding,
    number,
    select,
)
from pyrules.fight.state import AWAY, PENDING_LIMIT, SIDE_NAMES, Pending
from pyrules.parry.duel.form import FIRST_HABIT, FIXED, fighter_controls
from pyrules.parry.duel.scenario import DISTANCE_LIMIT, TOSS
from pyrules.parry.fight.actions import certain_fate
from pyrules.parry.fight.arms import refitted, with_shield, with_weapon
from pyrules.parry.fight.plan import with_targets
from pyrules.parry.fight.state import ASK, ATTACK, HOLD, Fight, Member, at_gap, gap_between, noting
from pyrules.parry.fight.steps import FaceDeath
from pyrules.parry.rules.attack import CONFINED_LIMIT
from pyrules.parry.rules.death import in_peril
from pyrules.parry.rules.defense import CAREFUL, Habit, sunders_of
from pyrules.parry.rules.fighter import HP_LIMIT, fighter_document
from pyrules.parry.rules.stats import parry_dice
from pyrules.rules import form
from pyrules.rules.fates import ALIVE, DEAD
from pyrules.rules.form import Control
from pyrules.rules.keys import controls_for

_ORDERS = {ATTACK: "Attack the target", ASK: "Ask me", HOLD: "Make no attack"}
_DEFENSES = {ASK: "Ask me", CAREFUL: "Careful: stay alive", FIXED: "Fixed habit"}
_STEP = 10
# Throwing is an action here, and the counts and scores have controls of their own.
_MOVED = dict.fromkeys(("throw", "hp", "dice_left", "sunders_left", "int", "wis", "cha"), "")
_MOVED |= dict.fromkeys(("weapon", "two_hands", "backup", "armor", "shield"), GEAR)


def _feet(key: str, label: str, gap: int, group: str) -> Control:
    return {**number(key, label, (0, DISTANCE_LIMIT), gap, group), "step": _STEP}


def _orders(member: Member) -> list[Control]:
    habit = member.fighter.defense
    defense = ASK if member.notes.asks else FIXED if isinstance(habit, Habit) else CAREFUL
    controls = [
        select("order", "Each turn", _ORDERS, member.notes.order, ORDERS),
        select("defense", "When hit", _DEFENSES, defense, ORDERS),
    ]
    if defense == FIXED and isinstance(habit, Habit):
        own = form.filled(controls_for(Habit), habit._asdict())
        controls += form.grouped(ORDERS, *(form.under("habit", each) for each in own))
    return controls


def _condition(fight: Fight, member: Member) -> list[Control]:
    fighter, guard = member.fighter, member.fighter.guard
    controls = [number("hp", "HP left", (-HP_LIMIT, fighter.max_hp), guard.hp, CONDITION)]
    for key, label, left, most in (
        ("dice_left", "Parry dice left", guard.dice, parry_dice(fighter.level, fight.rules)),
        (
            "sunders_left",
            "Sunders left",
            guard.sunders,
            sunders_of(fighter.shield, fight.rules),
        ),
    ):
        controls += [number(key, label, (0, most), left, CONDITION)] if most else []
    if fighter.weapon.range_step:
        shots = form.number("shots", "Shots left", (0, inventory.COUNT_LIMIT), None, blank="plenty")
        controls.append(holding(shots, member.notes.ammunition.get(fighter.weapon.id), CONDITION))
    if member.stands and member.target:
        gap = gap_between(member, fight.members[member.target])
        controls.append(_feet("gap", "Feet from the target", gap, CONDITION))
    return [*controls, check("acted", "Has acted this round", member.notes.acted, CONDITION)]


def _of_fight(fight: Fight) -> list[Control]:
    scene, (ours, theirs) = fight.scene, (fight.standing(side) for side in SIDES)
    controls = []
    if ours:
        asks = any(each.notes.asks for each in ours)
        controls.append(check("asks", "Ask players when hit", asks, OPENING))
    if ours and theirs:
        gap = min(gap_between(one, other) for one in ours for other in theirs)
        controls.append(_feet("distance", "Feet between the sides", gap, OPENING))
    controls.append(
        number("confined", "Confined: penalty to hit", (0, CONFINED_LIMIT), scene.confined, ORDERS)
    )
    if scene.turn != TOSS:
        controls.append(select("turn", "Whose turn", SIDE_NAMES, scene.turn, ORDERS))
    return controls


def controls(fight: Fight, member: Member | None) -> list[Control]:
    if member is None:
        return _of_fight(fight)
    document = fighter_document(member.fighter, fight.rules)
    moved = _MOVED | {"level": STATS, "morale": "" if member.source else STATS}
    moved["attacks"] = GEAR if member.fighter.routine else ""
    own = from_form(fighter_controls(fight.rules), document, moved)
    found = [*_orders(member), *_condition(fight, member), *own]
    return [each for each in found if member.stands or each["group"] != ORDERS]


def _with_defense(member: Member, key: str, value: Any) -> Member:
    defense = member.fighter.defense
    if key == "defense":
        member = noting(member, asks=value == ASK)
        defense = FIRST_HABIT if value == FIXED else CAREFUL
    elif isinstance(defense, Habit):
        defense = defense._replace(**{key.removeprefix("habit."): value})
    return member._replace(fighter=member.fighter._replace(defense=defense))


def _resized(fight: Fight, member: Member, key: str, value: Any) -> Member:
    """With a change to their most HP or dice. What they have lost stays lost."""
    old = member.fighter
    fresh = refitted(member, fight.rules, **{"hp": None, "dice_left": None, key: value}).fighter
    hp = max(-HP_LIMIT, fresh.max_hp - old.max_hp + old.guard.hp)
    dice = max(
        0,
        parry_dice(fresh.level, fight.rules) - parry_dice(old.level, fight.rules) + old.guard.dice,
    )
    return member._replace(fighter=fresh._replace(guard=fresh.guard._replace(hp=hp, dice=dice)))


def _overruled(fight: Fight, member: Member, key: str, value: Any) -> Member:
    rules = fight.rules
    if key == "status":
        if member.source and (fate := certain_fate(fight, member)) and value not in {fate, DEAD}:
            raise InputError(f"These wounds leave {member.name} {fate}. Give back some HP first.")
        return member._replace(status=value, effect="")
    if key in {"order", "acted"}:
        return noting(member, **{key: value})
    if key == "defense" or key.startswith("habit."):
        return _with_defense(member, key, value)
    if key == "shots":
        shots = {**member.notes.ammunition, member.fighter.weapon.id: value}
        return noting(member, ammunition={at: n for at, n in shots.items() if n is not None})
    if key == "gap":
        return at_gap(member, fight.members[with_targets(fight).members[member.id].target], value)
    if key == "weapon" and member.notes.weapons.get(value) == 0:  # Thrown, and picked up again.
        member = noting(member, weapons={**member.notes.weapons, value: 1})
    if key in {"weapon", "shield"}:
        return (with_weapon if key == "weapon" else with_shield)(member, rules, value)
    if key in {"level", "con", "max_hp"}:
        return _resized(fight, member, key, value)
    return refitted(member, rules, **{key: value}, **({"dr": None} if key == "armor" else {}))


def _wounded_by_hand(fight: Fight, before: Member, member: Member) -> Fight:
    """A wound by the referee's hand is faced like any other, and healing brings anyone round."""
    was, hp = before.fighter.guard.hp, member.fighter.guard.hp
    fate, death, pending = certain_fate(fight, member), FaceDeath(member.id), fight.pending
    if (in_peril(hp) and hp < was) or fate not in {None, certain_fate(fight, before)}:
        others = tuple(each for each in pending if each.step != death)[-PENDING_LIMIT + 1 :]
        pending = (*others, Pending(death, alone=True))
    elif not in_peril(hp) and in_peril(was) and member.status != AWAY:
        member = member._replace(status=ALIVE)
    return fight.having(member)._replace(pending=pending)


def _of_scene(fight: Fight, key: str, value: Any) -> Fight:
    if key == "asks":
        return fight.having(*(noting(each, asks=value) for each in fight.side(SIDES[0])))
    if key == "distance":
        members = fight.members.values()
        return fight.having(*(noting(e, place=value * SIDES.index(e.side)) for e in members))
    return fight._replace(scene=fight.scene._replace(**{key: value}))


def overrule(fight: Fight, member: Member | None, key: str, value: Any) -> Fight:
    if member is None:
        return _of_scene(fight, key, value)
    return _wounded_by_hand(fight, member, _overruled(fight, member, key, value))
