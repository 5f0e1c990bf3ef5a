"""Runs the build's Node scripts, with the pinned npm packages."""

import os
import shutil
import subprocess
from pathlib import Path

from mkdocs.exceptions import PluginError

from macros.build.cache import SOURCES, cached, digest

SCRIPTS = Path(__file__).with_name("node")
LOCK = SOURCES / "package-lock.json"


class BuildError(PluginError):
    """A step failed. MkDocs prints the message and no traceback."""


def modules() -> Path:
    """A checkout's own node_modules, or else one installed into the cache."""
    if (SOURCES / "node_modules" / "pyodide").is_dir():
        return SOURCES / "node_modules"
    return cached("npm", digest([LOCK]), _install) / "node_modules"


def run(script: str, *arguments: object) -> None:
    _check(_command(script, arguments), env=_environment())


def start(script: str, *arguments: object) -> "subprocess.Popen[str]":
    return subprocess.Popen(
        _command(script, arguments),
        env=_environment(),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        encoding="utf-8",
    )


def _command(script: str, arguments: tuple[object, ...]) -> list[str]:
    return [_program("node"), str(SCRIPTS / script), *map(str, arguments)]


def _environment() -> dict[str, str]:
    return {**os.environ, "NODE_PATH": str(modules())}


def _install(folder: Path) -> None:
    for file in (LOCK, LOCK.with_name("package.json")):
        shutil.copy(file, folder)
    _check([_program("npm"), "ci", "--omit=dev", "--no-audit", "--no-fund"], cwd=folder)


def _program(name: str) -> str:
    found = shutil.which(name)
    if not found:
        raise BuildError(
            f"Building the site needs Node.js 20 or later, and `{name}` wasn't found. "
            "Install it from https://nodejs.org and try again."
        )
    return found


def _check(command: list[str], env: dict[str, str] | None = None, cwd: Path | None = None) -> None:
    done = subprocess.run(
        command, env=env, cwd=cwd, capture_output=True, encoding="utf-8", check=False
    )
    if done.returncode:
        raise BuildError(f"`{' '.join(command[:2])}` failed:\n{done.stdout}{done.stderr}")
