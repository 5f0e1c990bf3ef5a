import json
import random
from pathlib import Path

import pytest

from pyrules.api import read_link
from pyrules.api.characters import roll_character
from pyrules.characters.character import numbered
from pyrules.errors import InputError
from pyrules.reading.fields import Fields
from pyrules.systems import SYSTEMS
from tests.characters import ask, changed, character, sheet

RELEASED = Path(__file__).parents[1] / "released"
GLAIVE = {"weapons": {"glaive": {"name": "Glaive", "like": "polearm", "damage": "1d10"}}}
NAMES = ["<img src=x>", "{{ 7*7 }}", "=1+1", "山賊", "Lancière"]


def random_rulings(system, rng):
    switches = SYSTEMS[system].stock.switches
    return {switch.id: rng.choice(switch.options).id for switch in switches}


def random_change(shown, gear, rng):
    blank = rng.choice([shown["level"], *shown["stats"], *shown["condition_fields"]])
    words = [option["value"] for option in blank.get("options", [])]
    value = rng.choice(words or range(max(blank["low"], -3), min(blank["high"], 18) + 1))
    kind, item_id = rng.choice(gear).split("/")
    changes = [
        {"action": "set", "field": blank["key"], "value": value},
        {"action": "set", "field": "name", "value": rng.choice(NAMES)},
        {"action": "add", "kind": kind, "id": item_id},
        {"action": "level-up"},
        *({"action": "heal", "cure": cure["id"]} for cure in shown["cures"][:1]),
    ]
    for item in rng.sample(shown["items"], min(1, len(shown["items"]))):
        action = rng.choice(["drop", "equip", "unequip"] if item["verb"] else ["drop"])
        changes.append({"action": action, "kind": item["kind"], "id": item["id"]})
    return rng.choice(changes)


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("seed", range(12))
def test_any_edited_character_survives_storage_a_link_and_a_fight_without_blows(system, seed):
    rng = random.Random(seed)
    rulings = random_rulings(system, rng)
    groups = ask("choices", system=system)["items"]
    gear = [option["value"] for group in groups for option in group["options"]]
    shown = roll_character(system, seed, rulings=rulings)["sheet"]
    for _ in range(15):
        change = random_change(shown, gear, rng)
        request = {"character": shown["character"], "rulings": rulings}
        shown = ask("change", **request, change=change, seed=seed)["sheet"]
        request["character"] = json.loads(json.dumps(shown["character"]))
        assert ask("sheet", **request) == shown
        assert ask("open", link=ask("link", **request)["link"])["sheet"] == shown


def test_a_seed_always_rolls_the_same_character_and_shows_every_die():
    rolled = roll_character("Parry", 1)
    scores = [11, 10, 14, 9, 10, 13]
    assert list(rolled["sheet"]["character"]["stats"].values()) == scores
    assert [sum(roll["faces"]) for roll in rolled["rolls"]] == [*scores, 6]
    fresh = roll_character("injury", level=3)
    assert roll_character("injury", fresh["seed"], level=3) == fresh
    assert len(fresh["rolls"]) == 3 + 1 + 2 * 3


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_package_is_legal_and_armed(system):
    rules = SYSTEMS[system].character_rules(SYSTEMS[system].stock)
    average = rules.read(Fields({"system": system}))
    everyone = [average._replace(inventory=package.items) for package in rules.packages]
    assert len(everyone) == 12
    for each in everyone:
        assert rules.read(Fields(each.document())) == each
        assert SYSTEMS[system].sheet(rules.ruleset, each).warnings() == []
        assert rules.fighter(each)["weapon"] != "unarmed"


def test_five_bandits_are_numbered_around_those_already_there():
    assert numbered("Bandit", 5, ["Bandit 2"]) == [f"Bandit {n}" for n in (1, 3, 4, 5, 6)]


@pytest.mark.parametrize(
    ("name", "copy"), [("Scout", "Scout 2"), ("Scout 1", "Scout 2"), ("x" * 60, "x" * 58 + " 2")]
)
def test_a_copy_gets_a_name_of_its_own(name, copy):
    assert ask("copy", character=character("parry", name=name))["name"] == copy


def test_gear_that_the_table_has_dropped_stays_on_the_sheet():
    guard = character("parry", using=["weapons/glaive"])
    assert "Glaive, 1d10" in sheet(guard, gear=GLAIVE)["text"]
    without = sheet(guard)
    assert without["character"]["inventory"] == guard["inventory"]
    assert "has no glaive" in without["warnings"][0]


