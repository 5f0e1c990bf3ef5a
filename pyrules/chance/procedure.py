"""Playing a rule out. A procedure is a generator that asks for dice and choices and tells events.

Whoever drives it supplies the answers: seeded dice, fixed dice or the dice on a real table.
"""

from collections.abc import Generator
from typing import Any, NamedTuple, TypedDict, TypeVar

from pyrules.chance.rolls import LoggedDice, Roll, Rolled, Roller, Sentence

T = TypeVar("T")


class ToldEvent(TypedDict):
    text: Sentence
    rule: str
    rolls: list[LoggedDice]


class Event(NamedTuple):
    """What happened, with the dice behind it and the id of the rule that says so.

    The tracker tells a blow in one line: its first event's `brief`, then each one's that `follows`.
    """

    text: str
    rule: str
    rolls: tuple[Rolled, ...] = ()
    brief: str = ""
    follows: bool = False

    def document(self) -> ToldEvent:
        rolls = [rolled.document() for rolled in self.rolls]
        return {"text": self.text, "rule": self.rule, "rolls": rolls}


Procedure = Generator[Any, Any, T]
"""Yields a `Roll` and is sent its `Rolled`, yields an `Event`, or yields a system's own choice.

An event may come as a function that makes it, so that a simulation never pays for its words.
"""


def roll(request: Roll) -> Procedure[Rolled]:
    rolled: Rolled = yield request
    return rolled


def play(procedure: Procedure[T], dice: Roller) -> tuple[T, list[Event]]:
    """Run a procedure that leaves no choice open to its end."""
    events: list[Event] = []
    answer = None
    while True:
        try:
            step = procedure.send(answer)
        except StopIteration as stop:
            return stop.value, events
        if isinstance(step, Event) or callable(step):
            events.append(step() if callable(step) else step)
            answer = None
        else:
            answer = dice(step)
