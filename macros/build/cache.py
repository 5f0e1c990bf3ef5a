"""Build products are kept by the hash of their inputs, outside the sources."""

import hashlib
import os
import shutil
import tempfile
import time
from collections.abc import Callable, Iterable
from pathlib import Path

SOURCES = Path(__file__).resolve().parents[2]
"""The folder that holds mkdocs.yml, docs/ and macros/: a checkout, or part of a wheel."""

UNUSED_FOR_SECONDS = 7 * 24 * 3600


def digest(files: Iterable[Path], *extras: str) -> str:
    total = hashlib.sha256("\0".join(extras).encode())
    # Not by whole paths, or the same files in another folder would come in another order.
    for file in sorted(files, key=lambda file: (file.parent.name, file.name, file)):
        total.update(f"\0{file.parent.name}/{file.name}\0".encode())
        total.update(file.read_bytes())
    return total.hexdigest()[:16]


def fingerprint(file: Path) -> str:
    """Of its contents alone, so that a file which is made again keeps its address."""
    return hashlib.sha256(file.read_bytes()).hexdigest()[:16]


def files_in(folder: Path, pattern: str = "*") -> list[Path]:
    return sorted(
        file for file in folder.rglob(pattern) if file.is_file() and "__pycache__" not in file.parts
    )


def cached(step: str, key: str, make: Callable[[Path], object]) -> Path:
    """The folder that `make` fills, made only if no earlier build had the same `key`."""
    home = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "wound-and-parry"
    folder = home / step / key
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        _forget_unused(folder.parent)
        # Made aside and renamed, so that no build sees another's half-made product.
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            draft = Path(scratch) / key
            draft.mkdir()
            make(draft)
            try:
                draft.rename(folder)
            except OSError:
                if not folder.is_dir():
                    raise
    os.utime(folder)
    return folder


def _forget_unused(step: Path) -> None:
    for folder in step.iterdir():
        try:
            if folder.stat().st_mtime < time.time() - UNUSED_FOR_SECONDS:
                shutil.rmtree(folder)
        except FileNotFoundError:
            continue  # Another build was tidying too.
