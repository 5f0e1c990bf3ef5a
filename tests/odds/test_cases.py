"""Scenarios whose exact answers were computed apart from this project."""

import json
from pathlib import Path

import pytest

from pyrules.api import odds
from pyrules.fight.estimating import simulated_odds

FILES = sorted((Path(__file__).parents[1] / "cases").glob("*.json"))
CASES = [case for file in FILES for case in json.loads(file.read_text(encoding="utf-8"))]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_the_odds_are_the_reference_ones(case, monkeypatch):
    """One that is simulated must be within four standard errors."""
    monkeypatch.setattr(simulated_odds, "__defaults__", (1000,))
    result = odds(case["scenario"])
    for key, expected in case["expect"].items():
        tolerance = {"rel": 1e-7} if key == "mean_rounds" else {"abs": 1e-7}
        if "trials" in result:
            tolerance = {"abs": 4 * (expected * (1 - expected) / result["trials"]) ** 0.5}
        assert result[key] == pytest.approx(expected, **tolerance), key
