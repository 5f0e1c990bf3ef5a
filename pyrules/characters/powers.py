"""A supplement: what a character owns beyond plain gear, which is powers and special weapons."""

from typing import Any

from pyrules.chance.procedure import Event, Procedure, roll
from pyrules.chance.rolls import Roll, Rolled
from pyrules.characters.character import ARMS, POWERS, SPECIAL, Character, CharacterRules
from pyrules.characters.inventory import Carried
from pyrules.errors import InputError
from pyrules.reading.declared import written
from pyrules.reading.words import gist
from pyrules.rules.powers import RULE, Power, after_use
from pyrules.work import Json

QUALITIES = "silver", "magic"


def special_of(character: Character, item: Carried) -> Json:
    """What sets this item apart, if anything does."""
    entries = character.listed(SPECIAL) if item.kind in ARMS else ()
    return next((each for each in entries if each["weapon"] == item.id), {})


def made_plain(character: Character, item: Carried) -> Character:
    special = special_of(character, item)
    return character.with_listed(SPECIAL, (it for it in character.listed(SPECIAL) if it != special))


def made_special(
    rules: CharacterRules, character: Character, item: Carried, quality: str
) -> Character:
    """A magic weapon starts with an edge, unless it had one."""
    usual = {"weapon": item.id} | ({"edge": rules.magic_edge} if quality == "magic" else {})
    entry = usual | special_of(character, item) | {"strikes_as": quality}
    character = made_plain(character, item)
    return character.with_listed(SPECIAL, [*character.listed(SPECIAL), entry])


def with_power(character: Character, new: Json) -> Character:
    """A second of one name is one more use of the first."""
    powers = character.listed(POWERS)
    for at, held in enumerate(powers):
        if gist(held["name"]) == gist(new["name"]):
            left = {"uses_left": held["uses_left"] + 1} if "uses_left" in held else {}
            powers[at] = held | left | {"uses": held.get("uses", 1) + 1}
            return character.with_listed(POWERS, powers)
    return character.with_listed(POWERS, [*powers, new])


def use(character: Character, powers: tuple[Power[Any, Any], ...], at: int) -> Procedure[Character]:
    """The sheet knows no foe, so it rolls for as many targets as the power can have."""
    power, totals, rolls = powers[at], [], list[Rolled]()
    if not power.left:
        raise InputError(f"{power.name} has no use left until after a night's rest.")
    if power.dice and power.dice.dice:
        for _ in range(power.targets):
            rolls.append((yield from roll(Roll(*power.dice[:2], why=power.name))))
            totals.append(str(max(0, rolls[-1].result + power.dice.flat)))
    each = ", one for each target" if totals[1:] else ""
    text = f"{power.name}: {', '.join(totals) or power.summary}{each}."
    yield Event(f"{text} Uses left: {power.left - 1}.", RULE, tuple(rolls))
    return character.with_listed(POWERS, written(after_use(powers, at)))
