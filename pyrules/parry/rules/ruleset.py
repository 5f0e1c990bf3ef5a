"""What a table can set in Parry Dice."""

from contextlib import suppress
from typing import Self

from pyrules.errors import InputError
from pyrules.parry.rules.gear import ARMOR, SHIELDS, WEAPONS, Armor, Shield, Weapon, regripped
from pyrules.parry.rules.numbers import NUMBERS
from pyrules.parry.rules.switches import SWITCHES
from pyrules.reading.fields import Fields
from pyrules.rules import ruleset
from pyrules.rules.gear import Rack, read_rack

SYSTEM = "parry"
TITLE = "Parry Dice"
# Down to a foe in the later fight of a chain.
_FIGHTERS_DEPTH = 6


def _as_wielded(weapons: Rack[Weapon], fields: Fields) -> list[Weapon]:
    """An added weapon keeps the second grip of the one it is like, if someone here uses that."""
    found = {each.id: each for each in weapons}
    if len(found) > len(WEAPONS.stock):
        copies = read_rack(fields.section("gear"), WEAPONS._replace(goes_with={}))
        for group in fields.groups(_FIGHTERS_DEPTH) if list(copies) != list(weapons) else ():
            with suppress(InputError):
                if (fighter := Fields(group)).flag("two_hands"):
                    held = copies.pick(fighter, "weapon")
                    found[held.id] = held
    return list(found.values())


class Ruleset(ruleset.Ruleset):
    system = SYSTEM
    title = TITLE
    switches = SWITCHES
    house_numbers = NUMBERS
    kinds = WEAPONS, ARMOR, SHIELDS

    @classmethod
    def read(cls, fields: Fields) -> Self:
        rules = super().read(fields)
        weapons = map(regripped, _as_wielded(rules.weapons, fields))
        return rules.with_rack(Rack(WEAPONS, tuple(weapons)))

    @property
    def weapons(self) -> Rack[Weapon]:
        return self.racks[0]

    @property
    def armor(self) -> Rack[Armor]:
        return self.racks[1]

    @property
    def shields(self) -> Rack[Shield]:
        return self.racks[2]


STOCK = Ruleset.read(Fields({}))
