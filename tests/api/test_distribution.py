import json
from collections import Counter
from itertools import product
from pathlib import Path

import pytest

from pyrules.api.operations import perform
from pyrules.chance.parse import parse
from pyrules.chance.throw import throw
from pyrules.work import finish
from tests.telling import FixedDice

RELEASED = json.loads((Path(__file__).parents[1] / "released/dice-link-1.json").read_text("utf-8"))


def odds(*expressions):
    return finish(perform("distribution.odds", {"expressions": list(expressions)}))


def every_throw(typed):
    expression = parse(typed)
    dice = [range(1, each.sides + 1) for each in expression.handfuls() for _ in range(each.dice)]
    return [throw(expression, FixedDice(*faces)) for faces in product(*dice)]


@pytest.mark.parametrize(
    "typed",
    [
        "3d6",
        "4d6kh3",
        "4d4dh1",
        "3d6kl2-d4+2",
        "2d20kl",
        "3d4kh3",
        "5-3d4dl",
        "7",
        "2d4x10",
        "(d6-3)/2",
        "-d6/2",
        "d4*d4+1",
        "2-7",
        "4dF",
        "3dF kh2",
    ],
)
def test_the_odds_are_those_of_every_possible_roll(typed):
    totals = [each.total for each in every_throw(typed)]
    counts, answer = Counter(totals), odds(typed)
    (result,) = answer["results"]
    assert answer["totals"] == sorted(counts)
    assert result["mean"] == sum(totals) / len(totals)
    for place, total in enumerate(answer["totals"]):
        assert {view: chances[place] for view, chances in result["chances"].items()} == {
            "exactly": counts[total] / len(totals),
            "at-least": sum(each >= total for each in totals) / len(totals),
            "at-most": sum(each <= total for each in totals) / len(totals),
        }


@pytest.mark.parametrize("sign", [">", ">=", "<", "<=", "=", "!="])
@pytest.mark.parametrize("sides", [("2d6+1", "9-1"), ("2d4kh", "d6-2"), ("3", "d6")])
def test_a_comparison_holds_as_often_as_its_rolls_do(sign, sides):
    throws = every_throw(sign.join(sides))
    (result,) = odds(sign.join(sides))["results"]
    assert result["test"]["chance"] == sum(each.success for each in throws) / len(throws)


def test_a_d66_has_thirty_six_equal_results():
    answer = odds("d66")
    assert answer["totals"] == [10 * tens + units for tens in range(1, 7) for units in range(1, 7)]
    assert set(answer["results"][0]["chances"]["exactly"]) == {1 / 36}


@pytest.mark.parametrize(
    ("typed", "totals", "mean", "lowest_chance"),
    [
        ("d666", 216, 388.5, 1 / 216),
        ("d88", 64, 49.5, 1 / 64),
        ("1-88", 88, 44.5, 1 / 88),
        ("3d6r1", 13, 12, 1 / 125),
        ("d6ro1", 6, 47 / 12, 1 / 36),
        ("2d4r1kh", 3, 31 / 9, 1 / 9),
        ("4dF", 9, 0, 1 / 81),
    ],
)
def test_table_dice_rerolls_and_fudge_dice_have_their_own_odds(typed, totals, mean, lowest_chance):
    answer = odds(typed)
    (result,) = answer["results"]
    found = len(answer["totals"]), result["mean"], result["chances"]["exactly"][0]
    assert found == pytest.approx((totals, mean, lowest_chance))


def test_an_exploding_die_says_where_its_odds_stop():
    answer = odds("d6!")
    (result,) = answer["results"]
    chances = dict(zip(answer["totals"], result["chances"]["exactly"], strict=True))
    assert (chances[5], chances[7], chances[36], 6 in chances) == (1 / 6, 1 / 36, 6**-6, False)
    assert "after 5 explosions. It would go further 1 time in 46,656" in result["notes"][0]


def test_shorthand_is_shown_as_it_was_read():
    ranged, chance = odds("2-8 wolves", "2-in-6")["results"]
    assert (ranged["expression"], ranged["notes"]) == ("2d4 wolves", ["2–8 is read as 2d4."])
    assert chance["test"]["chance"] == 1 / 3


@pytest.mark.parametrize("typed", ["d500*d500", "d100*100+d100", "d6*1000000*1000000"])
def test_too_many_totals_are_refused(typed):
    assert "limit for odds" in odds(typed)["results"][0]["fault"]


def test_the_best_three_of_four_average_twelve_and_a_quarter():
    figures = odds("4d6kh3")["results"][0]["figures"]
    assert figures == {"mean": "12.245", "deviation": "2.847", "range": "3 to 18"}


def test_the_barely_possible_is_never_shown_as_impossible_or_certain():
    texts = odds("40d6")["results"][0]["texts"]
    assert texts["exactly"][0] == "<0.1%"
    assert texts["at-least"][:2] == ["100%", ">99.9%"]


def test_expressions_are_compared_on_one_scale_and_a_fault_spoils_only_its_own():
    answer = odds("d2", "2d6+", " ", "d2+2")
    low, faulty, blank, high = answer["results"]
    assert low["texts"]["at-least"] == ["100%", "50.0%", "0%", "0%"]
    assert high["texts"]["at-most"] == ["0%", "0%", "50.0%", "100%"]
    assert faulty["place"] == ("2d6+", "", "")
    assert blank is None


@pytest.mark.parametrize("typed", ["13d100", "21d6kh2", "4d76kh2", "d700>d501"])
def test_past_a_limit_no_work_is_done(typed):
    work = perform("distribution.odds", {"expressions": [typed]})
    with pytest.raises(StopIteration) as stop:
        next(work)
    assert "limit for odds" in stop.value.value["results"][0]["fault"]


def test_a_long_sum_reports_progress_a_die_at_a_time():
    done = [step.done for step in perform("distribution.odds", {"expressions": ["30d4"]})]
    assert len(done) > 30
    assert done == sorted(done)


def test_a_link_keeps_what_was_typed_faults_and_all():
    typed = ["４d6 kh3", "2d6+", ""]
    assert finish(perform("dice.open", {"address": odds(*typed)["fragment"]})) == typed


def test_a_link_of_the_first_release_still_opens():
    assert (
        finish(perform("dice.open", {"address": RELEASED["link"]}))
        == RELEASED["holds"]["expressions"]
    )
