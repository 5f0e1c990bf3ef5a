import io
import json
import sys
from typing import NamedTuple

import pytest

from pyrules.cli import main


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert (self.status, self.err) == (0, "")
        return json.loads(self.out)


@pytest.fixture
def pyrules(capsys, monkeypatch, tmp_path):
    """Runs the command in an empty folder. `given` is its standard input: bytes, text or data."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, given=b""):
        text = given if isinstance(given, str | bytes) else json.dumps(given)
        data = text.encode() if isinstance(text, str) else text
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        try:
            status = main(list(map(str, arguments)))
        except SystemExit as stop:
            status = stop.code
        return Ran(status, *capsys.readouterr())

    return run
