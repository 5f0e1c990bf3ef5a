"""What the search box looks through: each rule, then every other page by its sections."""

import json
import re
from collections.abc import Iterator, Mapping
from html import unescape
from pathlib import Path
from typing import Any

from macros.build.answers import kept_answer
from macros.edition import Edition
from pyrules.api.search import SearchEntry
from pyrules.systems import SYSTEMS

FILE = "assets/search.js"
"""A script, since the copy that runs from a folder can't fetch."""

_PAGE, _SECTION, _FOR_DEVELOPERS = 0.8, 0.35, 0.1
_HEADING = re.compile(r'<h2 id="([^"]+)"[^>]*>(.*?)(?:<a class="headerlink".*?)?</h2>', re.DOTALL)
_UNSEARCHED = re.compile(r"<(details|script|svg|select)\b.*?</\1>", re.DOTALL)


def _text(html: str) -> str:
    return " ".join(unescape(re.sub("<[^>]*>", " ", _UNSEARCHED.sub("", html))).split())


def _words(html: str) -> str:
    return " ".join(dict.fromkeys(re.findall(r"[^\W\d_]{3,}", _text(html).lower())))


def page_entries(url: str, title: str, meta: Mapping[str, Any], html: str) -> Iterator[SearchEntry]:
    """Only a page's description is shown, since its figures may not hold at the reader's table."""
    folder, _, name = url.strip("/").partition("/")
    system = SYSTEMS.get(folder)
    if "description" not in meta or (system and name in system.book.pages):
        return
    opening, *sections = [html] if system else _HEADING.split(html)
    scale = _FOR_DEVELOPERS if folder == "about" else 1
    page: SearchEntry = {
        "address": url,
        "system": folder if system else "",
        "title": title,
        "kind": "",
        "names": meta.get("called", []),
        "answer": meta["description"],
        "more": "" if system else _words(opening),
        "weight": scale * _PAGE,
    }
    yield page
    for anchor, heading, body in zip(*[iter(sections)] * 3, strict=True):
        yield {
            **page,
            "address": f"{url}#{anchor}",
            "title": _text(heading),
            "names": [],
            "answer": f"In {title}.",
            "more": _words(body),
            "weight": scale * _SECTION,
        }


def write(site: Path, pages: list[SearchEntry], edition: Edition) -> None:
    books = {
        system: kept_answer("search.entries", {"system": system, **table})
        for system, table in edition.tables().items()
    }
    titles = {key: system.title for key, system in SYSTEMS.items()}
    index = {"titles": titles, "books": books, "pages": pages}
    text = json.dumps(index, separators=(",", ":")).replace("<", "\\u003c")
    (site / FILE).write_text(f"WP.searched={text}", encoding="utf-8")
