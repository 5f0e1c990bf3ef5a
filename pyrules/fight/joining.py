"""Who joins a fight, and how one begins. The tracker and Encounters both start here."""

from collections.abc import Iterable, Mapping

from pyrules.chance.procedure import Event
from pyrules.chance.rolls import SeededDice, fresh_seed
from pyrules.characters.character import Character, numbered
from pyrules.duel.outcome import SIDES
from pyrules.errors import InputError
from pyrules.fight.counts import read_count, rolled
from pyrules.fight.morale import named
from pyrules.fight.muster import enlist, met, recruit
from pyrules.fight.referee import Referee
from pyrules.fight.state import COUNT_LIMIT, FIGHTERS_LIMIT, SIDE_NAMES, AnyFight, AnyMember
from pyrules.reading.declared import read, written
from pyrules.reading.fields import Fields
from pyrules.reading.words import shown
from pyrules.work import Json

# Any other order is the usual one, or lasts no longer than the fight.
_SHOOT = "shoot"
_KIT = ("order", "weapons", "ammunition", "shields")


def kit_of(member: AnyMember) -> Json:
    """What a character brings that a duel's fighter lacks: a standing order, spares and shots."""
    notes = written(member.notes, whole=True)
    return {k: notes[k] for k in _KIT if notes.get(k) and (k != "order" or notes[k] == _SHOOT)}


def _with_kit(referee: Referee, member: AnyMember, kit: Fields) -> AnyMember:
    notes = written(member.notes, whole=True)
    notes |= {key: kit.raw(key) for key in _KIT if key in notes and kit.has(key)}
    kit.done()
    return member._replace(notes=read(referee.notes, notes, kit.path))


def _left_behind(fight: AnyFight, character: Character) -> list[Event]:
    """A fight keeps the gear that it began with, which may lack what a latecomer is using."""
    racks = fight.rules.by_kind
    return [
        Event(f"{character.name} goes without {shown(item.id)}: this fight has no such gear.", "")
        for item in character.inventory
        if item.equipped and item.kind in racks and item.id not in racks[item.kind]
    ]


def _check_room(fight: AnyFight, joining: int) -> None:
    if len(fight.members) + joining > FIGHTERS_LIMIT or fight.joined + joining > COUNT_LIMIT:
        raise InputError(f"A fight holds {FIGHTERS_LIMIT} fighters at most.")


def join(
    fight: AnyFight,
    referee: Referee,
    side: str,
    characters: Mapping[str, Character],
    foes: Iterable[Fields],
) -> tuple[AnyFight, list[Event]]:
    """`characters` go by their ids, and each of `foes` is a `fighter`, `count` and `kit`."""
    before, warnings = fight.members, []
    _check_room(fight, len(characters))
    for source, character in characters.items():
        if any(each.source == source for each in fight.members.values()):
            raise InputError(f"{character.name} is in this fight already.")
        name = character.name
        taken = [each.name for each in fight.members.values()]
        if name in taken:  # A roll is asked for by name.
            (name,) = numbered(name, 1, taken)
        member = enlist(referee, fight, character._replace(name=name), str(fight.joined + 1), side)
        member = member._replace(source=source, real_dice=side in fight.real_dice)
        fight = fight.having(member)._replace(joined=fight.joined + 1)
        warnings += _left_behind(fight, character)
    for foe in foes:
        given = foe.section("fighter", required=True)
        number = read_count(foe.raw("count"), FIGHTERS_LIMIT, foe.at("count"))
        count = rolled(number, SeededDice(fresh_seed())) if number.dice else number.flat
        if number.dice:
            warnings.append(Event(f"Their number is rolled: {number} comes to {count}.", ""))
        _check_room(fight, count)
        fight = recruit(referee, fight, side, referee.read_newcomer(given, fight.rules), count)
        joined, kit = list(fight.members.values())[-count:], foe.section("kit")
        fight = fight.having(*(_with_kit(referee, each, kit) for each in joined))
        given.done()
        foe.done()
    if not (joining := [each for key, each in fight.members.items() if key not in before]):
        return fight, []
    text = f"{named(joining)} {'join' if joining[1:] else 'joins'} the {SIDE_NAMES[side].lower()}."
    return fight, [Event(text, ""), *warnings]


def begin(
    fight: AnyFight, referee: Referee, party: Mapping[str, Character], opening: Fields
) -> tuple[AnyFight, list[Event]]:
    """`party` and its `allies` meet `foes` as `setting` says: at the table, or to be simulated."""
    allies, foes = (opening.sections(key, FIGHTERS_LIMIT) for key in ("allies", "foes"))
    fight, first = join(fight, referee, SIDES[0], party, allies)
    fight, second = join(fight, referee, SIDES[1], {}, foes)
    return met(referee, fight, opening.section("setting")), first + second
