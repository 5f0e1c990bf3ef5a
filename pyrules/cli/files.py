"""Reading what a command is pointed at."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pyrules.errors import InputError
from pyrules.reading.documents import SIZE_LIMIT
from pyrules.reading.words import did_you_mean

STANDARD_INPUT = "-"


def read_file(name: str) -> bytes:
    """A byte more than the limit at most, so that a huge file is refused without being read."""
    if name == STANDARD_INPUT:
        return sys.stdin.buffer.read(SIZE_LIMIT + 1) if sys.stdin else b""
    path = Path(name)
    try:
        if path.is_dir():
            raise InputError("This is a folder. Name a file in it.")
        with path.open("rb") as file:
            return file.read(SIZE_LIMIT + 1)
    except FileNotFoundError:
        # Notepad adds .txt to a name, and Windows then hides it.
        beside = [each.name for each in path.parent.glob("*.*")]
        raise InputError(f"There is no such file.{did_you_mean(path.name, beside)}") from None
    except OSError as error:
        raise InputError(f"This can't be read: {error.strerror}.") from None


@contextmanager
def found_in(place: str) -> Iterator[None]:
    """Says where bad input was found."""
    try:
        yield
    except InputError as error:
        raise InputError(
            str(error), "standard input" if place == STANDARD_INPUT else place
        ) from None
