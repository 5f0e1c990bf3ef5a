"""Rolling a character, and every change that can be made to one."""

from collections.abc import Callable

from pyrules.chance.procedure import play
from pyrules.chance.rolls import Roll, Roller, SeededDice
from pyrules.characters import inventory, powers
from pyrules.characters.character import (
    FIRST_LEVEL,
    NOTES_LIMIT,
    RECOVER,
    RESTORE,
    STAT_ROLL,
    UNNAMED,
    WEEKS_LIMIT,
    Character,
    CharacterRules,
    SheetChange,
    ShownRoll,
    restored,
    shown_roll,
)
from pyrules.characters.inventory import COUNT_LIMIT, OTHER, Carried
from pyrules.characters.sheet import AnySheet
from pyrules.errors import InputError
from pyrules.reading.fields import Fields, read_choice, read_whole
from pyrules.reading.words import capital, shown
from pyrules.rules import form
from pyrules.rules.stats import LOWEST_STAT
from pyrules.rules.traits import read_traits


def roll_character(rules: CharacterRules, dice: Roller) -> SheetChange:
    """Stats in order, then a starting package."""
    rolled = {stat: dice(STAT_ROLL) for stat in rules.stats}
    rolls = [
        shown_roll(f"stats.{stat}", rules.stats[stat], each, str(each.result))
        for stat, each in rolled.items()
    ]
    row = dice(Roll(1, len(rules.packages)))
    package = rules.packages[row.result - 1]
    rolls.append(shown_roll("package", "Starting package", row, package.name))
    stats = {stat: each.result for stat, each in rolled.items()}
    character = Character(rules.system, package.name, FIRST_LEVEL, stats, package.items)
    return SheetChange(character, rolls=tuple(rolls))


def level_up(rules: CharacterRules, character: Character, dice: Roller) -> SheetChange:
    if character.level == rules.levels[-1]:
        raise InputError(f"Level {character.level} is the limit.", "level")
    return rules.gain_level(character._replace(level=character.level + 1), dice)


def raised_to(
    rules: CharacterRules, character: Character, level: int, dice_at: Callable[[int], Roller]
) -> SheetChange:
    """Makes the rolls of every level on the way."""
    rolls: list[ShownRoll] = []
    text = ""
    for at in range(character.level + 1, level + 1):
        before = character.stats
        character, text, made = level_up(rules, character, dice_at(at))
        for roll in made:
            stat = roll["key"].removeprefix("stats.")
            if character.stats[stat] > before[stat]:
                roll["raised"] = stat
            rolls.append(roll | {"key": f"level-{at}", "label": f"{roll['label']}, level {at}"})
    return SheetChange(character, text, tuple(rolls))


def _level(sheet: AnySheet, change: Fields, _: Roller) -> SheetChange:
    """For someone being made. A `seed` fixes each level's dice, and going down takes back the
    gains among the `rolls` so far, so that down and up again changes nothing."""
    character, levels, seed = sheet.character, sheet.rules.levels, change.text("seed", None)
    level = read_whole(change.raw("value"), levels[0], levels[-1], "level")
    lost, stats = {f"level-{at + 1}" for at in range(level, character.level)}, dict(character.stats)
    for roll in change.values("rolls", len(levels) * len(stats)):
        if isinstance(roll, dict) and roll.get("key") in lost and roll.get("raised") in stats:
            stats[roll["raised"]] = max(LOWEST_STAT, stats[roll["raised"]] - 1)
    # The first level's rolls are the stats themselves.
    character = character._replace(level=min(level, max(character.level, FIRST_LEVEL)), stats=stats)
    return raised_to(sheet.rules, character, level, lambda at: SeededDice(f"{seed}/{at}"))


def _set(sheet: AnySheet, change: Fields, _: Roller) -> SheetChange:
    character = sheet.character
    numbers = sheet.level_blank(), *sheet.stat_blanks(), *sheet.condition_blanks()
    blanks = {each["key"]: each for each in (*numbers, *sheet.trait_blanks())}
    key = change.choice("field", ["name", "notes", *blanks, "status"])
    if key == "name":
        return SheetChange(character._replace(name=change.text("value") or UNNAMED))
    if key == "notes":
        notes = change.text("value", limit=NOTES_LIMIT, lines=True)
        return SheetChange(character._replace(notes=notes))
    if key == "status":
        state = read_choice(change.raw("value"), sheet.statuses(), key)
        return SheetChange(character._replace(status=sheet.statuses()[state]))
    value = form.read_value(blanks[key], change.raw("value"), key)
    if key.startswith("traits."):
        edited = Fields(form.with_value({"traits": character.traits}, key, value))
        return SheetChange(character._replace(traits=read_traits(sheet.rules.traits, edited)))
    if key == "level":
        return SheetChange(character._replace(level=value))
    if key.startswith("stats."):
        stats = {**character.stats, key.removeprefix("stats."): value}
        return SheetChange(character._replace(stats=stats))
    return SheetChange(sheet.with_count(key, value))


def _new_item(rules: CharacterRules, change: Fields) -> Carried:
    kind = change.choice("kind", [*rules.racks, *rules.loose_kinds])
    if kind == OTHER:
        return Carried(kind, inventory.read_id(change), slots=inventory.read_slots(change))
    if kind in rules.racks:
        item = rules.racks[kind].pick(change, "id")
        is_stock = any(item.id == each.id for each in rules.racks[kind].kind.stock)
        return Carried(kind, item.id, name="" if is_stock else item.name)
    loose = {item.id: item for item in rules.loose_items()}
    return loose[change.choice("id", loose)]


