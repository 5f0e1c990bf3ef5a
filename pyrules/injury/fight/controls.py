"""Orders, and every value that a referee can overrule in No Hit Points."""

from typing import Any

from pyrules.characters.character import WEEKS_LIMIT
from pyrules.errors import InputError
from pyrules.fight.controls import (
    CONDITION,
    GEAR,
    OPENING,
    ORDERS,
    STATS,
    at_a_tap,
    check,
    from_form,
    holding,
    number,
    select,
)
from pyrules.fight.state import AWAY, Pair, other_side
from pyrules.injury.characters.character import CLOCK_LIMIT
from pyrules.injury.duel.form import fighter_controls
from pyrules.injury.duel.scenario import APPROACH_LIMIT, ENGAGED
from pyrules.injury.fight import state
from pyrules.injury.fight.orders import ordered
from pyrules.injury.fight.plan import is_dying
from pyrules.injury.fight.state import Fight, Member, noting, pair_of, with_wounds
from pyrules.injury.fight.steps import Melee
from pyrules.injury.rules.fighter import BEST, fighter_document, read_fighter, wounds_document
from pyrules.injury.rules.stats import HIGHEST_SKILL, LOWEST_SKILL
from pyrules.injury.rules.wounds import (
    CALL_LABELS,
    NO_CALL,
    PLACES,
    fate,
    hits_allowed,
    lasting,
)
from pyrules.reading.fields import Fields
from pyrules.rules import form
from pyrules.rules.fates import ALIVE, DEAD, DISABLED
from pyrules.rules.form import Control

_ASK = "ask"
_CALLS = CALL_LABELS | {BEST: "Best against the target", _ASK: "Ask me"}
# Keys that no longer hold once another is set.
_REPLACES = {
    "weapon": ("reach", "speed", "piercing", "attack_name"),
    "armor": ("reduction",),
    "aim": ("moving",),
    "moving": ("aim",),
}


def _orders(fight: Fight, member: Member) -> list[Control]:
    notes = member.notes
    dying = filter(is_dying, fight.side(member.side))
    orders = {
        state.FIGHT: "Fight",
        state.SHOOT: "Shoot when free",
        state.MOVE: "Keep moving",
        state.WAIT: "Wait",
        state.DISENGAGE: "Disengage (supplement)",
        **{f"{state.STABILIZE} {each.id}": f"Stabilize {each.name}" for each in dying},
    }
    order = f"{notes.order} {notes.patient}".strip()
    orders.setdefault(order, "Give first aid")
    if not member.fighter.shoots and order != state.SHOOT:
        del orders[state.SHOOT]
    return [
        at_a_tap(select("order", "Order", orders, order, ORDERS)),
        select("call", "Called shot", _CALLS, _ASK if notes.asks else member.fighter.call, ORDERS),
    ]


def _condition(fight: Fight, member: Member) -> list[Control]:
    notes, wounds = member.notes, member.fighter.wounds
    controls = [
        number(at, f"Hits to the {at}", (0, most), wounds.hits(at), CONDITION)
        for at, most in hits_allowed(wounds, fight.rules).items()
    ]
    unrolled = {"clock": ("Rounds to live", CLOCK_LIMIT, notes.clock)}
    counts = unrolled if member.status == DISABLED else {}
    for place in [] if member.status == DEAD else lasting(wounds, fight.rules):
        counts[f"weeks.{place}"] = f"Weeks to heal {place}", WEEKS_LIMIT, notes.weeks.get(place, 0)
    controls += [
        holding(form.number(key, label, (1, most), None, blank="to roll"), n or None, CONDITION)
        for key, (label, most, n) in counts.items()
    ]
    if not member.stands:
        return controls
    controls.append(check("moved", "Moved last round", notes.moved, CONDITION))
    if member.fighter.shoots and member.target:
        controls.append(check("aimed", "Has aimed at the target", notes.aimed, CONDITION))
    for foe in fight.standing(other_side(member.side)):
        engaged = pair_of(member, foe) in fight.scene.engaged
        if engaged or foe.id == member.target or foe.target == member.id:
            label = f"Past the {fight.rules.opening} with {foe.name}"
            past = state.phase_between(fight, member, foe) == ENGAGED
            controls.append(check(f"engaged.{foe.id}", label, past, CONDITION))
    return controls


