"""Long work in pieces, which the page's workers share out.

Every worker runs the same request and passes on the pieces that it finishes. A piece comes out the
same whoever does it, so no worker waits for another, and none is missed if it stops.
"""

from collections.abc import Callable, Sequence
from contextvars import ContextVar
from typing import Any, NamedTuple, TypeVar

from pyrules.work import Progress, Work

T = TypeVar("T")
# The name of its list, its number there, and its result.
Piece = tuple[str, int, Any]


class Shift(NamedTuple):
    """One worker's part in one request. `place`, under 1, is how far down any list it works."""

    place: float
    heard: dict[str, dict[int, Any]]
    made: list[Piece]

    def hear(self, pieces: list[Piece]) -> None:
        for name, at, result in pieces:
            self.heard.setdefault(name, {})[at] = result


SHIFT: ContextVar[Shift] = ContextVar("shift")


def side_by_side(
    name: str, jobs: Sequence[Work[T]], take: Callable[[int, T], object] = lambda *_: None
) -> Work[list[T]]:
    """Their results in order, which must be plain JSON. `take` has each as it comes, in any order.

    No other list in the request may have the same `name`. One with no name isn't shared.
    """
    alone = Shift(0, {}, [])
    shift = SHIFT.get(alone) if name else alone
    found, left = shift.heard.setdefault(name, {}), list(range(len(jobs)))
    results: dict[int, T] = {}
    mine, done = -1, 0.0
    while left:
        if mine < 0 or mine in results:
            mine, done = left[int(shift.place * len(left))], 0.0
        yield Progress((len(results) + done) / len(jobs))
        try:
            done = next(jobs[mine]).done
        except StopIteration as stop:
            shift.made.append((name, mine, stop.value))
            found[mine] = stop.value
        while found:
            at, result = found.popitem()
            if at not in results:
                left.remove(at)
                results[at] = result
                take(at, result)
    return [results[at] for at in range(len(jobs))]
