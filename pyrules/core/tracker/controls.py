"""The values that a referee can overrule. Each is a control of `core.form`, with its `value`."""

from collections.abc import Iterable, Mapping
from typing import Any

from pyrules.core import form
from pyrules.core.reading import Fields
from pyrules.core.stats import HIGHEST_STAT, LOWEST_STAT
from pyrules.core.tracker.fight import SIDE_NAMES, AnyFight, AnyMember, Referee, other_side
from pyrules.core.work import Json

ORDERS = "Orders"
CONDITION = "Condition"
GEAR = "Gear"
STATS = "Stats"
GROUPS = (ORDERS, CONDITION, GEAR, STATS, form.BY_NUMBERS)
_DICE = {"real": "Real dice", "rolled": "Rolled for them"}


def holding(control: Json, value: object, group: str) -> Json:
    return {**control, "value": value, "group": group}


def select(key: str, label: str, labels: Mapping[str, str], value: str, group: str) -> Json:
    return holding(form.select(key, label, form.labelled(labels), value), value, group)


def number(key: str, label: str, span: tuple[int, int], value: int, group: str) -> Json:
    return holding(form.number(key, label, span, value), value, group)


def borrowed(controls: list[Json], fighter: Json, group: str, keys: Iterable[str]) -> list[Json]:
    """Those of the duel calculator's controls that apply to this fighter's document."""
    by_key = {control["key"]: control for control in controls}

    def value(key: str) -> object:
        return fighter.get(key, by_key[key]["default"])

    def applies(control: Json) -> bool:
        when = control.get("when")
        return not when or any(value(key) in values for key, values in when.items())

    return [holding(by_key[key], value(key), group) for key in keys if applies(by_key[key])]


def _dice(key: str, label: str, *, real: bool) -> Json:
    return select(key, label, _DICE, "real" if real else "rolled", ORDERS)


def _of_member(fight: AnyFight, referee: Referee, member: AnyMember) -> list[Json]:
    foes = {foe.id: foe.name for foe in fight.standing(other_side(member.side))}
    aimless = {} if member.target in foes else {"none": "Nobody"}
    target = select("target", "Target", aimless | foes, next(iter(aimless), member.target), ORDERS)
    scores = LOWEST_STAT, HIGHEST_STAT
    return [
        *[target] * bool(foes and member.stands),
        *referee.controls(fight, member),
        _dice("dice", "Dice", real=member.real_dice),
        select("status", "Status", referee.statuses, member.status, CONDITION),
        holding(form.text("name", "Name"), member.name, STATS),
        select("side", "Side", SIDE_NAMES, member.side, STATS),
        *(number(key, referee.stats[key], scores, at, STATS) for key, at in member.stats.items()),
    ]


def controls_of(fight: AnyFight, referee: Referee, member: AnyMember | None) -> list[Json]:
    fight = referee.with_targets(fight)
    if member:
        controls = _of_member(fight, referee, fight.members[member.id])
        return sorted(controls, key=lambda control: GROUPS.index(control["group"]))
    dice = [
        _dice(f"dice.{side}", f"{name}' dice", real=side in fight.real_dice)
        for side, name in SIDE_NAMES.items()
    ]
    return [*dice, *referee.controls(fight, None)]


def read_value(control: Json, change: Fields) -> Any:
    """None for a blank that leaves the value to the rules."""
    if control["type"] == "check":
        return change.flag("value")
    if "blank" in control and not change.has("value"):
        return None
    if control["type"] == "number":
        return change.whole("value", control["low"], control["high"])
    if control["type"] == "text":
        return change.text("value")
    labels = {option["label"]: option["value"] for option in control["options"]}
    return change.choice("value", [each["value"] for each in control["options"]], names=labels)


def in_words(control: Json, value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if value is None:
        return "blank"
    labels = {option["value"]: option["label"] for option in control.get("options", [])}
    return str(labels.get(value, str(value).replace("-", "−") if isinstance(value, int) else value))