def test_a_link_carries_the_senders_rulings_and_only_the_custom_gear_in_use():
    gear = {"weapons": {**GLAIVE["weapons"], "secret": {"damage": "3d6"}}}
    guard = character("parry", stats={"con": 18}, using=["weapons/glaive"])
    link = ask("link", character=guard, gear=gear, rulings={"modifiers": "5e"})["link"]
    opened = ask("open", link=f"{link}).")
    assert opened["sheet"]["summary"] == "HP 8 · AC 10 · 1 parry die · Glaive"
    assert list(opened["new_gear"]["weapons"]) == ["glaive"]
    with pytest.raises(InputError, match="damaged"):
        ask("open", link=link[:-3])


@pytest.mark.parametrize("release", [1, 2, 3])
def test_released_character_links_still_open(release):
    for case in json.loads((RELEASED / f"character-links-{release}.json").read_bytes()):
        shared = ask("open", link=case["link"])
        assert shared["id"] == case.get("id", "")
        opened = shared["sheet"]["character"]
        assert {key: opened[key] for key in case["character"]} == case["character"]


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ({"version": 3}, "newer release"),
        ({"stats": {"str": 19}}, "character.stats.str: 19 isn't a whole number from 3 to 18"),
        ({"stats": {"con": 10}}, '"con" isn\'t a setting here'),
        ({"level": True}, "true isn't a whole number"),
        ({"using": ["armor/light", "armor/heavy"]}, "Only one of the armor"),
        ({"using": ["shields/small"]}, '"shields" isn\'t known'),
        ({"carrying": [{"kind": "other", "id": "Rope"}, {"kind": "other", "id": "rope"}]}, "twice"),
    ],
)
def test_a_bad_character_is_refused_with_the_cause(fault, message):
    with pytest.raises(InputError, match=message):
        sheet(character("injury", **fault))


def test_a_typed_score_is_read_as_people_type_it():
    after = changed(character("injury"), "set", field="stats.str", value=" １８ ")
    assert after["character"]["stats"]["str"] == 18


def test_one_unreadable_character_spoils_no_other_line_of_the_roster():
    both = {"good": character("injury"), "bad": character("injury", level=-1)}
    briefs = ask("briefs", system="injury", characters=both)
    assert [each["summary"] for each in briefs.values()] == ["WS 3 · unarmed", "Can't be read"]


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_character_goes_to_a_duel_with_the_usual_foe_and_the_dead_go_healed(system):
    link = ask("duel", character=character(system, status="dead", stats={"str": 17}))
    duel = read_link(link)
    assert (duel["a"]["name"], duel["a"]["str"]) == ("Spearman", 17)
    assert duel["b"]["name"] == SYSTEMS[system].form.OPENING_SCENARIO["b"]["name"]


def test_deleted_gear_goes_by_its_name_and_not_its_id():
    gear = {"weapons": {"war-maul-2": {"name": "Ogre's Maul"}}}
    change = {"action": "add", "kind": "weapons", "id": "war-maul-2"}
    added = ask("change", character=character("parry"), change=change, gear=gear)
    assert added["text"] == "Added: Ogre's Maul."
    without = sheet(added["sheet"]["character"])
    assert without["items"][0]["label"] == "Ogre's Maul"
    assert "war-maul" not in without["text"] + without["summary"]
    assert "has no war maul," in sheet(character("parry", using=["weapons/war-maul"]))["text"]


def test_a_level_that_is_typed_makes_each_levels_rolls_and_lowering_it_takes_them_back():
    first = sheet(character("injury", stats={"str": 3, "dex": 3, "wil": 3}))["character"]
    made = {}

    def at(level, of):
        rolls = [roll for each in made.values() for roll in each]
        change = {"action": "level", "value": level, "seed": "1", "rolls": rolls}
        answer = ask("change", character=of, change=change)
        for key in {roll["key"] for roll in answer["rolls"]}:
            made[key] = [roll for roll in answer["rolls"] if roll["key"] == key]
        return answer["sheet"]["character"]

    fourth = at(4, first)
    assert {key: len(rolls) for key, rolls in made.items()} == {f"level-{n}": 3 for n in (2, 3, 4)}
    gains = sum("so it rises" in roll["text"] for rolls in made.values() for roll in rolls)
    assert sum(fourth["stats"].values()) == 9 + gains > 9
    assert at(1, fourth) == at(1, at(0, fourth)) == first
    assert at(4, at(2, at(12, fourth))) == fourth
