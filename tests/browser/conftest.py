"""`page.goto("injury/duel/")` opens a page of the built site, served under a sub-path."""

import fcntl
import os
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import install
from tests.browser.driving import LASTING, PATIENCE_MS, PHONE, THRIFT, launch, new_visitor
from tests.browser.serving import Server, build_site
from tests.browser.warm import WarmDevice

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

        def get(name, *, lasting=False):
            savings = LASTING if lasting and name in LASTING else THRIFT
            key = name, savings is LASTING
            if key not in started:
                with alone(tmp_path_factory, "install"):
                    started[key] = launch(playwright, name, savings.get(name))
            return started[key]

        yield get
        for browser in started.values():
            browser.close()


@pytest.fixture
def browser_name():
    return "chromium"


@pytest.fixture(scope="session")
def all_problems():
    return []


@pytest.fixture
def problems(all_problems):
    """Whatever is left here fails the test. A test that provokes an error checks and clears it."""
    yield all_problems
    left = all_problems.copy()
    all_problems.clear()
    assert left == []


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
def warm_devices():
    return {}


@pytest.fixture
def lend(request, browsers, browser_name, server, problems, warm_devices):
    """Opens a tab on the warm device of that name, which is kept only if the test passes."""
    lent, failures = {}, request.session.testsfailed

    def open_tab(name, **options):
        key, options = (browser_name, name), {"base_url": server.url, **options}
        lent[key] = warm_devices.pop(key, None) or WarmDevice(
            browsers(browser_name, lasting=True), problems, **options
        )
        return lent[key].lend()

    yield open_tab
    for key, device in lent.items():
        if request.session.testsfailed > failures:
            device.context.close()
        else:
            device.take_back()
            warm_devices[key] = device


def own_or_lent(request, **options):
    if request.node.get_closest_marker("warm"):
        return request.getfixturevalue("lend")(request.fixturename, **options)
    return request.getfixturevalue("new_page")(**options)


@pytest.fixture
def page(request, browser_name):
    return own_or_lent(request)


@pytest.fixture
def phone(request, browser_name):
    return own_or_lent(request, **PHONE)


@pytest.fixture
def stranger(request, browser_name):
    """Someone else, on a device of their own."""
    return own_or_lent(request)


@pytest.fixture(scope="session")
def unscripted_tab(browsers, server, all_problems):
    options = {"base_url": server.url, "java_script_enabled": False}
    return new_visitor(browsers("chromium"), all_problems, **options)


@pytest.fixture
def unscripted(unscripted_tab, problems):
    """A tab with JavaScript off, and so with nothing to carry from one test to the next."""
    return unscripted_tab


@pytest.fixture(scope="session")
def in_browser(browsers, server):
    """`in_browser("duel.odds", request)` gives {"result": …} or {"error": …}, as the door does."""
    page = browsers("chromium", lasting=True).new_page(service_workers="block")
    page.goto(server.url)
    yield lambda operation, request: page.evaluate(
        """([operation, request]) => pyrules.call(operation, request).then(
          (result) => ({ result }),
          ({ field, problem, message }) => ({ error: { field, problem, message } }))""",
        [operation, request],
    )
    page.close()
