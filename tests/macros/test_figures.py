"""The rulebooks' figures show what the rules give."""

import json
import re
from html import unescape

import pytest

from pyrules.reading.fields import Fields
from pyrules.rulebook.drawing import figure_html
from pyrules.rulebook.pages import Rulebook
from pyrules.systems import SYSTEMS


def figure(system, rule, **table):
    book = Rulebook(SYSTEMS[system], SYSTEMS[system].read_ruleset(Fields(table)))
    return next(it for it in book.book.figures(book.rules, book.odds) if it.rule == rule)


def drawn(found, *labels):
    return found.draw(
        *(dict(dial.settings)[it] for dial, it in zip(found.dials, labels, strict=True))
    )


def test_one_die_each_strikes_by_the_count_of_each_difference():
    body, _ = drawn(figure("injury", "injury-chart"), "1", "1", "No armor")
    assert body.chances == pytest.approx({"legs": 0.24, "arms": 0.11, "torso": 0.07, "head": 0.03})
    body, reading = drawn(figure("injury", "injury-chart"), "1", "1", "Plate")
    assert body.chances == pytest.approx({"legs": 0.15, "arms": 0.05, "torso": 0.01, "head": 0})
    assert "armor turns the blow (24.0%)" in reading


def test_a_d6_never_reaches_the_torso():
    body, _ = drawn(figure("injury", "injury-chart", numbers={"die": 6}), "4", "1", "No armor")
    assert body.chances["torso"] == body.chances["head"] == 0


def test_two_dice_beat_one_in_615_rolls_of_1000():
    chart, _ = drawn(figure("injury", "melee-pool"), "1")
    assert chart.bars[1].shares == pytest.approx((0.615, 0.1, 0.285))


def test_plate_slows_the_dagger_and_the_short_sword():
    _, reading = drawn(figure("injury", "weapons"), "Plate")
    assert reading == "Plate slows the dagger and short sword to 3."


def test_a_marksman_drops_a_runner_more_often():
    assert "56.0% at WS 9" in drawn(figure("injury", "shooting"), "Moving target", "No armor")[1]
    assert "40.0% at WS 9" in drawn(figure("injury", "shooting"), "Plain", "No armor")[1]


def test_the_best_call_against_plate_follows_the_ruling():
    assert "call the torso" in drawn(figure("injury", "called-shots"), "Plate")[1]
    strict = figure("injury", "called-shots", rulings={"called-armor": "must-beat"})
    assert "make no call" in drawn(strict, "Plate")[1]


def test_the_faces_that_hit_are_those_above_ac():
    _, reading = drawn(figure("parry", "attack", numbers={"base-ac": 12}), "13", "Buckler")
    assert reading == "Against AC 15 you hit on 16–20, the solid faces: 25.0% of attacks."


def test_a_knife_fells_4_hp_half_the_time_and_a_parry_die_mostly_saves_it():
    chart, _ = drawn(figure("parry", "defense"), "Knife", "Clothes")
    assert chart.bars[0].shares == pytest.approx((3 / 6, 3 / 6, 0))
    assert chart.bars[1].shares == pytest.approx((3 / 36, 12 / 36, 21 / 36))


def test_only_the_hardy_save_unless_the_table_rules_otherwise():
    def rows(**rulings):
        grid, _ = drawn(figure("parry", "death-line", rulings=rulings))
        return {label: " ".join(cell.text for cell in cells) for label, cells in grid.rows}

    assert rows()["9–12"] == "† † † † †"
    assert rows()["18"] == "90% 90% 90% † †"
    assert rows(**{"death-save": "always-at-zero"})["9–12"] == "45–60% † † † †"


def test_a_rapier_does_its_whole_damage_through_mail_and_none_through_plate():
    grid, _ = drawn(figure("parry", "damage-reduction"), "10")
    assert [cell.text for cell in dict(grid.rows)["Rapier"]] == ["3.5", "1.7", "3.5", "0.0"]


def test_the_baked_table_rebuilds_the_picture_that_is_shown():
    html = figure_html(figure("injury", "injury-chart"))
    table = json.loads(unescape(re.search("data-states='([^']*)'", html)[1]))
    assert len(table["filled"]) == 4 * 4 * 4
    pieces = zip(table["shared"], [*table["filled"]["2,0,0"], ""], strict=True)
    assert "".join(shared + gap for shared, gap in pieces) in html


def test_a_hit_that_always_fells_you_is_shown_as_certain():
    gear = {"weapons": {"arquebus": {"damage": "3d6+20"}}}
    chart, reading = drawn(figure("parry", "defense", gear=gear), "Arquebus", "Clothes")
    assert [bar.shares for bar in chart.bars] == [(1, 0, 0)] * 4
    assert "0% of the time, or 0% with one die" in reading
