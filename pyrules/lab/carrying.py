"""A supplement: a character of one system, made again in the other."""

from collections.abc import Iterator
from typing import Any, NamedTuple, cast

from pyrules.characters import inventory
from pyrules.characters.character import ARMS, POWERS, SPECIAL, Character, CharacterRules
from pyrules.characters.creatures.conversion import held
from pyrules.characters.editing import with_item
from pyrules.characters.inventory import AMMUNITION, OTHER, Carried
from pyrules.reading.declared import declared
from pyrules.reading.fields import Fields
from pyrules.reading.words import capital, listed
from pyrules.rules.damage import read_hazard_dice
from pyrules.rules.grades import GRADES, grade_of
from pyrules.rules.stats import AVERAGE_STAT
from pyrules.work import Json

# What a die of No Hit Points is worth on a d20, as in the ready-made conditions.
_HIT_A_DIE = 2
# The damage for a chart number that can reach so high.
_DAMAGE_UP_TO = {4: "1d6", 6: "2d6", 8: "3d6"}
_MOST_DAMAGE = "6d6"


class Crossing(NamedTuple):
    """Into one system: where its stats come from, and what each save and weapon becomes."""

    stats: dict[str, str]
    saves: dict[str, str]
    arms: dict[str, str]


_PAIRS = {
    "minor": "knife",
    "small": "short-sword",
    "medium": "medium-sword",
    "great": "long-sword",
    "pole": "polearm",
    "mace": "bludgeon",
}
_INTO = {
    "parry": Crossing(
        {"con": "str", "wis": "wil"},
        {"wil": "wis"},
        _PAIRS | {"lance": "polearm", "longbow": "bow", "thrown": "knife"},
    ),
    "injury": Crossing(
        {"wil": "wis"},
        {"con": "str", "int": "wil", "wis": "wil", "cha": "wil"},
        {theirs: ours for ours, theirs in _PAIRS.items()}
        | {"improvised": "small", "rapier": "small", "arquebus": "crossbow"},
    ),
}


