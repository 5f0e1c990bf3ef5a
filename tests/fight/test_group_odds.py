"""`group_odds`: with one fighter a side it is the duel, whatever the duel."""

import json
import math

import pytest

from pyrules.api import InputError, group_odds, odds
from pyrules.cli import main
from tests.sampling import samples

SIGMAS = 4
SHIELDED = {"level": 2, "shield": "medium", "defense": "best"}
DUELS = {
    "closing to no distance at all": {
        "system": "parry",
        "a": {"reach": 0, "level": 0},
        "b": {"weapon": "knife", "throw": True, "level": 0},
        "distance": 30,
        "first": "a",
    },
    "best defenses": {"system": "parry", "a": SHIELDED, "b": SHIELDED | {"weapon": "rapier"}},
    "a routine with a save": {
        "system": "parry",
        "a": {"level": 1, "con": 13},
        "b": {"attacks": ["1d4", "1d4", {"damage": "1d6", "save": "wis"}]},
        "rulings": {"parry-refresh": "round"},
        "distance": 50,
    },
    "best calls": {
        "system": "injury",
        "a": {"call": "best", "armor": "heavy"},
        "b": {"call": "best", "armor": "medium", "weapon": "small"},
    },
    "aiming, and both falling": {
        "system": "injury",
        "a": {"skill": 6, "missile": "bow", "aim": True, "call": "best"},
        "b": {"skill": 5, "missile": "sling", "armor": "heavy"},
        "approach": "never",
    },
    "bulk and a save": {
        "system": "injury",
        "a": {"skill": 6, "armor": "medium", "call": "torso"},
        "b": {"skill": 4, "bulk": 1, "attacks": 3, "save": "str"},
    },
}


def as_group(duel):
    return duel | {side: [duel[side]] for side in "ab"}


@pytest.mark.parametrize("duel", DUELS.values(), ids=DUELS)
def test_one_a_side_matches_the_exact_duel(duel):
    exact, found = (
        odds(duel, lengths=False),
        group_odds(as_group(duel), trials=samples(1500), seed=1),
    )
    pairs = [(found[key], exact[key]) for key in ("a_wins", "b_wins", "both_fall")]
    pairs.append((found["fighters"][0]["overcome"], exact["fates"]["a"]["overcome"]))
    for simulated, true in pairs:
        assert abs(simulated - true) <= SIGMAS * math.sqrt(true * (1 - true) / found["trials"])
    spread = SIGMAS / math.sqrt(found["trials"])  # A length varies by about as much as its mean.
    assert found["mean_rounds"] == pytest.approx(exact["mean_rounds"], rel=spread)


@pytest.mark.parametrize("system", ["injury", "parry"])
def test_deaths_come_first_and_a_count_is_so_many_listed(system):
    scenario = {"system": system, "a": [{}, {}, {}], "b": [{}, {}]}
    result = group_odds(scenario, trials=200, seed=3)
    assert list(result)[:2] == ["any_dies", "all_die"]
    assert 0 < result["all_die"] < result["any_dies"] < 1
    counted = group_odds(scenario | {"a": [{"Count": "3"}]}, trials="200", seed="3")
    assert [counted[key] for key in result["margins"]] == [result[key] for key in result["margins"]]


@pytest.mark.parametrize(
    ("change", "field", "words"),
    [
        ({"b": []}, "b", "from 1 to 20, not 0"),
        ({"a": [{"count": 15}, {"count": 6}]}, "a", "not 21"),
        ({"b": [{}, {"level": 99}]}, "b[2].level", "0 to 30"),
        ({"b": [{"hp": -3}]}, "b[1].hp", "out of the fight"),
        ({"b": [{"wepon": "axe"}]}, "b[1]", "weapon"),
        ({"surprised": "c"}, "surprised", "none"),
        ({"suprised": "a"}, "", "surprised"),
        ({"targeting": {"b": "focsu"}}, "targeting.b", "focus"),
        ({"system": "injury", "shot": "plain"}, "shot", "whole fights"),
    ],
)
def test_a_bad_group_is_refused_by_its_field(change, field, words):
    with pytest.raises(InputError, match=words) as refusal:
        group_odds({"system": "parry", "a": [{}], "b": [{}], **change}, trials=1)
    assert refusal.value.field == field


def test_the_command_gives_the_same_and_never_says_exact(tmp_path, capsys):
    scenario = {"system": "injury", "a": [{"name": "Ada"}, {}], "b": [{"name": "Rat", "count": 2}]}
    (file := tmp_path / "group.json").write_text(json.dumps(scenario))
    command = ["group", str(file), "--trials", "50", "--seed", "7"]
    assert main([*command, "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == group_odds(scenario, trials=50, seed=7)
    assert main(command) == 0
    lines = capsys.readouterr().out.splitlines()
    assert "simulated in 50 fights" in lines[0]
    assert "The party loses" in lines[3]
    assert "Someone in the party dies" in lines[4]
    assert any("Rat (each of 2)" in line for line in lines)
    assert main(["group", str(file), "--trials", "0"]) == 2
