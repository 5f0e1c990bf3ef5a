"""A character sheet: every derived number with its reason, as data and as text for chat."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from pyrules.chance.procedure import Procedure
from pyrules.characters.character import RECOVER, RESTORE, Character, CharacterRules, restored
from pyrules.characters.inventory import Carried, in_use
from pyrules.characters.shown import Brief, Labeled, SheetFigure, SheetItem, ShownSheet
from pyrules.reading.words import capital, listed, slug, times
from pyrules.rules import form
from pyrules.rules.fates import ALIVE, DEAD, OVERCOME
from pyrules.rules.form import Control
from pyrules.rules.stats import SCORES
from pyrules.rules.traits import trait_controls

RulesT_co = TypeVar("RulesT_co", bound=CharacterRules, covariant=True)
_VERBS = {"armor": "Wear"}
UNHURT = "Unhurt"
ATTACK = "Attack"


class SheetRoll(NamedTuple):
    """A roll that a sheet offers. One that spends something returns the character afterwards."""

    group: str
    label: str
    procedure: Callable[[], Procedure[object]]

    @property
    def id(self) -> str:
        return slug(f"{self.group} {self.label}")


def derived(label: str, value: int, why: str, rule: str) -> SheetFigure:
    return {"label": label, "value": str(value), "why": why, "rule": rule}


def remark(label: str, why: str, rule: str) -> SheetFigure:
    return {"label": label, "value": "", "why": why, "rule": rule}


def blank(key: str, label: str, span: tuple[int, int], value: int, note: str = "") -> Control:
    """A place on the sheet for a whole number."""
    return {**form.number(key, label, span, None), "value": value, "hint": note}


class Sheet(ABC, Generic[RulesT_co]):
    # Why the status can only be "dead", when it can.
    past_saving: str

    def __init__(self, rules: RulesT_co, character: Character) -> None:
        self.rules = rules
        self.character = character

    @abstractmethod
    def headline(self) -> str:
        """The numbers that matter in a fight, in a few characters."""

    @abstractmethod
    def stat_note(self, score: int) -> str: ...

    @abstractmethod
    def figures(self) -> list[SheetFigure]: ...

    def remarks(self) -> list[SheetFigure]:
        return []

    @abstractmethod
    def detail(self, item: Carried) -> str:
        """What an item that this table knows does."""

    @abstractmethod
    def ailments(self) -> list[str]: ...

    @abstractmethod
    def condition_blanks(self) -> list[Control]: ...

    @abstractmethod
    def with_count(self, key: str, count: int) -> Character:
        """The character with one of `condition_blanks` filled in."""

    @abstractmethod
    def fighting_rolls(self) -> Iterable[SheetRoll]: ...

    @abstractmethod
    def save(self, stat: str) -> Procedure[bool]: ...

    def rolls(self) -> list[SheetRoll]:
        if self.rules.state(self.character) == DEAD:
            return []
        stats = self.character.stats
        saves = (SheetRoll("Save", capital(stat), partial(self.save, stat)) for stat in stats)
        return [*self.fighting_rolls(), *saves]

    def statuses(self) -> dict[str, str]:
        """Each state that the wounds allow, with the status that puts the character in it."""
        states: dict[str, str] = {}
        for status in self.rules.statuses:
            states.setdefault(self.rules.state(self.character._replace(status=status)), status)
        return states

    def load(self) -> str:
        return ""

    def warnings(self) -> list[str]:
        rules, carried, warnings = self.rules, self.character.inventory, []
        if missing := [rules.label(item) for item in carried if not rules.is_known(item)]:
            warnings.append(
                f"This table's gear has no {listed(missing)}, so that counts for nothing here."
            )
        if not in_use(carried, "weapons") and (spare := rules.spare_weapon(self.character)):
            warnings.append(f"No weapon is in hand: the {rules.label(spare)} is only carried.")
        return warnings

    def level_blank(self) -> Control:
        levels = self.rules.levels
        return blank("level", "Level", (levels[0], levels[-1]), self.character.level)

    def stat_blanks(self) -> list[Control]:
        return [
            blank(f"stats.{stat}", self.rules.stats[stat], SCORES, score, self.stat_note(score))
            for stat, score in self.character.stats.items()
        ]

    def trait_blanks(self) -> list[Control]:
        rules = self.rules
        return trait_controls(rules.traits, rules.ruleset, rules.fighter(self.character))

    def _remarks(self) -> list[SheetFigure]:
        traits = form.told(self.trait_blanks(), {"traits": self.character.traits})
        return self.remarks() + ([remark("Traits", f"{'. '.join(traits)}.", "")] if traits else [])

    def _status(self) -> Control:
        states = list(self.statuses())
        control = form.select(
            "status", "Status", (form.option(it, capital(it)) for it in states), None
        )
        note = self.past_saving if states == [DEAD] else ""
        return {**control, "value": self.rules.state(self.character), "hint": note}

    def brief(self) -> Brief:
        inventory = self.character.inventory
        held = [self.rules.label(item) for item in inventory if item.equipped]
        if not in_use(inventory, "weapons"):
            held.insert(0, "unarmed")
        state, effect = self.rules.state(self.character), self.character.effect
        ailments = [f"out: {effect}", *self.ailments()] if effect else self.ailments()
        return {
            "summary": f"{self.headline()} · {', '.join(held)}",
            "condition": capital("; ".join(ailments)) or UNHURT,
            "hurt": bool(ailments),
            "state": OVERCOME if effect and state == ALIVE else state,
        }

    def item_text(self, item: Carried) -> str:
        count = "" if item.count == 1 else f" × {item.count}"
        notes = ["in use"] if item.equipped else []
        notes += [f"sundered {times(item.marks)}"] if item.marks else []
        text = f"{capital(self.rules.label(item))}{count}"
        return f"{text} ({', '.join(notes)})" if notes else text

    def _item(self, item: Carried) -> SheetItem:
        return {
            "kind": item.kind,
            "id": item.id,
            "count": item.count,
            "equipped": item.equipped,
            "label": capital(self.rules.label(item)),
            "detail": self.detail(item)
            if self.rules.is_known(item)
            else "Not in this table's gear",
            "verb": _VERBS.get(item.kind, "Wield") if item.kind in self.rules.racks else "",
        }

    def _text(self) -> str:
        character = self.character
        lines = [
            f"{character.name}, level {character.level} ({self.rules.ruleset.title})",
            ", ".join(f"{capital(stat)} {score}" for stat, score in character.stats.items()),
            ", ".join(f"{each['label']} {each['value']}" for each in self.figures()),
            *(f"{each['label']}: {each['why']}" for each in self._remarks()),
            f"Gear: {', '.join(map(self.item_text, character.inventory)) or 'none'}",
            self.load(),
            *self.warnings(),
            f"Condition: {self.brief()['condition']}",
            character.notes,
            *(departure["text"] for departure in self.rules.ruleset.departures()),
        ]
        return "\n".join(line for line in lines if line)

    def document(self) -> ShownSheet:
        cures = self.rules.cures(self.character)
        if effect := self.character.effect:
            cures[RECOVER] = f"End {effect}"
        if restored(self.character) != self.character:
            cures[RESTORE] = "Heal everything"
        rolls: dict[str, list[Labeled]] = {}
        for each in self.rolls():
            rolls.setdefault(each.group, []).append({"id": each.id, "label": each.label})
        return {
            "character": self.character.document(),
            "system_title": self.rules.ruleset.title,
            **self.brief(),
            "level": self.level_blank(),
            "stats": self.stat_blanks(),
            "traits": self.trait_blanks(),
            "condition_fields": [*self.condition_blanks(), self._status()],
            "figures": self.figures(),
            "remarks": self._remarks(),
            "items": [self._item(item) for item in self.character.inventory],
            "load": self.load(),
            "warnings": self.warnings(),
            "cures": [{"id": cure, "label": label} for cure, label in cures.items()],
            "rolls": [{"label": group, "rolls": each} for group, each in rolls.items()],
            "departures": self.rules.ruleset.departures(),
            "text": self._text(),
        }


AnySheet = Sheet[CharacterRules]
