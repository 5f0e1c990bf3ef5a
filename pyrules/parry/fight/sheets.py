"""A fighter as their character sheet would have them."""

from pyrules.characters import inventory
from pyrules.characters.character import Character
from pyrules.characters.inventory import AMMUNITION, Carried, Inventory
from pyrules.parry.characters.character import ParryCharacters, with_sunders
from pyrules.parry.fight.state import Fight, Member
from pyrules.parry.rules.defense import is_destroyed, sunders_of
from pyrules.parry.rules.ruleset import Ruleset
from pyrules.parry.rules.stats import parry_dice
from pyrules.rules.fates import ALIVE
from pyrules.rules.traits import lasting_traits


def _with_counts(carried: Inventory, member: Member) -> Inventory:
    """An empty quiver stays on the sheet, and a weapon that is gone doesn't."""
    for kind, counts in (("weapons", member.notes.weapons), (AMMUNITION, member.notes.ammunition)):
        for key, count in counts.items():
            if held := inventory.find(carried, kind, key):
                left = held._replace(count=count) if count or kind == AMMUNITION else None
                carried = inventory.replaced(carried, held, left)
            elif count:
                carried = (*carried, Carried(kind, key, count))
    return carried


def _with_marks(carried: Inventory, member: Member, rules: Ruleset) -> Inventory:
    fighter = member.fighter
    for key, left in {**member.notes.shields, fighter.shield.id: fighter.guard.sunders}.items():
        held = inventory.find(carried, "shields", key)
        if held and key in rules.shields and (new := sunders_of(rules.shields[key], rules)):
            carried = with_sunders(carried, held, left, new)
    return carried


def sheet(fight: Fight, member: Member, character: Character) -> Character:
    rules, fighter, guard = fight.rules, member.fighter, member.fighter.guard
    characters = ParryCharacters(rules)
    destroyed = is_destroyed(fighter.shield, guard.sunders, rules)
    carried = _with_counts(character.inventory, member)
    gear = {"weapons": fighter.weapon.id, "armor": fighter.armor.id, "shields": fighter.shield.id}
    for kind, key in gear.items():
        real = key in characters.racks[kind] and key != characters.nothing[kind]
        in_hand = real and not (kind == "shields" and destroyed)
        carried = inventory.taken_up(carried, kind, key if in_hand else None)
    return (
        characters.with_damage(character, fighter.max_hp - guard.hp)
        ._replace(
            level=fighter.level,
            traits=lasting_traits(fighter.traits),
            inventory=_with_marks(carried, member, rules),
            status=member.status if member.status in characters.statuses else ALIVE,
        )
        .with_condition(
            dice_spent=max(0, parry_dice(fighter.level, rules) - guard.dice),
        )
    )
