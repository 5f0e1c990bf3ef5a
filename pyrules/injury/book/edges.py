"""A supplement: edges, traits, powers and formation."""

from pyrules.fight.passages import USES, conditions_rule, hurt_only_by_rule
from pyrules.injury.rules.edges import EDGE_LIMIT, INTO_MELEE
from pyrules.injury.rules.ruleset import Ruleset
from pyrules.reading.words import signed
from pyrules.rules.book import Rule, supplement


def edges(rules: Ruleset) -> Rule:
    assert INTO_MELEE.edge
    return supplement(
        "edges",
        "Edges, traits and powers",
        "An edge puts a ruling into the dice: darkness, the high ground, a magic sword. An "
        "edge in dice adds that many to your pool, or to your foe's if it is against you, before "
        "any disadvantage. When you shoot, add it to your Weapon Skill, with no floor or ceiling.",
        "An edge in force is added to the chart number of a blow or shot that lands, before armor. "
        "Past the chart's end is still the head. A tie still does nothing, and a call that skips "
        "the chart has no number to add to.",
        f"Add up your edges, and hold each sum between −{EDGE_LIMIT} and +{EDGE_LIMIT}. A weapon's "
        "counts only for attacks with it, and none touches a power or a hazard. One that comes "
        "from a save counts from the next round.",
    ).settled_by(
        conditions_rule(rules),
        hurt_only_by_rule("makes no save"),
        supplement(
            "regenerating",
            "Regeneration",
            "At the end of a round in which it took no wound, a creature that regenerates sheds "
            "one hit from the limb that has more: the legs, on a tie. It stops once it is down.",
            gist="a limb hit less, after a round unhurt",
        ),
        supplement(
            "powers",
            "Powers",
            "A power is a [hazard](#hazards) that a fighter owns: a breath, a gaze, a spell, a "
            "flask of oil. It works at any distance. Using one takes the place of your shot, your "
            "aim or your blows: you roll your pool and can be wounded, but make no call and wound "
            "nobody with it. The power lands even if you fall that round.",
            "Each target saves and is rolled for apart. A passed save avoids it all. Otherwise the "
            "roll is a chart number, less [bulk](#bulk), and less armor if that counts. Whoever "
            "still stands then suffers its effect.",
            USES,
            gist="spells, breath and oil; uses return after a night",
        ),
        supplement(
            "formation",
            "Formation",
            "The referee may say how many of a side fight abreast: one in a doorway, two or three "
            "in a corridor. Those behind can't be reached in melee, and step up at the end of a "
            "round in which a place opens. Whoever [disengages](#disengaging) goes to the back. "
            "Three or more in front are a [line](#rank-reach), but only on a side that has been "
            "given such a number.",
            "You may shoot or use powers from any rank. A pole weapon strikes from the second: "
            "roll against one foe in front, and suffer nothing if you lose. Under a formation, a "
            f"shot at someone in melee takes {signed(INTO_MELEE.edge.dice)} to Weapon Skill.",
            gist="holding a door",
        ),
    )
