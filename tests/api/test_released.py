"""The public API and shared duels, as each release must keep them."""

import inspect
import json
import zlib
from pathlib import Path

import pytest

from pyrules import api
from pyrules.api import InputError, link, odds, read_link, roll_character, roll_fight
from pyrules.api.operations import perform
from pyrules.reading.links import pack
from pyrules.work import finish

RELEASED = Path(__file__).parents[1] / "released"
FIGHTS = json.loads((RELEASED / "fight-links-1.json").read_bytes())
ROLLED = json.loads((RELEASED / "rolled-fights-1.json").read_bytes())
each_fight = pytest.mark.parametrize("fight", FIGHTS, ids=range(len(FIGHTS)))


def test_the_public_functions_keep_their_arguments():
    functions = {name: getattr(api, name) for name in api.__all__ if name != "InputError"}
    assert {name: list(inspect.signature(it).parameters) for name, it in functions.items()} == {
        "odds": ["scenario", "lengths"],
        "group_odds": ["scenario", "trials", "seed"],
        "link": ["scenario"],
        "read_creatures": ["text", "system"],
        "read_link": ["address"],
        "roll_fight": ["scenario", "seed"],
        "roll_character": ["system", "seed"],
    }


@each_fight
def test_a_released_link_opens_the_same_duel_with_the_same_odds(fight):
    opened = read_link(f"https://example.org/rules/{fight['link']}")
    assert link(opened) == link(fight["scenario"])
    result = odds(opened)
    assert {key: result[key] for key in fight["odds"]} == pytest.approx(fight["odds"], abs=1e-9)


@each_fight
def test_a_released_seed_rolls_the_same_dice(fight):
    rolled = roll_fight(read_link(fight["link"]), fight["seed"])
    rolls = [roll for events in rolled["rounds"] for event in events for roll in event["rolls"]]
    assert " ".join(str(face) for roll in rolls for face in roll["faces"]) == fight["faces"]
    assert rolled["outcome"] == fight["outcome"]


def in_brief(fight):
    """Its outcome, its rounds, and a checksum of every die in each round."""
    dice = [
        [[roll["sides"], *roll["faces"]] for event in events for roll in event["rolls"]]
        for events in fight["rounds"]
    ]
    return f"{fight['outcome']} {len(dice)} {zlib.crc32(json.dumps(dice).encode()):08x}"


@pytest.mark.parametrize("rolled", ROLLED, ids=range(len(ROLLED)))
def test_every_kind_of_duel_rolls_as_released(rolled):
    seeds = range(1, len(rolled["fights"]) + 1)
    assert [in_brief(roll_fight(rolled["scenario"], seed)) for seed in seeds] == rolled["fights"]


def test_a_released_seed_rolls_the_same_character():
    fighter = roll_character("parry", 1)["fighter"]
    assert [fighter[key] for key in ("str", "dex", "con", "weapon")] == [11, 10, 14, "bludgeon"]


@each_fight
def test_a_link_cut_anywhere_is_damaged_and_never_another_fight(fight):
    for length in range(len(fight["link"])):
        with pytest.raises(InputError, match="damaged"):
            read_link(fight["link"][:length])


def test_links_that_gained_keys_are_at_version_2_and_open():
    links = json.loads((RELEASED / "links-2.json").read_bytes())
    shared = finish(perform("characters.open", {"link": links["character"]}))
    assert (shared["id"], len(shared["stamps"])) == ("ana", 1)
    setup = finish(perform("groups.open", {"address": links["group"]}))["setup"]
    assert (setup["roster"], setup["out"]) == (["ana"], ["bo"])
    assert setup["a"]["fighters"][0]["kit"]["ammunition"] == {"bow": 7}
    assert [pack(kind, {}).partition("=")[2][0] for kind in (*links, "fight")] == ["2", "2", "1"]
