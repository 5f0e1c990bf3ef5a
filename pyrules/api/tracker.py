"""The fight tracker. A step takes a fight's `state`, its characters' `sheets` and one `input`.

It answers with the new state, its `view`, the `sheets` that changed, and an `entry` for the fight's
history: the events, and what undoes them. The page keeps the history, so a long fight is no slower
than a short.
"""

from typing import Annotated, TypedDict, cast

from pyrules.api import duel
from pyrules.chance.percent import percent
from pyrules.chance.rolls import SeededDice, fresh_seed
from pyrules.characters.character import SavedCharacter
from pyrules.duel.outcome import SIDES
from pyrules.errors import InputError
from pyrules.fight import hazards, joining, muster
from pyrules.fight.state import COUNT_LIMIT, Side
from pyrules.fight.steps import NO_REST, Rest
from pyrules.fight.unattended import play_step
from pyrules.lab.table import TableRules
from pyrules.reading.declared import Field, read_value
from pyrules.reading.fields import Fields
from pyrules.reading.requests import Id, RecordsById
from pyrules.reading.words import shown
from pyrules.rules.fates import DEAD
from pyrules.tracker import history
from pyrules.tracker.changes import member_at
from pyrules.tracker.dice import TrackerDice
from pyrules.tracker.history import HistoryEntry, LoggedEvent, logged
from pyrules.tracker.inputs import Input, Overrule, Strike, apply, struck
from pyrules.tracker.opening import OpenFight, read_state
from pyrules.tracker.playing import Play
from pyrules.tracker.sheets import Sheets, seen
from pyrules.tracker.stored import Tracked
from pyrules.tracker.upgrading import linked
from pyrules.tracker.view import FightPanel, FightView, is_finished, panel, view
from pyrules.work import Json, Progress, Work

NO_SHEETS: Json = {}


class Stepped(TypedDict):
    """An `entry` that `amends` replaces the last one, so that one undo takes back both."""

    state: Json
    view: FightView
    sheets: dict[str, SavedCharacter]
    entry: HistoryEntry | None
    amends: bool


def _open(*, state: object, sheets: RecordsById = NO_SHEETS) -> OpenFight:
    tracked, referee = read_state(state)
    return OpenFight(tracked, referee, Sheets(referee, tracked.fight, sheets), cast(Json, state))


Opened = Annotated[OpenFight, _open]
Entry = Annotated[Fields, Field(sent=HistoryEntry | None)]
# A fault is named by the input's own key, which is that of its control.
GivenInput = Annotated[Input, Field(read=lambda given, _: read_value(Input, given, "", Field()))]


def _shown(opened: OpenFight, play: Play | None = None) -> FightView:
    """A finished fight becomes a record once its characters have moved on."""
    now = opened.caught_up()
    if now.fight != opened.fight and is_finished(opened.fight, opened.referee):
        return view(opened.tracked, opened.referee, over=True)
    return view(now.tracked, now.referee, play)


def _stepped(after: OpenFight, entry: HistoryEntry | None, play: Play | None = None) -> Stepped:
    sheets = after.sheets
    written = {key: sheets.characters[key].document() for key in sheets.changes}
    return Stepped(
        state=after.state, view=_shown(after, play), sheets=written, entry=entry, amends=False
    )


def _entry(events: list[LoggedEvent], after: OpenFight, before: Json) -> HistoryEntry:
    entry = HistoryEntry(events=events, patch=history.patch_between(after.state, before))
    if made := {source: lines for source, lines in after.sheets.changes.items() if lines}:
        entry["sheets"] = made
    return entry


def _carried_on(state: object) -> list[Json]:
    """The players of that fight who still stand, and have no sheet to be taken from."""
    (fight, *_), referee = read_state(state)
    fight = play_step(fight, referee, Rest(NO_REST), SeededDice(0))
    return [
        {
            "fighter": referee.fighter_document(each.fighter, fight.rules),
            "kit": joining.kit_of(each),
        }
        for each in fight.standing(SIDES[0])
        if not each.source
    ]


