"""A second visit resumes from Python's memory as the first left it."""

import pytest
from playwright.sync_api import expect

from tests.browser.journeys import change_the_duel
from tests.browser.storing import button, visit

# Gives the kept memory's label, or null if none is kept. With `label`, it sets that first.
KEPT = """async ({ label, damage } = {}) => {
  const name = (await caches.keys()).find((each) => each.startsWith("wound-and-parry-memory"));
  const cache = name && (await caches.open(name));
  const [key] = cache ? await cache.keys() : [];
  const kept = key && (await cache.match(key));
  if (!kept) return null;
  if (!label) return kept.headers.get("Label") ?? "new";
  const headers = { Layout: kept.headers.get("Layout"), Label: label };
  await cache.put(key, new Response(damage ? "damaged" : await kept.blob(), { headers }));
  return label;
}"""
LONGER_THAN_A_REST_MS = 2000


def until_kept_anew(page):
    for _ in range(240):
        if page.evaluate(KEPT, {}) == "new":
            return
        page.wait_for_timeout(250)
    pytest.fail("Python's memory was never kept.")


@pytest.fixture
def first_answer(page):
    page.goto("injury/duel/")
    answer = change_the_duel(page)
    until_kept_anew(page)
    return answer


def next_visit(page):
    later = page.context.new_page()
    later.goto("injury/duel/")
    return change_the_duel(later)


@pytest.mark.journey
def test_a_resumed_python_gives_the_same_odds_and_fresh_dice(page, first_answer):
    page.evaluate(KEPT, {"label": "first"})
    assert next_visit(page) == first_answer
    seeds = set()
    for _ in range(2):
        visit(page, "parry/generator/")
        shown = page.get_by_text("Rolled from seed")
        before = shown.inner_text()
        button(page, "Roll a character").click()
        expect(shown).not_to_have_text(before)
        seeds.add(shown.inner_text())
    assert len(seeds) == 2
    page.wait_for_timeout(LONGER_THAN_A_REST_MS)
    assert page.evaluate(KEPT, {}) == "first"


def test_damaged_memory_is_passed_over_and_replaced(page, first_answer):
    page.evaluate(KEPT, {"label": "spoiled", "damage": True})
    assert next_visit(page) == first_answer
    until_kept_anew(page)