def with_item(rules: CharacterRules, character: Character, item: Carried) -> SheetChange:
    """New gear goes straight into use, since that is nearly always why it was added."""
    carried = inventory.added(character.inventory, item)
    for extra in rules.comes_with(item):
        if not inventory.find(carried, extra.kind, extra.id):
            carried = inventory.added(carried, extra)
    character, text = character._replace(inventory=carried), ""
    if item.kind in rules.racks:
        character, text, __ = rules.equip(character, item)
    return SheetChange(character, f"Added: {rules.label(item)}. {text}".strip())


def _add(sheet: AnySheet, change: Fields, _: Roller) -> SheetChange:
    return with_item(sheet.rules, sheet.character, _new_item(sheet.rules, change))


def _gain(sheet: AnySheet, change: Fields, _: Roller) -> SheetChange:
    rules, character, gains = sheet.rules, sheet.character, sheet.gains()
    label = change.choice("id", gains)
    if isinstance(gain := gains[label], dict):
        character = powers.with_power(character, gain)
    else:
        quality, item = gain
        if item not in character.inventory:
            character = with_item(rules, character, item).character
        character = powers.made_special(rules, character, item, quality)
    traits = read_traits(rules.traits, Fields({"traits": character.traits}))
    return SheetChange(character._replace(traits=traits), f"Added: {label.lower()}.")


def _held(sheet: AnySheet, change: Fields, kinds: list[str]) -> Carried:
    kind, item_id = change.choice("kind", kinds), inventory.read_id(change)
    if held := inventory.find(sheet.character.inventory, kind, item_id):
        return held
    raise change.error("id", f"{sheet.character.name} doesn't carry {shown(item_id)}.")


def _equip(sheet: AnySheet, change: Fields, _: Roller) -> SheetChange:
    rules = sheet.rules
    return rules.equip(sheet.character, _held(sheet, change, list(rules.racks)))


def _unequip(sheet: AnySheet, change: Fields, _: Roller) -> SheetChange:
    item = _held(sheet, change, list(sheet.rules.racks))
    carried = inventory.replaced(sheet.character.inventory, item, item._replace(equipped=False))
    return SheetChange(sheet.character._replace(inventory=carried))


def _count(sheet: AnySheet, change: Fields, _: Roller) -> SheetChange:
    item = _held(sheet, change, list(sheet.rules.loose_kinds))
    counted = item._replace(count=change.whole("value", 0, COUNT_LIMIT))
    carried = inventory.replaced(sheet.character.inventory, item, counted)
    return SheetChange(sheet.character._replace(inventory=carried))


def _drop(sheet: AnySheet, change: Fields, __: Roller) -> SheetChange:
    """Gear goes a piece at a time, spares first. Anything else goes all at once."""
    rules = sheet.rules
    item = _held(sheet, change, [*rules.racks, *rules.loose_kinds])
    spare = item.kind in rules.racks and item.count > 1
    character, text = sheet.character, ""
    if item.kind == "weapons" and item.equipped and not spare:
        character, text, _ = rules.draw_spare(character)
        item = inventory.find(character.inventory, item.kind, item.id) or item
    left = item._replace(count=item.count - 1) if spare else None
    character = character._replace(inventory=inventory.replaced(character.inventory, item, left))
    character = character if spare else powers.made_plain(character, item)
    name = rules.label(item) if spare else sheet.name_of(item)
    return SheetChange(character, f"Dropped: {name}. {text}".strip())


def _roll(sheet: AnySheet, change: Fields, dice: Roller) -> SheetChange:
    offered = {each.id: each for each in sheet.rolls()}
    after, events = play(offered[change.choice("roll", offered)].procedure(), dice)
    rolled = (each for event in events for each in event.rolls)
    rolls = tuple(
        shown_roll(str(at), capital(each.roll.why), each, str(each.result))
        for at, each in enumerate(rolled)
    )
    character = after if isinstance(after, Character) else sheet.character
    return SheetChange(character, " ".join(event.text for event in events), rolls)


def _heal(sheet: AnySheet, change: Fields, dice: Roller) -> SheetChange:
    rules = sheet.rules
    cure, cures = change.text("cure", None), sheet.cures()
    if cure == RESTORE:
        return SheetChange(restored(sheet.character), f"{sheet.character.name} is as good as new.")
    if cure == RECOVER:
        return SheetChange(sheet.character._replace(effect=""), f"{sheet.character.name} recovers.")
    if not cures:
        raise change.error(
            "cure", f"There is nothing that this would do for {sheet.character.name}."
        )
    cure = read_choice(cure, cures, change.at("cure"))
    weeks = change.whole("weeks", 1, WEEKS_LIMIT, 1)
    return (rules.rest if cure in rules.rests else rules.heal)(sheet.character, cure, dice, weeks)


_CHANGES: dict[str, Callable[[AnySheet, Fields, Roller], SheetChange]] = {
    "set": _set,
    "add": _add,
    "gain": _gain,
    "equip": _equip,
    "unequip": _unequip,
    "count": _count,
    "drop": _drop,
    "heal": _heal,
    "roll": _roll,
    "level": _level,
    "level-up": lambda sheet, _, dice: level_up(sheet.rules, sheet.character, dice),
}


def apply_change(sheet: AnySheet, change: Fields, dice: Roller) -> SheetChange:
    outcome = _CHANGES[change.choice("action", _CHANGES)](sheet, change, dice)
    change.done()
    return outcome
