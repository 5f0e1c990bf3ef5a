"""Whose turn it is, and what each fighter may do with theirs."""

from functools import lru_cache

from pyrules.fight import morale
from pyrules.fight.state import SIDE_NAMES, Offer, other_side, spread_targets
from pyrules.fight.steps import END, MoraleCheck, Step
from pyrules.parry.duel.scenario import TOSS
from pyrules.parry.fight.arms import is_out_of_shots, refitted, with_spare
from pyrules.parry.fight.state import ASK, ATTACK, HOLD, Fight, Member, situation
from pyrules.parry.fight.steps import Initiative, Leave, TakeTurn
from pyrules.parry.rules.attack import DISARM, THROW, Situation
from pyrules.parry.rules.defense import is_destroyed, is_shield
from pyrules.parry.rules.fighter import Fighter
from pyrules.parry.rules.gear import BASH
from pyrules.parry.rules.turn import RECOVER, RELOAD, WAIT, Turn, plan_turn
from pyrules.rules.fates import ALIVE

PICK_UP = "pick-up"
# A simulation makes the same few steps over and over.
_turn = lru_cache(maxsize=1024)(TakeTurn)
_VERBS = {THROW: "throws at", DISARM: "tries to disarm"}


def with_targets(fight: Fight) -> Fight:
    sides = {key: each.side for key, each in fight.members.items() if each.status == ALIVE}
    choices = {
        key: [foe for foe in sides if sides[foe] != side]
        for key, side in sides.items()
        if sides.get(fight.members[key].target, side) == side
    }
    return spread_targets(fight, choices)


def turn_of(fight: Fight, member: Member, attacker: Fighter, foe: Member) -> tuple[Situation, Turn]:
    """How things stand before any move, and what comes of it. `attacker` is `member`, armed.

    In a simulation, the key holds all of `Armed` that can change.
    """
    target, memo = foe.fighter, {} if fight.memo is None else fight.memo
    held, met = attacker.guard.shield_held, target.guard.shield_held
    gap = member.notes.place - foe.notes.place
    arms = attacker.arms[0].id, target.arms[0].id
    key = member.id, foe.id, gap, attacker.stance, target.stance, held, met, arms
    found: tuple[Situation, Turn] | None = memo.get(key)
    if found is None:
        start = situation(fight, member, foe)
        found = memo[key] = start, plan_turn(attacker, target, start)
    return found


def armed_for(fight: Fight, member: Member, action: str) -> Fighter:
    """The fighter as they go about this action."""
    if action in {THROW, DISARM}:
        member = refitted(member, fight.rules, throw=action == THROW, disarm=action == DISARM)
    elif action == BASH:
        plain = dict.fromkeys(("reach", "damage", "throw", "disarm", "attacks"))
        member = refitted(member, fight.rules, weapon=BASH, **plain)
    return member.fighter


def can_pick_up(fight: Fight, fighter: Fighter) -> bool:
    whole = not is_destroyed(fighter.shield, fighter.guard.sunders, fight.rules)
    return is_shield(fighter.shield) and whole and not fighter.shield_held


def actions(fight: Fight, member: Member) -> dict[str, str]:
    """The label of each use that a fighter could make of their standard action."""
    fighter, foe = member.fighter, fight.members[member.target]
    weapon, guard = fighter.weapon, fighter.guard
    if fighter.stance.fumbled:
        return {ATTACK: "Recover from the fumble"}
    usable = not is_out_of_shots(member)
    reloading = usable and weapon.reloads and not fighter.stance.loaded
    options = (
        (ATTACK, "Reload" if reloading else f"Attack {foe.name}", True),
        (THROW, f"Throw the {weapon.name}", usable and weapon.throw_step),
        (DISARM, f"Disarm {foe.name}", usable and weapon.disarms and foe.fighter.guard.shield_held),
        (BASH, "Shield bash", guard.shield_held and fighter.shield.bashes and weapon.id != BASH),
        (PICK_UP, "Pick up the shield", can_pick_up(fight, fighter)),
        (HOLD, "Do something else", True),
    )
    return {action: label for action, label, possible in options if possible}


def action_due(fight: Fight, member: Member) -> str:
    """An action that was ordered ahead comes first, unless it can't be done by now."""
    planned = member.notes.planned
    return planned if planned and planned in actions(fight, member) else member.notes.order


def _turn_offer(fight: Fight, member: Member) -> Offer:
    step, name, foe = TakeTurn(member.id), member.name, fight.members[member.target]
    action = action_due(fight, member)
    if label := {ASK: "'s turn", HOLD: " holds", PICK_UP: " picks up the shield"}.get(action):
        return Offer(step, name + label, "turns")
    armed = with_spare(member, fight.rules) if is_out_of_shots(member) else member
    _, turn = turn_of(fight, member, armed_for(fight, armed, action), foe)
    if not (attack := turn.attack):
        label, rule = {
            RECOVER: (f"{name} recovers", "fumble"),
            RELOAD: (f"{name} reloads", "reloading"),
            WAIT: (f"{name} closes on {foe.name}", "movement"),
        }[turn.action]
        return Offer(step, label, rule)
    weapons = ", ".join(each.name for each in member.fighter.routine) or attack.weapon.name
    note = f"{weapons}, AC {attack.ac}" + (f", at −{attack.penalty}" if attack.penalty > 0 else "")
    return Offer(step, f"{name} {_VERBS.get(attack.manner, 'attacks')} {foe.name}", "attack", note)


def acting(fight: Fight) -> str:
    """The side whose turn it is, or `TOSS`. Surprise gives a whole turn before the usual first."""
    surprised = fight.encounter.surprised
    return other_side(surprised) if surprised else fight.scene.turn


def yet_to_act(fight: Fight) -> list[Member]:
    return [each for each in fight.standing(acting(fight)) if not each.notes.acted]


def leaving(fight: Fight) -> list[Member]:
    return [each for each in yet_to_act(fight) if each.id in fight.encounter.fleeing]


def is_wounded(fighter: Fighter) -> bool:
    return fighter.guard.hp < fighter.max_hp


def is_over(fight: Fight) -> bool:
    return fight.is_decided


def steps(fight: Fight) -> list[Step]:
    side = acting(fight)
    if fight.is_decided:
        return []
    if side == TOSS:
        return [Initiative()]
    if fight.encounter.morale and (checks := morale.checks_due(fight, side, is_wounded)):
        return checks
    if fight.encounter.fleeing and leaving(fight):
        return [Leave()]
    return [*[_turn(each.id) for each in yet_to_act(fight)], END]


def _in_words(fight: Fight, step: Step) -> Offer:
    if isinstance(step, TakeTurn):
        return _turn_offer(fight, fight.members[step.who])
    if isinstance(step, MoraleCheck):
        return morale.check_offer(fight, step)
    if isinstance(step, Leave):
        return Offer(step, f"Flight of {morale.named(leaving(fight))}", "fleeing")
    if isinstance(step, Initiative):
        return Offer(step, "Initiative", "initiative")
    turn = f"End the {SIDE_NAMES[acting(fight)].lower()}'"
    if fight.encounter.surprised:
        return Offer(step, f"{turn} surprise turn", "surprise-turn")
    return Offer(step, f"{turn} turn")


def due(fight: Fight) -> list[Offer]:
    return [_in_words(fight, step) for step in steps(fight)]
