"""The fight tracker. A step takes a fight's `state`, its characters' `sheets` and one `input`.

It answers with the new state, its `view`, the `sheets` that changed, and an `entry` for the fight's
history: the events, and what undoes them. The page keeps the history, so a long fight is no slower
than a short.
"""

from typing import TypedDict, cast

from pyrules.api import duel
from pyrules.chance.rolls import SeededDice, fresh_seed
from pyrules.characters.character import SavedCharacter
from pyrules.duel.outcome import SIDES
from pyrules.errors import InputError
from pyrules.fight import joining, muster
from pyrules.fight.state import COUNT_LIMIT, Side
from pyrules.fight.steps import NO_REST, Rest
from pyrules.fight.unattended import play_step
from pyrules.reading.declared import read
from pyrules.reading.fields import Fields
from pyrules.reading.words import shown
from pyrules.rules.fates import DEAD
from pyrules.systems import read_system
from pyrules.tracker import changes, history
from pyrules.tracker.dice import TrackerDice
from pyrules.tracker.history import HistoryEntry, LoggedEvent
from pyrules.tracker.inputs import apply
from pyrules.tracker.opening import OpenFight, open_fight, read_state
from pyrules.tracker.playing import Play, logged
from pyrules.tracker.sheets import Sheets, seen
from pyrules.tracker.stored import Tracked
from pyrules.tracker.upgrading import linked
from pyrules.tracker.view import FightPanel, FightView, is_finished, panel, view
from pyrules.work import Json, Work


class Stepped(TypedDict):
    """An `entry` that `amends` replaces the last one, so that one undo takes back both."""

    state: Json
    view: FightView
    sheets: dict[str, SavedCharacter]
    entry: HistoryEntry | None
    amends: bool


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


def _new(fields: Fields) -> Stepped:
    """Of `party`, the living join, or the `fit_only`. So do the allies of a fight it is `after`."""
    referee = read_system(fields).referee
    fight = referee.empty(referee.read_ruleset(fields))
    if fields.has("real_dice"):
        sides = read(list[Side], fields.raw("real_dice"), "real_dice")
        fight = fight._replace(real_dice=tuple(sorted(set(sides))))
    sheets, party, fit_only = Sheets(referee, fight, fields), {}, fields.flag("fit_only")
    for key in map(str, fields.values("party", COUNT_LIMIT)):
        if (character := sheets.characters.get(key)) and sheets.rules.state(character) != DEAD:
            party[key] = character
    if fit_only:
        party = {k: e for k, e in party.items() if muster.enlist(referee, fight, e, k, "a").stands}
    opening = {key: fields.raw(key) for key in ("allies", "foes", "setting")}
    if fields.has("after"):
        opening["allies"] = _carried_on(fields.raw("after"))
    fight, events = joining.begin(fight, referee, party, Fields(opening))
    fight = muster.aimed(fight, referee, SeededDice(fresh_seed()))
    tracked = Tracked(fight, sheets={key: seen(each) for key, each in party.items()})
    entry = HistoryEntry(events=logged(fight, *events), patch=[], fixed=True)
    return _stepped(OpenFight(tracked, referee, sheets, {}).saved(), entry)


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


def _step(fields: Fields) -> Work[Stepped]:
    """Setting the value that the `last` entry set amends that entry."""
    opened, seed = open_fight(fields), fields.text("seed", limit=100)
    given, last = Fields(fields.raw("input")), fields.section("last")
    fields.done()
    action, field = given.raw("action"), ""
    if action == "set":
        field = f"{given.text('who')}/{given.text('field')}"
    amends = bool(field) and field == last.raw("field")
    amends = amends and opened.caught_up().tracked == opened.tracked
    if amends:
        opened = _undone(opened, last)
        opened.sheets.start_afresh()
    tracked, told = linked(opened.tracked, opened.sheets, resuming=action == "resume")
    opened = opened._replace(tracked=tracked).caught_up()
    dice = TrackerDice(seed or fresh_seed(), opened.tracked.thrown)
    after, played = yield from apply(opened, given, dice)
    given.done()
    after, events = after.saved(), logged(opened.fight, *told) + played.events
    _check_reopens(after.state)
    entry = _entry(events, after, opened.state)
    if field:
        entry["field"] = field
    if action == "resume":
        entry["fixed"] = True
    return _stepped(after, entry if entry["patch"] or events else None, played.waiting) | {
        "amends": amends
    }


def _revert(fields: Fields) -> Stepped:
    """Undoes or redoes `entry`, and gives back the entry that does the reverse."""
    opened = open_fight(fields)
    entry = fields.section("entry", required=True)
    if entry.flag("fixed"):
        raise InputError("Undo goes back no further than this.")
    after = _undone(opened, entry)
    events = cast(list[LoggedEvent], entry.raw("events"))
    return _stepped(after, _entry(events, after, opened.state))


def _view(fields: Fields) -> FightView:
    return _shown(open_fight(fields))


def _panel(fields: Fields) -> FightPanel:
    opened = open_fight(fields).caught_up()
    member = changes.read_member(opened.fight, fields) if fields.has("who") else None
    return panel(opened.tracked, opened.referee, member)


def _odds(fields: Fields) -> duel.PageLink:
    """The link to the duel of `who` and `foe`, as they stand."""
    opened = open_fight(fields).caught_up()
    one, other = (changes.read_member(opened.fight, fields, key) for key in ("who", "foe"))
    return duel.link(Fields(opened.referee.scenario(opened.fight, one, other)))


OPERATIONS = {
    "new": _new,
    "step": _step,
    "revert": _revert,
    "view": _view,
    "panel": _panel,
    "odds": _odds,
}
