"""A lab tool's set-up, with its whole ruleset, as the page's address holds it."""

from collections.abc import Callable
from typing import Annotated, Any, NotRequired, TypedDict

from pyrules.duel.sharing import Shareable
from pyrules.errors import InputError
from pyrules.reading import links
from pyrules.reading.declared import Field
from pyrules.reading.fields import NAME_LIMIT, Fields
from pyrules.reading.requests import called
from pyrules.rules.ruleset import Ruleset
from pyrules.rules.rulings import Citation
from pyrules.systems import SYSTEMS, take_ruleset
from pyrules.work import Json

VERSION = 1
_About = Annotated[str, Field(limit=5 * NAME_LIMIT)]


class LabHeading(TypedDict):
    """What every result starts with. A set-up too large for a link has no `fragment`."""

    fragment: str | None
    departures: list[Citation]


def _read_share(value: object, path: str) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value <= 1:
        raise InputError("This must be a number from 0 to 1.", path)
    return value


class PinnedFigure(TypedDict):
    """Only a simulated chance has a `margin`. Without a `key`, what it is `about` serves."""

    about: _About
    chance: Annotated[float, Field(read=_read_share)]
    margin: Annotated[float, Field(read=_read_share)]
    key: NotRequired[_About]


def figure(about: str, chance: float, margin: float = 0.0, key: str = "") -> PinnedFigure:
    found = PinnedFigure(about=about, chance=chance, margin=margin)
    return {**found, "key": key} if key else found


class LabExports(TypedDict):
    """What a whole result can be kept as: its `verdict`, a spreadsheet, a pin or a message."""

    verdict: str
    csv: str
    figures: list[PinnedFigure]
    share: Shareable
    # Plain lines, for a blog's comment box.
    text: NotRequired[str]


class OpenedSetup(TypedDict):
    """`ruleset` is the link's, unless that is the table's own."""

    system: str
    setup: Json
    ruleset: Json | None


def heading(kind: str, setup: Json, rules: Ruleset) -> LabHeading:
    try:
        fragment = links.pack(kind, {"version": VERSION, **setup})
    except InputError:
        fragment = None
    return {"fragment": fragment, "departures": rules.departures()}


def opened(kind: str, address: object, ours: Fields, read: Callable[..., Any]) -> OpenedSetup:
    """`read` takes the link as a request, and gives something with a `setup`."""
    shared = Fields(links.unpack(kind, address))
    shared.whole("version", 1, VERSION)
    setup = called(read, shared).setup
    shared.done()
    system = SYSTEMS[setup.pop("system")]
    ruleset = take_ruleset(system, setup, ours.section(system.id))
    return {"system": system.id, "setup": setup, "ruleset": ruleset}
