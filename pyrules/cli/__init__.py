"""The `pyrules` command. However it ends, it ends in a sentence and an exit status."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module

from pyrules.cli import console
from pyrules.cli.arguments import parse
from pyrules.errors import InputError

FAILED = 1
BAD_INPUT = 2
INTERRUPTED = 130
PIPE_CLOSED = 141


def main(arguments: Sequence[str] | None = None) -> int:
    console.prepare()
    try:
        _run(arguments)
    except InputError as error:
        console.tell(f"pyrules: {error}")
        return BAD_INPUT
    except KeyboardInterrupt:
        console.tell("Stopped.")
        return INTERRUPTED
    except BrokenPipeError:
        _drop_output()
        return PIPE_CLOSED
    except OSError as error:
        _drop_output()
        place = f"{error.filename}: " if error.filename else ""
        console.tell(f"pyrules: {place}{error.strerror or error}")
        return FAILED
    except Exception as error:
        if sys.flags.dev_mode:
            raise
        console.tell(f"pyrules: This is a fault in the program, not in your input: {error!r}")
        console.tell("To see where, run the same with: python -X dev -m pyrules")
        return FAILED
    return 0


def _run(arguments: Sequence[str] | None) -> None:
    try:
        options = parse(sys.argv[1:] if arguments is None else arguments)
        # Only the command asked for is loaded, so help comes at once.
        module, command = options.command.split(".")
        getattr(import_module(f"{__name__}.{module}"), command)(options)
    finally:
        sys.stdout.flush()


def _drop_output() -> None:
    """Python flushes once more as it exits, and would complain of the same failure."""
    sys.stdout = open(os.devnull, "w", encoding="utf-8")  # noqa: PTH123, SIM115
