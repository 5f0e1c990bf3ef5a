"""Fights of the first release, which wrote to a sheet only when asked."""

from pyrules.chance.procedure import Event
from pyrules.fight.state import COUNT_LIMIT
from pyrules.reading.fields import Fields
from pyrules.tracker import history, stored
from pyrules.tracker.opening import OpenFight
from pyrules.tracker.sheets import Owed
from pyrules.tracker.view import is_finished


def still_owed(opened: OpenFight, past: list[Fields]) -> list[Owed]:
    """Goes back through the history, to find each character as they joined."""
    state = opened.state
    joined = {
        each.id: state["fighters"][each.id] for each in opened.sheets.unlinked(opened.tracked)
    }
    for entry in reversed(past) if joined else ():
        state = history.patched(state, entry)
        joined |= {key: state["fighters"][key] for key in joined.keys() & state["fighters"]}
    fight, referee = opened.fight, opened.referee
    members = (stored.read_member(k, Fields(v), referee, fight.rules) for k, v in joined.items())
    return [owed for member in members if (owed := opened.sheets.owed(fight, member))]


def settle(opened: OpenFight, given: Fields) -> tuple[OpenFight, list[Event]]:
    """Links a fight of the first release to the sheets, which `take` its results or don't."""
    sheets, take = opened.sheets, given.flag("take")
    owed = still_owed(opened, given.sections("past", COUNT_LIMIT))
    tracked = sheets.link(opened.tracked, sheets.unlinked(opened.tracked))
    events = []
    for member, lines in owed:
        outcome = "takes this fight's results" if take and lines else "is left as it is"
        sheets.write(member.source, lines if take else {})
        events.append(Event(f"{member.name}'s sheet {outcome}.", ""))
    linked = opened._replace(tracked=tracked)
    # A finished fight stays as it ended.
    return linked if is_finished(opened.fight, opened.referee) else linked.caught_up(), events
