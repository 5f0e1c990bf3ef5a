"""A lab result against a pinned one."""

import pytest

from pyrules.api import odds
from pyrules.chance.percent import points

GRID = {"system": "injury", "rows": "weapon", "columns": "armor", "scenario": {}}


def figure(chance, margin=0):
    return [{"about": "Ada dies", "chance": chance, "margin": margin}]


def test_a_changed_weapon_shifts_its_own_row_and_no_other(ask):
    gear = {"weapons": {"minor": {"piercing": True}}}
    pinned, now = (
        ask("grids.solve", **GRID, **more)["exports"]["figures"] for more in ({}, {"gear": gear})
    )
    compared = ask("compare.pinned", pinned=pinned, figures=now)
    duel = {"system": "injury", "a": {"weapon": "minor"}, "b": {"armor": "heavy"}}
    change = odds(duel | {"gear": gear})["a_wins"] - odds(duel)["a_wins"]
    assert compared["shifts"]["your weapon Dagger, foe's armor Plate"] == points(change)
    assert len(compared["shifts"]) == 3
    assert "Of 32 chances pinned, 3 rose and 0 fell" in compared["summary"]


def test_loadouts_are_matched_by_their_gear_though_the_ranking_changes(ask):
    pinned = ask("grids.solve", system="injury", vary=["weapon"])["exports"]["figures"]
    assert ask("compare.pinned", pinned=pinned, figures=pinned[::-1])["shifts"] == {}


def test_another_kind_of_grid_is_not_compared(ask):
    pinned, now = (
        ask("grids.solve", **GRID | {"rows": rows, "columns": columns})["exports"]["figures"]
        for rows, columns in (("weapon", "armor"), ("armor", "weapon"))
    )
    assert "no chance in common" in ask("compare.pinned", pinned=pinned, figures=now)["summary"]


def test_a_simulated_change_that_luck_explains_is_not_shown(ask):
    small = ask("compare.pinned", pinned=figure(0.5, 0.03), figures=figure(0.46, 0.04))
    assert small["shifts"] == {"Ada dies": "was 50.0%"}
    assert "none moved by more than the margin of error" in small["summary"]
    assert "from 50.0% to 46.0%" in small["summary"]
    large = ask("compare.pinned", pinned=figure(0.5, 0.03), figures=figure(0.44, 0.04))
    assert large["shifts"] == {"Ada dies": "−6.0"}


def test_namesakes_in_a_group_keep_their_own_figures(ask):
    side = {"fighters": [{"fighter": {"name": "Guard"}}]}
    result = ask("groups.solve", system="parry", a=side, b=side, fights=100)
    assert [fate["dies"]["about"] for fate in result["fates"]] == ["Guard dies", "Guard 2 dies"]


@pytest.mark.parametrize("chance", [None, True, "half", 1.5, float("nan")])
def test_what_is_no_chance_is_refused(refusal, chance):
    assert refusal("compare.pinned", pinned=figure(chance), figures=[]).field == "pinned[1].chance"
