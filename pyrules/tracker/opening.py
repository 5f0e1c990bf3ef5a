"""A stored fight, opened beside its characters' sheets."""

from typing import NamedTuple

from pyrules.chance.rolls import SeededDice
from pyrules.fight.muster import aimed
from pyrules.fight.referee import Referee
from pyrules.fight.state import COUNT_LIMIT, FIGHTERS_LIMIT, AnyFight
from pyrules.fight.steps import RESTS
from pyrules.reading.fields import Fields
from pyrules.systems import read_system
from pyrules.tracker import history, playing, stored
from pyrules.tracker.sheets import Sheets
from pyrules.tracker.stored import Tracked
from pyrules.tracker.upgrading import upgraded
from pyrules.work import Json

_SUMMARY_LIMIT = 200


class OpenFight(NamedTuple):
    """`state` is the document that it was opened from, or last `saved` as."""

    tracked: Tracked
    referee: Referee
    sheets: Sheets
    state: Json

    @property
    def fight(self) -> AnyFight:
        return self.tracked.fight

    def with_fight(self, fight: AnyFight) -> "OpenFight":
        return self._replace(tracked=self.tracked._replace(fight=fight))

    def saved(self) -> "OpenFight":
        return self._replace(state=stored.document(self.tracked, self.referee))

    def caught_up(self) -> "OpenFight":
        led = self._replace(tracked=self.sheets.lead(self.tracked))
        fight = aimed(led.fight, self.referee, SeededDice(sum(led.tracked.thrown.values())))
        return led.with_fight(playing.tidied(fight, self.referee))


def read_state(state: object) -> tuple[Tracked, Referee, Json]:
    fields = upgraded(Fields(state, "state"))
    assert isinstance(state, dict)
    referee = read_system(fields).referee
    tracked = stored.read_tracked(fields, referee)
    return tracked._replace(fight=playing.tidied(tracked.fight, referee)), referee, state


def open_fight(fields: Fields) -> OpenFight:
    tracked, referee, state = read_state(fields.raw("state"))
    return OpenFight(tracked, referee, Sheets(referee, tracked.fight, fields), state)


def check_record(record: object) -> None:
    """Refuses a stored fight that the page couldn't open, show or undo."""
    fields = Fields(record)
    fields.version(stored.VERSION, "fight", required=True)
    if not isinstance(fields.raw("name"), str):
        raise fields.error("name", "This isn't text.")
    summary = fields.section("summary", required=True)
    for key in ("title", "status"):
        summary.text(key, None, _SUMMARY_LIMIT)
    if not summary.has("party"):
        raise summary.error("party", "This is missing.")
    summary.values("party", FIGHTERS_LIMIT)
    fields.flag("ended")
    for later in fields.sections("later", COUNT_LIMIT):
        later.text("name", limit=_SUMMARY_LIMIT)
        later.choice("rest", RESTS)
    _, referee, state = read_state(fields.raw("state"))
    for key in ("past", "future"):
        if not fields.has(key):
            raise fields.error(key, "This is missing.")
        reached, entries = state, fields.sections(key, COUNT_LIMIT)
        for entry in reversed(entries):
            history.check_entry(entry)
            reached = history.patched(reached, entry)
        if entries:
            far_end = upgraded(Fields(reached, key))
            far_end.choice("system", [referee.system])
            stored.read_tracked(far_end, referee)
    fields.done()
