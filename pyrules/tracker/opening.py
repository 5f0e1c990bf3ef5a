"""A stored fight, opened beside its characters' sheets."""

from typing import NamedTuple

from pyrules.fight.referee import Referee
from pyrules.fight.state import COUNT_LIMIT, FIGHTERS_LIMIT, AnyFight
from pyrules.reading.fields import Fields
from pyrules.systems import SYSTEMS, read_system
from pyrules.tracker import history, playing, stored
from pyrules.tracker.sheets import Sheets
from pyrules.tracker.stored import Tracked

_SUMMARY_LIMIT = 200


class OpenFight(NamedTuple):
    tracked: Tracked
    referee: Referee
    sheets: Sheets

    @property
    def fight(self) -> AnyFight:
        return self.tracked.fight

    def with_fight(self, fight: AnyFight) -> "OpenFight":
        return self._replace(tracked=self.tracked._replace(fight=fight))

    def caught_up(self) -> "OpenFight":
        led = self._replace(tracked=self.sheets.lead(self.tracked))
        return led.with_fight(playing.tidied(led.fight, self.referee))


def with_sheets(tracked: Tracked, referee: Referee, documents: Fields) -> OpenFight:
    rules = SYSTEMS[referee.system].character_rules(tracked.fight.rules)
    return OpenFight(tracked, referee, Sheets(referee, rules, documents))


def read_state(state: object, path: str = "state") -> tuple[Tracked, Referee]:
    fields = Fields(state, path)
    referee: Referee = read_system(fields).referee
    tracked = stored.read_tracked(fields, referee)
    return tracked._replace(fight=playing.tidied(tracked.fight, referee)), referee


def open_fight(fields: Fields) -> OpenFight:
    return with_sheets(*read_state(fields.raw("state")), fields.section("sheets"))


def check_record(record: object) -> None:
    """Refuses a stored fight that the page couldn't open, or whose history doesn't fit it.

    Opening is the slow part, so the states in its history are opened only when undo reaches them.
    """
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
    state = fields.raw("state")
    read_state(state)
    assert isinstance(state, dict)
    for key in ("past", "future"):
        if not fields.has(key):
            raise fields.error(key, "This is missing.")
        reached = state
        for entry in reversed(fields.sections(key, COUNT_LIMIT)):
            history.check_entry(entry)
            reached = history.patched(reached, entry)
    fields.done()
