"""Puts every reading of a switched rule in the page, for CSS to choose among.

Rule text is a plain function of the rulings and never says what it depends on. We render a page
under other rulings, see which passages change, and keep each version of those. The script in
docs/widgets/rulings then names the table's own choices in `<html data-rulings>`.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from itertools import product
from typing import NamedTuple

Rulings = Mapping[str, str]

_PASSAGE = re.compile("\x02(.*?)\x03", re.DOTALL)


class Readings(NamedTuple):
    """A system's switches, each with its options (the stock one first), and the edition's pick."""

    system: str
    options: Mapping[str, tuple[str, ...]]
    edition: Rulings

    def token(self, switch: str, option: str) -> str:
        return f"{self.system}:{switch}={option}"


def passage(html: str) -> str:
    """Marks HTML that may change with the rulings. The rest of the page must not."""
    return f"\x02{html}\x03"


def with_variants(render: Callable[[Rulings], str], readings: Readings) -> str:
    @cache
    def pieces(changes: frozenset[tuple[str, str]]) -> list[str]:
        return _PASSAGE.split(render({**readings.edition, **dict(changes)}))

    def version(place: int, rulings: Rulings) -> str:
        found = pieces(frozenset(rulings.items() - readings.edition.items()))
        if found[::2] != page[::2]:
            raise ValueError(f"{dict(rulings)} changes the page outside a passage.")
        return found[place]

    def versions(place: int) -> str:
        switches = _dependencies(lambda rulings: version(place, rulings), readings)
        if not switches:
            return page[place]
        return "".join(
            _variant(version(place, rulings), rulings, readings, mark(place, rulings))
            for rulings in _combinations(switches, readings)
        )

    def mark(place: int, rulings: Rulings) -> str:
        if version(place, rulings) != page[place]:
            return "table"
        stock = {switch: readings.options[switch][0] for switch in rulings}
        return "house" if version(place, stock) != page[place] else ""

    page = pieces(frozenset())
    return "".join(versions(place) if place % 2 else html for place, html in enumerate(page))


def _dependencies(version: Callable[[Rulings], str], readings: Readings) -> list[str]:
    """A switch may matter only under another's second option, so we look until none is added."""
    switches: list[str] = []
    while added := [
        switch
        for switch, options in readings.options.items()
        if switch not in switches
        and any(
            version({**rulings, switch: option}) != version(rulings)
            for rulings in _combinations(switches, readings)
            for option in options
        )
    ]:
        switches += added
    return switches


def _combinations(switches: list[str], readings: Readings) -> Iterator[Rulings]:
    for options in product(*(readings.options[switch] for switch in switches)):
        yield dict(zip(switches, options, strict=True))


def _variant(html: str, rulings: Rulings, readings: Readings, mark: str) -> str:
    tokens = " ".join(readings.token(*ruling) for ruling in rulings.items())
    marked = f' data-mark="{mark}"' if mark and html else ""
    unlisted = "" if rulings.items() <= readings.edition.items() else " data-search-exclude"
    return f'<wp-variant data-if="{tokens}"{marked}{unlisted}>{html}</wp-variant>'


def stylesheet(readings: Readings) -> str:
    """Hides each variant whose conditions fail. With no script, the edition's own is left."""
    hidden = []
    for switch, options in readings.options.items():
        usual = readings.token(switch, readings.edition[switch])
        for token in (readings.token(switch, option) for option in options):
            if token != usual:
                hidden += [
                    f'html:not([data-rulings~="{token}"]) [data-if~="{token}"]',
                    f'html[data-rulings~="{token}"] [data-if~="{usual}"]',
                ]
    return ",".join(hidden) + "{display:none!important}"
