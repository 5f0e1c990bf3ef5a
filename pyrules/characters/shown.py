"""A sheet as the page receives it."""

from typing import TypedDict

from pyrules.characters.character import SavedCharacter
from pyrules.rules.form import Control
from pyrules.rules.rulings import Citation


class Brief(TypedDict):
    """`state` is "alive" for one who can fight, or else what keeps them from it."""

    summary: str
    condition: str
    hurt: bool
    state: str


class Labeled(TypedDict):
    id: str
    label: str


class Vital(TypedDict):
    """A number to have in view during a fight. It is `low` once some of it is spent."""

    label: str
    value: str
    low: bool


class SheetPower(TypedDict):
    """`roll` is the id of the roll that uses it, if it can be used now."""

    name: str
    summary: str
    uses: str
    roll: str


class RollGroup(TypedDict):
    label: str
    why: str
    rolls: list[Labeled]


class SheetFigure(TypedDict):
    """A derived number, or with no `value` a remark. `rule` is the id of the rule behind it."""

    label: str
    value: str
    why: str
    rule: str


class SheetItem(TypedDict):
    """`verb` is "Wield" or "Wear", or empty for what is only carried."""

    kind: str
    id: str
    count: int
    equipped: bool
    label: str
    detail: str
    verb: str


class ShownSheet(Brief):
    character: SavedCharacter
    system_title: str
    level: Control
    stats: list[Control]
    traits: list[Control]
    condition_fields: list[Control]
    vitals: list[Vital]
    powers: list[SheetPower]
    # The weapons that can be made silver or magic, and the ready-made powers.
    gains: list[str]
    figures: list[SheetFigure]
    remarks: list[SheetFigure]
    items: list[SheetItem]
    load: str
    warnings: list[str]
    cures: list[Labeled]
    rolls: list[RollGroup]
    departures: list[Citation]
    text: str
