"""The gear and rulings that a table plays Parry Dice with."""

from typing import Any, NamedTuple

from pyrules.core.gear import Rack, gear_document, read_rack
from pyrules.core.reading import Fields
from pyrules.core.rulings import Rulings, read_rulings
from pyrules.core.work import Json
from pyrules.parry.gear import ARMOR, SHIELDS, WEAPONS, Armor, Shield, Weapon
from pyrules.parry.switches import SWITCHES

SYSTEM = "parry"
TITLE = "Parry Dice"


class Ruleset(NamedTuple):
    rulings: Rulings
    weapons: Rack[Weapon]
    armor: Rack[Armor]
    shields: Rack[Shield]

    @property
    def racks(self) -> tuple[Rack[Any], ...]:
        return self.weapons, self.armor, self.shields

    def document(self) -> Json:
        return {"rulings": dict(self.rulings), "gear": gear_document(*self.racks)}


def read_ruleset(fields: Fields) -> Ruleset:
    """Reads the keys `rulings` and `gear`, and leaves the rest to the caller."""
    rulings = read_rulings(fields.section("rulings"), SWITCHES, TITLE)
    gear = fields.section("gear")
    rules = Ruleset(
        rulings, read_rack(gear, WEAPONS), read_rack(gear, ARMOR), read_rack(gear, SHIELDS)
    )
    gear.done()
    return rules


STOCK = read_ruleset(Fields({}))
