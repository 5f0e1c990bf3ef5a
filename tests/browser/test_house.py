"""A house edition, built by the installed command and then used by a player."""

import json
import os
import re
import shutil

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from pyrules import api
from pyrules.chance.percent import percent
from pyrules.house import read_house
from pyrules.parry.duel.form import OPENING_SCENARIO
from tests.browser import install
from tests.browser.conftest import alone
from tests.browser.driving import settle
from tests.browser.serving import BUILT_FOR, PAGES, ROOT, SUB_PATH, Server
from tests.installing import Installed, run, wheel_of

FILE = ROOT / "tests/released/house-1.toml"
HOUSE = read_house(FILE.read_bytes())
RULES = HOUSE.rulesets()["parry"]
SWORDS = {"system": "parry", "a": {"weapon": "medium-sword"}, "b": {"weapon": "axe"}}

pytestmark = [pytest.mark.builds, pytest.mark.warm]


def build_installed(folder):
    installed = Installed(wheel_of(ROOT, folder / "wheel"), folder / "environment")
    installed.lend_dependencies()
    before = installed.files()
    shutil.copy(FILE, folder / "house.toml")
    answer = run(
        *(installed.command, "site", "build", "house.toml", "--json"),
        *("--url", BUILT_FOR + SUB_PATH),
        cwd=folder,
        env={**os.environ, "PYTHONPATH": "", "WP_PDF": "required"},
    )
    assert installed.files() == before, "The build wrote into the installed package."
    assert json.loads(answer)["title"] == HOUSE.title


@pytest.fixture(scope="module")
def house(tmp_path_factory):
    with alone(tmp_path_factory, "house") as shared:
        if not (shared / "house/site").exists():
            install.ensure("chromium")
            build_installed(shared / "house")
    with Server(shared / "house/site") as running:
        yield running


@pytest.fixture
def player(lend, house):
    return lend(house.url, base_url=house.url)


def visit(page, address):
    page.goto(address)
    settle(page)


def expect_odds(page, scenario):
    figure = page.locator(".wp-score:not([data-stale]) .wp-tone--a .wp-figure")
    expect(figure).to_have_text(percent(api.odds(scenario)["a_wins"]))


def test_the_referees_words_stay_text_in_every_file(house):
    pages = [*house.folder.rglob("*.html"), house.folder / "assets/search.js"]
    assert len(pages) > len(PAGES)
    for page in pages:
        html = page.read_text(encoding="utf-8")
        assert not re.search(r"<img src=[xyz]|<script>document\.title|src=[xyz]&gt; 49", html), page


def test_the_home_page_has_the_title_the_notes_and_the_changes(player):
    visit(player, "")
    expect(player).to_have_title(HOUSE.title)
    expect(player.locator(".wp-brand")).to_have_text(HOUSE.title)
    expect(player.get_by_text(HOUSE.notes[0].text.splitlines()[-1], exact=True)).to_be_visible()
    expect(player.get_by_text("When parry dice return. Every round.")).to_be_visible()
    player.get_by_role("textbox", name="Search").press_sequentially("latecomers")
    expect(player.locator(".wp-found li").first).to_contain_text("<img src=z> {{ 7*7 }}")


def test_tables_prose_cards_and_generators_follow_and_are_marked(player):
    visit(player, "parry/gear/")
    weapons = player.get_by_role("table", name="Weapons", exact=True)
    expect(weapons.get_by_role("row", name="Medium sword house rule")).to_contain_text("2d4+Str")
    expect(weapons.get_by_role("row", name="Polearm")).not_to_contain_text("house rule")
    expect(player.locator(".wp-note", has_text="Heirlooms")).to_be_visible()
    marked = player.locator("[data-mark]:visible")
    expect(marked.filter(has_text="after each shot")).to_contain_text("<img src=y> {{ 7*7 }}")
    visit(player, "parry/card/")
    expect(marked.filter(has_text="2d4+Str")).to_have_count(1)
    expect(marked.filter(has_text="every round")).to_have_count(1)
    visit(player, "parry/generator/")
    expect(player.get_by_text("When parry dice return: Every round").first).to_be_visible()


def test_the_pdf_follows(house):
    pages = PdfReader(house.folder / "downloads/parry-dice.pdf").pages
    words = "".join("".join(page.extract_text().split()) for page in pages).lower()
    for wanted in ("{{7*7}}", "fullharness", "heirlooms", "houserule"):
        assert wanted in words


def test_the_calculator_follows_and_its_link_is_the_same_fight_on_the_stock_site(
    unscripted, house, player, page
):
    unscripted.goto(f"{house.url}parry/duel/")
    expect_odds(unscripted, OPENING_SCENARIO | RULES)

    visit(player, "parry/duel/")
    player.locator('[name="a.weapon"]').select_option("medium-sword")
    player.locator('[name="b.armor"]').select_option("heavy")
    a, b = OPENING_SCENARIO["a"], OPENING_SCENARIO["b"]
    fight = OPENING_SCENARIO | {"a": a | {"weapon": "medium-sword"}, "b": b | {"armor": "heavy"}}
    assert percent(api.odds(fight)["a_wins"]) != percent(api.odds(fight | RULES)["a_wins"])
    expect_odds(player, fight | RULES)
    expect(player.get_by_text("This edition's house rules")).to_be_visible()
    settle(player)
    visit(page, player.url.removeprefix(house.url))
    expect_odds(page, fight | RULES)


def test_a_stock_link_is_still_the_stock_fight_on_the_edition(player):
    assert percent(api.odds(SWORDS)["a_wins"]) != percent(api.odds(SWORDS | RULES)["a_wins"])
    visit(player, api.link(SWORDS))
    expect_odds(player, SWORDS)


def test_the_lab_opens_on_the_editions_gear_and_rulings(unscripted, house, player):
    unscripted.goto(f"{house.url}lab/grids/")
    expect(unscripted.locator("[data-finding=weapons]")).to_contain_text("Estoc")
    unscripted.goto(f"{house.url}lab/groups/")
    expect(unscripted.get_by_text("This edition's house rules")).to_be_visible()
    player.goto("lab/grids/")
    player.get_by_role("radio", name="Best loadout").check()
    expect(player.get_by_role("rowheader", name="Estoc").first).to_be_visible()
    player.goto("lab/balance/#parry-weapons")
    expect(player.locator("[data-finding=weapons]")).to_contain_text("Halberd")
