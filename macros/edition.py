"""The edition being built. Pages render from it, never from the stock tables."""

import os
from pathlib import Path
from typing import Any, NamedTuple

from mkdocs.config.defaults import MkDocsConfig

from macros.build.answers import kept_answer
from macros.build.cache import SOURCES
from macros.build.node import BuildError
from pyrules.errors import InputError
from pyrules.house import FILE_NAME, SETTING, House, WrittenNote, read_house, written
from pyrules.reading.fields import Fields
from pyrules.systems import read_scenario
from pyrules.work import Json


class Edition(NamedTuple):
    """`rulesets` is {system: ruleset}: only what differs from the stock rules."""

    title: str
    rulesets: dict[str, Json]
    house: House

    def request(self, system: str, **more: object) -> Json:
        return {"system": system, **self.rulesets[system], **more}

    def ask(self, operation: str, system: str, **more: object) -> Any:
        return kept_answer(operation, self.request(system, **more))

    def notes_for(self, system: str) -> list[WrittenNote]:
        return [written(note) for note in self.house.notes if note.system in {"", system}]

    def tables(self) -> dict[str, Json]:
        """Each system's ruleset with its notes, which is what a book is set from."""
        return {key: rules | {"notes": self.notes_for(key)} for key, rules in self.rulesets.items()}


def house_file() -> Path | None:
    """The file that the setting names, or else a fork's own, beside mkdocs.yml."""
    if named := os.environ.get(SETTING):
        return Path(named)
    return SOURCES / FILE_NAME if (SOURCES / FILE_NAME).exists() else None


def _read(file: Path | None, stock_title: str) -> Edition:
    try:
        house = read_house(file.read_bytes() if file else b"")
    except InputError as error:
        raise BuildError(f"{file}: {error}") from None
    except OSError as error:
        raise BuildError(f"{file}: This can't be read: {error.strerror}.") from None
    return Edition(house.title or stock_title, house.rulesets(), house)


def edition_of(config: MkDocsConfig) -> Edition:
    """Read once a build, so that a file saved midway can't split the site in two."""
    if "edition" not in config.extra:
        config.extra["edition"] = _read(house_file(), config.site_name)
    found: Edition = config.extra["edition"]
    return found


def playable(scenario: Json, ruleset: Json) -> Json:
    """A page's opening scenario, less what the edition forbids: a shield with a two-handed axe."""
    try:
        read_scenario(Fields(scenario | ruleset))
    except InputError as error:
        side, _, key = error.field.partition(".")
        if key not in scenario.get(side, ()):
            raise
        fighter = {each: value for each, value in scenario[side].items() if each != key}
        return playable(scenario | {side: fighter}, ruleset)
    return scenario
