"""`page.goto("injury/duel/")` opens a page of the built site, served under a sub-path."""

import fcntl
import os
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import install
from tests.browser.driving import PATIENCE_MS, PHONE, launch, new_visitor
from tests.browser.serving import Server, build_site
from tests.browser.warm import WarmTab

expect.set_options(timeout=PATIENCE_MS)


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("journey"):
        metafunc.parametrize("browser_name", install.wanted())


@contextmanager
def alone(tmp_path_factory, job):
    """Gives a folder that xdist's workers share, to one of them at a time for this job."""
    shared = tmp_path_factory.getbasetemp()
    shared = shared.parent if "PYTEST_XDIST_WORKER" in os.environ else shared
    with (shared / f"{job}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield shared


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory, request):
    """Built once. The downloads are slow to make, so they wait for a test that needs them."""
    whole = any(test.get_closest_marker("downloads") for test in request.session.items)
    with alone(tmp_path_factory, "site") as shared:
        folder = Path(os.environ.get("WP_SITE") or shared / "site").resolve()
        if not (folder / "index.html").exists():
            install.ensure("chromium")
            build_site(folder, downloads=whole)
    return folder


@pytest.fixture(scope="session")
def server(site_folder):
    with Server(site_folder) as running:
        yield running


@pytest.fixture(scope="session")
def browsers(tmp_path_factory):
    """Gives a browser by name, starting each once."""
    started = {}
    with sync_playwright() as playwright:

        def get(name):
            if name not in started:
                with alone(tmp_path_factory, "install"):
                    started[name] = launch(playwright, name, thrifty=True)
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
    pages = []

    def open_page(**options):
        options = {"base_url": server.url, **options}
        pages.append(new_visitor(browsers(browser_name), problems, **options))
        return pages[-1]

    yield open_page
    for page in pages:
        page.context.close()


@pytest.fixture(scope="session")
def warm_tabs():
    return {}


def own_or_lent(request, new_page, **options):
    """A tab goes on to the next `warm` test only if this one passes."""
    given = request.getfixturevalue
    if not request.node.get_closest_marker("warm") or given("browser_name") != "chromium":
        yield new_page(**options)
        return
    tabs, failures = given("warm_tabs"), request.session.testsfailed
    tab = tabs.pop(request.fixturename, None) or WarmTab(
        given("browsers")("chromium"), base_url=given("server").url, **options
    )
    yield tab.lend()
    if request.session.testsfailed > failures:
        tab.page.context.close()
        return
    tab.take_back()
    assert tab.problems == []
    tabs[request.fixturename] = tab


@pytest.fixture
def page(request, new_page):
    yield from own_or_lent(request, new_page)


@pytest.fixture
def phone(request, new_page):
    yield from own_or_lent(request, new_page, **PHONE)


@pytest.fixture
def stranger(request, new_page):
    """Someone else, on a device of their own."""
    yield from own_or_lent(request, new_page)


@pytest.fixture(scope="session")
def in_browser(browsers, server):
    """`in_browser("duel.odds", request)` gives {"result": …} or {"error": …}, as the door does."""
    page = browsers("chromium").new_page(service_workers="block")
    page.goto(server.url)
    yield lambda operation, request: page.evaluate(
        """([operation, request]) => pyrules.call(operation, request).then(
          (result) => ({ result }),
          ({ field, problem, message }) => ({ error: { field, problem, message } }))""",
        [operation, request],
    )
    page.close()
