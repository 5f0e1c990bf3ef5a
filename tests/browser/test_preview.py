"""`mkdocs serve`, which `make serve` runs."""

import os
import socket
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.journeys import change_the_duel
from tests.browser.serving import NO_DOWNLOADS, copy_sources, reword_a_rule


@pytest.fixture
def preview(tmp_path):
    sources = copy_sources(tmp_path)
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"127.0.0.1:{free.getsockname()[1]}"
    with subprocess.Popen(
        [sys.executable, "-m", "mkdocs", "serve", "--dev-addr", address],
        cwd=sources,
        env={**os.environ, **NO_DOWNLOADS},
        stderr=subprocess.PIPE,
        text=True,
    ) as server:
        try:
            assert any("Serving on" in line for line in server.stderr)
            yield sources, f"http://{address}/"
        finally:
            server.terminate()


@pytest.mark.builds
def test_the_preview_is_the_working_site_and_follows_an_edit_to_the_rules(new_page, preview):
    sources, url = preview
    page = new_page(base_url=url, service_workers="allow")
    page.goto("injury/duel/")
    change_the_duel(page)
    page.evaluate("window.sameDocument = true")
    heading = page.locator("h1").text_content()
    page.locator("a[href*='about/sources/']:visible, a[href*='about/']:visible").first.click()
    page.wait_for_url("**/about/**")
    expect(page.locator("h1")).not_to_have_text(heading)
    assert page.evaluate("window.sameDocument")

    # As the theme finishes changing page it moves through the history, which can cancel a `goto`.
    page.close()
    page = page.context.new_page()
    page.goto("parry/death/")
    expect(page.locator("td", has_text="Never").first).to_be_attached()
    expect(page.locator("html")).to_have_attribute("data-offline", "preview")
    words = reword_a_rule(sources)
    expect(page.locator("td", has_text=words).first).to_be_attached(timeout=240_000)
    page.context.close()
