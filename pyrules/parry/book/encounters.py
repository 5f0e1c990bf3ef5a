"""The Encounters supplement."""

from pyrules.fight.passages import encounters_supplement, morale_rule
from pyrules.rules.book import Rule, supplement


def encounters() -> Rule:
    return encounters_supplement(
        supplement(
            "surprise-turn",
            "Surprise",
            "A side that surprises its foes takes one whole [turn](#turns) before the usual first "
            "one. Then settle [who goes first](#initiative) as ever.",
            gist="one free turn",
        ),
        morale_rule("their turn", "Those with no score never check, and nor do player characters."),
        supplement(
            "fleeing",
            "Fleeing",
            "Those who flee leave the fight on their turn. Until then they can be attacked.",
            gist="leave on your turn",
        ),
        supplement(
            "hazards",
            "Traps, falls and spells",
            "The referee gives the dice of [damage](#damage), and says whether armor counts and "
            "whether it can be [parried](#parry-dice) and [sundered](#sundering). A "
            "[save](#saves), if one is allowed, halves it or avoids it. Damage printed for "
            "another game stays as it is. Where none is printed, the tracker offers four grades.",
            gist="dice of damage, and perhaps a save",
        ),
        supplement(
            "between-fights",
            "Between fights",
            "The party takes no rest, a short rest that brings back "
            "[parry dice](#parry-refresh), or a [night's rest](#rest) that brings back HP "
            "and [powers](#powers) too.",
            gist="no rest, a short one or a night's",
        ),
    )
