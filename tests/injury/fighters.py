"""No Hit Points fighters and rulings, in few words."""

from pyrules.core.reading import Fields
from pyrules.injury.fighter import read_fighter
from pyrules.injury.ruleset import STOCK, read_ruleset


def ruled(chosen=None):
    return read_ruleset(Fields({"rulings": chosen or {}})).rulings


def fighter(name="Ash", **keys):
    return read_fighter(Fields({"name": name, "skill": 3} | keys), STOCK)
