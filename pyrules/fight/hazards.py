"""Traps, falls and spells. Each victim meets one in a step of their own."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from pyrules.chance.notation import plain_sum
from pyrules.chance.parse import parse
from pyrules.chance.procedure import Procedure, roll
from pyrules.chance.rolls import Roll, Rolled
from pyrules.errors import InputError
from pyrules.fight.state import AnyFight, Offer, Step
from pyrules.reading.fields import Fields
from pyrules.reading.words import shown, signed
from pyrules.rules import form
from pyrules.rules.fates import DEAD

HAZARD = "hazard"
RULE = "hazards"
NO_SAVE = "none"
UNNAMED = "Hazard"
_MOST = 200


class Hazard(NamedTuple):
    """`save` is a stat. Passing it avoids the hazard, unless it only `halves` it."""

    name: str
    dice: int
    sides: int
    flat: int
    armor: bool
    parry: bool
    save: str
    halves: bool

    @property
    def written(self) -> str:
        if not self.dice:
            return str(self.flat)
        return f"{self.dice}d{self.sides}{signed(self.flat) if self.flat else ''}"

    def rolled(self) -> Procedure[tuple[int, tuple[Rolled, ...]]]:
        if not self.dice:
            return self.flat, ()
        rolled = yield from roll(Roll(self.dice, self.sides, why=self.name))
        return max(0, rolled.result + self.flat), (rolled,)

    def step(self, victim: str) -> Step:
        flags = (str(flag).lower() for flag in (self.armor, self.parry, self.halves))
        return HAZARD, victim, self.name, self.written, self.save or NO_SAVE, *flags


def controls(amount: str, stats: Mapping[str, str]) -> list[form.Control]:
    """What both systems ask. `amount` is what the dice stand for."""
    return [
        form.text("dice", f"{amount}: dice or a number", blank="such as 2d6"),
        form.text("name", "Called", blank=UNNAMED),
        form.select("save", "Save", form.labelled({NO_SAVE: "None", **stats}), NO_SAVE),
        form.check("armor", "Armor counts"),
    ]


def _read_dice(fields: Fields) -> tuple[int, int, int]:
    typed = fields.text("dice")
    with suppress(InputError):
        dice, sides, flat = plain_sum(parse(typed)) or (0, 0, 0)
        if (dice or flat > 0) and max(dice * sides, abs(flat)) <= _MOST:
            return dice, sides, flat
    how = f"Give dice such as 2d6+1, or the number that you rolled, up to {_MOST}."
    raise fields.error("dice", f"{shown(typed)} can't be used. {how}" if typed else how)


def read_hazard(fields: Fields, stats: Mapping[str, str]) -> Hazard:
    save = fields.choice("save", [NO_SAVE, *stats], NO_SAVE)
    return Hazard(
        fields.text("name") or UNNAMED,
        *_read_dice(fields),
        armor=fields.flag("armor"),
        parry=fields.flag("parry"),
        save="" if save == NO_SAVE else save,
        halves=fields.flag("halves"),
    )


def hazard_in(terms: Sequence[str], stats: Mapping[str, str]) -> Hazard:
    """`terms` are what follows the victim in its step."""
    keys = "name", "dice", "save", "armor", "parry", "halves"
    given = dict(zip(keys, terms, strict=False))
    # A step holds plain dice, whatever their sides: its d88 is a d088.
    given["dice"] = given.get("dice", "").replace("d", "d0")
    return read_hazard(Fields(given), stats)


def offer(fight: AnyFight, step: Step, stats: Mapping[str, str]) -> Offer | None:
    victim = fight.members.get(step[1]) if step[1:] else None
    if not victim or victim.status == DEAD:
        return None
    hazard = hazard_in(step[2:], stats)
    return Offer(step, f"{hazard.name} strikes {victim.name}", RULE, hazard.written)
