import json

import pytest

from pyrules import api
from pyrules.api import odds
from pyrules.reading.links import pack
from pyrules.rules.gear import ADDED_LIMIT
from pyrules.systems import SYSTEMS
from tests.backups import read_backup
from tests.tracking import person


@pytest.fixture
def shelves(ask):
    def items(system="parry", **table):
        found = ask("gear.shelves", system=system, **table)
        return {shelf["kind"]: {item["id"]: item for item in shelf["items"]} for shelf in found}

    return items


@pytest.fixture
def weapon(shelves):
    """A request to forge a Parry Dice weapon that starts as the stock `model`."""

    def request(model, table=(), **changes):
        item = shelves()["weapons"][model]["values"] | changes
        return {"system": "parry", "kind": "weapons", "item": item, **dict(table)}

    return request


@pytest.mark.parametrize("system", SYSTEMS)
def test_any_stock_item_can_be_built_again_under_a_new_name(ask, shelves, system):
    for kind, items in shelves(system).items():
        for item in items.values():
            values = item["values"] | {"name": "Replica"}
            made = ask("gear.forge", system=system, kind=kind, item=values)
            stored = shelves(system, gear={kind: {made["id"]: made["entry"]}})[kind][made["id"]]
            assert (stored["values"], stored["added"]) == (values, True)


def test_a_copy_of_the_rapier_fights_as_a_rapier(ask, weapon):
    made = ask("gear.forge", **weapon("rapier", name="Estoc"))
    table = {"system": "parry", "gear": {"weapons": {made["id"]: made["entry"]}}}
    estoc, rapier = (
        odds({**table, "a": {"weapon": name}, "b": {"armor": "medium"}})["a_wins"]
        for name in ("estoc", "rapier")
    )
    assert estoc == rapier


@pytest.mark.parametrize(
    "name", ["Halberd", "Shield", "<img src=x>", "刀", "a/b.c", "???", "ﷺ" * 60]
)
def test_any_name_makes_a_new_item_and_leaves_the_stock_alone(ask, shelves, weapon, name):
    made = ask("gear.forge", **weapon("knife", name=name, damage="2D4 + 1"))
    after = shelves(gear={"weapons": {made["id"]: made["entry"]}})["weapons"]
    assert after.pop(made["id"])["values"].items() >= {"name": name, "damage": "2d4+1"}.items()
    assert after == shelves()["weapons"]


def test_a_change_stores_only_how_it_differs_from_the_edition(ask, weapon):
    house = {"weapons": {"axe": {"damage": "1d8"}}}
    table = {"gear": house, "edition": house, "id": "axe"}
    assert ask("gear.forge", **weapon("axe", table, damage="1d8"))["entry"] == {}
    assert ask("gear.forge", **weapon("axe", table))["entry"] == {"damage": "1d6"}


def test_the_mace_can_be_kept_as_it_was_when_the_longsword_changes(ask, shelves):
    mace, gear = shelves("injury")["weapons"]["mace"], {"weapons": {"medium": {"reach": 4}}}
    request = {"system": "injury", "gear": gear, "kind": "weapons", "id": "mace"}
    assert ask("gear.forge", **request, item=mace["values"])["entry"] == {"reach": 3}


@pytest.mark.parametrize(
    ("changes", "field", "words"),
    [
        ({"name": " "}, "name", "Give the weapon a name"),
        ({"name": "LONG  Sword"}, "name", "already a weapon"),
        ({"name": "Maul", "damage": "lots"}, "damage", "lots"),
        ({"name": "Maul", "slots": None}, "slots", "Fill this in"),
        ({"name": "Maul", "slots": "1.5"}, "slots", "whole number"),
    ],
)
def test_a_bad_item_is_refused_by_its_field(refusal, weapon, changes, field, words):
    error = refusal("gear.forge", **weapon("axe", **changes))
    assert error.field == field
    assert words in error.problem


def test_a_full_rack_takes_no_more_but_can_still_be_edited(ask, refusal, weapon):
    table = {"gear": {"weapons": {f"blade-{number}": {} for number in range(ADDED_LIMIT)}}}
    assert "Delete one" in refusal("gear.forge", **weapon("axe", table, name="Maul")).problem
    assert ask("gear.forge", **weapon("axe", table, name="Maul"), id="blade-0")["id"] == "blade-0"


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_copy_of_the_plain_item_is_even_with_it_on_trial(ask, system):
    for shelf in (it for it in ask("gear.shelves", system=system) if it["kind"] != "conditions"):
        plain = next(item for item in shelf["items"] if item["id"] == shelf["plain"])
        item = plain["values"] | {"name": "Replica"}
        text = ask("gear.trial", system=system, kind=shelf["kind"], item=item)["text"]
        wins = text.split("wins ")[1].split(",")[0]
        assert f"loses {wins}" in text
        assert wins != "0%"


@pytest.mark.parametrize("more", [{}, {"two_handed": True}, {"two_handed": True, "damage": "1d4"}])
def test_a_grip_left_over_from_the_medium_sword_is_neither_taken_nor_advised(ask, more):
    gear = {"weapons": {"maul": {"damage": "2d6", **more}}}
    bearer = person("parry", "Bearer", "weapons/maul")
    fighter = ask("characters.fighter", character=bearer, gear=gear)["fighter"]
    assert (fighter["weapon"], fighter.get("two_hands")) == ("maul", None)
    warnings = odds({"system": "parry", "gear": gear, "a": fighter, "b": {}})["warnings"]
    assert not any("Bearer has a hand free" in each["text"] for each in warnings)


