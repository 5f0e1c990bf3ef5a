"""A Parry Dice scenario."""

from typing import Annotated, NamedTuple

from pyrules.duel.outcome import SIDES, display_names, facing
from pyrules.parry.rules.attack import CONFINED_LIMIT, Situation
from pyrules.parry.rules.death import least_standing_hp
from pyrules.parry.rules.defense import BEST, CAREFUL, dice_return_each_round
from pyrules.parry.rules.fighter import Fighter, fighter_document, read_fighter
from pyrules.parry.rules.ruleset import SYSTEM, Ruleset
from pyrules.parry.rules.stats import parry_dice
from pyrules.reading.declared import Field
from pyrules.reading.fields import Fields
from pyrules.rules.keys import keys_of, read_keys
from pyrules.work import Json

TOSS = "toss"
DISTANCE_LIMIT = 1000
DICE_LIMIT = 30
_FIRSTS = {TOSS: "Coin toss", "a": "Fighter A", "b": "Fighter B"}
_APART = Field("Feet apart", (0, DISTANCE_LIMIT), feet=True, blank="in reach", step=10, start=30)


class Duel(NamedTuple):
    rules: Ruleset
    fighters: tuple[Fighter, Fighter]
    first: Annotated[str, Field("First to act", options=_FIRSTS)] = TOSS
    distance: Annotated[int | None, _APART] = None
    confined: Annotated[int, Field("Confined: penalty to hit", (0, CONFINED_LIMIT))] = 0

    @property
    def names(self) -> tuple[str, str]:
        return display_names(self.fighters[0].name, self.fighters[1].name)

    @property
    def openers(self) -> dict[int, float]:
        """The chance that each side goes first."""
        return {0: 0.5, 1: 0.5} if self.first == TOSS else {SIDES.index(self.first): 1.0}

    @property
    def unfolds(self) -> bool:
        """Whether a power, regeneration or a condition can come into it."""
        return any(
            each.traits.regenerates
            or any(power.left for power in each.traits.powers)
            or any(attack.effect_edge for attack in each.routine)
            for each in self.fighters
        )

    @property
    def careful(self) -> "Duel":
        """With `careful` in place of `best`."""
        a, b = (it._replace(defense=CAREFUL) if it.defense == BEST else it for it in self.fighters)
        return self._replace(fighters=(a, b))

    def situation(self, gap: int | None) -> Situation:
        return Situation(self.rules, gap, self.confined)

    def with_fighter(self, side: int, fighter: Fighter) -> "Duel":
        return self._replace(fighters=facing(side, fighter, self.fighters[1 - side]))


def at_round_start(fighter: Fighter, rules: Ruleset) -> Fighter:
    if not dice_return_each_round(rules):
        return fighter
    return fighter._replace(guard=fighter.guard._replace(dice=parry_dice(fighter.level, rules)))


def read_duel(fields: Fields) -> Duel:
    """The caller reads `system` and calls `fields.done`."""
    rules = Ruleset.read(fields)
    fighters = []
    for side in SIDES:
        own = fields.section(side, required=True)
        fighter = read_fighter(own, rules)
        own.done()
        least = least_standing_hp(fighter.constitution, rules)
        if fighter.guard.hp < least:
            problem = (
                f"At {fighter.guard.hp} this fighter is out of the fight. Give {least} or more."
            )
            raise own.error("hp", problem)
        if (dice := parry_dice(fighter.level, rules)) > DICE_LIMIT:
            problem = f"Level {fighter.level} gives {dice} parry dice at this table."
            raise own.error("level", f"{problem} Odds are worked out for up to {DICE_LIMIT}.")
        fighters.append(fighter)
    blank = {} if fields.has("confined") else {"confined": 0}
    return read_keys(Duel, fields, rules=rules, fighters=tuple(fighters), **blank)


def duel_document(duel: Duel) -> Json:
    document: Json = {"system": SYSTEM, **duel.rules.document()}
    for side, fighter in zip(SIDES, duel.fighters, strict=True):
        document[side] = fighter_document(fighter, duel.rules)
    return document | keys_of(duel)
