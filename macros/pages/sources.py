"""Other people's work that the site ships, with each license read from the installed package."""

import json
from html import escape
from importlib.metadata import distribution
from pathlib import Path
from typing import Any, NamedTuple

from macros.build import node


class Credit(NamedTuple):
    """`package` is `npm:NAME` or `pypi:NAME`, for those installed apart from another credit."""

    name: str
    use: str
    license: str
    address: str
    package: str = ""


CREDITS = (
    Credit(
        "Pyodide", "Runs Python in the page", "MPL-2.0", "github.com/pyodide/pyodide", "npm:pyodide"
    ),
    Credit("CPython", "Inside Pyodide", "PSF-2.0", "docs.python.org/3/license.html"),
    Credit("Emscripten", "Inside Pyodide", "MIT", "github.com/emscripten-core/emscripten"),
    Credit(
        "icepool", "The dice calculator", "MIT", "github.com/HighDiceRoller/icepool", "pypi:icepool"
    ),
    Credit("Preact", "The tools' forms", "MIT", "github.com/preactjs/preact", "npm:preact"),
    Credit("idb", "Storage", "ISC", "github.com/jakearchibald/idb", "npm:idb"),
    Credit(
        "Alegreya",
        "The text's typeface",
        "OFL-1.1",
        "github.com/huertatipografica/Alegreya",
        "npm:@fontsource/alegreya",
    ),
    Credit(
        "Alegreya Sans",
        "The tools' typeface",
        "OFL-1.1",
        "github.com/huertatipografica/Alegreya-Sans",
        "npm:@fontsource/alegreya-sans",
    ),
    Credit(
        "Material for MkDocs",
        "The theme",
        "MIT",
        "github.com/squidfunk/mkdocs-material",
        "pypi:mkdocs-material",
    ),
    Credit("Material Design Icons", "Icons", "Apache-2.0", "github.com/Templarian/MaterialDesign"),
    Credit("Lunr", "Search", "MIT", "github.com/olivernn/lunr.js"),
    Credit("RxJS", "Inside the theme", "Apache-2.0", "github.com/ReactiveX/rxjs"),
    Credit("tslib", "Inside the theme", "0BSD", "github.com/microsoft/tslib"),
    Credit("clipboard.js", "Inside the theme", "MIT", "github.com/zenorocha/clipboard.js"),
    Credit("escape-html", "Inside the theme", "MIT", "github.com/component/escape-html"),
    Credit("focus-visible", "Inside the theme", "W3C-20150513", "github.com/WICG/focus-visible"),
)


def installed(credit: Credit) -> tuple[str, list[Path]]:
    """The version, and the package's license files."""
    registry, _, name = credit.package.partition(":")
    if registry == "npm":
        folder = node.modules() / name
        version = json.loads((folder / "package.json").read_bytes())["version"]
        return version, sorted(folder.glob("LICENSE*"))
    if registry == "pypi":
        package = distribution(name)
        files = [file for file in package.files or [] if "licenses" in file.parts]
        return package.version, [Path(file.locate()) for file in files]
    return "", []


def third_parties() -> str:
    rows = ["| Work | License |", "|---|---|"]
    texts = []
    for credit in CREDITS:
        version, files = installed(credit)
        link = f"[{credit.name}](https://{credit.address})"
        rows.append(f"| {link} {version}<br>{credit.use} | {credit.license} |")
        texts += [
            f'<details class="wp-disclosure" data-search-exclude><summary>{credit.name} license'
            f'</summary><div class="wp-license">{escape(file.read_text("utf-8"))}</div></details>'
            for file in files
        ]
    return "\n".join([*rows, "", *texts])


def define_env(env: Any) -> None:
    env.macro(third_parties)
