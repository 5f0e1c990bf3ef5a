"""What each command answers."""

import json
import re
import shlex
import textwrap
from pathlib import Path

import pytest

from pyrules import api
from pyrules.chance.percent import percent

CASES = Path(__file__).parents[1] / "cases"
SPEAR = {
    "system": "injury",
    "a": {"name": "Ada", "str": 13, "weapon": "pole", "armor": "light", "missile": "bow"},
    "b": {"name": "Bran", "skill": 3, "weapon": "small", "armor": "medium"},
}
AXE = {"system": "parry", "a": {"weapon": "axe"}, "b": {"weapon": "rapier", "shield": "medium"}}
AXE_TOML = 'system = "parry"\na.weapon = "axe"\nb = { weapon = "rapier", shield = "medium" }\n'


@pytest.mark.parametrize("system", ["injury", "parry"])
def test_a_list_of_known_cases_gives_the_list_of_their_answers(pyrules, system):
    cases = json.loads((CASES / f"{system}.json").read_bytes())[:5]
    answers = pyrules("odds", "-", "--json", given=[case["scenario"] for case in cases]).json
    for case, answer in zip(cases, answers, strict=True):
        assert {key: answer[key] for key in case["expect"]} == pytest.approx(case["expect"])


def test_json_toml_and_a_link_all_give_what_the_api_gives(pyrules):
    Path("axe.toml").write_text(AXE_TOML)
    Path("axe.json").write_text(json.dumps(AXE), encoding="utf-16")
    address = pyrules("link", "axe.toml").out
    assert address == api.link(AXE) + "\n"
    for source in ("axe.toml", "axe.json", "-", f"https://example.org/fork/{address.strip()})."):
        assert pyrules("odds", source, "--json", given=address).json == api.odds(AXE)


@pytest.mark.parametrize("count", [0, 1, 2])
def test_a_list_of_any_length_stays_a_list(pyrules, count):
    assert pyrules("odds", "-", "--json", given=[AXE] * count).json == [api.odds(AXE)] * count
    assert pyrules("link", "-", "--json", given=[AXE] * count).json == [api.link(AXE)] * count
    assert pyrules("link", "-", given=[AXE] * count).out.split() == [api.link(AXE)] * count


@pytest.mark.parametrize("command", ["odds", "fight", "link"])
def test_an_empty_list_is_not_met_with_silence(pyrules, command):
    assert pyrules(command, "-", given=[]) == (0, "", "The list has no scenarios.\n")


def test_toml_lists_its_scenarios_under_a_heading(pyrules):
    listing = f"[[scenarios]]\n{AXE_TOML}" * 2
    assert pyrules("link", "-", "--json", given=listing).json == [api.link(AXE)] * 2
    assert "== Scenario 2 of 2 ==" in pyrules("odds", "-", given=listing).out


def test_the_report_gives_the_odds_the_reasons_and_any_changed_rules(pyrules):
    scenario = SPEAR | {"rulings": {"called-armor": "must-beat"}}
    odds, report = api.odds(scenario), pyrules("odds", "-", given=scenario).out
    assert re.search(rf"Ada wins +{percent(odds['a_wins'])}", report)
    assert f"{odds['mean_rounds']:.1f} rounds on average" in report
    assert "First round: 1 + 1 skill + 1 reach = 3d10" in report
    assert "Not as in the stock rules" in report


def test_one_shot_is_reported_by_where_it_lands(pyrules):
    report = pyrules("odds", "-", given=SPEAR | {"shot": "plain"}).out
    assert re.search(r"Torso +20\.0%.*Miss +60\.0%", report, re.DOTALL)


def test_a_stalemate_has_no_mean_length(pyrules):
    knight = {"weapon": "unarmed", "armor": "heavy"}
    report = pyrules("odds", "-", given={"system": "parry", "a": knight, "b": knight}).out
    assert re.search(r"Stalemate +100%", report)
    assert "It may never end" in report


@pytest.mark.parametrize("scenario", [SPEAR, AXE])
def test_a_fight_names_the_seed_that_replays_it(pyrules, scenario):
    first = pyrules("fight", "-", given=scenario).out
    seed = re.search(r"--seed (\d+)", first)[1]
    assert pyrules("fight", "-", "--seed", seed, given=scenario).out == first
    rolled = pyrules("fight", "-", "--seed", seed, "--json", given=scenario).json
    assert rolled == api.roll_fight(scenario, seed)
    assert first.endswith(rolled["verdict"] + "\n")


def test_a_character_is_rolled_with_its_dice_shown(pyrules):
    assert pyrules("character", "injury", "--seed", 1, "--json").json == api.roll_character(
        "injury", 1
    )
    sheet = pyrules("character", "Parry Dice", "--seed", 1, "--level", 3, "--name", "Åsa").out
    assert sheet.startswith("Åsa, level 3 (Parry Dice)")
    assert re.search(r"Strength +\[1 4 6\] +11", sheet)


def test_dice_are_rolled_however_the_shell_split_them(pyrules):
    rolled = pyrules("roll", "4D6kh3+1", "--seed", 7, "--json").json
    assert rolled["total"] == sum(sorted(rolled["terms"][0]["faces"])[1:]) + 1
    assert pyrules("roll", "4", "d6kh3", "+", "1", "--seed", 7).out == rolled["text"] + "\n"


@pytest.mark.parametrize("typed", [["-1+d6"], ["7", "-d6"], ["-2d4", "+9"]])
def test_dice_that_start_with_a_minus_are_not_an_option(pyrules, typed):
    whole = pyrules("roll", "--seed=-5", "--json", "--", "".join(typed)).json
    assert pyrules("roll", *typed, "--seed", "-5").out == whole["text"] + "\n"


def test_the_scenario_and_examples_in_the_help_work(pyrules):
    scenario = re.search(r"duel\.toml:\n\n(.*?)\n\n", pyrules("odds", "--help").out, re.DOTALL)
    Path("duel.toml").write_text(textwrap.dedent(scenario[1]))
    helps = "".join(
        pyrules(*name, "--help").out for name in ([], ["link"], ["character"], ["roll"])
    )
    examples = re.findall(r"^  pyrules (?!site)(.*)", helps, re.MULTILINE)
    assert len(examples) > 5
    for example in examples:
        assert pyrules(*shlex.split(example)).status == 0, example


def test_the_version_is_the_distributions(pyrules):
    assert re.fullmatch(r"pyrules \d+\.\d+\.\d+\n", pyrules("--version").out)


@pytest.mark.parametrize("system", ["classic", "odd"])
def test_a_baseline_game_has_odds_and_fights_but_no_link(pyrules, system):
    scenario = {"system": system, "a": {"name": "Ada", "hp": 6}, "b": {}}
    assert pyrules("odds", "-", "--json", given=scenario).json == api.odds(scenario)
    assert "exact odds" in pyrules("odds", "-", given=scenario).out
    assert "simulated in 50 fights" in pyrules("group", "-", "--trials", 50, given=scenario).out
    assert " wins in round " in pyrules("fight", "-", "--seed", 1, given=scenario).out
    refused = pyrules("link", "-", given=scenario)
    assert (refused.status, "is a baseline game" in refused.err) == (2, True)
