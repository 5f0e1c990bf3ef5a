"""All that a referee can overrule: what every fight has, and what its system adds."""

from pyrules.fight import formation
from pyrules.fight.controls import (
    CONDITION,
    GEAR,
    OPENING,
    ORDERS,
    STATS,
    at_a_tap,
    check,
    holding,
    number,
    select,
)
from pyrules.fight.referee import Referee
from pyrules.fight.state import COUNT_LIMIT, SIDE_NAMES, AnyFight, AnyMember, other_side
from pyrules.reading import words
from pyrules.rules import form
from pyrules.rules.form import Control
from pyrules.rules.stats import HIGHEST_STAT, LOWEST_STAT

NOBODY = "none"
FORMATION = "Formation"
GROUPS = (ORDERS, CONDITION, GEAR, STATS, form.BY_NUMBERS)


def _of_member(fight: AnyFight, referee: Referee, member: AnyMember) -> list[Control]:
    foes = {foe.id: foe.name for foe in fight.standing(other_side(member.side))}
    aimless = {} if member.target in foes else {NOBODY: "Nobody"}
    target = select("target", "Target", aimless | foes, next(iter(aimless), member.target), ORDERS)
    scores = LOWEST_STAT, HIGHEST_STAT
    return [
        *([at_a_tap(target)] if foes and member.stands else []),
        *(each for each in referee.controls(fight, member) if each["key"] != "conditions"),
        *formation.controls(fight, member),
        check("dice", "Rolls real dice", member.real_dice, ORDERS),
        select("status", "Status", referee.statuses, member.status, CONDITION),
        holding(form.text("name", "Name"), member.name, STATS),
        select("side", "Side", SIDE_NAMES, member.side, STATS),
        *(number(key, referee.stats[key], scores, at, STATS) for key, at in member.stats.items()),
    ]


def controls_of(fight: AnyFight, referee: Referee, member: AnyMember | None) -> list[Control]:
    fight = referee.with_targets(fight)
    if member:
        controls = _of_member(fight, referee, fight.members[member.id])
        return sorted(controls, key=lambda control: GROUPS.index(control["group"]))
    dice = [
        check(f"dice.{side}", f"{name} roll real dice", side in fight.real_dice, group)
        for (side, name), group in zip(SIDE_NAMES.items(), (OPENING, ORDERS), strict=True)
    ]
    clock = number("round", "Round", (1, COUNT_LIMIT - 1), fight.round, ORDERS)
    surprised, sides = fight.encounter.surprised or NOBODY, {NOBODY: "Nobody", **SIDE_NAMES}
    surprise = select("surprised", "Surprised", sides, surprised, OPENING)
    morale = check("morale", "Foes check morale", fight.encounter.morale, OPENING)
    too_late = fight.round > 1 and not fight.encounter.surprised
    own = [*referee.controls(fight, None), *([] if too_late else [surprise])]
    return [*dice, morale, *own, clock, *form.grouped(FORMATION, *formation.controls(fight, None))]


def in_words(control: Control, value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if value is None:
        return control.get("blank", "blank")
    if isinstance(value, list):
        return form.reading(control, {control["key"]: value}) or "none"
    labels = {option["value"]: option["label"] for option in control.get("options", [])}
    return str(labels.get(value, words.number(value) if isinstance(value, int) else value))
