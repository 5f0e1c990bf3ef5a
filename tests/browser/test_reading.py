"""A page with no calculator runs the theme's script only once it is used."""

from playwright.sync_api import expect

from tests.browser.driving import hold, settle

THEME_SCRIPT = "**/javascripts/bundle.*.js"


def test_reading_fetches_neither_python_nor_the_search_index(page):
    requested = []
    page.context.on("request", lambda request: requested.append(request.url))
    page.goto("parry/combat/")
    settle(page)
    assert [url for url in requested if url.endswith((".bin", "/search.js"))] == []


def test_a_search_typed_before_the_script_arrives_is_answered(phone):
    release = hold(phone, THEME_SCRIPT)
    phone.goto("parry/combat/", wait_until="domcontentloaded")
    phone.locator(".md-header__button[for=__search]").tap()
    expect(phone.get_by_role("textbox", name="Search")).to_be_focused()
    phone.keyboard.type("buckler")
    release()
    expect(phone.locator(".wp-found a").first).to_be_visible()


def test_a_color_chosen_before_the_script_arrives_is_kept(new_page):
    page = new_page(color_scheme="dark")
    release = hold(page, THEME_SCRIPT)
    page.goto("parry/combat/", wait_until="domcontentloaded")
    body = page.locator("body")
    expect(body).to_have_attribute("data-md-color-scheme", "slate")
    page.get_by_title("Switch to light mode").click()
    release()
    expect(body).to_have_attribute("data-md-color-scheme", "default")
    page.goto("injury/combat/")
    expect(body).to_have_attribute("data-md-color-scheme", "default")
    expect(page.get_by_title("Switch to dark mode")).to_be_visible()


def test_nothing_moves_when_the_script_wraps_the_tables(page):
    release = hold(page, THEME_SCRIPT)
    page.goto("about/architecture/", wait_until="domcontentloaded")
    tables = page.locator("article table")
    places = "(tables) => tables.map((table) => table.getBoundingClientRect().top)"
    page.evaluate("document.fonts.ready.then(() => {})")
    before = tables.evaluate_all(places)
    page.keyboard.press("Shift")
    release()
    expect(page.locator(".md-typeset__table")).to_have_count(len(before))
    assert tables.evaluate_all(places) == before


def test_a_scroll_while_a_page_is_on_its_way_does_not_decide_where_it_opens(phone):
    def wait_until_noted():
        phone.wait_for_function("(history.state?.y ?? 0) === scrollY")

    def follow_and_fidget(link, address):
        release = hold(phone, f"**/{address}")
        link.scroll_into_view_if_needed()
        wait_until_noted()
        link.click()
        phone.evaluate("scrollTo(0, 900)")
        wait_until_noted()
        release()

    phone.goto("parry/")
    phone.keyboard.press("Shift")
    expect(phone.locator("html")).to_have_attribute("data-theme", "awake")
    settle(phone)
    chapters = phone.get_by_role("navigation", name="Parry Dice")
    follow_and_fidget(chapters.get_by_role("link", name="Combat").first, "parry/combat/")
    expect(phone.get_by_role("heading", name="Parry Dice: Combat")).to_be_in_viewport()
    link = phone.get_by_role("link", name="damage reduction")
    follow_and_fidget(link, "parry/gear/")
    expect(phone.locator("#damage-reduction")).to_be_in_viewport()
    wait_until_noted()
    phone.go_back()
    expect(link).to_be_in_viewport()
