"""The values that a referee can overrule. Each is a control of `rules.form`, with its `value`."""

from collections.abc import Mapping

from pyrules.rules import form
from pyrules.rules.form import Control
from pyrules.work import Json

ORDERS = "Orders"
CONDITION = "Condition"
GEAR = "Gear"
STATS = "Stats"
# The values of the whole fight that are offered before its first roll.
OPENING = "Opening"
# Where a fighter's menu has each group of the duel calculator's form.
_MENU = {
    form.TACTICS: ORDERS,
    form.TRAITS: STATS,
    form.IN_PROGRESS: CONDITION,
    form.BY_NUMBERS: form.BY_NUMBERS,
}


def holding(control: Control, value: object, group: str) -> Control:
    return {**control, "value": value, "group": group}


def select(key: str, label: str, labels: Mapping[str, str], value: str, group: str) -> Control:
    return holding(form.select(key, label, form.labelled(labels), value), value, group)


def at_a_tap(control: Control) -> Control:
    """A list that changes so often that each of its options gets a button."""
    return {**control, "buttons": True}


def number(key: str, label: str, span: tuple[int, int], value: int, group: str) -> Control:
    return holding(form.number(key, label, span, value), value, group)


def check(key: str, label: str, value: object, group: str) -> Control:
    return holding(form.check(key, label), bool(value), group)


def from_form(controls: list[Control], fighter: Json, moved: Mapping[str, str]) -> list[Control]:
    """The duel calculator's controls that apply to this fighter's document.

    `moved` gives the group of any key that doesn't follow `_MENU`, or "" to leave it out.
    """
    return [
        {**each, "group": group}
        for each in form.filled(controls, fighter)
        if (group := moved.get(each["key"].partition(".")[0], _MENU.get(each["group"])))
    ]
