"""The rolls that a No Hit Points sheet makes. It knows no foe, so the player picks the pool."""

from collections.abc import Iterator
from functools import partial

from pyrules.chance.procedure import Event, Procedure
from pyrules.characters.sheet import SheetRoll
from pyrules.injury.fight.procedures import shoot, throw_pool, throws_of
from pyrules.injury.rules.fighter import Fighter, read_fighter
from pyrules.injury.rules.gear import UNARMED
from pyrules.injury.rules.melee import Clash, Part, Pool, with_disadvantage
from pyrules.injury.rules.profile import profiles
from pyrules.injury.rules.ruleset import Ruleset
from pyrules.injury.rules.shooting import SHOT_LABELS
from pyrules.injury.rules.wounds import MELEE
from pyrules.reading.fields import Fields
from pyrules.reading.words import counted

_MOST_DICE_OFFERED = 5


def _melee(fighter: Fighter, foe: Fighter, dice: int, rules: Ruleset) -> Procedure[None]:
    own, other = profiles(fighter, foe, MELEE, rules)
    clash, chosen = Clash(rules, first_round=False), Pool((Part(dice, "", "melee-pool"),))
    pool = with_disadvantage(chosen, own, other, clash)
    highest, rolls = yield from throw_pool(throws_of("", pool, "melee", rules))
    note = ""
    if pool.throws > 1:
        note = " That is the worse of two rolls, for a wound."
    elif pool.dice < dice:
        note = " A wound cost a die."
    elif own.hampered:
        note = " The foe gains a die for the wound."
    yield Event(f"Highest die: {highest}.{note}", "melee-pool", tuple(rolls))


def fighting_rolls(fighter: Fighter, rules: Ruleset) -> Iterator[SheetRoll]:
    foe = read_fighter(Fields({"name": "an unarmored target", "weapon": UNARMED}), rules)
    for dice in range(1, _MOST_DICE_OFFERED + 1):
        label = counted(dice, "die", "dice")
        yield SheetRoll("Melee", label, partial(_melee, fighter, foe, dice, rules))
    for kind, label in SHOT_LABELS.items() if fighter.shoots else ():
        yield SheetRoll("Shoot", label, partial(shoot, fighter, foe, kind, rules))
