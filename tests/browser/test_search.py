"""Search, asked as players ask. The queries are model-written and model-labelled."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.driving import settle
from tests.browser.house_rules import rule
from tests.browser.inspecting import axe_findings, overflow

pytestmark = pytest.mark.warm

SEARCHES = json.loads(Path(__file__).with_name("searches.json").read_bytes())
AIM = 0.9


def results(page, typed):
    page.get_by_role("textbox", name="Search").fill(typed)
    expect(page.locator(".wp-found")).to_have_attribute("data-for", typed)
    return page.locator(".wp-found a")


def addresses(page, queries):
    """What each query finds. The page types them itself, as there are so many."""
    return page.get_by_role("textbox", name="Search").evaluate(
        """async (box, queries) => {
          const found = [];
          for (const typed of queries) {
            box.value = typed;
            box.dispatchEvent(new Event("input"));
            while (document.querySelector(".wp-found").dataset.for !== typed) {
              await new Promise((wake) => setTimeout(wake));
            }
            found.push([...document.querySelectorAll(".wp-found a")].map(({ href }) => href));
          }
          return found;
        }""",
        queries,
    )


def leads_rightly(search, found):
    first = "".join(found[:1])
    return any(
        first.endswith(lead)
        if "/" in lead
        else f"/{search['reading']}/" in first and first.endswith(f"#{lead}")
        for lead in search["leads"]
    )


def test_nine_in_ten_searches_lead_with_the_right_rule_of_the_book_being_read(page):
    missed = {name: [] for name in SEARCHES}
    for system in ("injury", "parry"):
        page.goto(f"{system}/gear/")
        found = results(page, "rulings").evaluate_all("(all) => all.map(({ href }) => href)")
        for name, searches in SEARCHES.items():
            own = [each for each in searches if each["reading"] == system]
            answers = zip(own, addresses(page, [each["typed"] for each in own]), strict=True)
            missed[name] += [each["typed"] for each, got in answers if not leads_rightly(each, got)]
        for_developers = [
            "/about/" in address
            for address in found
            if f"/{system}/" in address or "/about/" in address
        ]
        assert for_developers == sorted(for_developers)
    for name, searches in SEARCHES.items():
        assert len(missed[name]) <= (1 - AIM) * len(searches), missed


def test_an_answer_is_in_view_follows_the_tables_rulings_and_opens_its_fold(phone):
    phone.goto("table/rulings/")
    settle(phone)
    phone.locator(".md-header__button[for=__search]").tap()
    expect(results(phone, "mace").first).to_contain_text("Piercing")
    refresh = results(phone, "regain dice").first
    expect(refresh).to_contain_text("rest")
    assert [*overflow(phone), *axe_findings(phone)] == []
    phone.keyboard.press("Escape")
    rule(phone, "round")
    phone.locator(".md-header__button[for=__search]").tap()
    expect(phone.get_by_role("textbox", name="Search")).to_have_value("")
    expect(results(phone, "regain dice").first).to_contain_text("round")
    phone.keyboard.press("Enter")
    expect(phone.locator("details[open]:has(#parry-refresh) > summary")).to_be_in_viewport()
    expect(phone.locator(".wp-found")).to_be_hidden()


def test_from_far_down_a_page_back_closes_search_and_a_result_opens_at_its_rule(phone):
    def search():
        phone.locator(".md-header__button[for=__search]").tap()
        phone.locator("body[data-md-scrolllock]").wait_for(state="attached")

    phone.goto("parry/combat/")
    phone.evaluate("scrollTo(0, 1500)")
    phone.locator("html[data-theme=awake]").wait_for()
    search()
    phone.go_back()
    expect(phone.locator(".wp-found")).to_be_hidden()
    phone.wait_for_function("scrollY === 1500 && location.pathname.endsWith('/combat/')")
    for typed, rule_id in (("death line", "death-line"), ("shields", "shields")) * 2:
        search()
        results(phone, typed).first.tap()
        expect(phone.locator(f"#{rule_id}")).to_be_in_viewport()
        phone.wait_for_timeout(200)  # Material lets go of the page after 100 ms.
        assert 48 <= phone.locator(f"#{rule_id}").bounding_box()["y"] < 370  # Below the header.
