"""Every file that the build adds to the site. Each name holds a hash of its contents."""

import lzma
from pathlib import Path
from typing import NamedTuple

from macros.build import bundle, runtime
from macros.build.cache import cached, digest, files_in, fingerprint
from pyrules.work import Json

FOLDER = "assets/app"
# Neither code nor bytecode is aligned, and the browser needs the dictionary's size in memory.
XZ = {"id": lzma.FILTER_LZMA2, "preset": 9 | lzma.PRESET_EXTREME, "pb": 0, "dict_size": 2**23}


class Assets(NamedTuple):
    files: dict[str, Path]
    script: str
    stylesheet: str
    early_code: str
    runtime: dict[str, Json]


def build() -> Assets:
    bundled = bundle.build()
    public = bundled / "public"
    files = {f"{FOLDER}/{file.name}": file for file in files_in(public)}

    def address(pattern: str) -> str:
        return f"{FOLDER}/{next(public.glob(pattern)).name}"

    large = runtime.build() | {"pyodide": bundled / "pyodide.js"}
    packed = {name: _packed(file) for name, file in large.items()}
    parts = {}
    for name, file in (packed | {"worker": bundled / "worker.js"}).items():
        path = f"{FOLDER}/{name}-{fingerprint(file)}{file.suffix}"
        files[path] = file
        parts[name] = {"path": path, "bytes": file.stat().st_size}
    early_code = (bundled / "early.js").read_text(encoding="utf-8").strip()
    return Assets(files, address("main-*.js"), address("style-*.css"), early_code, parts)


def _packed(file: Path) -> Path:
    """For `runtime/packed.ts`. Hosts that refuse or inflate an .xz leave a .bin alone."""

    def make(out: Path) -> None:
        packed = lzma.compress(file.read_bytes(), check=lzma.CHECK_CRC32, filters=[XZ])
        (out / "xz.bin").write_bytes(packed)

    return cached("xz", digest([file], str(XZ)), make) / "xz.bin"


def is_unwanted(path: str | None) -> bool:
    """What MkDocs would publish with the theme, though no page asks for it."""
    file = Path(path or "")
    if file.suffix == ".map" or {"lunr", "workers"} & {*file.parts[-3:]}:  # Its own search.
        return True
    return file.suffix in {".css", ".yml"} and file.resolve().is_relative_to(bundle.DOCS / "theme")
