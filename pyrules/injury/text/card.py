"""The combat card."""

from pyrules.core.book import Kind, Line, Panel, Row, answer
from pyrules.injury import melee
from pyrules.injury.gear import NO_ARMOR, PIERCING
from pyrules.injury.melee import DIE
from pyrules.injury.ruleset import Ruleset
from pyrules.injury.shooting import AIMED, MOVING, SHOT_DICE
from pyrules.injury.text.gear import piercing_weapons, weapon_table
from pyrules.injury.text.wounds import chart, notation
from pyrules.injury.wounds import CHART, DEATH_CLOCK


def panels(rules: Ruleset) -> tuple[Panel, ...]:
    def ruled(*switches: str) -> Line:
        return Line(Kind.RULING, " ".join(answer(rules.rulings, each) for each in switches))

    injuries, weapons = chart(), weapon_table(rules)
    calls = (
        Row((*row.cells, place.call_dice)) for row, place in zip(injuries.rows, CHART, strict=True)
    )
    armor = ", ".join(
        f"{each.name} −{each.reduction} (speed {each.top_speed})"
        for each in rules.armor
        if each != NO_ARMOR
    )
    ratings = ", ".join("{} {}/{}".format(*row.cells) for row in weapons.rows)
    return (
        Panel(
            "melee-pool",
            "Melee",
            (
                f"Both roll {melee.BASE_DICE}d{DIE}, +{melee.SKILL_DICE} die for higher WS "
                f"(+{melee.DOUBLE_SKILL_DICE} at double), +{melee.REACH_DICE} for longer reach "
                f"(first round, or in a rank), later +{melee.SPEED_DICE} for speed. Keep the "
                "highest. The loser looks up the difference.",
                ruled("double-skill"),
                f"Reach/speed: {ratings}.",
            ),
        ),
        Panel(
            "shooting",
            "Shooting",
            (
                f"Hit on d{DIE} at or under WS. Aimed: lower of {SHOT_DICE[AIMED]}. Moving target: "
                f"higher of {SHOT_DICE[MOVING]}. Look up {DIE} minus the roll.",
                ruled("moving-wound"),
            ),
        ),
        Panel(
            "injury-chart",
            "Wounds",
            (
                f"Armor: {armor}. Worth {PIERCING} less against {piercing_weapons(rules)}.",
                injuries._replace(
                    headings=("No.", *injuries.headings[1:], "Call"), rows=tuple(calls)
                ),
                f"Shaken, maimed: disadvantage. Disabled: dead in {notation(DEATH_CLOCK)} rounds.",
                ruled("disadvantage", "hampering", "temporary"),
            ),
        ),
        Panel(
            "called-shots",
            "Called shots",
            (
                "Melee: the foe adds the call dice. Shot: you add them and use the highest.",
                ruled("called-armor"),
            ),
        ),
    )
