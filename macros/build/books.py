"""Binds each system's built pages into one book, and prints it to PDF."""

import logging
import os
import re
import shutil
from html import escape
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urljoin, urlsplit

from pypdf import PdfReader

from macros.build import chromium
from macros.build.cache import cached, digest
from macros.build.node import BuildError
from macros.build.offline import DOWNLOADS
from pyrules.reading.words import slug
from pyrules.systems import SYSTEMS, System

log = logging.getLogger("mkdocs.books")

UNPUBLISHED = (None, "127.0.0.1", "localhost")
OFFERED_ON = "table/offline/index.html"
ARTICLE = re.compile(r"<article class=\"md-content__inner[^>]*>(.*)</article>", re.DOTALL)
HEADING = re.compile(r"<h1[^>]*>(.*?)(?:<a class=\"headerlink|</h1>)", re.DOTALL)
IN_CONTENTS = re.compile(r'<a class="wp-book__entry" href="#([^"]+)"')
STYLESHEET = re.compile(r'<link rel="stylesheet" href="(?:\./)?([^"]+)"')


class Book(NamedTuple):
    name: str
    title: str
    chapters: tuple[str, ...]
    color: str


def _book(system: System) -> Book:
    chapters = (f"{system.id}/{page}/".removesuffix("index/") for page in system.book.contents)
    return Book(slug(system.title), system.title, tuple(chapters), system.color.light)


BOOKS = tuple(map(_book, SYSTEMS.values()))


def write(site: Path, edition: str, site_url: str) -> None:
    """Without a Chromium to print with, the site offers the bound page in place of the PDF."""
    (site / DOWNLOADS).mkdir(exist_ok=True)
    setting = os.environ.get("WP_PDF")
    for book in BOOKS:
        page = site / DOWNLOADS / f"{book.name}.html"
        page.write_text(_bind(book, site, edition, site_url), encoding="utf-8")
        try:
            if setting == "skip":
                raise OSError("WP_PDF is skip")
            _print(page)
        except OSError as error:
            if setting == "required":
                raise BuildError(f"{book.title} has no PDF, as {error}.") from None
            log.info("%s is offered as a page to print, not a PDF, as %s.", book.title, error)
            offer = site / OFFERED_ON
            html = offer.read_text(encoding="utf-8")
            html = html.replace(_link(book, "pdf", "PDF"), _link(book, "html", "page to print"))
            offer.write_text(html, encoding="utf-8")


def pdf_link(book: Book) -> str:
    return _link(book, "pdf", "PDF")


def _link(book: Book, suffix: str, kind: str) -> str:
    href = f"../../{DOWNLOADS}/{book.name}.{suffix}"
    action = "download" if suffix == "pdf" else 'target="_blank"'
    return f'<a class="wp-button" href="{href}" {action}>{book.title} ({kind})</a>'


def _print(page: Path) -> None:
    # The page names its stylesheets by their hashes, so its own text is key enough.
    printed = cached("pdf", digest([page]), lambda out: _print_with_folios(page, out / "a.pdf"))
    shutil.copy(printed / "a.pdf", page.with_suffix(".pdf"))
    page.unlink()


def _print_with_folios(page: Path, pdf: Path) -> None:
    """CSS can't yet ask which page a link leads to, so a first printing finds out."""
    chromium.print_to_pdf(page, pdf)
    proof = PdfReader(pdf)
    folios = {
        name.removeprefix("/"): (proof.get_destination_page_number(place) or 0) + 1
        for name, place in proof.named_destinations.items()
    }
    html = page.read_text(encoding="utf-8")
    numbered = IN_CONTENTS.sub(lambda at: f'{at[0]} data-folio="{folios[at[1]]}"', html)
    page.write_text(numbered, encoding="utf-8")
    pdf.unlink()
    chromium.print_to_pdf(page, pdf)


def _bind(book: Book, site: Path, edition: str, site_url: str) -> str:
    def read(address: str) -> str:
        return (site / address / "index.html").read_text(encoding="utf-8")

    articles = {address: ARTICLE.findall(read(address))[0] for address in book.chapters}
    styles = (f'<link rel="stylesheet" href="../{href}">' for href in STYLESHEET.findall(read("")))
    contents = (
        f'<li><a class="wp-book__entry" href="#{_anchor(address)}">'
        f"{HEADING.findall(article)[0]}</a></li>"
        for address, article in list(articles.items())[1:]
    )
    chapters = (
        f'<section class="wp-book__chapter" id="{_anchor(address)}">'
        f"{_relink(article, address, book, site_url)}</section>"
        for address, article in articles.items()
    )
    return f"""<!doctype html>
<html lang="en"><head><meta charset="utf-8"><title>{book.title}</title>
<meta name="viewport" content="width=device-width,initial-scale=1">
<link rel="icon" href="../logo.svg">{"".join(styles)}
<style>@page book {{ @bottom-left {{ content: "{book.title}"; }} }}
.md-typeset a:not([href]) {{ color: inherit; text-decoration: none; }}</style></head>
<body dir="ltr" data-md-color-scheme="default" style="--wp-accent:{book.color}">
<main class="md-typeset wp-book">
<header class="wp-book__cover"><img src="../logo.svg" alt=""><p>{escape(edition)}</p>
<h1>{book.title}</h1><ol>{"".join(contents)}</ol></header>
{"".join(chapters)}</main></body></html>"""


def _anchor(address: str, fragment: str = "") -> str:
    return address.replace("/", "-") + fragment


def _relink(article: str, address: str, book: Book, site_url: str) -> str:
    """Ids take their chapter's name. Links stay in the book where they can, or go to the site."""

    def link(found: re.Match[str]) -> str:
        target = urlsplit(urljoin(address, found[1]))
        if not target.scheme and target.path in book.chapters:
            return f' href="#{_anchor(target.path, target.fragment)}"'
        whole = urljoin(site_url, target.geturl())
        # A build that wasn't told its address has nowhere to send a reader.
        return "" if urlsplit(whole).hostname in UNPUBLISHED else f' href="{whole}"'

    article = re.sub(
        r"<script.*?</script>| data-(?:props|states)='[^']*'", "", article, flags=re.DOTALL
    )
    article = re.sub(r' (id|for|aria-labelledby)="', rf' \1="{_anchor(address)}', article)
    article = re.sub(r' src="([^":]*)"', lambda at: f' src="../{urljoin(address, at[1])}"', article)
    return re.sub(r' href="([^"]*)"', link, article.replace("<details", "<details open"))
