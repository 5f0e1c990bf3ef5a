"""The rulebooks as data, and as the macros set them."""

import ast
import json
import re
from functools import cache
from html import unescape
from pathlib import Path

import pytest

from macros import places
from pyrules.api.operations import perform
from pyrules.errors import InputError
from pyrules.reading.fields import Fields
from pyrules.rulebook.prose import prose
from pyrules.systems import SYSTEMS
from pyrules.work import finish

ROOT = Path(__file__).parents[2]


def set_page(address, **table):
    request = {"page": address, "tables": {address.partition("/")[0]: table}}
    return finish(perform("book.page", request))


def page(address, **table):
    return "".join(part["html"] for part in set_page(address, **table)["parts"])


@cache
def stock_book(system):
    return whole_book(system)


def whole_book(system, **table):
    return "".join(page(each, **table) for each in set_page(f"{system}/card")["book"])


def stock_rules(system):
    """Every rule, with its page."""
    return list(SYSTEMS[system].book.rules(SYSTEMS[system].read_ruleset(Fields({}))))


def as_read(html):
    return " ".join(unescape(re.sub("<[^>]+>", "", html)).split())


def test_the_widgets_know_where_every_rule_is():
    assert json.loads(places.places())["parry"]["after-save"][0] == "death"


@pytest.mark.parametrize("system", SYSTEMS)
def test_each_switch_stands_beside_the_rule_that_it_settles(system):
    switches = SYSTEMS[system].read_ruleset(Fields({})).switches
    rules = [rule for _, rule in stock_rules(system)]
    beside = {each.id: rule.id for rule in rules for each in rule.beside if each.switch}
    assert beside == {switch.id: switch.settles for switch in switches}


@pytest.mark.parametrize("system", SYSTEMS)
def test_released_anchors_stay_on_their_pages(system):
    released = json.loads((ROOT / "tests/released/anchors-1.json").read_bytes())[system]
    now = {rule.id: name for name, rule in stock_rules(system)}
    assert {
        page: [rule for rule in rules if now.get(rule) == page] for page, rules in released.items()
    } == released


@pytest.mark.parametrize("system", SYSTEMS)
def test_each_rule_has_one_anchor_and_each_switch_is_a_rule(system):
    switches = SYSTEMS[system].read_ruleset(Fields({})).switches
    rules = [rule for _, rule in stock_rules(system)]
    assert len(rules) == len({rule.id for rule in rules})
    assert {rule.switch for rule in rules if rule.switch} == set(switches)


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_link_in_the_text_leads_to_a_rule(system):
    html = stock_book(system)
    assert re.findall(r'\]\(#[\w-]+\)|href=""', html) == []


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_rule_that_the_code_cites_is_in_the_book(system):
    # How many arguments come before the rule's id.
    citing = {"Event": 1, "Note": 1, "Modifier": 2, "Part": 2}
    cited = set()
    for file in (ROOT / "pyrules" / system).rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            found = []
            if isinstance(node, ast.Call):
                found += [each.value for each in node.keywords if each.arg == "rule"]
                if (at := citing.get(getattr(node.func, "id", ""))) is not None:
                    found += node.args[at : at + 1]
            elif isinstance(node, ast.Dict):
                pairs = zip(node.keys, node.values, strict=True)
                found += [value for key, value in pairs if getattr(key, "value", "") == "rule"]
            for each in found:
                branches = [each.body, each.orelse] if isinstance(each, ast.IfExp) else [each]
                cited |= {one.value for one in branches if isinstance(one, ast.Constant)}
    assert len(cited) > 5
    assert cited - {""} - {rule.id for _, rule in stock_rules(system)} == set()


PRINTED = {
    "injury": [
        "13–15 3 4 5 6 7",
        "Minor (dagger) 1 5",
        "Heavy (plate) 3 3",
        "4–5 Arms Shaken Maimed Disabled",
        "6–7 Torso Disabled Dead –",
        "Dice 1 1 2 3",
        "death in 2d4 rounds",
        "1d4 weeks after a second hit, and 2d4 weeks after a third",
        "mace, mounted lance, longbow and crossbow",
    ],
    "parry": [
        "Short sword 1d6+1+Str 10′ 2",
        "Flexible weapon 1d6−1+Str 10′ 1",
        "Arquebus 3d6 Ranged 3",
        "Improvised weapon 1d4 Varies –",
        "Gambeson 2 2 Chainmail 3 0 Plate 5 10",
        "Gambeson 2 1 Chainmail 3 2 Plate 5 3",
        "Large (tower shield) +4 0 3 3",
        "With Constitution 13, you must beat 7",
        "up to 30′ with no penalty, and at 31–60′ with −1",
        "74.1% of rolled characters with no save",
    ],
}


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_book_prints_the_posts_numbers(system):
    text = as_read(stock_book(system))
    assert [words for words in PRINTED[system] if words not in text] == []


def test_the_examples_make_the_points_that_they_promise():
    injury, parry = (as_read(page(f"{system}/examples")) for system in SYSTEMS)
    assert "9 against 3: 6 − 2 armor = 4, arms, first hit" in injury
    assert "torso as called" in injury
    assert "sunders the heater shield" in parry
    assert "Damage 12 + 2 − 3 DR − 4 parried = 7" in parry
    assert "passes a Constitution save" in parry


def test_changed_gear_shows_in_the_table_the_card_the_examples_and_the_oddities():
    gear = {"weapons": {"short-sword": {"damage": "1d8+2"}}}
    text = as_read(whole_book("parry", gear=gear))
    assert "Short sword house rule 1d8+2+Str post: 1d6+1+Str" in text
    assert "Custom gear: short sword" in text
    assert "Short sword 1d8+2+Str" in as_read(page("parry/card", gear=gear))
    assert "Bandit, 1d8 (damage)" in text
    assert "It deals 1d8+2+Str" in text


