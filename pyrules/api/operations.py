"""The page's way in: an operation's name and a JSON request, answered by JSON messages.

Operation `duel.odds` is `OPERATIONS["odds"]` of `pyrules.api.duel`, and its parameters declare its
request. Operations are private to the site, which always ships with the package that built it.
"""

import json
import re
from collections.abc import Generator
from contextvars import Context
from importlib import import_module
from typing import Any

from pyrules.errors import InputError
from pyrules.pieces import SHIFT, Shift
from pyrules.reading.fields import Fields
from pyrules.reading.requests import called
from pyrules.work import Work


def _operation(name: str) -> Any:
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
    return operations[verb]


def perform(name: str, request: object) -> Work[Any]:
    """A key that the operation doesn't take is refused, before any long work starts."""
    fields = Fields(request)
    answer = called(_operation(name), fields)
    fields.done()
    return (yield from answer) if isinstance(answer, Generator) else answer


def start(name: str, request_json: str, place: float = 0) -> Generator[str, str | None, None]:
    """Any number of progress messages, then one result or one error.

    Progress tells of the `pieces` just finished, and may be answered with other workers' pieces.
    """
    shift, context = Shift(place, {}, []), Context()
    context.run(SHIFT.set, shift)
    try:
        work = perform(name, json.loads(request_json))
        while True:
            progress = context.run(work.__next__)
            told = {"progress": progress.done, "partial": progress.partial}
            heard = yield json.dumps({**told, "pieces": shift.made} if shift.made else told)
            shift.made.clear()
            shift.hear(json.loads(heard) if heard else [])
    except StopIteration as stop:
        if place:
            yield json.dumps({"progress": 1, "pieces": shift.made})
        yield json.dumps({"result": stop.value}, allow_nan=False)
    except InputError as raised:
        error = InputError(raised.brief, raised.field)
        fault = {"field": error.field, "problem": error.problem, "message": str(error)}
        yield json.dumps({"error": fault})
