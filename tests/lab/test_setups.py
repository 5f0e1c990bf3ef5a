"""Set-ups in addresses."""

import hashlib
import json
from pathlib import Path

import pytest

RELEASED = json.loads((Path(__file__).parents[1] / "released" / "lab-links-1.json").read_bytes())
each_released = pytest.mark.parametrize("released", RELEASED, ids=lambda each: each["tool"])


@each_released
def test_a_released_link_opens_its_set_up_even_with_punctuation_after_it(ask, released):
    opened = ask(f"{released['tool']}.open", address=f"({released['link']}).")
    assert opened["setup"] == released["setup"]


@each_released
def test_a_result_links_to_its_own_set_up(ask, released):
    tool, setup = released["tool"], released["setup"]
    assert ask(f"{tool}.open", address=ask(f"{tool}.solve", **setup)["fragment"])["setup"] == setup


@each_released
def test_a_links_rules_are_foreign_unless_they_are_the_tables(ask, released):
    setup, opening = released["setup"], f"{released['tool']}.open"
    same = {setup["system"]: {"rulings": setup["rulings"], "gear": setup["gear"]}}
    assert not ask(opening, address=released["link"], rulesets=same)["foreign"]
    assert ask(opening, address=released["link"])["foreign"]


@each_released
def test_a_link_cut_anywhere_is_called_damaged(refusal, released):
    for length in range(len(released["link"])):
        error = refusal(f"{released['tool']}.open", address=released["link"][:length])
        assert "damaged" in error.problem


def test_more_gear_than_a_link_holds_still_gives_the_odds(ask):
    def noise(*seed):
        digest = hashlib.shake_256(repr(seed).encode()).digest(60)
        return "".join(chr(0x4E00 + 80 * byte) for byte in digest)

    kinds = ("weapons", "missiles")
    gear = {kind: {f"x{n}": {"name": noise(kind, n)} for n in range(50)} for kind in kinds}
    result = ask("loadouts.solve", system="injury", gear=gear, scenario={}, vary=["armor"])
    assert result["fragment"] is None
    assert [each["link"] for each in result["loadouts"]] == [None] * 4
    assert result["loadouts"][-1]["wins"] == 0.5
