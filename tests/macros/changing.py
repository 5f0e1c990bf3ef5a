"""Runs code against a copy of `pyrules` whose source has been changed."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def run_changed(folder, changes, code):
    """What `code` prints. Each change is a file, text found once in it, and what replaces that."""
    shutil.copytree(ROOT / "pyrules", folder / "pyrules")
    for path, old, new in changes:
        source = (folder / path).read_text("utf-8")
        assert source.count(old) == 1, (
            f"This test edits {old!r} in {path}. If that moved, follow it."
        )
        (folder / path).write_text(source.replace(old, new), "utf-8")
    ran = subprocess.run(
        [sys.executable, "-c", code],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (folder, ROOT)))},
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    assert ran.returncode == 0, ran.stdout + ran.stderr
    return ran.stdout
