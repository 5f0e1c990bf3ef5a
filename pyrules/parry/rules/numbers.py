"""The numbers of Parry Dice. A table may change `NUMBERS`, but not the `FIXED` ones."""

from pyrules.rules.numbers import Number

FIXED = {"critical-times": 2, "thrust-times": 2}
BASE_HP = Number("base-hp", "Base HP", 4, range(1, 21), "hit-points")
SUNDERS = Number("sunders", "Sunders that destroy a shield", 3, range(1, 6), "sundering")
DICE_PER_LEVEL = Number("dice-per-level", "Parry dice a level", 1, range(4), "parry-dice")
NUMBERS = (
    BASE_HP,
    Number("base-ac", "Base AC", 10, range(5, 16), "armor-class"),
    Number("parry-die", "Sides of the parry die", 6, (4, 6, 8, 10, 12), "parry-dice"),
    DICE_PER_LEVEL,
    SUNDERS,
    Number("move", "Feet in a move", 30, range(10, 121), "movement"),
)
