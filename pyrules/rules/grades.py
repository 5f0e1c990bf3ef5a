"""A supplement: grades of hazard, since printed damage is far deadlier as a chart number."""

from pyrules.rules.damage import Damage

GRADES = {
    "light": Damage(1, 4),
    "serious": Damage(1, 6),
    "deadly": Damage(1, 8),
    "lethal": Damage(1, 6, 4),
}
# The most that printed damage can roll and still be of that grade. Any more is lethal.
PRINTED_UP_TO = {"light": 6, "serious": 12, "deadly": 24}


def grade_of(printed: Damage) -> str:
    most = printed.dice * printed.sides + printed.flat
    return next((grade for grade, limit in PRINTED_UP_TO.items() if most <= limit), "lethal")
