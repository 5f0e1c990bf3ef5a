import pytest

from pyrules.api.operations import perform
from pyrules.rulebook.words import COMMON_WORDS
from pyrules.systems import SYSTEMS
from pyrules.work import finish


def entries(system, **table):
    return finish(perform("search.entries", {"system": system, **table}))


@pytest.mark.parametrize("system", SYSTEMS)
def test_players_words_are_for_rules_that_exist_and_every_rule_has_an_answer(system):
    found = entries(system)
    ids = {each["address"].partition("#")[2] for each in found}
    assert {*COMMON_WORDS, *SYSTEMS[system].book.words} <= ids
    assert [each["title"] for each in found if not each["answer"] or "](#" in each["answer"]] == []


def test_answers_follow_the_tables_numbers_and_gear():
    table = {"numbers": {"parry-die": 8}, "gear": {"weapons": {"estoc": {"like": "rapier"}}}}
    found = {each["title"]: each for each in entries("parry", **table)}
    assert "1d8" in found["Parry dice"]["answer"]
    assert found["Estoc"]["kind"] == "house"


@pytest.mark.parametrize(
    ("system", "title", "answer"),
    [
        ("parry", "Bow", "Deals 1d8+Str damage at range. Takes 2 slots. −1 to hit per 30′"),
        ("parry", "Plate", "Stops 5 of each hit's damage (DR 5). Takes 3 slots."),
        ("parry", "Buckler", "Gives +2 AC. Can't be sundered. Takes 1 slot."),
        ("injury", "Unarmed", "Has reach 0 and speed 0."),
        ("injury", "Bow", "Hits on your Weapon Skill or less on a d10"),
        ("injury", "Chain", "Takes 2 off the chart number"),
    ],
)
def test_gear_is_answered_in_the_books_words(system, title, answer):
    assert {it["title"]: it["answer"] for it in entries(system)}[title].startswith(answer)


def test_the_answer_on_healing_covers_first_hits_as_the_table_rules_them():
    def healing(**rulings):
        found = entries("injury", rulings=rulings)
        return next(it["answer"] for it in found if it["title"] == "Healing")

    assert "Ruling · A first hit, and its disadvantage, last until you take a short" in healing()
    assert "next round only" in healing(temporary="next-round")
