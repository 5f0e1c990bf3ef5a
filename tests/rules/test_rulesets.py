"""A table's own gear and rulings."""

import pytest

from pyrules.errors import InputError
from pyrules.reading.fields import Fields
from pyrules.rules.damage import Damage
from pyrules.rules.gear import ADDED_LIMIT
from pyrules.systems import SYSTEMS


def ruleset(system, **document):
    return SYSTEMS[system].read_ruleset(Fields(document))


def weapons(system, entries):
    return ruleset(system, gear={"weapons": entries}).weapons


def test_an_entry_under_a_stock_name_changes_only_what_it_gives():
    rack = weapons("parry", {"Short Sword": {"Slots": "1"}})
    assert rack["short-sword"] == ruleset("parry").weapons["short-sword"]._replace(slots=1)
    assert rack.changes() == {"short-sword": {"slots": 1}}


def test_a_new_item_starts_from_the_one_it_is_like():
    rack = weapons("parry", {"Бердыш Великий": {"like": "Long Sword", "reach": 15}})
    added = rack.pick(Fields({"weapon": "бердыш  великий"}), "weapon")
    assert (added.name, added.reach, added.damage) == ("Бердыш Великий", 15, Damage(1, 10))


def test_a_mace_follows_a_change_to_medium_weapons_unless_it_has_its_own():
    rack = weapons("injury", {"medium": {"reach": 4, "speed": 1}, "mace": {"speed": 3}})
    assert (rack["mace"].name, rack["mace"].reach, rack["mace"].speed) == ("mace", 4, 3)
    assert weapons("injury", rack.changes()) == rack


@pytest.mark.parametrize(
    ("typed", "damage"),
    [("D8", (1, 8, 0)), ("2 d 6 − 1", (2, 6, -1)), ("１+ｄ４", (1, 4, 1)), (2, (0, 0, 2))],
)
def test_damage_is_read_as_any_dice_are(typed, damage):
    assert weapons("parry", {"axe": {"damage": typed}})["axe"].damage == damage


@pytest.mark.parametrize(
    "typed",
    [
        "11d6",
        "6d20",
        "d6!",
        "d21",
        "d1",
        "d6+21",
        "d6+d4",
        "5-d4",
        "2d6kh",
        "d6>2",
        "1 2",
        "d6+Str",
        True,
    ],
)
def test_damage_is_one_plain_handful_within_the_limits(typed):
    with pytest.raises(InputError, match=r"gear\.weapons\.axe\.damage: .*like 1d8\+1"):
        weapons("parry", {"axe": {"damage": typed}})


@pytest.mark.parametrize(
    ("entries", "message"),
    [
        ({"knife": {}, "dagger": {}}, 'This is "knife" again'),
        ({"Shield": {}}, "can't be the name of a weapon"),
        ({" - ": {}}, "can't be the name of a weapon"),
        ({"ﷺ" * 20: {}}, "can't be the name of a weapon"),
        ({"maul": {"raech": 5}}, 'Did you mean "reach"'),
        ({"maul": {"like": "bludgon"}}, 'Did you mean "bludgeon"'),
        ({f"maul {n}": {} for n in range(ADDED_LIMIT + 1)}, f"limit of {ADDED_LIMIT}"),
    ],
    ids=range(7),
)
def test_unusable_gear_is_refused(entries, message):
    with pytest.raises(InputError, match=message):
        weapons("parry", entries)


def test_a_switch_left_out_keeps_its_first_option():
    rulings = ruleset("injury", rulings={"Called Armour": "Must Beat"}).rulings
    assert (rulings["called-armor"], rulings["double-skill"]) == ("must-beat", "plus-two")
    assert [switch.id for switch in rulings.changed()] == ["called-armor"]


def test_a_default_given_by_its_label_changes_nothing():
    spelled, stock = ruleset("parry", rulings={"modifiers": "B/X"}), ruleset("parry")
    assert (spelled, hash(spelled)) == (stock, hash(stock))
