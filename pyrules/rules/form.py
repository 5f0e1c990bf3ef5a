"""Controls as data, so that a page can ask for a value without knowing a rule.

A control is shown to its `roles` (all, if it has none), and only `when` another control holds one
of some values. A dotted key reaches into a group, as `wounds.legs` does.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Literal, NotRequired, TypedDict, Unpack, cast

from pyrules.reading.fields import (
    NAME_LIMIT,
    is_blank,
    read_choice,
    read_flag,
    read_text,
    read_whole,
)
from pyrules.work import Json

MAIN = ""
TACTICS = "Tactics"
IN_PROGRESS = "Mid-fight"
BY_NUMBERS = "Numbers"
CREATURE = "Creature"
TRAITS = "Traits"
GROUPS = MAIN, TACTICS, TRAITS, IN_PROGRESS, BY_NUMBERS, CREATURE


class OptionCount(TypedDict):
    """A number that goes with one option, and is kept under the control's own key."""

    label: str
    low: int
    high: int
    start: int


class OptionExtras(TypedDict):
    """With a `patch`, choosing it sets those keys in place of the control's own. A kind of fight
    has the `roles` of its two fighters, and `supplies` each what they need for it."""

    group: NotRequired[str]
    patch: NotRequired[Json]
    count: NotRequired[OptionCount]
    roles: NotRequired[list[str]]
    supplies: NotRequired[list[Json]]


class ControlOption(OptionExtras):
    value: object
    label: str


class ControlExtras(TypedDict):
    """`blank` says what an empty field comes to, and `start` where its steppers go from there."""

    roles: NotRequired[list[str]]
    when: NotRequired[Mapping[str, Sequence[object]]]
    blank: NotRequired[str]
    hint: NotRequired[str]
    # A box is ticked for good while the first of these controls in view holds one of its values.
    ticked_by: NotRequired[Mapping[str, Sequence[object]]]
    # Other controls, which are put away while this one holds anything.
    replaces: NotRequired[Sequence[str]]
    step: NotRequired[int]
    start: NotRequired[int]
    limit: NotRequired[int]
    wide: NotRequired[bool]
    # A distance, which may be typed as 30′.
    feet: NotRequired[bool]


class Control(ControlExtras):
    """In a form it edits a document. With a `value` it stands alone, as in the tracker."""

    type: Literal["select", "number", "check", "text", "list"]
    key: str
    label: str
    group: str
    default: object
    options: NotRequired[list[ControlOption]]
    low: NotRequired[int]
    high: NotRequired[int]
    value: NotRequired[object]
    # Whether each option gets a button, for a list that changes often.
    buttons: NotRequired[bool]
    # The controls of each entry of a list, which holds up to `limit`.
    entry: NotRequired[list["Control"]]


def option(value: object, label: str, **more: Unpack[OptionExtras]) -> ControlOption:
    return {"value": value, "label": label, **more}


def select(
    key: str,
    label: str,
    options: Iterable[ControlOption],
    default: object,
    **more: Unpack[ControlExtras],
) -> Control:
    return {**_control("select", key, label, default, more), "options": list(options)}


def number(
    key: str, label: str, span: tuple[int, int], default: int | None, **more: Unpack[ControlExtras]
) -> Control:
    """With no default, a blank leaves the value to the rules."""
    return {**_control("number", key, label, default, more), "low": span[0], "high": span[1]}


def check(key: str, label: str, *, default: bool = False, **more: Unpack[ControlExtras]) -> Control:
    return _control("check", key, label, default, more)


def text(key: str, label: str, **more: Unpack[ControlExtras]) -> Control:
    return _control("text", key, label, None, {"limit": NAME_LIMIT, **more})


def entries(key: str, label: str, entry: list[Control], limit: int) -> Control:
    return {**_control("list", key, label, None, {"limit": limit}), "entry": entry}


