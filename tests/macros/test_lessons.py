"""The lessons' baked exchanges are the engine's."""

from collections import Counter

import pytest

from pyrules.chance.chances import highest, total
from pyrules.reading.fields import Fields
from pyrules.rules.book import Line
from pyrules.systems import SYSTEMS
from tests.macros.test_rulebooks import set_page


def steps_of(system, **table):
    return next(
        it["steps"] for it in set_page(f"{system}/index", **table)["parts"] if "steps" in it
    )


def chance_told(steps, choices, words):
    """That `words` are told, for a reader who picks the first of `choices` that is on offer."""
    reached, found = Counter({len(steps) - 1: 1.0}), 0.0
    for place in reversed(range(len(steps))):
        step, chance = steps[place], reached[place]
        if any(words in text for text in step["told"]):
            found += chance
        elif roll := step.get("roll"):
            results = (total if roll["keep"] == "total" else highest)(roll["dice"], roll["sides"])
            for result, share in results.items():
                reached[step["next"][result - roll["lowest"]]] += chance * share
        elif "question" in step:
            labels = [label for label, _ in step["options"]]
            reached[step["next"][next(labels.index(it) for it in choices if it in labels)]] += (
                chance
            )
    return found


def test_a_call_to_the_head_pits_three_dice_against_four():
    wins = sum((face**3 - (face - 1) ** 3) * (face - 1) ** 4 for face in range(1, 11)) / 10**7
    assert chance_told(steps_of("injury"), ["Head"], "head as called") == pytest.approx(wins)


def test_the_lesson_rolls_the_tables_die_and_call_dice():
    steps = steps_of("injury", numbers={"die": 6, "call-head": 0})
    wins = sum((face**3 - (face - 1) ** 3) * (face - 1) for face in range(1, 7)) / 6**4
    assert chance_told(steps, ["Head"], "head as called") == pytest.approx(wins)


def test_the_ogre_hits_ac_12_and_a_sunder_always_saves_you():
    steps = steps_of("parry")
    assert chance_told(steps, ["0 dice", "Sunder"], "sunders") == pytest.approx(8 / 20)
    assert chance_told(steps, ["0 dice", "Sunder"], "dies") == 0
    assert chance_told(steps, ["2 dice", "Risk it"], "dies") < chance_told(
        steps, ["0 dice", "Risk it"], "dies"
    )


def test_with_no_parry_dice_only_the_shield_is_offered():
    questions = [it.get("question") for it in steps_of("parry", numbers={"dice-per-level": 0})]
    assert {it.split()[-1] for it in questions if it} == {"Sunder?"}


def test_the_lesson_tells_the_die_that_fell():
    told = [text for step in steps_of("parry") for text in step["told"]]
    assert any(text.endswith("Mara: 6 against AC 12, a miss.") for text in told)
    assert not [text for text in told if "or more" in text]


# The first pages say nothing of these points.
UNTAUGHT = {"buckler", "bludgeon-half", "rapier-shield", "moving-wound", "ranks"}


@pytest.mark.parametrize(
    ("system", "switch"),
    [
        pytest.param(system.id, switch, id=switch.id)
        for system in SYSTEMS.values()
        for switch in system.stock.switches
        if switch.id not in UNTAUGHT
    ],
)
def test_a_first_page_follows_each_ruling_in_a_line_marked_as_one(system, switch):
    def ruled(option):
        rules = SYSTEMS[system].read_ruleset(Fields({"rulings": {switch.id: option.id}}))
        passages = SYSTEMS[system].book.lesson(rules).passages
        return tuple(it for each in passages for it in each.body if isinstance(it, Line))

    assert len(set(map(ruled, switch.options))) == len(switch.options)


def test_a_first_page_shows_a_badge_on_its_rulings_and_marks_one_that_is_changed():
    parts = set_page("injury/index", rulings={"double-skill": "plus-three"})["parts"]
    html = next(it["html"] for it in parts if it["id"] == "what-you-roll")
    assert 'wp-kind--ruling">ruling</span> <mark' in html
    assert "adds its two dice on top" in html
