"""The generators, the roster and the backup page."""

from typing import Any

from macros.edition import edition
from macros.widgets import widget
from pyrules.api import backup as backups
from pyrules.api.characters import SYSTEMS, Table
from pyrules.api.door import perform
from pyrules.core.reading import Fields
from pyrules.core.work import Json, finish

# These give characters with much on their sheets to explain.
OPENING_SEEDS = {"injury": "23", "parry": "1"}


def define_env(env: Any) -> None:
    def ask(operation: str, system: str, **request: object) -> Json:
        ruleset = edition(env).rulesets.get(system, {})
        return finish(perform(f"characters.{operation}", {"system": system, **ruleset, **request}))

    def generator(system: str) -> str:
        opening = ask("roll", system, seed=OPENING_SEEDS[system])
        props = {"system": system, "opening": opening, "choices": ask("choices", system)}
        return widget("generator", props)

    def roster() -> str:
        systems = [
            {"id": system, "title": Table(system, Fields({})).rules.title}
            | {"choices": ask("choices", system), **ask("opponents", system)}
            for system in SYSTEMS
        ]
        return widget("roster", {"systems": systems})

    def backup() -> str:
        return widget("backup", {"mostBytes": backups.SIZE_LIMIT, "tooLarge": backups.TOO_LARGE})

    for macro in (generator, roster, backup):
        env.macro(macro)
