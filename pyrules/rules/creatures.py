"""The limits and keys of a creature that every system shares."""

from typing import Annotated

from pyrules.reading.declared import Field
from pyrules.rules.form import CREATURE

ATTACKS_LIMIT = 8
LOWEST_MORALE, HIGHEST_MORALE = 2, 12
LEFT_OUT_LIMIT = 2000

_MORALE = LOWEST_MORALE, HIGHEST_MORALE
Morale = Annotated[int | None, Field("Morale", _MORALE, group=CREATURE, blank="none", start=7)]
LeftOut = Annotated[
    str, Field("Left out of the odds", limit=LEFT_OUT_LIMIT, group=CREATURE, wide=True)
]
