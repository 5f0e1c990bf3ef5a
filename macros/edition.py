"""The edition being built. Pages render from it, never from the stock tables."""

from typing import Any, NamedTuple

from mkdocs.config.defaults import MkDocsConfig

from pyrules.core.work import Json


class Edition(NamedTuple):
    """`rulesets` is {system: {"rulings", "gear"}}: only what differs from the stock rules."""

    title: str
    rulesets: dict[str, Json]
    notes: str


def edition_of(config: MkDocsConfig) -> Edition:
    rulesets: dict[str, Json] = {
        system: {"rulings": {}, "gear": {}} for system in ("injury", "parry")
    }
    return Edition(config.site_name, rulesets, notes="")


def edition(env: Any) -> Edition:
    return edition_of(env.conf)
