"""Characters: rolling, changing and sharing them, and sending them to and from a fight.

A request gives `character` (or `system`, where there is none yet), and the table's ruleset.
"""

import sys
from collections.abc import Mapping
from functools import partial
from typing import TypedDict

from pyrules.api import duel
from pyrules.chance.rolls import SeededDice, fresh_seed
from pyrules.characters import editing
from pyrules.characters.character import (
    FIRST_LEVEL,
    NOTES_LIMIT,
    Character,
    CharacterRules,
    SavedCharacter,
    ShownRoll,
    numbered,
    restored,
)
from pyrules.characters.comparing import Difference, Merge
from pyrules.characters.exchanges import Exchanges, SavedExchanges, read_stamps
from pyrules.characters.inventory import AMMUNITION, COUNT_LIMIT
from pyrules.characters.sheet import AnySheet
from pyrules.characters.shown import Brief, Labeled, ShownSheet
from pyrules.errors import InputError
from pyrules.reading import links
from pyrules.reading.fields import NAME_LIMIT, Fields
from pyrules.reading.words import capital
from pyrules.rules.fates import ALIVE
from pyrules.systems import SYSTEMS, read_system
from pyrules.work import Json

ROSTER_LIMIT = 10_000
_LINK = "character"
_ID_LIMIT = 100


class RolledCharacter(TypedDict):
    seed: str
    rolls: list[ShownRoll]
    fighter: Json
    sheet: ShownSheet


class ChangedCharacter(TypedDict):
    """`text` says what happened, unless that is plain to see."""

    sheet: ShownSheet
    text: str
    rolls: list[ShownRoll]


class Rested(TypedDict):
    character: SavedCharacter
    text: str


class ItemOption(TypedDict):
    value: str
    label: str


class ItemGroup(TypedDict):
    label: str
    options: list[ItemOption]


class SheetChoices(TypedDict):
    """What can be added to an inventory, the rests, and the limits of what is typed."""

    items: list[ItemGroup]
    rests: list[Labeled]
    name_limit: int
    notes_limit: int
    count_limit: int


class CharacterAsFighter(TypedDict):
    fighter: Json
    status: str


class SharedCharacter(TypedDict):
    """The sheet is under the sender's rules. `new_gear` is what it carries that isn't stock.

    `id` is the character's on every device. Early links have neither that nor `stamps`.
    `exchanges` is what to remember if it is saved as someone new.
    """

    sheet: ShownSheet
    new_gear: dict[str, dict[str, Json]]
    id: str
    stamps: list[str]
    exchanges: SavedExchanges


class CharacterLink(TypedDict):
    link: str
    exchanges: SavedExchanges


class MergedCharacter(TypedDict):
    """With no common `base`, nobody can tell who changed what."""

    base: bool
    differences: list[Difference]
    character: SavedCharacter
    exchanges: SavedExchanges


def character_rules(system: str, fields: Fields) -> CharacterRules:
    """What `system` does with characters, under the ruleset of a request."""
    return SYSTEMS[system].character_rules(SYSTEMS[system].read_ruleset(fields))


def _rules(fields: Fields) -> CharacterRules:
    return character_rules(read_system(fields).id, fields)


def _given(fields: Fields) -> tuple[CharacterRules, Character]:
    given = fields.section("character", required=True)
    rules = character_rules(read_system(given).id, fields)
    return rules, rules.read(given)


def _by_id(fields: Fields) -> dict[str, object]:
    characters = fields.raw("characters")
    if not isinstance(characters, dict) or len(characters) > ROSTER_LIMIT:
        raise fields.error("characters", f"Give up to {ROSTER_LIMIT:,} characters, by id.")
    return characters


def _sheet_of(rules: CharacterRules, character: Character) -> AnySheet:
    return SYSTEMS[rules.system].sheet(rules.ruleset, character)


def roll_character(
    system: str,
    seed: int | str | None = None,
    *,
    level: int = FIRST_LEVEL,
    name: str | None = None,
    rulings: Mapping[str, str] | None = None,
    gear: Json | None = None,
) -> Json:
    """Roll stats and a starting package, then level up to `level`. A seed always gives the same.

    The result has the `seed`, every die in `rolls`, the `fighter` to put in a scenario, and the
    `sheet`: the `character` itself, its `figures` with their reasons, and all of it as `text`.
    """
    request = {"system": system, "seed": seed, "level": level, "name": name}
    return dict(_roll(Fields({**request, "rulings": rulings, "gear": gear})))


def _roll(fields: Fields) -> RolledCharacter:
    rules = _rules(fields)
    seed = fields.text("seed") or fresh_seed()
    level = fields.whole("level", FIRST_LEVEL, rules.levels[-1], FIRST_LEVEL)
    name = fields.text("name")
    dice = SeededDice(seed)
    character, _, rolls = editing.roll_character(rules, dice)
    character, _, more = editing.raised_to(rules, character, level, lambda _: dice)
    character = character._replace(name=name or character.name)
    return {
        "seed": seed,
        "rolls": [*rolls, *more],
        "fighter": rules.fighter(character),
        "sheet": _sheet_of(rules, character).document(),
    }


def _sheet(fields: Fields) -> ShownSheet:
    rules, character = _given(fields)
    return _sheet_of(rules, character).document()


def _briefs(fields: Fields) -> dict[str, Brief]:
    """A line about each of `characters`, by id. One that can't be read spoils no other."""
    rules, characters = _rules(fields), _by_id(fields)

    def brief(document: object) -> Brief:
        try:
            return _sheet_of(rules, rules.read(Fields(document))).brief()
        except InputError as error:
            return Brief(summary="Can't be read", condition=str(error), hurt=True, state="faulty")

    return {key: brief(document) for key, document in characters.items()}


