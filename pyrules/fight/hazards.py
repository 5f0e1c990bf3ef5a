"""Traps, falls and spells. Each victim meets one in a step of their own."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Annotated, Literal, NamedTuple, TypeVar

from pyrules.chance.enumeration import every_way
from pyrules.chance.notation import plain_sum
from pyrules.chance.parse import parse
from pyrules.chance.procedure import Event, Procedure, roll
from pyrules.chance.rolls import Roll, Rolled
from pyrules.errors import InputError
from pyrules.fight.asking import relayed
from pyrules.fight.referee import Referee
from pyrules.fight.state import AnyFight, Offer
from pyrules.reading.declared import Field
from pyrules.reading.words import capital, shown, signed
from pyrules.rules import form
from pyrules.rules.fates import DEAD
from pyrules.rules.grades import GRADES

T = TypeVar("T")

RULE = "hazards"
NO_SAVE = "none"
UNNAMED = "Hazard"
UNHURT = "unhurt"
_MOST = 200


class Hazard(NamedTuple):
    """`save` is a stat. Passing it avoids the hazard, unless it only `halves` it."""

    name: str
    dice: Annotated[int, Field(span=(0, _MOST))]
    sides: Annotated[int, Field(span=(1, _MOST))]
    flat: Annotated[int, Field(span=(-_MOST, _MOST))]
    armor: bool = False
    parry: bool = False
    save: str = ""
    halves: bool = False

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


class Suffer(NamedTuple):
    who: str
    hazard: Hazard
    kind: Literal["hazard"] = "hazard"


def as_one_blow(fight: AnyFight, hazard: Hazard, name: str, meeting: Procedure[T]) -> Procedure[T]:
    """The log gives each victim a line of their own, whichever event comes first."""
    told: list[Event] = []

    def relay(step: object) -> Procedure[object]:
        if isinstance(step, Event):
            opening = f"{hazard.name} strikes {name}: {step.brief}".removesuffix(": ")
            told.append(step._replace(brief=step.brief if told else opening, follows=bool(told)))
            step = told[-1]
        return (yield step)

    return meeting if fight.unattended else relayed(meeting, relay)


def controls(
    amount: str, stats: Mapping[str, str], grades: Mapping[str, object]
) -> list[form.Control]:
    """What both systems ask. `amount` is what the dice stand for, and `grades` are ready-made."""
    dice = form.text("dice", f"{amount}: dice or a number")
    dice["options"] = [form.option(str(each), capital(name)) for name, each in grades.items()]
    return [
        dice,
        form.text("name", "Called", blank=UNNAMED),
        form.select("save", "Save", form.labelled({NO_SAVE: "None", **stats}), NO_SAVE),
        form.check("armor", "Armor counts"),
    ]


def read_dice(typed: str) -> tuple[int, int, int]:
    """Dice, a number or the name of a grade."""
    if grade := GRADES.get(typed.casefold()):
        return grade
    with suppress(InputError):
        dice, sides, flat = plain_sum(parse(typed)) or (0, 0, 0)
        if (dice or flat > 0) and max(dice * sides, abs(flat)) <= _MOST:
            return dice, sides or 1, flat
    how = f"Give dice such as 2d6+1, or the number that you rolled, up to {_MOST}."
    raise InputError(f"{shown(typed)} can't be used. {how}" if typed else how, "dice")


def offer(fight: AnyFight, step: Suffer) -> Offer | None:
    victim, hazard = fight.members.get(step.who), step.hazard
    if not victim or victim.status == DEAD:
        return None
    if hazard.save not in {"", *victim.stats} or hazard.dice * hazard.sides > _MOST:
        return None
    return Offer(step, f"{hazard.name} strikes {victim.name}", RULE, hazard.written)


def hazard_odds(referee: Referee, fight: AnyFight, step: Suffer) -> dict[str, float]:
    """The exact chance of each outcome: a new status, the game's word for a harm, or `UNHURT`.

    `DEAD` is always among them. A victim who has a choice makes the coach's.
    """
    before, odds = fight.members[step.who], {DEAD: 0.0}
    for later, chance in every_way(lambda: referee.perform(fight, step)):
        after = later.members[step.who]
        outcome = referee.harm(before, after) if after.status == before.status else after.status
        odds[outcome or UNHURT] = odds.get(outcome or UNHURT, 0.0) + chance
    return odds
