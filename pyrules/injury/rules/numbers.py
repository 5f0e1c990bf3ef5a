"""The numbers of No Hit Points. A table may change `NUMBERS`, but not the `FIXED` ones."""

from pyrules.rules.numbers import Number

_ROWS = range(2, 20)
_CALL_DICE = range(6)
_DICE = range(1, 7)
_SIDES = 4, 6, 8, 10, 12
MOST_LIMB_HITS = 4
MOST_REACH_ROUNDS = 3

FIXED = {
    "base-dice": 1,
    "skill-dice": 1,
    "double-skill-dice": 2,
    "disadvantage-dice": 1,
    "plain-dice": 1,
    "aimed-dice": 2,
    "moving-dice": 2,
    "level-gain": 1,
}
NUMBERS = (
    Number("die", "Sides of the combat die", 10, (6, 8, 10, 12, 20), "melee-pool"),
    Number("skill-gap", "Lead in skill that earns a die", 1, range(1, 5), "skill-dice"),
    Number("reach-dice", "Dice for the longer reach", 1, range(4), "reach-die"),
    Number("reach-rounds", "Rounds of reach", 1, range(1, MOST_REACH_ROUNDS + 1), "reach-die"),
    Number("speed-dice", "Dice for the higher speed", 1, range(4), "speed-die"),
    Number("arms-from", "Arms row starts at", 4, _ROWS, "injury-chart"),
    Number("torso-from", "Torso row starts at", 6, _ROWS, "injury-chart", above="arms-from"),
    Number("head-from", "Head row starts at", 8, _ROWS, "injury-chart", above="torso-from"),
    Number("limb-hits", "Hits that disable a limb", 3, range(1, MOST_LIMB_HITS + 1), "wounds"),
    Number("call-legs", "Call dice for the legs", 1, _CALL_DICE, "called-shots"),
    Number("call-arms", "Call dice for the arms", 1, _CALL_DICE, "called-shots"),
    Number("call-torso", "Call dice for the torso", 2, _CALL_DICE, "called-shots"),
    Number("call-head", "Call dice for the head", 3, _CALL_DICE, "called-shots"),
    Number("piercing", "Armor that piercing ignores", 1, range(4), "piercing"),
    Number("dying-dice", "Dice of the dying clock", 2, _DICE, "dying"),
    Number("dying-die", "Sides of the dying clock's dice", 4, _SIDES, "dying"),
    Number("healing-dice-maimed", "Dice of weeks to heal when maimed", 1, _DICE, "healing"),
    Number("healing-dice-disabled", "Dice of weeks to heal when disabled", 2, _DICE, "healing"),
    Number("healing-die", "Sides of the healing dice", 4, _SIDES, "healing"),
)
