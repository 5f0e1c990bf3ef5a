"""The balance page's findings follow the edition's rules."""

import json
import re
from html import unescape

import pytest

from macros.balance import edges, spread, study
from macros.pages.balance import SECTIONS


@pytest.fixture
def page(monkeypatch):
    """A section's findings as {(kind, title): text}, and its HTML."""
    for module in (edges, spread, study):
        monkeypatch.setattr(
            module, "widget", lambda name, props: f"<!-- {len(json.dumps(props))} -->"
        )

    def read(system, section, **ruleset):
        html = SECTIONS[system][section](study.Study(system, ruleset))
        found = re.findall(r'label">(.*?)</span> <strong>(.*?)</strong> <span>(.*?)</span>', html)
        return {(kind, unescape(title)): unescape(text) for kind, title, text in found}, html

    return read


def test_the_short_sword_outclasses_the_medium_and_a_rapier_fails_against_plate(page):
    findings, _ = page("parry", "weapons")
    assert "Short sword" in findings["Trap", "Medium sword, one hand"]
    assert "useless against plate" in findings["Trap", "Rapier"]
    assert "chainmail" in findings["Dominates", "Rapier"]
    assert ("Trap", "Axe") not in findings


def test_a_house_weapon_can_dominate_and_its_name_stays_text(page):
    gear = {"weapons": {"x": {"name": "<img src=x>", "reach": 9, "speed": 9, "piercing": True}}}
    findings, html = page("injury", "weapons", gear=gear)
    assert [title for kind, title in findings if kind == "Dominates"] == ["<img src=x>"]
    assert "<img" not in html


def test_calling_the_torso_pays_against_plate_only_while_armor_is_ignored(page):
    assert "plate" in page("injury", "calls")[0]["Finding", "Calling the torso"]
    findings, _ = page("injury", "calls", rulings={"called-armor": "must-beat"})
    assert any(kind == "Trap" and "torso" in title for kind, title in findings)


def test_rolled_characters_are_counted_from_3d6(page):
    low, middle, high = (count / 216 for count in (56, 104, 46))
    findings, _ = page("injury", "rolled")
    share = f"{100 * (middle**2 + 2 * low * high):.1f}%"
    assert findings["Finding", "Weapon Skill 3 is commonest"].startswith(share)
    findings, _ = page("parry", "rolled")
    assert findings["Finding", "4 HP is commonest"].startswith(f"{100 * middle:.1f}%")
    assert findings["Finding", "Who gets a death save"].startswith(f"{100 * (low + middle):.1f}%")
    findings, _ = page("parry", "rolled", rulings={"death-save": "always-at-zero"})
    assert findings["Finding", "Who gets a death save"].startswith("Every character")


def test_a_shield_is_worth_fewer_levels_when_dice_return_each_round(page):
    def levels(**rulings):
        titles = (title for _, title in page("parry", "edges", rulings=rulings)[0])
        return next(int(title.split()[2]) for title in titles if "to match" in title)

    assert levels(**{"parry-refresh": "round"}) < levels()


@pytest.mark.parametrize(
    ("system", "gear"),
    [
        ("injury", {"armor": {"light": {"reduction": 9}}}),
        ("parry", {"weapons": {"medium-sword": {"damage": "0", "two_handed": True}}}),
    ],
)
def test_an_edition_in_which_the_twins_are_harmless_still_has_a_page(page, system, gear):
    for section in SECTIONS[system]:
        assert "<!--" in page(system, section, gear=gear)[1]
