"""What turning a creature into a fighter takes in any system: steps, each with its reason."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar, Generic, TypedDict, TypeVar

from pyrules.characters.creatures.creature import AC_FLIP, Creature
from pyrules.characters.creatures.routine import DEATH
from pyrules.reading.fields import Fields
from pyrules.reading.words import capital, clipped, counted
from pyrules.rules import form
from pyrules.rules.creatures import HIGHEST_MORALE, LEFT_OUT_LIMIT, LOWEST_MORALE
from pyrules.rules.gear import Rack
from pyrules.rules.ruleset import Ruleset
from pyrules.rules.stats import AVERAGE_STAT, SCORES
from pyrules.rules.traits import read_traits, trait_controls
from pyrules.work import Json

RulesT = TypeVar("RulesT", bound=Ruleset)
T = TypeVar("T")

ARMOR_FROM = {12: "light", 14: "medium", 16: "heavy"}
HP_A_LEVEL = 4
_HEADING_LIMIT = 60


def band(starts: Mapping[int, T], value: int, below: T) -> T:
    """What the last band that `value` reaches stands for."""
    return next((starts[start] for start in reversed(list(starts)) if value >= start), below)


def bands(starts: Mapping[int, object]) -> str:
    return ", ".join(f"{value} from {start}" for start, value in starts.items())


def held(value: int, low: int, high: int) -> int:
    return max(low, min(high, value))


class ConversionStep(TypedDict):
    """The control's default is what the rules give. The referee's own choice goes over it."""

    control: form.Control
    reason: str


class Conversion(ABC, Generic[RulesT]):
    """One creature under one table's rules. `fighter` is ready for a scenario."""

    traits: ClassVar[type]
    # The ordinary fighters of level 1 and level 5 that a threat is measured against.
    yardsticks: ClassVar[tuple[Json, Json]]
    # The bestiary's people, by id. They fight with stats and gear, as characters do.
    armed: ClassVar[Mapping[str, Json]]

    def __init__(self, creature: Creature, rules: RulesT) -> None:
        self.creature, self.rules = creature, rules
        self.steps: list[ConversionStep] = []
        self._changes = Fields(creature.changes.get(rules.system, {}))
        attacks = creature.read_attacks()
        self.routine = attacks.routines[0] if attacks.routines else ()
        self.left_out = [*attacks.unread, *map(_heading, creature.note.splitlines())]
        self.fighter: Json = {"name": creature.name, **self.convert()}
        if "morale" in creature.scores:
            self.fighter["morale"] = self._morale(creature.scores["morale"])
        self.fighter |= read_traits(self.traits, self._changes)
        for control in trait_controls(self.traits, rules, self.fighter):
            self.steps.append({"control": control, "reason": ""})
        if left_out := "; ".join(filter(None, dict.fromkeys(self.left_out))):
            self.fighter["left_out"] = clipped(left_out, LEFT_OUT_LIMIT)

    @abstractmethod
    def convert(self) -> Json: ...

    @staticmethod
    @abstractmethod
    def summary(fighter: Json, rules: RulesT) -> str:
        """A fighter in a line."""

    @staticmethod
    @abstractmethod
    def bends(bestiary: Sequence["Conversion[RulesT]"], rules: RulesT) -> Iterator[str]:
        """Where this system parts from the order of threat that hit dice promise."""

    def number(self, key: str, label: str, span: tuple[int, int], usual: int, reason: str) -> int:
        within = held(usual, *span)
        reason += "" if within == usual else f" Held to {within}."
        self.steps.append({"control": form.number(key, label, span, within), "reason": reason})
        return self._changes.whole(key, *span, within)

    def choice(self, key: str, label: str, names: Mapping[str, str], usual: str, why: str) -> str:
        control = form.select(key, label, form.labelled(names), usual)
        self.steps.append({"control": control, "reason": why})
        return self._changes.choice(key, names, usual)

    def gear(self, key: str, label: str, rack: Rack[Any], usual: str, reason: str) -> str:
        names = {item.id: capital(item.name) for item in rack}
        return self.choice(key, label, names, usual, reason)

    def stat(self, key: str, label: str) -> int:
        printed = self.creature.scores.get(key)
        reason = (
            "None is printed, so it is average." if printed is None else f"{printed} is printed."
        )
        usual = AVERAGE_STAT if printed is None else printed
        return self.number(key, label, SCORES, usual, reason)

    @property
    def has_stats(self) -> bool:
        """As in Into the Odd and Cairn, which have no hit dice and no AC."""
        return self.creature.dice is None and self.creature.ac is None

    def dice(self) -> tuple[int, str]:
        """Whole hit dice, and how they were counted."""
        dice, printed = self.creature.dice, self.creature.hit_dice
        if dice is not None:
            whole = 0 if printed.startswith("1-") else int(dice)
            return whole, f"HD {printed} counts as {counted(whole, 'die', 'dice')}."
        if (hp := self.creature.scores.get("hp")) is not None:
            whole = (hp + HP_A_LEVEL // 2) // HP_A_LEVEL
            return whole, f"{hp} HP ÷ {HP_A_LEVEL} counts as {counted(whole, 'die', 'dice')}."
        return 1, "No hit dice are printed, so it counts as 1 die."

    def hide(self, bare: str) -> tuple[str, str]:
        """The id of the armor that its hide counts as, and why."""
        ac, points = self.creature.ac, self.creature.scores.get("armor")
        if ac is None and points is None:
            return bare, "None is printed."
        if ac is None:
            return (bare, *ARMOR_FROM.values())[points or 0], f"Armor {points} is printed."
        flip = f"Descending AC {AC_FLIP - ac} is {ac} ascending. "
        flip = flip if self.creature.descending else ""
        if self.creature.quick:
            return bare, f"{flip}Its AC is speed, not hide."
        armor = band(ARMOR_FROM, ac, "")
        return armor or bare, f"{flip}AC {ac} is {armor or 'no'} armor."

    def save(self, stats: Mapping[str, str], usual: Mapping[str, str]) -> str:
        """The stat that saves against the routine's effect, if it has one."""
        effects = [attack.effect for attack in self.routine if attack.effect]
        if not effects:
            return ""
        fate = "dies" if effects[0] == DEATH else f"against {effects[0]} is out of the fight"
        reason = f"Whoever fails the save {fate}."
        stat = self.choice("save", "Save", {**stats, "none": "No save"}, usual[effects[0]], reason)
        self.left_out += effects if stat == "none" else []
        return "" if stat == "none" else stat

    def _morale(self, printed: int) -> int:
        if LOWEST_MORALE <= printed <= HIGHEST_MORALE and not self._changes.has("morale"):
            return printed
        reason = f"{printed} is printed, but it is a 2d6 roll."
        return self.number("morale", "Morale", (LOWEST_MORALE, HIGHEST_MORALE), printed, reason)


def _heading(line: str) -> str:
    """An ability's name, where it has one before its description."""
    named = re.match(r"([^:.]{3,30})[:.] \S", line)
    return named[1] if named else clipped(line.strip(" ."), _HEADING_LIMIT)