def controls(fight: Fight, member: Member | None) -> list[Control]:
    if member is None:
        approach = fight.scene.approach
        return [number("approach", "Rounds before melee", (0, APPROACH_LIMIT), approach, OPENING)]
    fighter, document = member.fighter, fighter_document(member.fighter, fight.rules)
    unused = ["wounds", "wil"]
    unused += [] if fighter.shoots else ["aim", "moving"]
    unused += ["piercing"] if fight.rules.weapons[fighter.weapon.id].piercing else []
    moved = dict.fromkeys(unused, "") | dict.fromkeys(("weapon", "missile", "armor"), GEAR)
    moved |= dict.fromkeys(("bulk", "attacks", "morale"), "" if member.source else STATS)
    skill = form.number("skill", "Weapon Skill", (LOWEST_SKILL, HIGHEST_SKILL), None, blank="stats")
    found = [
        *_orders(fight, member),
        *_condition(fight, member),
        holding(skill, document.get("skill"), form.BY_NUMBERS),
        *from_form(fighter_controls(fight.rules), document, moved),
    ]
    return [each for each in found if member.stands or each["group"] != ORDERS]


def _refitted(fight: Fight, member: Member, key: str, value: object) -> Member:
    document = fighter_document(member.fighter, fight.rules) | dict(member.stats)
    document = form.with_value(document, key, value)
    dropped = [
        *_REPLACES.get(key, ()),
        *(["str", "dex", "skill_bonus"] if document.get("skill") else []),
    ]
    kept = {name: held for name, held in document.items() if name not in dropped}
    return member._replace(fighter=read_fighter(Fields(kept), fight.rules))


def _with_hits(fight: Fight, member: Member, place: str, hits: int) -> Member:
    wounds = {**wounds_document(member.fighter.wounds), place: hits}
    hurt = _refitted(fight, member, "wounds", wounds).fighter.wounds
    return noting(with_wounds(member, hurt, fight.rules), before=None)


def _with_status(fight: Fight, member: Member, status: str) -> Member:
    worst = fate(member.fighter.wounds, fight.rules)
    if status != DEAD and (worst == DEAD or (worst and status in {ALIVE, AWAY})):
        raise InputError(f"These wounds leave {member.name} {worst}. Take off a hit first.")
    return noting(member._replace(status=status), before=None, clock=0)


def _with_engagement(fight: Fight, pair: Pair, *, engaged: bool) -> Fight:
    pairs = (*(each for each in fight.scene.engaged if each != pair), *([pair] if engaged else []))
    done = tuple(step for step in fight.done if engaged or step != Melee(*pair))
    reaching = tuple(each for each in fight.scene.reaching if each != pair)
    return fight._replace(scene=fight.scene._replace(engaged=pairs, reaching=reaching), done=done)


def _overruled(fight: Fight, member: Member, key: str, value: Any) -> Member:
    kind, _, place = key.partition(".")
    if key == "call":
        called = member.fighter._replace(call=NO_CALL if value == _ASK else value)
        return noting(member._replace(fighter=called), asks=value == _ASK)
    if key == "status":
        return _with_status(fight, member, value)
    if key in PLACES:
        return _with_hits(fight, member, key, value)
    if kind == "weeks":
        weeks = {**member.notes.weeks, place: value}
        return noting(member, weeks={at: count for at, count in weeks.items() if count})
    notes = {"clock": value or 0, "moved": value, "aimed": member.target if value else ""}
    if key in notes:
        return noting(member, **{key: notes[key]})
    return _refitted(fight, member, key, value)


def overrule(fight: Fight, member: Member | None, key: str, value: Any) -> Fight:
    if member is None:
        return fight._replace(scene=fight.scene._replace(approach=value))
    if key == "order":
        return ordered(fight, member, *value.split())
    if key.startswith("engaged."):
        foe = fight.members[key.removeprefix("engaged.")]
        return _with_engagement(fight, pair_of(member, foe), engaged=value)
    return fight.having(_overruled(fight, member, key, value))
