import pytest

from pyrules.fight.hazards import Hazard, Suffer, hazard_odds, read_dice
from pyrules.fight.muster import read_group
from pyrules.injury.fight import referee as injury
from pyrules.parry.fight import referee as parry
from pyrules.reading.fields import Fields
from pyrules.rules.damage import Damage
from pyrules.rules.grades import grade_of


def odds_for(referee, victim, dice, **more):
    fight = read_group(referee, Fields({"a": victim, "b": {}})).fight
    return hazard_odds(referee, fight, Suffer("1", Hazard("Pit", *read_dice(dice), **more)))


@pytest.mark.parametrize(
    ("dice", "dead"),
    [("light", 0), ("Serious", 0), ("deadly", 1 / 8), ("lethal", 1 / 2), ("2d6", 15 / 36)],
)
def test_each_grade_kills_as_the_chart_says(dice, dead):
    assert odds_for(injury, {}, dice)["dead"] == pytest.approx(dead)


def test_a_save_and_armor_both_count():
    odds = odds_for(injury, {"armor": "light"}, "deadly", save="dex", armor=True)
    sixteenths = {"unhurt": 9, "hit in the legs": 3, "hit in the arms": 2, "disabled": 2, "dead": 0}
    assert odds == pytest.approx({outcome: n / 16 for outcome, n in sixteenths.items()})


def test_in_parry_dice_a_d6_kills_half_of_those_with_4_hp():
    assert odds_for(parry, {}, "1d6") == pytest.approx({"dead": 0.5, "hurt": 0.5})


def test_printed_damage_converts_to_a_grade():
    grades = [grade_of(Damage(dice, 6)) for dice in range(1, 6)]
    assert grades == ["light", "serious", "deadly", "deadly", "lethal"]
