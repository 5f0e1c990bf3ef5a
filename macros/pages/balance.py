"""The balance page."""

from typing import Any

from macros.balance import injury, parry
from macros.balance.study import Study
from macros.edition import edition

SECTIONS = {"injury": injury.SECTIONS, "parry": parry.SECTIONS}


def define_env(env: Any) -> None:
    def balance(system: str, section: str) -> str:
        return SECTIONS[system][section](Study(system, edition(env).rulesets[system]))

    env.macro(balance)
