"""Exact odds from the engine alone, against the solvers that were written by hand."""

import pytest

from pyrules.fight.enumerating import enumerated_odds
from pyrules.reading.fields import Fields
from pyrules.systems import read_any_scenario
from pyrules.work import finish

FRAIL = {"level": 0, "hp": 2, "weapon": "knife"}
CLAWS = {"hp": 5, "attacks": ["1d3", "1d4+1"]}


@pytest.mark.parametrize(
    "scenario",
    [
        {"system": "injury", "a": {"weapon": "spear"}, "b": {"call": "torso"}},
        {"system": "parry", "a": FRAIL, "b": FRAIL | {"armor": "leather"}},
        {"system": "parry", "a": FRAIL, "b": FRAIL, "first": "b", "distance": 60},
        # These two are solved with the hint of who is attacking, and here without it.
        {"system": "classic", "a": CLAWS, "b": {"hp": 7, "bonus": 3}},
        {"system": "odd", "a": CLAWS | {"str": 4}, "b": {"armor": 1, "str": 5}},
    ],
)
def test_playing_every_roll_gives_what_the_games_own_odds_do(scenario):
    game, duel = read_any_scenario(Fields(scenario))
    found, solved = finish(enumerated_odds(game.referee, duel)), finish(game.duel_odds(duel))
    for key in ("a_wins", "b_wins", "both_fall", "stalemate", "mean_rounds"):
        assert found[key] == pytest.approx(solved[key], abs=1e-9), key
    for side in "ab":
        assert found["fates"][side] == pytest.approx(solved["fates"][side], abs=1e-9)
    assert found["lengths"][0] == pytest.approx(solved["lengths"][0], abs=1e-9)


def test_past_its_budget_a_duel_is_simulated_and_says_so(monkeypatch):
    scenario = {"system": "classic", "a": {"hp": 1, "bonus": 9}, "b": {"hp": 1}, "first": "a"}
    game, duel = read_any_scenario(Fields(scenario))
    exact = finish(game.duel_odds(duel))
    assert "trials" not in exact
    assert finish(enumerated_odds(game.referee, duel, budget=20)) is None
    monkeypatch.setitem(enumerated_odds.__kwdefaults__, "budget", 20)
    found = finish(game.duel_odds(duel))
    assert found["trials"] == 20_000
    assert abs(found["a_wins"] - exact["a_wins"]) < 2 * found["margins"]["a_wins"]
