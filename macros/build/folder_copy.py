"""The zip of the site that runs from a folder, where a page may load only classic scripts."""

import base64
import json
import lzma
import os
import re
import shutil
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from macros.build import bundle
from macros.build.assets import FOLDER, Assets
from macros.build.cache import cached, digest, files_in
from macros.build.offline import APP_MANIFEST, DOWNLOADS, kept_files

NAME = "wound-and-parry"
ZIP = f"{DOWNLOADS}/{NAME}.zip"
TYPES = {"wasm": "application/wasm", "pyodide": "text/javascript", "worker": "text/javascript"}

MODULE = re.compile(rf'<script type="module" src="([^"]*{FOLDER}/)[^"]*"></script>')
NEEDS_A_SERVER = re.compile(
    r'<link rel="(?:manifest|preload|modulepreload)"[^>]*>|<p data-online-only.*?</p>', re.DOTALL
)
FOLDER_LINK = re.compile(r' href="((?:[^":#]*/)?\.\.?|[^":#]*/)(#[^"]*)?"')


def write(site: Path, assets: Assets) -> None:
    if os.environ.get("WP_ZIP") == "skip":
        return
    runtime = {part["path"]: site / part["path"] for part in assets.runtime.values()}
    wasm = assets.runtime["wasm"]["path"]

    # Packing the interpreter takes longer than all the rest, so the zip starts from a kept one.
    def start(out: Path) -> None:
        with ZipFile(out / "start.zip", "w", ZIP_DEFLATED) as archive:
            archive.writestr(f"{NAME}/{wasm}.js", _embedded(wasm, runtime[wasm]))

    shutil.copy(cached("folder", digest([Path(__file__)], wasm), start) / "start.zip", site / ZIP)
    files = {
        **{f"{path}.js": _embedded(path, file) for path, file in runtime.items() if path != wasm},
        **_plain_files(site),
        **_scripts(),
    }
    with ZipFile(site / ZIP, "a", ZIP_DEFLATED) as archive:
        for path, contents in files.items():
            archive.writestr(f"{NAME}/{path}", contents)


def _embedded(path: str, file: Path) -> str:
    """A script that hands the file to `launch.ts` as a data: address. Only modules stay packed."""
    kind, contents = TYPES.get(file.name.partition("-")[0]), file.read_bytes()
    if kind and file.suffix == ".bin":
        contents = lzma.decompress(contents)
    address = f"data:{kind or 'application/x-xz'};base64,{base64.b64encode(contents).decode()}"
    return f'(WP.embedded??={{}})[{json.dumps(path)}]="{address}"'


def _plain_files(site: Path) -> dict[str, str | bytes]:
    books = {f"{DOWNLOADS}/{file.name}": file for file in files_in(site / DOWNLOADS)}
    unused = (APP_MANIFEST, ZIP, "404.html")
    return {
        path: _page(file) if file.suffix == ".html" else file.read_bytes()
        for path, file in {**kept_files(site), **books}.items()
        if path not in unused and not (path.startswith(FOLDER) and file.suffix in {".js", ".bin"})
    }


def _page(file: Path) -> str:
    html = NEEDS_A_SERVER.sub("", file.read_text(encoding="utf-8"))
    html = MODULE.sub(
        r'<script src="\1shims.js"></script><script defer src="\1main.js"></script>', html
    )
    return FOLDER_LINK.sub(lambda at: f' href="{at[1].rstrip("/")}/index.html{at[2] or ""}"', html)


def _scripts() -> dict[str, str]:
    scripts = {"main.js": "classic.js", "shims.js": "folder-shims.js"}
    return {
        f"{FOLDER}/{name}": (bundle.build() / bundled).read_text(encoding="utf-8")
        for name, bundled in scripts.items()
    }
