"""Changing the rules under a table that is already playing."""

import json
import random
from pathlib import Path

import pytest

from pyrules import api
from pyrules.api.operations import perform, start
from pyrules.errors import InputError
from pyrules.work import finish
from tests.tables import random_table
from tests.tracking import Game, person

BACKUP = json.loads((Path(__file__).parents[1] / "released/backup-1.json").read_bytes())


def ask(operation, **request):
    return finish(perform(operation, request))


def test_a_bad_number_is_refused_in_the_pages_own_words():
    refused = ask("house.numbers", system="injury", numbers={"arms-from": "7"})["refused"]
    problem = "6 must be above “Arms row starts at”, which is 7."
    assert refused == {"arms-from": {"field": "numbers.torso-from", "problem": problem}}


def test_a_refused_number_stays_as_it_was_and_holds_up_no_other():
    typed = {"die": 7, "arms-from": 7, "torso-from": 8, "head-from": 9}
    own = ask("house.numbers", system="injury", numbers=typed, before={"die": 12})
    assert (own["numbers"], list(own["refused"])) == (typed | {"die": 12}, ["die"])
    mended = ask("house.numbers", system="injury", numbers={"die": 8}, before={"die": 12})
    assert mended == {"numbers": {"die": 8}, "refused": {}}


def test_numbers_stored_over_an_edition_make_sense_without_it():
    edition = {"torso-from": 9, "head-from": 10}
    typed = edition | {"arms-from": " 7"}
    own = ask("house.numbers", system="injury", numbers=typed, edition=edition)["numbers"]
    assert own == edition | {"arms-from": 7}


@pytest.mark.parametrize("seed", range(15))
def test_a_released_character_opens_under_any_house_rules(seed):
    table = random_table(random.Random(seed))
    for record in BACKUP["records"]["characters"]:
        character = record["value"]
        rules = {key: it for key, it in table[character["system"]].items() if key != "notes"}
        usual, now = (
            ask("characters.sheet", character=character, **each)["character"]
            for each in ({}, rules)
        )
        assert (now["name"], now["stats"]) == (character["name"], character["stats"])
        assert [item["id"] for item in now["inventory"]] == [it["id"] for it in usual["inventory"]]
        assert now["condition"] == usual["condition"]


def test_a_running_fight_keeps_its_numbers_and_its_deleted_gear():
    rules = {"numbers": {"base-ac": 14}, "gear": {"weapons": {"maul": {"damage": "2d6"}}}}
    game = Game("parry", [person("parry", "Ana", "weapons/maul")], [person("parry", "Bo")], **rules)
    record = {"state": game.state, "past": game.past, "future": game.future}
    reopened = Game.stored(json.loads(json.dumps(record)), game.sheets)
    reopened.give("Players")
    assert reopened.next["note"] == "maul, hits on 15 or more (AC 14)"


def test_deleted_gear_is_named_with_no_list_of_ids_except_in_a_terminal():
    request = {"system": "parry", "a": {"weapon": "great-cosh"}, "b": {}}
    *_, answer = start("duel.odds", json.dumps(request))
    assert json.loads(answer)["error"]["message"] == (
        """a.weapon: "great cosh" isn't a weapon at this table. Was it deleted?"""
    )
    with pytest.raises(InputError, match="Use unarmed, improvised, knife"):
        api.odds(request)
