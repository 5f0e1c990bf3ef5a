"""The ready-made conditions, and a table's own, wherever its rules go."""

import json

import pytest

from pyrules.api import read_link
from pyrules.api.operations import perform
from pyrules.errors import InputError
from pyrules.house import read_house
from pyrules.reading import links
from pyrules.records import KINDS
from pyrules.systems import SYSTEMS
from pyrules.work import finish
from tests.api.test_handout import RELEASED, adopted, compare, link, told
from tests.characters import ask, character

OURS = {"conditions": {"dark": {"hit": -6}, "drunk": {"name": "Drunk", "hit": -1, "ac": -1}}}


def ready(system, **rules):
    found = finish(perform("gear.conditions", {"system": system, **rules}))
    return {each["name"]: each for each in found}


@pytest.mark.parametrize("system", SYSTEMS)
def test_five_come_ready_made_and_none_is_gear_to_carry(system):
    assert list(ready(system)) == ["dark", "prone", "afraid", "blessed", "high ground"]
    assert all(each["edge"] and each["text"] for each in ready(system).values())
    assert "Conditions" not in [group["label"] for group in ask("choices", system=system)["items"]]


def test_a_table_changes_one_and_adds_another():
    ours = ready("parry", gear=OURS)
    assert ours["dark"] == {"name": "dark", "edge": {"hit": -6}, "text": "−6 to hit"}
    assert ours["Drunk"]["text"] == "−1 to hit, −1 AC"


def test_an_edge_out_of_range_is_refused_by_name():
    with pytest.raises(InputError, match=r"gear\.conditions\.dark\.dice.*3"):
        ready("injury", gear={"conditions": {"dark": {"dice": -4}}})


def test_they_go_into_links_and_backups():
    handed = adopted(compare(link({"parry": {"gear": OURS}})))
    assert handed["parry"]["gear"] == KINDS["gear"].read("parry", OURS) == OURS
    hero = {"character": character("parry"), "gear": OURS}
    assert read_link(ask("duel", **hero))["gear"] == OURS
    sent = ask("link", **hero)["link"]
    assert links.unpack("character", sent)["gear"] == OURS
    opened = ask("open", link=sent)
    assert not opened["new_gear"]
    assert opened["sheet"]["departures"][0]["text"] == "House condition: dark (−6 to hit)"


def test_a_version_3_file_and_link_still_hold_them():
    house = read_house((RELEASED / "house-3.toml").read_bytes())
    assert str(house.rules["injury"].conditions[-1]) == "Drunk (−1 die, +1 force)"
    assert str(house.rules["parry"].conditions[0]) == "dark (−6 to hit)"
    released = json.loads((RELEASED / "rulings-link-3.json").read_bytes())
    assert told(compare(released["link"], house.document())) == []
    assert [what for what, _, _ in told(compare(released["link"]))] == released["changes"]
