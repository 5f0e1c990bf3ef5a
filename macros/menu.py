"""Each system's section of the site's menu."""

from pyrules.systems import SYSTEMS, System


def _section(system: System) -> dict[str, object]:
    titles = system.book.contents | {"generator": "Roll a character", "duel": "Duel calculator"}
    return {system.title: [{title: f"{system.id}/{page}.md"} for page, title in titles.items()]}


def with_systems(nav: list[object]) -> list[object]:
    """The sections take the place of the entry `systems`."""
    at = nav.index("systems")
    return [*nav[:at], *map(_section, SYSTEMS.values()), *nav[at + 1 :]]
