"""What the log says of an attack. Nothing here decides anything."""

from pyrules.chance.procedure import Event
from pyrules.chance.rolls import Rolled
from pyrules.parry.rules.attack import (
    CRITICAL,
    DISARM,
    FUMBLE,
    HAZARD,
    HIT,
    MISS,
    THROW,
    Attack,
    Modifier,
    hits,
)
from pyrules.parry.rules.death import death_line
from pyrules.parry.rules.defense import Guard
from pyrules.parry.rules.edges import Condition
from pyrules.parry.rules.fighter import Fighter
from pyrules.parry.rules.ruleset import Ruleset
from pyrules.parry.rules.stats import D20, STATS, save_target
from pyrules.reading.words import counted, number, signed, taken_off, term
from pyrules.rules import edges
from pyrules.rules.fates import DEAD, failing

_RESULTS = {
    FUMBLE: ("a fumble, which costs the next action", "fumble", "fumbles against"),
    MISS: ("a miss", "attack", "misses"),
    HIT: ("a hit", "attack", "hits"),
    CRITICAL: ("a critical hit", "critical-hit", "lands a critical hit on"),
}
_VERBS = {THROW: "throws at", DISARM: "hooks at the shield of"}


def _terms(modifiers: tuple[Modifier, ...]) -> str:
    return "".join(f" {each}" for each in modifiers)


def _ac(made: Attack) -> str:
    """`AC 8 (12 − 4 dark)`"""
    worn = made.ac - sum(each.points for each in made.causes.ac)
    working = f" ({worn}{_terms(made.causes.ac)})" if made.causes.ac else ""
    return f"AC {number(made.ac)}{working}"


def needed(made: Attack) -> str:
    """Before the roll: `hits on 11 or more (AC 12, +2 for blessed)`."""
    least = next(natural for natural in range(2, D20 + 1) if hits(made, natural))
    causes = [
        f"{signed(each.points)} {what} {each.cause.removeprefix('for ')}"
        for what, modifiers in (("for", made.causes.hit), ("damage for", made.causes.damage))
        for each in modifiers
    ]
    ac = " ".join([f"AC {number(made.ac)}", *(f"with {each.cause}" for each in made.causes.ac)])
    text = f"hits on {least}{' or more' if least < D20 else ''} ({', '.join([ac, *causes])})"
    return f"{text}, but can't hurt them" if made.harmless else text


def attack(by: Fighter, on: Fighter, made: Attack, rolls: tuple[Rolled, ...], result: str) -> Event:
    natural, *second = (each.result for each in rolls)
    scored = f"{natural}{_terms(made.causes.hit)}"
    if not rolls[0].faces:
        scored = f"{natural} or more{_terms(made.causes.hit)}"
    elif natural in {1, D20}:
        scored = f"a natural {natural}" + (f", then {second[0]}" if second else "")
    outcome, rule, verb = _RESULTS[result]
    text = f"{by.name} ({made.weapon.name}) {_VERBS.get(made.manner, 'attacks')} {on.name}: "
    text += f"{scored} against {_ac(made)}, {outcome}."
    return Event(text, rule, rolls, f"{by.name} {verb} {on.name}")


def harmless(defender: Fighter) -> Event:
    text = f"It does nothing: {edges.only_hurt_by(defender.name, defender.traits)}."
    return Event(text, "hurt-only-by", (), "no effect", follows=True)


def afflicted(name: str, condition: Condition) -> Event:
    text = f"{name}, for the rest of the fight: {condition}."
    return Event(text, "conditions", (), condition.name, follows=True)


def save(name: str, stat: str, score: int, rolled: Rolled, *, saved: bool) -> Event:
    text = f"{name} {'passes' if saved else 'fails'} a {STATS[stat]} save: {rolled.result}, "
    text += f"needing more than {save_target(score)}."
    return Event(text, "saves", (rolled,), f"save {'made' if saved else 'failed'}", follows=True)


def parry(name: str, rolled: Rolled, left: Guard) -> Event:
    text = f"{name} parries {rolled.result} with {counted(rolled.roll.dice, 'die', 'dice')}"
    return Event(f"{text}, and has {left.dice} left.", "parry-dice", (rolled,), follows=True)


def sunder(defender: Fighter, after: Guard) -> Event:
    left = f"{counted(after.sunders, 'sunder')} left" if after.shield_held else "destroyed"
    text = f"{defender.name} sunders the {defender.shield.name} ({left}) and takes no damage."
    brief = "the shield takes it" if after.shield_held else "the shield takes it and breaks"
    return Event(text, "sundering", (), brief, follows=True)


def damage(on: Fighter, made: Attack, rolls: tuple[Rolled, ...], parried: int, dealt: int) -> Event:
    """`Damage 5 − 2 DR = 3: Ash is down to 1 HP.`"""
    rolled, flat = sum(each.result for each in rolls), made.damage.flat
    what, rule = "Damage", "damage"
    own = flat - sum(each.points for each in made.causes.damage)
    working = f"{rolled} {term(own)}" if rolls and own else str(rolled + own)
    working += _terms(made.causes.damage)
    if made.manner == HAZARD:
        what, rule = f"{made.weapon.name}, damage", "hazards"
        working = f"{max(0, rolled + flat)}{' halved' if made.halved else ''}"
    working += taken_off({"DR": made.dr})
    if made.least > max(0, rolled + flat - made.dr):
        working += f" (at least {made.least})"
    working += taken_off({"parried": parried})
    working = working if working == str(dealt) else f"{working} = {dealt}"
    state = f"is down to {number(on.guard.hp - dealt)} HP" if dealt else "is unhurt"
    brief = f"{dealt} damage" if dealt else "parried" if parried else "no damage"
    text = f"{what} {working}: {on.name} {state}."
    return Event(text, rule, rolls, brief, follows=True)


def overcome(name: str, effect: str) -> Event:
    out = f"is out of the fight: {effect}" if effect else "is out of the fight"
    text = f"{name} {'dies' if failing(effect) == DEAD else out}."
    return Event(text, "saves", (), effect or "out", follows=True)


def fate(fighter: Fighter, met: str | None, rules: Ruleset, *, rolled: bool) -> Event:
    name = fighter.name
    if not rolled:
        line = number(death_line(fighter.constitution, rules))
        text = f"{name} has reached the death line of {line} and dies, with no save."
        return Event(text, "death", (), DEAD, follows=True)
    if met == DEAD:
        return Event(f"{name} dies.", "death", (), DEAD, follows=True)
    text = f"{name} {'lives, but is unconscious' if met else 'fights on'}."
    return Event(text, "after-save", (), met or "still up", follows=True)
