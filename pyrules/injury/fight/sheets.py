"""A fighter as their character sheet would have them."""

from pyrules.characters import inventory
from pyrules.characters.character import Character
from pyrules.injury.characters.character import CLOCK, STABLE, InjuryCharacters, weeks_key
from pyrules.injury.fight.state import Fight, Member
from pyrules.injury.rules.fighter import fighter_document
from pyrules.injury.rules.wounds import PLACES
from pyrules.rules.fates import ALIVE, DEAD, DISABLED
from pyrules.rules.traits import lasting_traits


def sheet(fight: Fight, member: Member, character: Character) -> Character:
    document, carried = fighter_document(member.fighter, fight.rules), character.inventory
    for kind, key in (("weapons", "weapon"), ("missiles", "missile"), ("armor", "armor")):
        used = document.get(key)
        used = None if used == InjuryCharacters.nothing[kind] else used
        carried = inventory.taken_up(carried, kind, used)
    status = member.status if member.status in {STABLE, DEAD} else ALIVE
    traits = lasting_traits(member.fighter.traits)
    return character._replace(inventory=carried, status=status, traits=traits).with_condition(
        **{place: member.fighter.wounds.hits(place) for place in PLACES},
        **{weeks_key(place): member.notes.weeks.get(place, 0) for place in PLACES},
        **{CLOCK: member.notes.clock if member.status == DISABLED else 0},
    )