def _new(
    table: TableRules,
    *,
    party: Annotated[tuple[Id, ...], Field(most=COUNT_LIMIT)] = (),
    sheets: RecordsById = NO_SHEETS,
    fit_only: bool = False,
    real_dice: tuple[Side, ...] = SIDES[:1],
    allies: object = None,
    foes: object = None,
    setting: object = None,
    after: object = None,
) -> Stepped:
    """Of `party`, the living join, or the `fit_only`. So do the allies of a fight it is `after`."""
    referee = table.system.referee
    fight = referee.empty(table.rules)._replace(real_dice=tuple(sorted(set(real_dice))))
    held = Sheets(referee, fight, sheets)
    found = ((key, held.characters[key]) for key in party if key in held.characters)
    going = {key: each for key, each in found if held.rules.state(each) != DEAD}
    if fit_only:
        going = {k: e for k, e in going.items() if muster.enlist(referee, fight, e, k, "a").stands}
    opening = {"allies": _carried_on(after) if after else allies, "foes": foes, "setting": setting}
    fight, events = joining.begin(fight, referee, going, Fields(opening))
    fight = muster.aimed(fight, referee, SeededDice(fresh_seed()))
    tracked = Tracked(fight, sheets={key: seen(each) for key, each in going.items()})
    entry = HistoryEntry(events=logged(fight, *events), patch=[], fixed=True)
    return _stepped(OpenFight(tracked, referee, held, {}).saved(), entry)


def _check_reopens(state: Json) -> None:
    """One value can push another past its limit, and a fight saved like that would be lost."""
    try:
        read_state(state)
    except InputError as error:
        value = error.field.rpartition(".")[2]
        raise InputError(
            f"That would take {shown(value)} past its limit: {error.problem}"
        ) from error


def _undone(opened: OpenFight, entry: Fields) -> OpenFight:
    before = history.patched(opened.state, entry)
    opened.sheets.take_back(history.read_sheet_changes(entry))
    return opened._replace(tracked=read_state(before)[0], state=before)


def _step(opened: Opened, *, input: GivenInput, seed: Id = "", last: Entry) -> Work[Stepped]:  # noqa: A002
    """Setting the value that the `last` entry set amends that entry."""
    field = f"{input.who}/{input.field}" if isinstance(input, Overrule) else ""
    resuming = input.action == "resume"
    amends = bool(field) and field == last.raw("field")
    amends = amends and opened.caught_up().tracked == opened.tracked
    if amends:
        opened = _undone(opened, last)
        opened.sheets.start_afresh()
    tracked, told = linked(opened.tracked, opened.sheets, resuming=resuming)
    opened = opened._replace(tracked=tracked).caught_up()
    dice = TrackerDice(seed or fresh_seed(), opened.tracked.thrown)
    after, played = yield from apply(opened, input, dice)
    after, events = after.saved(), logged(opened.fight, *told) + played.events
    _check_reopens(after.state)
    entry = _entry(events, after, opened.state)
    if field:
        entry["field"] = field
    if resuming:
        entry["fixed"] = True
    stepped = _stepped(after, entry if entry["patch"] or events else None, played.waiting)
    return stepped | {"amends": amends}


def _revert(opened: Opened, *, entry: Entry) -> Stepped:
    """Undoes or redoes `entry`, and gives back the entry that does the reverse."""
    if entry.flag("fixed") or not entry.has("patch"):
        raise InputError("Undo goes back no further than this.")
    after = _undone(opened, entry)
    events = cast(list[LoggedEvent], entry.raw("events"))
    return _stepped(after, _entry(events, after, opened.state))


def _view(opened: Opened) -> FightView:
    return _shown(opened)


def _panel(opened: Opened, *, who: str = "") -> FightPanel:
    opened = opened.caught_up()
    return panel(opened.tracked, opened.referee, member_at(opened.fight, who) if who else None)


def _odds(opened: Opened, *, who: str, foe: str) -> str:
    """The link to the duel of these two, as they stand."""
    fight = opened.caught_up().fight
    pair = member_at(fight, who), member_at(fight, foe, "foe")
    return duel.link(Fields(opened.referee.scenario(fight, *pair)))


def _deaths(opened: Opened, *, input: GivenInput) -> Work[dict[str, str]]:  # noqa: A002
    """The chance that the hazard in `input` kills each of its victims, by id."""
    opened, chances = opened.caught_up(), dict[str, str]()
    steps = struck(opened, input) if isinstance(input, Strike) else []
    for step in steps:
        chances[step.who] = percent(hazards.hazard_odds(opened.referee, opened.fight, step)[DEAD])
        yield Progress(len(chances) / len(steps))
    return chances


OPERATIONS = {
    "new": _new,
    "step": _step,
    "revert": _revert,
    "view": _view,
    "panel": _panel,
    "odds": _odds,
    "deaths": _deaths,
}
