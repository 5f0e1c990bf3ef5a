"""The two baseline games. Their reference odds are in tests/cases."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from pyrules import api
from pyrules.baselines import classic, odd
from pyrules.reading.declared import declared
from pyrules.systems import BASELINES


def duel(system, a=None, b=None, **more):
    return {"system": system, "a": a or {}, "b": b or {}, **more}


def first_round(scenario):
    return api.odds(scenario)["lengths"][0]["chance"]


def test_a_20_always_hits_and_a_1_always_misses():
    # Each falls to one hit. A lands 1 in 20 and B 19 in 20.
    found = api.odds(duel("classic", {"hp": 1, "ac": 0}, {"hp": 1, "ac": 40}, first="a"))
    ends = 1 - 0.95 * 0.05
    assert found["a_wins"] == pytest.approx(0.05 / ends)
    assert found["mean_rounds"] == pytest.approx(1 / ends)
    assert found["fates"]["b"]["dead"] == pytest.approx(found["a_wins"])


def test_landing_on_exactly_0_hp_calls_for_no_roll():
    harmless = {"hp": 4, "attacks": ["0"]}
    assert first_round(duel("odd", {"attacks": ["4"]}, harmless)) == 0
    assert first_round(duel("odd", {"attacks": ["5"]}, harmless)) == pytest.approx(11 / 20)


def test_a_failed_save_is_no_death_but_losing_all_strength_is():
    found = api.odds(duel("odd", {"attacks": ["1d2"]}, {"hp": 0, "str": 2, "attacks": ["0"]}))
    assert found["fates"]["b"] == pytest.approx({"dead": 0.525, "overcome": 0.475, "disabled": 0})


def test_only_the_highest_die_counts_however_the_dice_are_written():
    one, other = (api.odds(duel("odd", {"attacks": it})) for it in (["2d6"], ["d6", "1D6"]))
    assert one == other


def test_only_the_highest_die_counts_across_attackers():
    foe = {"hp": 6, "str": 6, "attacks": ["0"]}
    gang = [{"attacks": ["1d4"]}, {"attacks": ["1d8"], "count": 2}]
    found = api.group_odds(duel("odd", gang, [foe]), trials=1000)
    alone = api.odds(duel("odd", {"attacks": ["1d4", "1d8", "1d8"]}, foe))
    assert found["mean_rounds"] == pytest.approx(alone["mean_rounds"], abs=0.06)
    assert alone["mean_rounds"] > 1.5


def test_attacks_that_are_left_go_to_another_foe():
    ogre, rats = {"bonus": 40, "hp": 99, "attacks": ["1", "1"]}, {"hp": 1, "count": 2}
    assert api.group_odds(duel("classic", [ogre], [rats]), trials=200)["mean_rounds"] < 1.2


def test_armor_that_stops_everything_is_a_stalemate():
    scenario = duel("odd", *[{"armor": 3, "attacks": ["1d3"]}] * 2)
    assert (api.odds(scenario)["stalemate"], api.odds(scenario)["mean_rounds"]) == (1, None)
    assert api.group_odds(scenario)["unfinished"] == 1
    assert api.roll_fight(scenario, 1)["outcome"] == "unfinished"


@pytest.mark.parametrize("system", BASELINES)
def test_a_group_of_one_a_side_estimates_the_duel(system):
    scenario = duel(system, {"hp": 6, "attacks": ["1d4", "1d6+1"]}, {"hp": 9}, first="b")
    exact, found = api.odds(scenario), api.group_odds(scenario, trials=1500)
    assert abs(found["a_wins"] - exact["a_wins"]) < 2 * found["margins"]["a_wins"]
    assert found["mean_rounds"] == pytest.approx(exact["mean_rounds"], abs=0.15)


def test_each_game_rolls_its_own_fight_even_of_fighters_that_look_alike():
    alike = {"classic": {"ac": 2, "bonus": 9}, "odd": {"armor": 2, "str": 9}}
    told = {key: str(api.roll_fight(duel(key, it, it), 1)) for key, it in alike.items()}
    assert ("Strength" in told["classic"], "Strength" in told["odd"]) == (False, True)


def test_input_as_people_type_it_gives_the_same_odds():
    typed = {"System": " Classic", "A": {"HP": "6", "Bonus": "+1", "attacks": "D8 + 1"}, "b": {}}
    assert api.odds(typed) == api.odds(duel("classic", {"hp": 6, "bonus": 1, "attacks": ["1d8+1"]}))


@pytest.mark.parametrize(
    ("scenario", "field", "words"),
    [
        (duel("classic", {"hp": 0}), "a.hp", "from 1 to 999"),
        (duel("odd", {"armor": 4}), "a.armor", "from 0 to 3"),
        (duel("odd", {"ac": 12}), "a", '"ac"'),
        (duel("classic", {"morale": 7}), "a", '"morale"'),
        (duel("classic", {"attacks": []}), "a.attacks", "at least one"),
        (duel("classic", {"attacks": ["1d6"] * 9}), "a.attacks", "limit of 8"),
        (duel("odd", b={"attacks": ["1d6", "sword"]}), "b.attacks[2]", '"sword"'),
        (duel("odd", first="c"), "first", "toss"),
        (duel("odd", rulings={"criticals": "plain"}), "rulings", '"criticals"'),
        (duel("clasic"), "system", 'Did you mean "classic"'),
        (duel("classic", {"hp": 999}, {"hp": 999}), "", "the limit is 600,000"),
    ],
)
def test_bad_input_is_refused_by_name(scenario, field, words):
    for ask in (api.odds, api.roll_fight):
        with pytest.raises(api.InputError, match=re.escape(words)) as refused:
            ask(scenario)
        assert refused.value.field == field


@pytest.mark.parametrize("key", [{"surprised": "a"}, {"morale": True}])
def test_a_group_refuses_the_rules_that_a_baseline_lacks(key):
    with pytest.raises(api.InputError, match=f"{next(iter(key))}: Classic d20 has no rule"):
        api.group_odds(duel("classic", **key))


@pytest.mark.parametrize("system", BASELINES)
def test_a_baseline_has_no_link_characters_or_creatures(system):
    for ask in (
        lambda: api.link(duel(system)),
        lambda: api.roll_character(system),
        lambda: api.read_creatures("Orc AC 6 HD 1", system),
    ):
        with pytest.raises(api.InputError, match="is a baseline game"):
            ask()


def test_the_reference_gives_each_numbers_range_and_default():
    page = (Path(__file__).parents[2] / "docs/about/reference.md").read_text("utf-8")
    for game in (classic.GAME, odd.GAME):
        row = next(line for line in page.splitlines() if line.startswith(f"| `{game.id}` |"))
        for each in (it for it in declared(game.fighter) if it.holds is int):
            low, high = each.field.span
            assert f"`{each.key}` {low} to {high} ({each.default})".replace("-", "−") in row


def test_start_up_loads_no_baseline_and_no_part_of_a_system_unasked():
    code = "import sys, pyrules.api; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert "pyrules.parry.system" in loaded
    assert not re.findall(r"pyrules\.(?:baselines|\w+\.(?:book\.|fight|duel\.odds))\S*", loaded)