class Carrying:
    """`copy` is the character under the rules `there`, and `notes` say how it was made."""

    def __init__(self, character: Character, here: CharacterRules, there: CharacterRules) -> None:
        self._old, self._here, self._there = character, here, there
        self._into = _INTO[there.system]
        self._has_hp = there.system == "parry"
        self.notes: list[str] = []
        level = min(character.level, there.levels[-1])
        copy = Character(there.system, character.name, level, dict(self._stats()))
        copy = self._packed(copy)._replace(notes=character.notes, traits=self._traits())
        if level != character.level:
            self.notes.append(f"Level is held to {level}.")
        if character.condition or character.effect:
            self.notes.append("The copy starts unhurt.")
        self.copy = there.read(Fields(copy.with_uses_back().document()))

    def _stats(self) -> Iterator[tuple[str, int]]:
        scores, names = self._old.stats, self._there.stats
        for stat, source in self._into.stats.items():
            self.notes.append(f"{names[stat]} {scores[source]} is from {self._here.stats[source]}.")
        if unknown := [names[it] for it in names if it not in {*scores, *self._into.stats}]:
            self.notes.append(f"{listed(unknown, 'and')} are average.")
        for stat in names:
            yield stat, scores.get(self._into.stats.get(stat, stat), AVERAGE_STAT)

    def _counterpart(self, item: Carried) -> Carried:
        """Gear with none becomes the plainest of its kind, or else is only carried."""
        racks, kinds, key = self._there.racks, [item.kind], item.id
        if item.kind in ARMS:
            kinds, key = list(ARMS), self._into.arms.get(key, key)
        for kind in (each for each in kinds if each in racks and key in racks[each]):
            return Carried(kind, key, item.count)
        if self._here.is_known(item) and item.kind in {*ARMS, "armor"}:
            ranged = getattr(
                self._here.racks[item.kind][item.id], "range_step", item.kind == ARMS[1]
            )
            plain = "bow" if ranged else racks[item.kind].kind.plain
            return self._counterpart(item._replace(id=plain))
        return Carried(OTHER, self._here.label(item), item.count)

    def _packed(self, copy: Character) -> Character:
        items = [each for each in self._old.inventory if each.kind != AMMUNITION]
        changes = []
        # What is added last stays in hand: what was in use, and a melee weapon over a missile.
        for item in sorted(items, key=lambda it: (it.equipped, it.kind != ARMS[1])):
            new = self._counterpart(item)
            copy = with_item(self._there, copy, new).character
            if new.kind == "armor" and not item.equipped:
                copy = copy._replace(inventory=inventory.equipped(copy.inventory, new.kind, None))
            was, now = self._here.label(item), self._there.label(new)
            if item.kind != new.kind == OTHER:
                changes.append(f"{was} does nothing there")
            elif was != now:
                changes.append(f"{was} becomes {now}")
        self.notes += [f"{capital(', '.join(changes))}."] if changes else []
        return copy

    def _edge(self, edge: Json) -> Json:
        if self._has_hp:
            force = edge.get("force", 0)
            points = {"hit": _HIT_A_DIE * edge.get("dice", 0) + force, "damage": force}
        else:
            rolls, force = edge.get("hit", 0) + edge.get("ac", 0), edge.get("damage", 0)
            # A small edge must not vanish, or a condition would take its victim out of the fight.
            points = {"dice": int(rolls / _HIT_A_DIE) or (0 if force else rolls), "force": force}
        spans = {it.key: it.field.span for it in declared(cast(Any, self._there.ruleset.edge))}
        return {key: held(value, *spans[key]) for key, value in points.items()}

    def _dice(self, written: str) -> str:
        dice = read_hazard_dice(written, "dice")
        if not self._has_hp:
            return str(GRADES[grade_of(dice)])
        most = dice.dice * dice.sides + dice.flat
        return next((it for top, it in _DAMAGE_UP_TO.items() if most <= top), _MOST_DAMAGE)

    def _power(self, power: Json) -> Json:
        uses = {key: it for key, it in power.items() if key.startswith("uses")}
        for ours, theirs in zip(self._here.powers, self._there.powers, strict=True):
            if ours | uses == power:
                return theirs | uses
        new = {key: it for key, it in power.items() if key not in {"halves", "parry"}}
        if "save" in power:
            new["save"] = self._into.saves.get(power["save"], power["save"])
        if "dice" in power:
            new |= {"dice": self._dice(power["dice"]), "parry": self._has_hp}
        return new | (
            {"effect_edge": self._edge(new["effect_edge"])} if "effect_edge" in new else {}
        )

    def _special(self) -> Iterator[tuple[str, Json]]:
        for entry in self._old.listed(SPECIAL):
            for item in (it for it in self._old.inventory if it.kind in ARMS):
                if item.id == entry["weapon"] and (new := self._counterpart(item)).kind in ARMS:
                    yield (
                        new.id,
                        entry | {"weapon": new.id, "edge": self._edge(entry.get("edge", {}))},
                    )

    def _traits(self) -> Json:
        old = self._old.traits
        powers = list(map(self._power, self._old.listed(POWERS)))
        for was, now in zip(self._old.listed(POWERS), powers, strict=True):
            if "dice" in was:
                self.notes.append(f"{was['name']} rolls {now['dice']}, not {was['dice']}.")
        if "edge" in old or any("edge" in each for each in self._old.listed(SPECIAL)):
            self.notes.append(
                f"In edges, a die is {_HIT_A_DIE} to hit, and a point of force 1 to hit and damage."
            )
        return {key: old[key] for key in ("hurt_by", "strikes_as") if key in old} | {
            "edge": self._edge(old.get("edge", {})),
            "regenerates": (int if self._has_hp else bool)(old.get("regenerates", 0)),
            POWERS: powers,
            SPECIAL: list(dict(self._special()).values()),
        }
