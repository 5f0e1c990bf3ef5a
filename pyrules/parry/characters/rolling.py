"""The rolls that a Parry Dice sheet makes. It knows no foe, so it says what an attack would hit."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby

from pyrules.chance.procedure import Event, Procedure, roll
from pyrules.characters import inventory
from pyrules.characters.character import Character
from pyrules.characters.sheet import ATTACK, SheetRoll
from pyrules.errors import InputError
from pyrules.parry.characters.character import ParryCharacters
from pyrules.parry.characters.slots import shots_name
from pyrules.parry.fight.procedures import parry_roll, result_of, roll_damage, roll_to_hit
from pyrules.parry.rules import attack as attacks
from pyrules.parry.rules.attack import CRITICAL, HIT, STRIKE, Attack, Situation
from pyrules.parry.rules.fighter import Fighter
from pyrules.parry.rules.stats import D20
from pyrules.reading.words import capital, counted, term
from pyrules.rules.fates import ALIVE

_MOST_DICE_OFFERED = 5
_RESULTS = {CRITICAL: "critical hit"}


def _after_shot(character: Character, attack: Attack) -> tuple[Character, str]:
    weapon = attack.weapon
    if not weapon.range_step:
        return character, ""
    shots = inventory.find(character.inventory, inventory.AMMUNITION, weapon.id)
    name = shots_name(weapon.id, weapon.name)
    if not shots or not shots.count:
        raise InputError(f"There are no {name} left.")
    carried = inventory.replaced(character.inventory, shots, shots._replace(count=shots.count - 1))
    note = f" That is before any penalty for range. {capital(name)} left: {shots.count - 1}."
    return character._replace(inventory=carried), note


def _attack(rules: ParryCharacters, character: Character, attack: Attack) -> Procedure[Character]:
    character, note = _after_shot(character, attack)
    rolls = yield from roll_to_hit("", rules.ruleset)

    def against(ac: int) -> str:
        result = result_of(attack._replace(ac=ac), rolls, rules.ruleset)
        return _RESULTS.get(result, result)

    (best, acs), *worse = ((result, [*acs]) for result, acs in groupby(range(2 * D20), against))
    verdict = f"a {best}"
    if worse:
        verdict += f" against AC {acs[-1]} or less, otherwise a {worse[0][0]}"
    yield Event(f"{capital(attack.weapon.name)}: {verdict}.{note}", "attack", rolls)
    return character


def _damage(attack: Attack, result: str) -> Procedure[None]:
    damage, rolls = yield from roll_damage("", attack._replace(dr=0), result)
    flat = attack.damage.flat
    working = f" ({rolls[0].result} {term(flat)})" if rolls and flat else ""
    yield Event(f"{damage} damage{working}, before DR and parry dice.", "damage", rolls)


def _parry(rules: ParryCharacters, character: Character, dice: int) -> Procedure[Character]:
    rolled = yield from roll(parry_roll("", dice, rules.ruleset))
    spent = rules.with_guard(character, "dice", rules.dice_left(character) - dice)
    # Dice that return every round are never shown as spent.
    if rules.dice_left(spent) < rules.dice_left(character):
        character = spent
    left = rules.dice_left(character)
    yield Event(f"{rolled.result} parried. Dice left: {left}.", "parry-dice", (rolled,))
    return character


def fighting_rolls(
    rules: ParryCharacters, character: Character, fighter: Fighter
) -> Iterator[SheetRoll]:
    if rules.state(character) != ALIVE:
        return
    attack = attacks.size_up(fighter, fighter, fighter.weapon, STRIKE, Situation(rules.ruleset))
    attack = attack._replace(harmless=False)
    yield SheetRoll(ATTACK, "To hit", partial(_attack, rules, character, attack))
    yield SheetRoll(ATTACK, "Damage", partial(_damage, attack, HIT))
    if attacks.attack_result(attack, D20, D20, rules.ruleset) == CRITICAL:
        yield SheetRoll(ATTACK, "Critical", partial(_damage, attack, CRITICAL))
    for dice in range(1, min(_MOST_DICE_OFFERED, rules.dice_left(character)) + 1):
        label = counted(dice, "die", "dice")
        yield SheetRoll("Parry", label, partial(_parry, rules, character, dice))
