"""A supplement: beasts and monsters."""

from pyrules.characters.creatures.conversion import HP_A_LEVEL, bands
from pyrules.characters.creatures.passages import converting, hindrances
from pyrules.parry.characters.creatures import CON_FROM, ParryCreature
from pyrules.parry.rules.edges import Edge
from pyrules.parry.rules.routine import NATURAL_REACH
from pyrules.parry.rules.ruleset import Ruleset
from pyrules.rules.book import Rule, supplement
from pyrules.rules.creatures import ATTACKS_LIMIT
from pyrules.rules.stats import AVERAGE_STAT


def page(rules: Ruleset) -> tuple[Rule, ...]:
    refreshes = rules.rulings["parry-refresh"] == "round"
    return (
        supplement(
            "creatures",
            "Creatures",
            "A creature has a level, stats and armor, as anyone does. In place of a weapon it has "
            f"a routine of up to {ATTACKS_LIMIT} attacks, such as claw, claw, bite. Each has its "
            f"own damage, with no Strength added, and reaches {NATURAL_REACH}′ unless given more.",
        ),
        supplement(
            "creature-attacks",
            "Claw, claw, bite",
            "One standard action makes the whole routine, in order, shared as the creature likes "
            "among foes in reach. Each attack is rolled, parried, sundered and reduced by DR apart."
            + (" Parry dice don't come back within a routine." if refreshes else ""),
            "A fumble ends the routine, and costs the next standard action.",
        ),
        supplement(
            "creature-saves",
            "Poison, paralysis and the like",
            "An attack may carry a [save](#saves). If it deals you any damage, and you still stand "
            "after any [death save](#death), save with that stat or be out of the fight. That "
            "lasts as long as the referee says, and isn't death unless it is “save or die”.",
        ),
        converting(
            hit_dice=f"Level. Con is {AVERAGE_STAT}, then {bands(CON_FROM)}.",
            attacks="The routine, as printed. A bow or a sling is this game's own.",
            stats=f"Level is HP ÷ {HP_A_LEVEL}, rounded. Armor and stats are as printed.",
            speed="it is the creature's AC here, with no DR",
            abilities={
                "Regeneration": "It regenerates the HP printed.",
                "Breath, gaze, spell": "A [power](#powers) with its dice, which can be parried.",
                "Drain, a web or a grab, fear": hindrances(ParryCreature, Edge),
            },
        ),
    )