def _change(fields: Fields) -> ChangedCharacter:
    rules, character = _given(fields)
    change, dice = fields.section("change"), SeededDice(fields.text("seed") or fresh_seed())
    character, text, rolls = editing.apply_change(_sheet_of(rules, character), change, dice)
    return {"sheet": _sheet_of(rules, character).document(), "text": text, "rolls": list(rolls)}


def _rest(fields: Fields) -> dict[str, Rested]:
    """One `rest` for all of `characters`. It leaves out those of whom there is nothing to tell."""
    rules, characters = _rules(fields), _by_id(fields)
    rest, dice = fields.choice("rest", rules.rests), SeededDice(fields.text("seed") or fresh_seed())
    outcomes = {
        key: rules.rest(rules.read(Fields(each)), rest, dice) for key, each in characters.items()
    }
    return {
        key: {"character": outcome.character.document(), "text": outcome.text}
        for key, outcome in outcomes.items()
        if outcome.text
    }


def _copy(fields: Fields) -> SavedCharacter:
    """Under a name that isn't `taken`."""
    _, character = _given(fields)
    taken = map(str, fields.values("taken", sys.maxsize))
    (name,) = numbered(character.name, 1, [character.name, *taken])
    return character._replace(name=name).document()


def _compare(fields: Fields) -> MergedCharacter:
    """Merges in the `other`, from a link with those `stamps`, following any `picks`."""
    rules, ours = _given(fields)
    theirs = rules.read(fields.section("other", required=True))
    past, stamps = Exchanges(rules, fields.section("exchanges")), read_stamps(fields)
    bases, picks = past.bases(stamps, theirs), fields.raw("picks")
    merge = Merge(ours, theirs, bases)
    merged = merge.merged(picks if isinstance(picks, dict) else {}).document()
    return {
        "base": bool(bases),
        "differences": merge.differences(partial(_sheet_of, rules)),
        # Two full packs may be too much for one, which matters only once the picks are made.
        "character": merged if picks is None else rules.read(Fields(merged)).document(),
        "exchanges": past.including(stamps, theirs),
    }


def _choices(fields: Fields) -> SheetChoices:
    rules = _rules(fields)
    names = {
        kind: {item.id: item.name for item in rack if item.id != rules.nothing[kind]}
        for kind, rack in rules.racks.items()
    } | {AMMUNITION: {item.id: rules.label(item) for item in rules.loose_items()}}
    groups: list[ItemGroup] = [
        {
            "label": capital(kind),
            "options": [{"value": f"{kind}/{key}", "label": capital(items[key])} for key in items],
        }
        for kind, items in names.items()
        if items
    ]
    return {
        "items": groups,
        "rests": [{"id": rest, "label": label} for rest, label in rules.rests.items()],
        "name_limit": NAME_LIMIT,
        "notes_limit": NOTES_LIMIT,
        "count_limit": COUNT_LIMIT,
    }


def _duel(fields: Fields) -> duel.PageLink:
    """The link to the character's duel with the calculator's usual foe. The fallen go healed."""
    rules, character = _given(fields)
    if rules.state(character) != ALIVE:
        character = restored(character)
    foe = SYSTEMS[character.system].form.OPENING_SCENARIO["b"]
    sides = {"a": rules.fighter(character), "b": foe}
    return duel.link(Fields({"system": character.system, **rules.ruleset.document(), **sides}))


def _fighter(fields: Fields) -> CharacterAsFighter:
    rules, character = _given(fields)
    return {"fighter": rules.fighter(character), "status": rules.state(character)}


def _link(fields: Fields) -> CharacterLink:
    """It holds every ruling, and whatever custom gear the character carries."""
    rules, character = _given(fields)
    past = Exchanges(rules, fields.section("exchanges"))
    stamps = past.stamps_for(character)
    ruleset = rules.ruleset.document()
    carried = {("weapons" if e.kind == AMMUNITION else e.kind, e.id) for e in character.inventory}
    gear = {
        kind: {
            key: item
            for key, item in items.items()
            if (kind, key) in carried or _is_stock(rules, kind, key)
        }
        for kind, items in ruleset["gear"].items()
    }
    document = {**ruleset, "gear": gear, "character": character.document()}
    document |= {"id": fields.text("id", limit=_ID_LIMIT), "stamps": stamps}
    link = f"table/roster/{links.pack(_LINK, document)}"
    return {"link": link, "exchanges": past.including(stamps, character)}


def _is_stock(rules: CharacterRules, kind: str, item_id: str) -> bool:
    return any(item.id == item_id for item in rules.racks[kind].kind.stock)


def _open(fields: Fields) -> SharedCharacter:
    shared = Fields(links.unpack(_LINK, str(fields.raw("link"))))
    rules, character = _given(shared)
    record_id, stamps = shared.text("id", limit=_ID_LIMIT), read_stamps(shared)
    shared.raw("changed")  # Earlier links have a time in place of stamps.
    shared.done()
    new_gear = {
        kind: new
        for kind, items in rules.ruleset.document()["gear"].items()
        if (new := {key: item for key, item in items.items() if not _is_stock(rules, kind, key)})
    }
    return {
        "sheet": _sheet_of(rules, character).document(),
        "new_gear": new_gear,
        "id": record_id,
        "stamps": stamps,
        "exchanges": Exchanges(rules, Fields({})).including(stamps, character),
    }


OPERATIONS = {
    "roll": _roll,
    "sheet": _sheet,
    "briefs": _briefs,
    "change": _change,
    "rest": _rest,
    "copy": _copy,
    "compare": _compare,
    "choices": _choices,
    "duel": _duel,
    "fighter": _fighter,
    "link": _link,
    "open": _open,
}
