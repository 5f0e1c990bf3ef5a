"""Pyodide's interpreter and its JavaScript, less what only compiled packages would use."""

from pathlib import Path

from macros.build import node
from macros.build.cache import cached, digest, files_in

WASM = "pyodide.asm.wasm"
SCRIPT = "pyodide.asm.mjs"


def build() -> Path:
    """A folder with `WASM` and `SCRIPT`."""
    key = digest([node.LOCK, *files_in(node.SCRIPTS)])
    return cached("interpreter", key, lambda out: node.run("trim.mjs", out))
