"""What a table can set in Parry Dice."""

from typing import Self

from pyrules.parry.rules.edges import Edge
from pyrules.parry.rules.gear import ARMOR, SHIELDS, WEAPONS, Armor, Shield, Weapon, regripped
from pyrules.parry.rules.numbers import FIXED, NUMBERS
from pyrules.parry.rules.switches import SWITCHES
from pyrules.reading.fields import Fields
from pyrules.rules import ruleset
from pyrules.rules.conditions import ready_made
from pyrules.rules.gear import Rack

SYSTEM = "parry"
TITLE = "Parry Dice"
CONDITIONS = ready_made(
    Edge,
    {
        "dark": Edge(hit=-4),
        "prone": Edge(hit=-2, ac=-2),
        "afraid": Edge(hit=-2),
        "blessed": Edge(hit=1, damage=1),
        "high ground": Edge(hit=2),
    },
)


class Ruleset(ruleset.Ruleset):
    system = SYSTEM
    title = TITLE
    switches = SWITCHES
    house_numbers = NUMBERS
    fixed_numbers = FIXED
    kinds = WEAPONS, ARMOR, SHIELDS, CONDITIONS
    edge = Edge

    @classmethod
    def read(cls, fields: Fields) -> Self:
        rules = super().read(fields)
        return rules.with_rack(Rack(WEAPONS, tuple(map(regripped, rules.weapons))))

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
