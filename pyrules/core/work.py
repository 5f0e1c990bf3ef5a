"""Long work is a generator, so a page can show its progress and drop it between steps."""

from collections.abc import Callable, Generator
from time import monotonic
from typing import Any, NamedTuple, TypeVar

Json = dict[str, Any]
T = TypeVar("T")
PACE_SECONDS = 0.1


class Progress(NamedTuple):
    """`done` runs from 0 to 1. `partial` is what can already be shown, if anything."""

    done: float
    partial: Json | None = None


Work = Generator[Progress, None, T]


def finish(work: Work[T]) -> T:
    while True:
        try:
            next(work)
        except StopIteration as stop:
            result: T = stop.value
            return result


def share(work: Work[T], start: float, end: float) -> Work[T]:
    """Run `work` as the stretch from `start` to `end` of something larger."""
    while True:
        try:
            progress = next(work)
        except StopIteration as stop:
            result: T = stop.value
            return result
        yield progress._replace(done=start + (end - start) * progress.done)


def with_partials(work: Work[T], dress: Callable[[Json], Json]) -> Work[T]:
    """Pass whatever `work` can already show through `dress`."""
    while True:
        try:
            done, partial = next(work)
        except StopIteration as stop:
            result: T = stop.value
            return result
        yield Progress(done, None if partial is None else dress(partial))


def paced(work: Work[T], so_far: Callable[[], Json]) -> Work[T]:
    """Show `so_far` at once, and then only as often as a page can draw it."""
    due = 0.0
    while True:
        try:
            progress = next(work)
        except StopIteration as stop:
            result: T = stop.value
            return result
        if monotonic() >= due:
            yield Progress(progress.done, so_far())
            due = monotonic() + PACE_SECONDS
