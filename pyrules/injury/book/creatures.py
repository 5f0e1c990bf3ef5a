"""A supplement: beasts and monsters."""

from pyrules.characters.creatures.conversion import bands
from pyrules.characters.creatures.passages import converting, hindrances
from pyrules.injury.characters.creatures import (
    BASE_SKILL,
    BULK_FROM,
    SIZE_FROM,
    SKILL_FROM_HP,
    InjuryCreature,
    great_speed,
)
from pyrules.injury.rules.edges import Edge
from pyrules.injury.rules.fighter import BULK_LIMIT
from pyrules.injury.rules.ruleset import Ruleset
from pyrules.injury.rules.stats import HIGHEST_SKILL
from pyrules.rules.book import Rule, supplement


def page(rules: Ruleset) -> tuple[Rule, ...]:
    return (
        supplement(
            "creatures",
            "Creatures",
            "A creature has a Weapon Skill, a weapon size for its claws or jaws, and armor for its "
            "hide. It fights and is wounded as anyone is.",
        ),
        supplement(
            "creature-attacks",
            "Several attacks",
            "A creature makes one roll against each foe. It may wound as many different foes in a "
            "round as it has attacks.",
        ),
        supplement(
            "bulk",
            "Bulk",
            f"A big creature has up to {BULK_LIMIT} points of bulk, which come off the chart "
            "number after armor. Bulk can't be pierced, and doesn't limit speed. A called shot "
            "against the creature costs that many more call dice.",
        ),
        supplement(
            "creature-saves",
            "Poison, paralysis and the like",
            "A creature may carry a [save](#saves). If it wounds you in a limb, save with that "
            "stat or be out of the fight. Earlier wounds give their disadvantage on the save. "
            "That lasts as long as the referee says, and isn't death unless it is “save or die”. "
            "One with an edge gives a [condition](#conditions) instead.",
        ),
        converting(
            hit_dice=f"Weapon Skill is {BASE_SKILL} + dice, {HIGHEST_SKILL} at most. "
            f"Bulk is {bands(BULK_FROM)}.",
            attacks=f"Their count. The greatest damage gives the size: {bands(SIZE_FROM)}. "
            f"Great claws have speed {great_speed(rules)}.",
            stats=f"Armor and stats as printed. HP add to Weapon Skill: {bands(SKILL_FROM_HP)}.",
            speed="give the creature no armor and one more point of skill",
            abilities={
                "Regeneration": "It regenerates, whatever the amount.",
                "Breath, gaze, spell": "A [power](#powers). Damage becomes a [grade](#hazards).",
                "Drain, a web or a grab, fear": hindrances(InjuryCreature, Edge),
            },
        ),
    )
