"""Runs MkDocs on the site's sources, and passes on only what a referee needs to hear."""

import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from importlib.metadata import requires
from importlib.util import find_spec
from pathlib import Path

from pyrules.cli import console
from pyrules.errors import InputError
from pyrules.house import SETTING

NODE_VERSION = 20
HOST = "127.0.0.1"
_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the sources inside the package; a checkout has them beside it.
SOURCES = _PACKAGE / "site" if (_PACKAGE / "site").is_dir() else _PACKAGE.parent
_LEVEL = re.compile(r"(INFO|WARNING|ERROR) +- +(?:\[[\d:]+\] )?")


class BuildError(OSError):
    """Not the input's fault."""


def check_tools() -> None:
    """Says all that is missing at once."""
    missing = []
    if not all(map(find_spec, ("mkdocs", "material", "mkdocs_macros", "pypdf"))):
        # By their own names: asked for ours, pip would look for it on PyPI, where it isn't.
        extra = [each.split(";")[0] for each in requires("wound-and-parry") or [] if "site" in each]
        missing.append(
            'MkDocs, which the "site" extra brings (wound-and-parry[site]). Install it with:\n'
            + " ".join(["    pip install", *(f'"{each.strip()}"' for each in extra)])
        )
    if _node_version() < NODE_VERSION or not shutil.which("npm"):
        missing.append(
            f"Node.js {NODE_VERSION} or later, with npm. Install it from https://nodejs.org"
        )
    if missing:
        raise BuildError("\n  ".join(["Building the site needs:", *missing]))


def _node_version() -> int:
    if not (node := shutil.which("node")):
        return 0
    answer = subprocess.run([node, "--version"], capture_output=True, check=False).stdout
    return int(found[1]) if (found := re.match(rb"v(\d+)", answer)) else 0


@contextmanager
def _mkdocs(
    arguments: list[str], house: Path | None, settings: dict[str, str]
) -> Iterator["subprocess.Popen[str]"]:
    environment = {
        **os.environ,
        **settings,
        SETTING: str(house or os.devnull),
        "PYTHONPATH": os.pathsep.join(filter(None, (str(SOURCES), os.environ.get("PYTHONPATH")))),
        "PYTHONIOENCODING": "utf-8",
        "NO_MKDOCS_2_WARNING": "1",
    }
    # Told to end, we end MkDocs first, as at Ctrl-C.
    usual = signal.signal(signal.SIGTERM, signal.default_int_handler)
    with subprocess.Popen(
        # -B writes no bytecode into the package, and -P keeps the user's folder off the path.
        [sys.executable, "-BPm", "mkdocs", *arguments, "--config-file", SOURCES / "mkdocs.yml"],
        env=environment,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    ) as process:
        try:
            yield process
        finally:
            signal.signal(signal.SIGTERM, usual)
            process.terminate()
            process.wait()


def _troubles(log: Iterable[str]) -> Iterator[str]:
    """The lines of warnings and errors. Of a traceback, only the cause."""
    level, in_traceback = "ERROR", False
    for line in log:
        if found := _LEVEL.match(line):
            level, line = found[1], line[found.end() :]  # noqa: PLW2901
        if "Traceback (most recent call last)" in line:
            level, in_traceback = "ERROR", True
        elif line.strip() and not (in_traceback and line.startswith((" ", "```"))):
            in_traceback = False
            if level != "INFO" or line.startswith("Serving on"):
                yield line.rstrip()


def build(folder: Path, house: Path | None, settings: dict[str, str]) -> None:
    began = time.monotonic()
    with (
        _mkdocs(["build", "--strict", "--site-dir", str(folder)], house, settings) as process,
        closing(console.Status()) as status,
    ):
        log = None
        while log is None:
            status.update(f"Building the site: {time.monotonic() - began:.0f} s  (Ctrl-C stops)")
            with suppress(subprocess.TimeoutExpired):
                log = process.communicate(timeout=1)[0]
    if process.returncode:
        raise BuildError("\n".join(["The site didn't build.", *_troubles(log.splitlines())]))


def serve(port: int, house: Path | None) -> Generator[str, None, None]:
    """Yields the address once the site is up, and runs until it is stopped."""
    try:
        socket.create_server((HOST, port)).close()
    except OSError:
        raise InputError(f"{port} is taken. Try --port {port + 1}.", "--port") from None
    console.tell("Building the site first…")
    # Printing would make each save slow to show.
    settings = {"WP_PDF": os.environ.get("WP_PDF", "skip")}
    with _mkdocs(
        ["serve", "--livereload", f"--dev-addr={HOST}:{port}"], house, settings
    ) as process:
        assert process.stdout
        for line in _troubles(process.stdout):
            if line.startswith("Serving on"):
                yield line.split()[-1]
            elif '" code 404' not in line:
                console.tell(line)
    raise BuildError("The preview stopped.")
