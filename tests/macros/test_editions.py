"""Whatever a house file may legally say, every page can be written."""

import random
from types import SimpleNamespace

import pytest
from jinja2 import Environment, StrictUndefined
from mkdocs.structure.files import File

import macros
from macros import widgets
from macros.build.cache import SOURCES
from macros.edition import Edition
from macros.pages import rulebooks
from pyrules.house import House
from pyrules.lab import encounters
from pyrules.reading.fields import Fields
from pyrules.systems import SYSTEMS
from tests.tables import extreme, random_numbers

DOCS = SOURCES / "docs"


def write_pages(monkeypatch, rulesets, only=None, repository=None):
    """Each page's Markdown, its macros run. Widgets get their props, but aren't drawn."""
    monkeypatch.setattr(widgets._renderer, "render", lambda request: "")
    rulesets = {
        system: {"rulings": {}, "gear": {}} | rulesets.get(system, {}) for system in SYSTEMS
    }
    rules = {key: SYSTEMS[key].read_ruleset(Fields(it)) for key, it in rulesets.items()}
    conf = SimpleNamespace(
        extra={"edition": Edition("", rulesets, House("", rules, ())), "repository": repository},
        use_directory_urls=True,
    )
    names = SimpleNamespace()
    env = SimpleNamespace(conf=conf, variables=names, project_dir=SOURCES)
    env.macro = lambda macro, name="": setattr(names, name or macro.__name__, macro)
    macros.define_env(env)
    for file in [DOCS / path for path in only] if only else DOCS.rglob("*.md"):
        path = file.relative_to(DOCS).as_posix()
        env.page = SimpleNamespace(file=File(path, None, "", use_directory_urls=True))
        template = Environment(undefined=StrictUndefined).from_string(file.read_text("utf-8"))
        yield path, template.render(vars(names))


def upended(system, chance):
    """Every ruling at random, and every item renamed, with properties at their extremes."""

    def changed(item, kind):
        values = {each["key"]: extreme(each, chance) for each in kind.properties}
        return {"name": f"<img src=x>{item.id}"} | {
            key: value for key, value in values.items() if chance.random() < 0.5
        }

    stock = SYSTEMS[system].read_ruleset(Fields({}))
    return {
        "numbers": random_numbers(stock, chance),
        "rulings": {each.id: chance.choice(each.options).id for each in stock.rulings.switches},
        "gear": {
            rack.kind.key: {item.id: changed(item, rack.kind) for item in rack}
            for rack in stock.racks
        },
    }


@pytest.mark.builds
def test_every_page_survives_an_edition_that_upends_everything(monkeypatch):
    # Fights under these rules are long, and more of them would prove no more.
    monkeypatch.setattr(rulebooks, "MANY_FIGHTS", 100)
    monkeypatch.setattr(encounters, "USUAL_FIGHTS", 100)
    chance = random.Random(3)  # Its axe and its fists take two hands, which bars shields.
    pages = dict(write_pages(monkeypatch, {system: upended(system, chance) for system in SYSTEMS}))
    assert "&lt;img src=x&gt;axe" in pages["parry/gear.md"]
    assert [path for path, text in pages.items() if "<img src=x>" in text] == []


def test_the_house_guide_links_to_the_repository_that_it_says_to_fork(monkeypatch):
    ((_, guide),) = write_pages(monkeypatch, {}, ["about/house.md"], "https://example.org/rules")
    assert '<a href="https://example.org/rules">this site\'s repository</a> and press' in guide
