"""What must hold on every page, with its widgets awake."""

import re
from urllib.parse import unquote, urljoin, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.driving import PHONE, settle
from tests.browser.inspecting import (
    axe_findings,
    layout_shift,
    out_of_the_keyboards_reach,
    overflow,
    print_faults,
    small_targets,
)
from tests.browser.serving import PAGES, SUB_PATH

FOR_A_WIDGET = re.compile(r"roll|.*=.*")
RULE_PAGES = [page for page in PAGES if re.match(r"(injury|parry)/(?!generator|duel)", page)]
# These come to a new device, with no font or Python on it. The last reports on saving the site.
FIRST_VISITS = ("", "parry/combat/", "injury/duel/", "table/offline/")
# Between them these have every color of both systems, the charts and code, and a desk's menus.
PALETTE = (
    *("", "injury/wounds/", "parry/card/", "parry/duel/", "lab/grids/", "lab/groups/"),
    "about/contributing/",
)


def words(page):
    """Less the buttons that roll, which come with the script."""
    style = "button[data-roll] { display: none !important }"
    text = page.locator("article").evaluate(
        """(article, textContent) => {
          const style = Object.assign(document.createElement("style"), { textContent });
          document.head.append(style);
          const { innerText } = article;
          style.remove();
          return innerText;
        }""",
        style,
    )
    return set(re.findall(r"\w+", text.lower()))


def missing_with_no_script(page, unscripted, address):
    unscripted.goto(address)
    plain = words(unscripted)
    assert len(plain) > 30
    return [f"only with JavaScript: {word}" for word in words(page) - plain]


@pytest.mark.warm
@pytest.mark.parametrize("address", [*PAGES, "404.html"])
def test_a_page_suits_a_phone_a_desk_and_paper(new_page, lend, unscripted, address):
    if address in FIRST_VISITS:
        page = new_page(**PHONE, service_workers="allow" if "offline" in address else "block")
    else:
        page = lend("phone", **PHONE)
    page.emulate_media(reduced_motion="reduce")
    page.goto(f"./{address}")
    settle(page)
    found = [*layout_shift(page), *overflow(page), *small_targets(page), *axe_findings(page)]
    found += out_of_the_keyboards_reach(page)
    if address in RULE_PAGES:
        page.set_viewport_size(unscripted.viewport_size)
        found += missing_with_no_script(page, unscripted, address)

    page.set_viewport_size({"width": 320, "height": 568})
    page.evaluate("for (const fold of document.querySelectorAll('.wp-fold')) fold.open = true")
    found += [f"at 320 px: {finding}" for finding in overflow(page)]

    page.set_viewport_size({"width": 1280, "height": 800})
    page.emulate_media(color_scheme="dark")
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    found += [f"dark, wide: {finding}" for finding in overflow(page)]
    if address in PALETTE:
        settle(page)
        found += [f"dark, wide: {finding}" for finding in axe_findings(page)]
    found += print_faults(page)
    assert not found, "\n".join(found)


def test_the_pages_that_are_singled_out_exist():
    assert {*FIRST_VISITS, *PALETTE} <= {*PAGES}


@pytest.mark.downloads
def test_every_page_has_a_link_preview(site_folder):
    def preview(address):
        html = (site_folder / address / "index.html").read_text(encoding="utf-8")
        return dict(re.findall(r'<meta property="og:(\w+)" content="([^"]+)"', html))

    assert preview("parry/combat/")["title"] == "Parry Dice: Combat"
    for address in PAGES:
        found = preview(address)
        assert {"title", "description"} <= set(found), address
        assert (site_folder / urlsplit(found["image"]).path.removeprefix(SUB_PATH)).is_file()


def test_no_link_is_dead(site_folder):
    pages = {
        SUB_PATH + file.relative_to(site_folder).as_posix(): file.read_text(encoding="utf-8")
        for file in site_folder.rglob("*.html")
    }
    dead = set()
    for path, html in pages.items():
        for href in set(re.findall(r'<\w+ (?:[^<>]* )?(?:href|src)="([^":]+)"', html)):
            link = urlsplit(urljoin(path, href))
            target = re.sub(r"/$", "/index.html", link.path)
            anchor = "" if FOR_A_WIDGET.fullmatch(link.fragment) else unquote(link.fragment)
            if not (site_folder / target.removeprefix(SUB_PATH)).is_file() or (
                anchor and f'id="{anchor}"' not in pages[target]
            ):
                dead.add(f"{path}: {href}")
    assert not dead, "\n".join(sorted(dead))


@pytest.mark.warm
def test_a_wrong_address_at_any_depth_leads_back_to_the_rules(page, problems):
    assert page.goto("no/such/page/").status == 404
    assert all("no/such/page/" in problem for problem in problems)
    problems.clear()
    page.locator("article").get_by_role("link", name="Parry Dice").click()
    expect(page).to_have_url(re.compile(f"{SUB_PATH}parry/$"))
    expect(page.locator("h1")).to_contain_text("Parry Dice")
