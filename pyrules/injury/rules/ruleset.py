"""What a table can set in No Hit Points."""

from functools import cached_property

from pyrules.injury.rules.gear import ARMOR, MISSILES, WEAPONS, Armor, Missile, Weapon
from pyrules.injury.rules.numbers import FIXED, NUMBERS
from pyrules.injury.rules.switches import SWITCHES
from pyrules.reading.fields import Fields
from pyrules.rules import ruleset
from pyrules.rules.gear import Rack

SYSTEM = "injury"
TITLE = "No Hit Points"


class Ruleset(ruleset.Ruleset):
    system = SYSTEM
    title = TITLE
    switches = SWITCHES
    house_numbers = NUMBERS
    fixed_numbers = FIXED
    kinds = WEAPONS, MISSILES, ARMOR

    @cached_property
    def row_starts(self) -> tuple[int, ...]:
        """The lowest number of each row of the chart, from the legs to the head."""
        return 1, self.numbers["arms-from"], self.numbers["torso-from"], self.numbers["head-from"]

    @cached_property
    def limb_hits(self) -> int:
        return self.numbers["limb-hits"]

    @cached_property
    def die(self) -> int:
        """The sides of the die in melee and shooting."""
        return self.numbers["die"]

    @property
    def weapons(self) -> Rack[Weapon]:
        return self.racks[0]

    @property
    def missiles(self) -> Rack[Missile]:
        return self.racks[1]

    @property
    def armor(self) -> Rack[Armor]:
        return self.racks[2]


STOCK = Ruleset.read(Fields({}))
