"""A tab that keeps its Python from one test to the next, since starting it is most of a test."""

from playwright.sync_api import expect

from tests.browser.driving import go, new_visitor, settle
from tests.browser.storing import STORE

BETWEEN_TESTS = "about/method/"


class WarmTab:
    def __init__(self, browser, **options):
        self.problems = []
        self.page = new_visitor(browser, self.problems, **options)
        self.page.goto(BETWEEN_TESTS)
        self.size = self.page.viewport_size

    def lend(self):
        """The page of someone who has used a calculator, and has nothing stored."""
        self.page.evaluate("pyrules.call('dice.roll', { expression: 'd6' })")
        return self.page

    def take_back(self):
        for other in self.page.context.pages[1:]:
            other.close()
        self.page.set_viewport_size(self.size)
        self.page.emulate_media(color_scheme="light")
        settle(self.page)
        go(self.page, BETWEEN_TESTS)
        self.page.evaluate(
            """(store) => new Promise((onsuccess, onerror) => {
              localStorage.clear();
              sessionStorage.clear();
              Object.assign(indexedDB.deleteDatabase(store), { onsuccess, onerror });
            }).then(() => new BroadcastChannel(store).postMessage(null))""",
            STORE,
        )
        expect(self.page.locator("html")).to_have_attribute("data-rulings", "")