def test_a_weapon_that_needs_two_hands_has_only_its_own_damage():
    duel = {"system": "parry", "gear": {"weapons": {"maul": {"damage": "2d6", "two_handed": True}}}}
    told, untold = ({"weapon": "maul", "two_hands": on} for on in (True, False))
    assert odds(duel | {"a": told, "b": untold})["a_wins"] == pytest.approx(0.5)


def edit(ask, shelves, entries, item_id, **changes):
    """The request to edit a weapon of No Hit Points, and the table's entries once it is saved."""
    gear = {"weapons": entries}
    item = shelves("injury", gear=gear)["weapons"][item_id]["values"] | changes
    request = {"system": "injury", "gear": gear, "kind": "weapons", "id": item_id, "item": item}
    return request, entries | {item_id: ask("gear.forge", **request)["entry"]}


def reaches(shelves, entries, *ids):
    weapons = shelves("injury", gear={"weapons": entries})["weapons"]
    return [weapons[each]["values"]["reach"] for each in ids]


@pytest.mark.parametrize(("model", "kin", "usual"), [("medium", "mace", 3), ("pole", "lance", 5)])
def test_editing_a_weapon_leaves_its_kin_alone(ask, shelves, model, kin, usual):
    _, entries = edit(ask, shelves, {}, model, reach=7)
    assert reaches(shelves, entries, model, kin) == [7, usual]
    _, entries = edit(ask, shelves, entries, model, reach=8)
    assert reaches(shelves, entries, model, kin) == [8, usual]
    _, entries = edit(ask, shelves, entries, kin, reach=8)
    assert reaches(shelves, entries, model, kin) == [8, 8]


def test_a_change_that_already_carries_the_mace_still_does_and_says_so(ask, shelves):
    request, entries = edit(ask, shelves, {"medium": {"reach": 4}}, "medium", reach=6)
    assert reaches(shelves, entries, "medium", "mace") == [6, 6]
    assert "The mace changes with it." in ask("gear.trial", **request)["text"]


def test_dice_typed_as_a_range_say_how_they_were_read(ask, weapon):
    request = weapon("axe", name="Maul", damage="2-8")
    assert ask("gear.trial", **request)["readings"]["damage"] == "2–8 is read as 2d4."
    assert ask("gear.forge", **request)["entry"]["damage"] == "2d4"


def test_a_backup_keeps_a_change_apart_from_its_kin():
    gear = {"weapons": {"medium": {"alone": True, "reach": 7}}}
    records = {"gear": [{"id": "injury", "value": gear}]}
    backup = {"format": "wound-and-parry-backup", "version": 2, "records": records}
    assert read_backup(json.dumps(backup).encode())["gear"] == records["gear"]


def test_a_new_weapon_with_its_own_damage_has_a_second_grip_only_if_given_one(ask, shelves, weapon):
    def grip(entry):
        cosh = shelves(gear={"weapons": {"cosh": entry}})["weapons"]["cosh"]
        return cosh["values"]["two_hand_damage"]

    assert grip({"damage": "1d4"}) == grip({"damage": "1d4", "like": "medium-sword"}) == "0"
    meant = ask("gear.forge", **weapon("medium-sword", name="Cosh", damage="1d4"))["entry"]
    assert grip(meant) == grip({}) == "1d8"


def test_a_mace_that_is_held_as_it_was_is_not_called_changed(shelves):
    gear = {"weapons": {"medium": {"reach": 4}, "mace": {"reach": 3}}}
    weapons = shelves("injury", gear=gear)["weapons"]
    assert [key for key, item in weapons.items() if item["changed"]] == ["medium"]


@pytest.mark.parametrize(
    ("damage", "gripped"), [("1d6", "1d8"), ("1d4", "1d4"), ("1d6+1", "1d6+1"), ("1d8", "1d8")]
)
def test_a_released_duel_or_fight_that_used_an_inherited_grip_opens(ask, damage, gripped):
    """The release left out a second grip of 1d8, since every added weapon had it."""
    gear = {"weapons": {"gladius": {"name": "Gladius", "damage": damage}}}
    wielder = {"weapon": "gladius", "two_hands": True}
    duel = {"system": "parry", "gear": gear, "a": wielder, "b": {}}
    same = {"system": "parry", "a": {"damage": gripped}, "b": {}}
    opened = api.read_link(api.link(api.read_link(pack("fight", duel))))
    assert api.odds(opened)["a_wins"] == api.odds(same)["a_wins"]
    state = ask("tracker.new", system="parry", gear=gear, foes=[{"fighter": wielder}])["state"]
    assert ask("tracker.view", state=state | {"gear": gear}) == ask("tracker.view", state=state)
    side = {"fighters": [{"fighter": {}}]}
    later = [{"b": {"fighters": [{"fighter": wielder}]}}]
    chain = ask("groups.solve", system="parry", gear=gear, a=side, b=side, later=later, fights=100)
    assert len(chain["chain"]) == 2
