"""A supplement: edges, traits, powers and formation."""

from pyrules.fight.passages import USES, conditions_rule, hurt_only_by_rule
from pyrules.parry.rules.edges import EDGE_LIMIT, INTO_MELEE
from pyrules.parry.rules.gear import POLE_REACH
from pyrules.parry.rules.ruleset import Ruleset
from pyrules.rules.book import Rule, supplement
from pyrules.rules.edges import edge_text


def edges(rules: Ruleset) -> Rule:
    return supplement(
        "edges",
        "Edges, traits and powers",
        "An edge puts a ruling into the dice: darkness, a blessing, a magic sword. It is added "
        "to the roll to hit, to AC, or to each attack's damage before DR. A natural 20 still hits "
        "and a 1 still misses. Any second roll after either takes the edge too, and a critical "
        "adds an edge in damage only once.",
        f"Add up your edges, and hold each sum between −{EDGE_LIMIT} and +{EDGE_LIMIT}. A weapon's "
        "counts only for attacks with it, and none touches a power or a hazard.",
    ).settled_by(
        conditions_rule(rules),
        hurt_only_by_rule("spends no dice or sunder, and makes no save"),
        supplement(
            "regenerating",
            "Regeneration",
            "A creature that regenerates gets back so many HP at the start of each of its side's "
            "turns, even one lost to a fumble, up to its maximum. It stops once it is down.",
            gist="HP back each turn",
        ),
        supplement(
            "powers",
            "Powers",
            "A power is a [hazard](#hazards) that a fighter owns: a breath, a gaze, a spell, a "
            "flask of oil. It works at any distance and has no attack roll. It takes the standard "
            "action, so a fumble puts it off.",
            "Each target saves first, and is rolled for apart. A passed save avoids it all, or "
            "takes half the roll, rounded down, if the power says so. The power also says whether "
            "armor counts, and whether it can be parried and sundered, which you choose before its "
            "dice are rolled. Whoever didn't pass a save, and still stands, suffers its effect "
            "even with the damage blocked.",
            USES,
            gist="spells, breath and oil; uses return after a night",
        ),
        supplement(
            "formation",
            "Formation",
            "The referee may say how many of a side fight abreast: one in a doorway, two or three "
            "in a corridor. Those behind can't be reached in melee, and step up at the end of a "
            "round in which a place opens.",
            f"They may shoot or use powers at any rank, and a weapon that reaches {POLE_REACH}′ "
            "strikes from the second rank. Under a formation, a shot or a throw at someone who is "
            f"in melee with an ally takes {edge_text(INTO_MELEE.edge)}.",
            gist="holding a door",
        ),
    )
