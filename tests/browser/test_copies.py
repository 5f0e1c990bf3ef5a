"""The zip that runs from a folder, and the rulebooks as PDFs."""

import re
import shutil
from io import BytesIO
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from macros.build import books, chromium
from macros.build.node import BuildError
from tests.browser.driving import settle
from tests.browser.journeys import change_the_duel, search_for, use_the_dice

pytestmark = pytest.mark.downloads


@pytest.mark.journey
def test_the_zip_works_from_a_folder_with_search_and_calculators(page, site_folder, tmp_path):
    with ZipFile(site_folder / "downloads/wound-and-parry.zip") as archive:
        archive.extractall(tmp_path / "My games")
    root = (tmp_path / "My games/wound-and-parry").as_uri()
    page.goto(f"{root}/index.html")
    search_for(page, "mace")
    page.goto(f"{root}/parry/index.html")
    page.locator("a[href*='duel/']:visible").first.click()
    page.wait_for_url("**/parry/duel/index.html*")
    change_the_duel(page)
    use_the_dice(page, f"{root}/injury/wounds/index.html", f"{root}/lab/dice/index.html")
    page.goto(f"{root}/table/offline/index.html")
    expect(page.get_by_text("This copy runs from its folder")).to_be_visible()
    expect(page.get_by_role("link", name="The whole site")).to_have_count(0)


def bookmarks(outline):
    for entry in outline:
        yield from bookmarks(entry) if isinstance(entry, list) else [entry]


@pytest.mark.parametrize("book", books.BOOKS, ids=lambda book: book.name)
@pytest.mark.warm
def test_a_rulebook_is_a_pdf_that_ends_with_its_combat_card(page, book):
    page.goto("table/offline/")
    with page.expect_download() as download:
        page.get_by_role("link", name=f"{book.title} (PDF)").click()
    pdf = PdfReader(download.value.path())
    assert pdf.metadata.title == book.title
    assert len(pdf.pages) > len(book.chapters)
    assert "combat card" in pdf.pages[-1].extract_text().lower()
    assert "dagger" in "".join(sheet.extract_text() for sheet in pdf.pages).lower()

    contents = re.findall(r"^([^\d\n]+?) *(\d+)$", pdf.pages[0].extract_text(), re.MULTILINE)
    starts = {
        (heading.title, str(pdf.get_destination_page_number(heading) + 1))
        for heading in pdf.outline
        if not isinstance(heading, list)
    }
    assert len(contents) == len(book.chapters) - 1
    assert set(contents) <= starts
    titles = [heading.title for heading in bookmarks(pdf.outline)]
    assert [title for title in titles if re.fullmatch(r"(.+)\1", title)] == []


@pytest.mark.warm
def test_a_calculator_prints_only_the_folds_that_are_open(page):
    page.goto("injury/duel/")
    settle(page)
    page.locator("summary", has_text="Tactics").first.click()
    printed = "".join(sheet.extract_text() for sheet in PdfReader(BytesIO(page.pdf())).pages)
    assert (printed.count("In a rank"), printed.count("Hits to the legs")) == (1, 0)


def test_with_no_chromium_a_rulebook_is_offered_as_a_page(site_folder, tmp_path, monkeypatch):
    site = shutil.copytree(site_folder, tmp_path / "site", ignore=shutil.ignore_patterns("*.pdf"))
    monkeypatch.setattr(chromium, "find", lambda: None)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.delenv("WP_PDF", raising=False)
    books.write(site, "Title", "http://127.0.0.1:8000/")
    offer = (site / books.OFFERED_ON).read_text(encoding="utf-8")
    assert ".pdf" not in offer
    assert "downloads/parry-dice.html" in offer
    book = (site / "downloads/parry-dice.html").read_text(encoding="utf-8")
    assert "dagger" in book.lower()
    assert "127.0.0.1" not in book

    monkeypatch.setenv("WP_PDF", "required")
    with pytest.raises(BuildError, match="no Chromium was found"):
        books.write(site, "Title", "")
