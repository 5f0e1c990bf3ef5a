"""The examples in the docs do what they show."""

import doctest
import json
import re
import shlex
import sys
from pathlib import Path
from types import ModuleType

import pytest

from macros.pages.reference import FIRST_BLOOD, fighter_keys, scenario_keys
from pyrules.api import group_odds, odds, roll_fight
from pyrules.reading.fields import Fields
from pyrules.systems import SYSTEMS
from tests.macros.changing import run_changed

ROOT = Path(__file__).parents[2]
REFERENCE = (ROOT / "docs/about/reference.md").read_text("utf-8")
CONTRIBUTING = (ROOT / "docs/about/contributing.md").read_text("utf-8")
README = (ROOT / "README.md").read_text("utf-8")


def blocks(page, language):
    """Each fenced block in this language, with its title if it has one."""
    found = re.findall(
        rf'```(?:{{ \.)?{language}(?: title="(.*?)")?[^\n]*\n(.*?)```', page, re.DOTALL
    )
    assert found
    return found


@pytest.mark.parametrize("page", [README, REFERENCE], ids=["readme", "reference"])
def test_python_examples_give_what_they_show(page):
    examples = "\n".join(text for _, text in blocks(page, "pycon"))
    test = doctest.DocTestParser().get_doctest(examples, {}, "example", None, 0)
    assert doctest.DocTestRunner().run(test).failed == 0


def test_commands_print_what_they_show(pyrules):
    for name, text in blocks(REFERENCE, "json"):
        Path(name).write_text(text, "utf-8")
    ((_, session),) = blocks(REFERENCE, "console")
    for example in session.split("$ pyrules ")[1:]:
        command, shown = example.split("\n", 1)
        printed = pyrules(*shlex.split(command)).out
        assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS), printed


def test_the_method_pages_sum_is_right():
    assert odds(FIRST_BLOOD)["a_wins"] == pytest.approx(2 / 3)


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_reference_names_every_key_that_is_read(system, monkeypatch):
    asked, raw = set(), Fields.raw
    monkeypatch.setattr(Fields, "raw", lambda self, key: asked.add(key) or raw(self, key))
    SYSTEMS[system].read_duel(Fields({"a": {}, "b": {}}))
    stock = SYSTEMS[system].read_ruleset(Fields({}))
    in_the_house_guide = {*stock.rulings, *stock.numbers, *(rack.kind.key for rack in stock.racks)}
    page = REFERENCE + fighter_keys(system) + scenario_keys("parry")
    assert "weapon" in asked
    assert {
        key for key in asked - in_the_house_guide if not re.search(rf"[`.]{key}[`.]", page)
    } == set()


def guide(first, after):
    """The changes and the example in Contributing, from one heading to another."""

    def side(diff, without):
        return "".join(line[1:] for line in diff.splitlines(True) if line[0] != without)

    text = CONTRIBUTING.partition(f"## {first}")[2].partition(f"## {after}")[0]
    ((_, example),) = blocks(text, "pycon")
    return [(path, side(it, "+"), side(it, "-")) for path, it in blocks(text, "diff")], example


def test_a_flag_is_added_as_the_guide_says(tmp_path):
    changes, example = guide("Add a fighter's flag", "Add a number")
    code = f"""
import doctest
from tests.rules import added_traits
test = doctest.DocTestParser().get_doctest({example!r}, {{}}, "example", None, 0)
assert doctest.DocTestRunner().run(test).failed == 0
added_traits.check_the_flag()
"""
    run_changed(tmp_path, changes, code)


def test_a_weapon_and_a_ruling_are_added_as_the_guide_says(tmp_path):
    changes, example = guide("Add a weapon", "Add a fighter's flag")
    code = f"""
import doctest, json, pytest
from tests.macros.test_editions import write_pages
test = doctest.DocTestParser().get_doctest({example!r}, {{}}, "example", None, 0)
assert doctest.DocTestRunner().run(test).failed == 0
wanted = ["parry/gear.md", "parry/combat.md", "parry/duel.md", "table/rulings.md"]
from tests.odds.test_parry_turns import assert_sums_agree, assert_turns_agree
from tests.tracking import Game, person
heavy = {{"rulings": {{"heft": "heavy"}}}}
for agree in (assert_turns_agree, assert_sums_agree):
    agree({{"system": "parry", "a": {{"weapon": "pick"}}, "b": {{}}, **heavy}})
miner = person("parry", "Ana", "weapons/pick")
game = Game("parry", [miner], [person("parry", "Bo")], **heavy)
game.give("Players")
assert game.next["note"] == "war pick, hits on 12 or more (AC 10, −1 for heft)", game.next
assert game.give(11) == ["Ana (war pick) attacks Bo: 11 − 1 for heft against AC 10, a miss."]
print(json.dumps(dict(write_pages(pytest.MonkeyPatch(), {{}}, wanted))))
"""
    pages = json.loads(run_changed(tmp_path, changes, code))
    assert [path for path in pages if "War pick" in pages[path]] == [
        "parry/gear.md",
        "parry/duel.md",
        "table/rulings.md",
    ]
    assert "Is a weapon that crushes armor harder to land?" in pages["parry/combat.md"]
    assert "Heavy weapons" in pages["table/rulings.md"]


def test_a_game_is_added_as_the_guide_says(monkeypatch):
    ((path, code),) = blocks(CONTRIBUTING, "python")
    module = ModuleType(path.removesuffix(".py").replace("/", "."))
    exec(code, vars(module))
    monkeypatch.setitem(sys.modules, module.__name__, module)
    monkeypatch.setattr("pyrules.systems.BASELINES", ("grim",))
    duel = {"system": "grim", "a": {"ac": 11}, "b": {"ac": 11}, "first": "a"}
    assert odds(duel)["a_wins"] == pytest.approx(2 / 3)
    assert group_odds(duel, trials=500)["a_wins"] == pytest.approx(2 / 3, abs=0.06)
    assert " kills " in roll_fight(duel, 1)["rounds"][-1][-1]["text"]
