"""The generators, the roster, the fight tracker and the backup page."""

from typing import Any

from macros.edition import edition
from macros.widgets import widget
from pyrules.api import backup as backups
from pyrules.reading.fields import NAME_LIMIT
from pyrules.rules.book import RuleKind
from pyrules.systems import SYSTEMS

# These give characters with much on their sheets to explain.
OPENING_SEEDS = {"injury": "23", "parry": "1"}


def _supplements(system: str) -> list[str]:
    rules = SYSTEMS[system].book.rules(SYSTEMS[system].stock)
    return [rule.id for _, rule in rules if rule.kind == RuleKind.SUPPLEMENT]


def define_env(env: Any) -> None:
    ask = edition(env).ask

    def generator(system: str) -> str:
        opening = ask("characters.roll", system, seed=OPENING_SEEDS[system])
        props = {"system": system, "opening": opening, "choices": ask("characters.choices", system)}
        return widget("generator", props)

    def roster() -> str:
        systems = [
            {
                "id": system,
                "title": SYSTEMS[system].title,
                "choices": ask("characters.choices", system),
            }
            for system in SYSTEMS
        ]
        return widget("roster", {"systems": systems})

    def tracker() -> str:
        systems = [
            {"id": key, "title": system.title, "supplements": _supplements(key)}
            for key, system in SYSTEMS.items()
        ]
        return widget("fight", {"systems": systems, "nameLimit": NAME_LIMIT})

    def backup() -> str:
        limits = {"mostBytes": backups.SIZE_LIMIT, "tooLarge": backups.TOO_LARGE}
        return widget("backup", {**limits, "nameLimit": NAME_LIMIT})

    for macro in (generator, roster, tracker, backup):
        env.macro(macro)
