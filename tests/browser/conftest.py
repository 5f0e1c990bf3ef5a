"""`page.goto("injury/duel/")` opens a page of the built site, served under a sub-path."""

import fcntl
import os
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.driving import PATIENCE_MS, launch, watch
from tests.browser.serving import Server, build_site

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    """Built once, by whichever of xdist's workers asks first."""
    shared = tmp_path_factory.getbasetemp()
    shared = shared.parent if "PYTEST_XDIST_WORKER" in os.environ else shared
    folder = Path(os.environ.get("WP_SITE") or shared / "site").resolve()
    with (shared / "site.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / "index.html").exists():
            build_site(folder)
    return folder


@pytest.fixture(scope="session")
def server(site_folder):
    with Server(site_folder) as running:
        yield running


@pytest.fixture(scope="session")
def browsers():
    """Gives a browser by name, starting each once."""
    started = {}
    with sync_playwright() as playwright:

        def get(name):
            if name not in started:
                started[name] = launch(playwright, name)
            return started[name]

        yield get
        for browser in started.values():
            browser.close()


@pytest.fixture
def browser_name():
    return "chromium"


@pytest.fixture
def problems():
    """Whatever is left here fails the test. A test that provokes an error checks and clears it."""
    found = []
    yield found
    assert found == []


@pytest.fixture
def new_page(browsers, browser_name, server, problems):
    """Opens a page as a new visitor. It takes Playwright's options for a context."""
    contexts = []

    def open_page(**options):
        context = browsers(browser_name).new_context(**{"base_url": server.url, **options})
        context.set_default_timeout(PATIENCE_MS)
        watch(context, problems)
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def phone(new_page):
    return new_page(viewport={"width": 360, "height": 740}, has_touch=True)


@pytest.fixture(scope="session")
def in_browser(browsers, server):
    """`in_browser("duel.odds", request)` gives {"result": …} or {"error": …}, as the door does."""
    page = browsers("chromium").new_page()
    page.goto(server.url)
    yield lambda operation, request: page.evaluate(
        """([operation, request]) => pyrules.call(operation, request).then(
          (result) => ({ result }),
          ({ field, problem, message }) => ({ error: { field, problem, message } }))""",
        [operation, request],
    )
    page.close()
