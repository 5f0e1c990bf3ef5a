"""A character goes to a player's phone and back, while both sides go on changing them."""

import json
import random
from pathlib import Path

import pytest

from pyrules.api.characters import roll_character
from pyrules.systems import SYSTEMS
from tests.api.test_characters import random_change
from tests.characters import ask, changed, character, sheet

RELEASED = Path(__file__).parents[1] / "released"
ARROWS = {"kind": "ammunition", "id": "bow"}
KNIFE = {"kind": "weapons", "id": "knife"}


class Device:
    def __init__(self, held, exchanges=None):
        self.character, self.exchanges = sheet(held)["character"], exchanges

    def do(self, action, **details):
        self.character = changed(self.character, action, **details)["character"]

    def set(self, field, value):
        self.do("set", field=field, value=value)

    def send(self):
        made = ask("link", character=self.character, exchanges=self.exchanges, id="ana")
        self.exchanges = made["exchanges"]
        return made["link"]

    def hand_out(self):
        shared = ask("open", link=self.send())
        return Device(shared["sheet"]["character"], shared["exchanges"])

    def take(self, link, **picks):
        """Who changed each part that differs."""
        shared = ask("open", link=link)
        theirs = {"other": shared["sheet"]["character"], "stamps": shared["stamps"]}
        ours = {"character": self.character, "exchanges": self.exchanges}
        merged = ask("compare", **ours, **theirs, picks=picks)
        self.character, self.exchanges = merged["character"], merged["exchanges"]
        return {each["id"]: each["changed"] for each in merged["differences"]}


@pytest.fixture
def pair():
    carried = [ARROWS | {"count": 20}, KNIFE]
    ana = character("parry", level=2, using=["weapons/bow"], carrying=carried, notes="Owes 5.")
    referee = Device(ana)
    return referee, referee.hand_out()


def test_what_does_not_clash_is_merged_line_by_line(pair):
    referee, player = pair
    referee.set("hp", 1)
    referee.set("stats.str", 7)
    referee.do("add", kind="other", id="Idol")
    referee.set("notes", "Owes 5.\nCursed.")
    player.set("dice", 0)
    player.set("stats.dex", 15)
    player.do("count", **ARROWS, value=12)
    player.set("notes", "Owes 5.\nHas a map.")
    assert "both" not in referee.take(player.send()).values()
    merged = referee.character
    assert merged["condition"] == {"damage": 3, "dice_spent": 2}
    assert (merged["stats"]["str"], merged["stats"]["dex"]) == (7, 15)
    assert "Arrows × 12, Knife, Idol" in sheet(merged)["text"]
    assert merged["notes"] == "Owes 5.\nCursed.\nHas a map."
    assert set(player.take(referee.send()).values()) == {"theirs"}
    assert player.character == merged


@pytest.mark.parametrize(("pick", "level"), [("ours", 3), ("theirs", 4)])
def test_a_clash_is_asked_about_once(pair, pick, level):
    referee, player = pair
    referee.set("level", 3)
    player.set("level", 4)
    assert referee.take(player.send(), level=pick) == {"level": "both"}
    player.set("name", "Ana")
    assert "both" not in referee.take(player.send()).values()
    assert (referee.character["name"], referee.character["level"]) == ("Ana", level)


def test_lines_that_make_sense_only_together_clash_together(pair):
    referee, player = pair
    referee.do("drop", **KNIFE)
    referee.set("status", "dead")
    player.do("equip", **KNIFE)
    player.set("hp", 2)
    assert referee.take(player.send()) == {"condition": "both", "inventory/weapons": "both"}


def test_no_link_is_applied_twice_or_after_a_newer_one(pair):
    referee, player = pair
    own = referee.send()
    player.do("count", **ARROWS, value=15)
    older = player.send()
    player.do("count", **ARROWS, value=12)
    newer = player.send()
    referee.take(newer)
    referee.do("count", **ARROWS, value=20)
    for link in (newer, older, player.send()):
        assert referee.take(link) == {"inventory/ammunition/bow": "ours"}
    referee.set("level", 5)
    assert referee.take(own) == {"level": "ours"}


def test_links_that_crossed_undo_nothing(pair):
    referee, player = pair
    referee.set("level", 3)
    player.set("stats.str", 18)
    out, back = referee.send(), player.send()
    referee.take(back)
    player.take(out)
    assert referee.character == player.character
    referee.set("stats.str", 10)
    referee.take(player.send())
    assert referee.character["stats"]["str"] == 10


@pytest.mark.parametrize("release", [1, 2])
def test_a_released_link_asks_about_every_difference(release):
    for case in json.loads((RELEASED / f"character-links-{release}.json").read_bytes()):
        referee = Device(ask("open", link=case["link"])["sheet"]["character"])
        referee.send()
        referee.set("stats.str", 3)
        assert referee.take(case["link"]) == {"stats/str": "both"}
        assert referee.character["stats"]["str"] == 3


def test_a_released_link_merges_with_the_released_exchanges():
    (case,) = json.loads((RELEASED / "character-links-3.json").read_bytes())
    referee = Device(case["ours"], case["exchanges"])
    assert referee.take(case["link"]) == {"level": "theirs", "stats/str": "ours"}


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("seed", range(8))
def test_any_picks_give_a_legal_sheet_that_both_sides_then_agree_on(system, seed):
    rng = random.Random(seed)
    groups = ask("choices", system=system)["items"]
    gear = [option["value"] for group in groups for option in group["options"]]
    referee = Device(roll_character(system, seed)["sheet"]["character"])
    player = referee.hand_out()
    for _ in range(3):
        for device in rng.choices([referee, player], k=8):
            device.do(**random_change(sheet(device.character), gear, rng), seed=seed)
        link = player.send()
        parts = Device(referee.character, referee.exchanges).take(link)
        referee.take(link, **{part: rng.choice(["ours", "theirs"]) for part in parts})
        assert set(player.take(referee.send()).values()) <= {"theirs"}
        assert player.take(referee.send()) == {}