def _control(kind: str, key: str, label: str, default: object, more: ControlExtras) -> Control:
    usual = {"type": kind, "key": key, "label": label, "group": MAIN, "default": default}
    return cast(Control, {**usual, **more})


def grouped(group: str, *controls: Control) -> list[Control]:
    return [{**control, "group": group} for control in controls]


def under(group: str, control: Control) -> Control:
    """For a key of the group of settings with this name."""
    control = {**control, "key": f"{group}.{control['key']}"}
    if "when" in control:
        control["when"] = {f"{group}.{key}": values for key, values in control["when"].items()}
    return control


def value_at(values: object, key: str) -> object:
    for name in key.split("."):
        values = values.get(name) if isinstance(values, dict) else None
    return values


def with_value(values: Json, key: str, value: object) -> Json:
    name, _, inner = key.partition(".")
    return {**values, name: with_value(values.get(name) or {}, inner, value) if inner else value}


def filled(controls: list[Control], values: Json) -> list[Control]:
    """Those that apply to this document, each with its `value`."""
    held = {each["key"]: _held(each, values) for each in controls}
    replaced = {key for each in controls if held[each["key"]] for key in each.get("replaces", ())}
    shown = []
    for control in controls:
        when, alone = control.get("when", {}), control.copy()
        met = (held.get(key, values.get(key)) in when[key] for key in when if key not in replaced)
        if control["key"] not in replaced and (not when or any(met)):
            alone.pop("when", None)
            alone["value"] = held[control["key"]]
            shown.append(alone)
    return shown


def _held(control: Control, values: Json) -> object:
    value = value_at(values, control["key"])
    if isinstance(value, list) and control["type"] == "text":
        return " / ".join(value)
    return control["default"] if value is None else value


def read_value(control: Control, value: object, field: str) -> Any:
    """What was typed into a control. None for a blank that leaves the value to the rules."""
    if control["type"] == "list":
        return None if is_blank(value) else value
    if control["type"] == "check":
        return not is_blank(value) and read_flag(value, field)
    options = {str(each["value"]): each for each in control.get("options", ())}
    if ("blank" in control or "None" in options) and is_blank(value):
        return None
    if control["type"] == "number":
        return read_whole(value, control["low"], control["high"], field, feet="feet" in control)
    if control["type"] == "text":
        return read_text("" if value is None else value, control["limit"], field)
    labels = {each["label"]: key for key, each in options.items()}
    return options[read_choice(value, options, field, labels)]["value"]


def labelled(labels: Mapping[str, str]) -> list[ControlOption]:
    return [option(value, label) for value, label in labels.items()]


def differences(
    old_controls: list[Control], old: Json, new_controls: list[Control], new: Json
) -> Iterator[str]:
    """Each control that reads differently, such as `Armor: Leather → Plate`."""
    before = {control["key"]: reading(control, old) for control in old_controls}
    for control in new_controls:
        was, now = before.get(control["key"]), reading(control, new)
        if was is not None and was != now:
            yield f"{control['label']}: {was} → {now}"


def told(controls: list[Control], values: Json) -> list[str]:
    """Each control that isn't at its default, in words."""
    return [
        each["label"] if value is True else f"{each['label']}: {reading(each, values)}"
        for each in controls
        if (value := _held(each, values)) != each["default"]
    ]


def reading(control: Control, values: Json) -> str:
    value = _held(control, values)
    if control["type"] == "check":
        return "yes" if value else "no"
    for each in control.get("options", ()):
        if _fits(values, each["patch"]) if "patch" in each else each["value"] == value:
            label = each["label"].partition(" (")[0]
            return f"{label} ({value})" if "count" in each else label
    if isinstance(value, list) and "entry" in control:
        return "; ".join(", ".join(told(control["entry"], each)) for each in value)
    return str(control.get("blank", "none") if value is None else value)


def _fits(values: Json, patch: Json) -> bool:
    return all(
        isinstance(values.get(key), dict) if isinstance(value, dict) else values.get(key) == value
        for key, value in patch.items()
    )
