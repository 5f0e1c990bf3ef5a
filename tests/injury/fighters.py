"""No Hit Points fighters and rulings, in few words."""

from pyrules.injury.rules.fighter import read_fighter
from pyrules.injury.rules.profile import profiles
from pyrules.injury.rules.ruleset import STOCK, Ruleset
from pyrules.reading.fields import Fields


def ruled(chosen=None, numbers=None):
    return Ruleset.read(Fields({"rulings": chosen or {}, "numbers": numbers or {}}))


def fighter(name="Ash", **keys):
    return read_fighter(Fields({"name": name, "skill": 3} | keys), STOCK)


def facing(own, other, activity="melee", rules=STOCK):
    return profiles(fighter(**own), fighter(**other), activity, rules)
