"""A room as its author meant it: the same foes in a baseline game, against an ordinary party."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pyrules.characters.creatures.creature import Creature
from pyrules.errors import InputError
from pyrules.fight.muster import Group
from pyrules.lab import simulated
from pyrules.reading.fields import Fields
from pyrules.reading.words import counted, listed
from pyrules.work import Json

_HP_A_DIE = 4.5
_UNARMED = {"classic": "1d2", "odd": "1d4"}
_GAMES = {"classic": "the classic d20 games", "odd": "Into the Odd and Cairn"}


class Printed(NamedTuple):
    """`lacks` names the foes' abilities that the baseline has no rule for."""

    group: Group
    party: str
    lacks: list[str]


def _adventurer(game: str, level: int) -> tuple[Json, str]:
    """One of an ordinary party, with no spells, and the same in words."""
    if game == "odd":
        hp = 2 + 2 * level
        return {"hp": hp, "armor": 1, "attacks": "1d8"}, f"{hp} HP, 10 STR, Armor 1 and a d8 weapon"
    hp, bonus = 1 + math.ceil(_HP_A_DIE * level), level // 2
    fighter = {"hp": hp, "ac": 15, "bonus": bonus, "attacks": "1d8"}
    return fighter, f"{hp} HP, AC 15, +{bonus} to hit and a d8 weapon"


def _foe(game: str, creature: Creature) -> Json:
    scores, (routine, *_) = creature.scores, creature.read_attacks().routines or [()]
    fighter = {"name": creature.name, "attacks": [it.damage for it in routine] or _UNARMED[game]}
    if game == "odd":
        # Cairn's d8+d8 is two dice, of which only the higher counts.
        if routine and any(each.kind == "paired" for each in creature.abilities):
            fighter["attacks"] = [it.damage for it in (*routine, routine[0])]
        return fighter | {key: scores[key] for key in ("hp", "armor", "str") if key in scores}
    dice = 1 if creature.dice is None else creature.dice
    plus = int(creature.hit_dice.lstrip("0123456789").partition("/")[0] or 0)
    return fighter | {
        "hp": scores.get("hp") or max(1, int(_HP_A_DIE * dice + plus + 0.5)),
        "ac": 10 if creature.ac is None else creature.ac,
        # A plus on its hit dice makes it attack as one of the next.
        "bonus": scores.get("bonus", max(0, math.ceil(dice) + (plus > 0) - 1)),
    }


def _abilities(creature: Creature) -> list[str]:
    kept = (each for each in creature.kept if each.kind != "paired")
    return [each.effect if each.kind in {"rider", "hit"} else each.label.lower() for each in kept]


def as_printed(foes: Sequence[tuple[Creature, object]], size: int, level: int) -> Printed | str:
    """Each of `foes` comes with its count. Where no baseline fits, this gives the reason."""
    game, *others = dict.fromkeys(creature.game for creature, _ in foes)
    if strangers := [creature.name for creature, _ in foes if creature.game not in _GAMES]:
        return f"Neither baseline game fits the stats of {listed(strangers, 'and')}."
    if others:
        return "These foes were printed for two different games, so neither baseline fits."
    adventurer, told = _adventurer(game, level)
    bands = [_foe(game, creature) | {"count": count} for creature, count in foes]
    try:
        group = simulated.read(
            Fields({"system": game, "a": adventurer | {"count": size}, "b": bands})
        )
    except InputError as fault:
        return f"The baseline game can't play these foes. {fault.brief}"
    party = f"For {_GAMES[game]}: {counted(size, 'adventurer')} of level {level}, with {told}."
    lacks = (each for creature, _ in foes for each in _abilities(creature))
    return Printed(group, party, list(dict.fromkeys(lacks)))