def test_a_chosen_ruling_is_the_one_shown_and_is_marked():
    html = page("parry/gear", rulings={"bludgeon-half": "ignore-more"})
    assert "Gambeson 2 1 Chainmail 3 1 Plate 5 2" in as_read(html)
    assert '<mark data-mark="ruling">The DR that remains is rounded down.' in html
    assert '<mark data-mark="ruling">Armor keeps less</mark></span>' in html


@pytest.mark.parametrize("system", SYSTEMS)
def test_nothing_is_marked_under_the_stock_rules(system):
    assert "<mark" not in stock_book(system)


def test_a_house_number_has_the_posts_beside_it_wherever_it_shows():
    numbers = {"base-hp": 8, "parry-die": 8}
    html = page("parry/characters", numbers=numbers)
    assert "Your maximum HP is 8 post: 4 plus" in as_read(html)
    assert "house rule Base HP: 8. The post has 4." in as_read(html)
    assert "9–12 +0 8 usually 4 10" in as_read(html)
    assert re.search(r'data-roll="1d8"[^>]*>1d8</span> <small>post: 1d6</small>', html)
    assert "HP is 8 post: 4 + Con" in as_read(page("parry/card", numbers=numbers))


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_house_number_is_named_at_its_rule_at_either_extreme(system):
    pages = {rule.id: name for name, rule in stock_rules(system)}
    for number in SYSTEMS[system].read_ruleset(Fields({})).house_numbers:
        near = number.id.endswith("-from")  # The chart's rows must stay in order.
        extremes = {number.default + 1} if near else {number.allowed[0], number.allowed[-1]}
        for value in extremes - {number.default}:
            text = as_read(page(f"{system}/{pages[number.rule]}", numbers={number.id: value}))
            assert f"house rule {number.title}: {value}." in text


@pytest.mark.parametrize(
    ("system", "oddity", "table"),
    [
        ("injury", "call-against-plate", {"rulings": {"called-armor": "must-beat"}}),
        ("injury", "poor-shots-kill", {"numbers": {"head-from": 12}}),
        ("injury", "moving-is-worse", {"rulings": {"moving-wound": "deciding-die"}}),
        ("parry", "sunders-over-levels", {"numbers": {"sunders": 1, "dice-per-level": 3}}),
        (
            "parry",
            "sunders-over-levels",
            {"gear": {"weapons": {"medium-sword": {"two_handed": True}}}},
        ),
        ("parry", "short-sword-wins", {"gear": {"weapons": {"short-sword": {"damage": "1d6"}}}}),
        ("parry", "gambeson-stops-rapier", {"gear": {"armor": {"medium": {"material": "soft"}}}}),
        ("parry", "endless-duels", {"rulings": {"minimum-damage": "one"}}),
    ],
)
def test_an_oddity_is_withheld_where_it_is_no_longer_true(system, oddity, table):
    assert f'id="{oddity}"' in page(f"{system}/index")
    assert f'id="{oddity}"' not in page(f"{system}/index", **table)


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_folded_rule_says_what_is_in_force(system):
    folded = [each for _, rule in stock_rules(system) for each in rule.beside]
    assert [each.id for each in folded if not (each.gist or each.silent)] == []


def test_a_page_that_no_book_has_is_refused():
    with pytest.raises(InputError, match="page"):
        set_page("parry/wounds")


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_book_survives_gear_as_odd_as_can_be(system):
    odd = {
        "injury": {"weapons": {"medium": {"reach": 0}}, "armor": {"light": {"reduction": 9}}},
        "parry": {
            "weapons": {
                "medium-sword": {"two_handed": True, "damage": "0"},
                "long-sword": {"damage": "5d2"},
                "bow": {"range_step": 0},
                "crossbow": {"range_step": 0, "reloads": False},
            },
            "shields": {"medium": {"sunders": 0}},
        },
    }[system]
    odd["weapons"]["<img src=x> {{ 7*7 }}"] = {}
    html = whole_book(system, gear=odd)
    assert "&lt;img src=x&gt; {{ 7*7 }}" in html
    assert "<img" not in html


def test_a_house_note_stands_beside_its_rule_and_stays_text():
    beside = {"title": "<i>", "text": "<b>x</b> [a](#ties) 2d6", "rule": "ties"}
    notes = [beside, {"title": "Snacks", "text": "Bring some."}]
    combat = page("injury/combat", notes=notes)
    assert combat.index('id="ties"') < combat.index("&lt;i&gt;") < combat.index('id="outnumbered"')
    assert "<p>&lt;b&gt;x&lt;/b&gt; [a](#ties) 2d6</p>" in combat
    first = page("injury/index", notes=notes)
    assert "Snacks" in first
    assert "&lt;i&gt;" not in first


def test_dice_are_marked_for_rolling():
    assert prose("d10s, a d20, 1d6−1+Str, 1d0", str) == (
        'd10s, a <span data-roll="1d20" data-dice="[[1, 1, 20]]">d20</span>, '
        '<span data-roll="1d6-1" data-dice="[[1, 1, 6], [-1, 1]]" data-plus="+Str">1d6−1</span>+Str'
        ", <span >1d0</span>"
    )


@pytest.mark.parametrize("address", ["injury/characters", "injury/wounds", "parry/characters"])
def test_every_total_of_a_random_tables_roll_has_a_meaning(address):
    html = page(address)
    roll, results = re.search(r'data-roll="([^"]+)"[^>]*data-results="([^"]+)"', html).groups()
    totals = finish(perform("distribution.odds", {"expressions": [roll]}))["totals"]
    assert sorted(map(int, json.loads(unescape(results)))) == totals
