"""The gear and rulings that a table plays No Hit Points with."""

from typing import Any, NamedTuple

from pyrules.core.gear import Rack, gear_document, read_rack
from pyrules.core.reading import Fields
from pyrules.core.rulings import Rulings, read_rulings
from pyrules.core.work import Json
from pyrules.injury.gear import ARMOR, MISSILES, WEAPONS, Armor, Missile, Weapon
from pyrules.injury.switches import SWITCHES

SYSTEM = "injury"
TITLE = "No Hit Points"


class Ruleset(NamedTuple):
    rulings: Rulings
    weapons: Rack[Weapon]
    missiles: Rack[Missile]
    armor: Rack[Armor]

    @property
    def racks(self) -> tuple[Rack[Any], ...]:
        return self.weapons, self.missiles, self.armor

    def document(self) -> Json:
        return {"rulings": dict(self.rulings), "gear": gear_document(*self.racks)}


def read_ruleset(fields: Fields) -> Ruleset:
    """Reads the keys `rulings` and `gear`, and leaves the rest to the caller."""
    rulings = read_rulings(fields.section("rulings"), SWITCHES, TITLE)
    gear = fields.section("gear")
    rules = Ruleset(
        rulings, read_rack(gear, WEAPONS), read_rack(gear, MISSILES), read_rack(gear, ARMOR)
    )
    gear.done()
    return rules


STOCK = read_ruleset(Fields({}))
