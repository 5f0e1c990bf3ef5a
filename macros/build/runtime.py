"""What the worker loads: Pyodide, the standard library, `pyrules` and icepool."""

from importlib.util import find_spec
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from macros.build import node
from macros.build.cache import cached, digest, files_in


def build() -> dict[str, Path]:
    pyodide = node.modules() / "pyodide"
    return {
        "wasm": pyodide / "pyodide.asm.wasm",
        "stdlib": pyodide / "python_stdlib.zip",
        "pyrules": _zipped("pyrules"),
        "icepool": _zipped("icepool"),
    }


def _zipped(package: str) -> Path:
    spec = find_spec(package)
    assert spec
    assert spec.origin
    folder = Path(spec.origin).parent
    sources = files_in(folder, "*.py")

    def make(out: Path) -> None:
        with ZipFile(out / f"{package}.zip", "w", ZIP_DEFLATED) as archive:
            for file in sources:
                archive.write(file, file.relative_to(folder.parent))

    return cached(package, digest(sources), make) / f"{package}.zip"
