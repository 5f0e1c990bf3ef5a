"""The solvers against models in icepool that share no code with them."""

from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pyrules.api import odds
from tests import icepool_models as models

fighters = st.fixed_dictionaries(
    {
        "skill": st.integers(1, 9),
        "weapon": st.sampled_from(list(models.REACH_AND_SPEED)),
        "armor": st.sampled_from(list(models.REDUCTION_AND_TOP_SPEED)),
        "call": st.sampled_from(list(models.CALL_DICE)),
        "piercing": st.booleans(),
    }
)


@settings(max_examples=15, derandomize=True, deadline=None, database=None)
@given(fighters, fighters)
def test_a_melee_comes_out_as_in_icepool(a, b):
    scenario = {"system": "injury", "a": a, "b": b}
    assert odds(scenario)["a_wins"] == pytest.approx(models.injury_duel(scenario)["a_wins"], 1e-12)


@pytest.mark.parametrize("kind", ["plain", "aimed", "moving"])
def test_every_shot_comes_out_as_in_icepool(kind):
    for skill, armor in product(range(1, 10), models.REDUCTION_AND_TOP_SPEED):
        scenario = {"system": "injury", "shot": kind, "a": {"skill": skill}, "b": {"armor": armor}}
        expected = models.injury_shot(skill, kind, models.REDUCTION_AND_TOP_SPEED[armor][0])
        result = odds(scenario)
        assert {place: result[place] for place in expected} == pytest.approx(expected)


@pytest.mark.parametrize(
    ("a", "b"),
    [
        (
            {"weapon": "axe", "level": 2, "armor": "light", "defense": {"dice": 1}},
            {"weapon": "short-sword", "level": 1, "shield": "small", "defense": {"dice": 2}},
        ),
        (
            {"weapon": "polearm", "level": 0, "armor": "heavy", "defense": {"dice": 0}},
            {"weapon": "long-sword", "level": 3, "armor": "medium", "defense": {"dice": 2}},
        ),
    ],
)
def test_a_parry_duel_comes_out_as_in_icepool(a, b):
    scenario = {"system": "parry", "first": "a", "a": a, "b": b}
    assert odds(scenario)["a_wins"] == pytest.approx(models.parry_duel(scenario)["a_wins"], 1e-8)
