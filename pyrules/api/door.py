"""The page's way in: an operation's name and a JSON request, answered by JSON messages.

Operation `duel.odds` is `OPERATIONS["odds"]` of `pyrules.api.duel`. Operations are private to
the site, which always ships with the package that it was built from.
"""

import json
import re
from collections.abc import Callable, Generator, Iterator
from importlib import import_module

from pyrules.core.reading import Fields
from pyrules.core.work import Json, Work
from pyrules.errors import InputError

Operation = Callable[[Fields], Json | Work[Json]]


def _operation(name: str) -> Operation:
    module, _, verb = name.partition(".")
    path = f"{__package__}.{module}"
    try:
        known = re.fullmatch("[a-z][a-z_]*", module)
        operations = getattr(import_module(path), "OPERATIONS", {}) if known else {}
    except ModuleNotFoundError as error:
        if error.name != path:
            raise
        operations = {}
    if verb not in operations:
        raise InputError(f'There is no operation "{name}". Reload the page.')
    operation: Operation = operations[verb]
    return operation


def perform(name: str, request: object) -> Work[Json]:
    answer = _operation(name)(Fields(request))
    return (yield from answer) if isinstance(answer, Generator) else answer


def start(name: str, request_json: str) -> Iterator[str]:
    """Any number of progress messages, then one result or one error."""
    try:
        work = perform(name, json.loads(request_json))
        while True:
            progress = next(work)
            yield json.dumps({"progress": progress.done, "partial": progress.partial})
    except StopIteration as stop:
        yield json.dumps({"result": stop.value}, allow_nan=False)
    except InputError as error:
        fault = {"field": error.field, "problem": error.problem, "message": str(error)}
        yield json.dumps({"error": fault})
