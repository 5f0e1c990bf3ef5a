"""Rooms, and who is in them, from adventures as people write them."""

from pathlib import Path

import pytest

from pyrules.adventures.saved import label
from pyrules.api.operations import perform
from pyrules.work import finish
from tests.adventures import thirty

BARROW = (Path(__file__).parent / "barrow.md").read_text(encoding="utf-8")
STATS = "AC 7 [12], HD 1, Att 1 × blow (1d6), ML 7"
KINDS = "Goblin, Wolf, Lizard Man, Harpy, Zombie, Giant Mouse, Homunculus, Ogre, Jorg the Defiler"
APPENDIX = "\n\n## Appendix\n\n" + "\n\n".join(f"{it}: {STATS}" for it in KINDS.split(", "))


def read(text):
    return finish(perform("adventures.read", {"text": text}))["adventure"]


def foes_by_room(text):
    found = read(text)
    names = {key: each["name"] for key, each in found["creatures"].items()}
    return {
        label(room): {names.get(it["id"], it["id"]): it["count"] for it in room["foes"]}
        for room in found["rooms"]
    }


def foes_in(words):
    return foes_by_room(f"## 1. Gate\n\nTwo ogres.\n\n## 2. Hall\n\n{words}{APPENDIX}")["2. Hall"]


@pytest.mark.parametrize(
    ("words", "foes"),
    [
        ("2d4 goblins play at dice.", {"Goblin": "2d4"}),
        ("There are d6+1 **goblins** here.", {"Goblin": "1d6+1"}),
        ("2–8 goblins.", {"Goblin": "2d4"}),
        ("A pair of starving wolves.", {"Wolf": "2"}),
        ("Half a dozen lizard men and a harpy.", {"Lizard Man": "6", "Harpy": "1"}),
        ("Three harpies, 4 zombies", {"Harpy": "3", "Zombie": "4"}),
        ("Five giant mice and two homunculi.", {"Giant Mouse": "5", "Homunculus": "2"}),
        ("Five mice.", {"Giant Mouse": "5"}),
        ("Three tall, thin goblin archers.", {"Goblin": "3"}),
        ("**Goblins (4)**", {"Goblin": "4"}),
        ("Goblin x3", {"Goblin": "3"}),
        ("Four goblins eat. Two goblins have bows. Two more goblins hide.", {"Goblin": "6"}),
        ("The ogre sleeps.", {"Ogre": "1"}),
        ("An ogre hides behind the door.", {"Ogre": "1"}),
        ("Jorg waits on his throne.", {"Jorg the Defiler": "1"}),
        ("Monsters: Ogre", {"Ogre": "1"}),
        ("Three ghouls, whose stats aren't printed.", {"ghoul": "3"}),
        ("Six zombies in 3 rows.", {"Zombie": "6"}),
    ],
)
def test_a_room_holds_the_foes_that_its_text_counts(words, foes):
    assert foes_in(words) == foes


@pytest.mark.parametrize(
    "words",
    [
        "Goblin tracks lead north.",
        "She and **Goblin** hid in the mill last year.",
        "Three goblin corpses and an ogre's club.",
        "Two dead wolves.",
        "A statue of an ogre.",
        "A mural depicting three harpies.",
        "The miner was killed by two zombies.",
        "Noise brings the three goblins from room 1.",
        "No goblins live here.",
        "The goblins fear this place.",
        "A skeleton holds a key.",
        "There is 50 gp that goblins missed.",
    ],
)
def test_a_mere_mention_is_no_encounter(words):
    assert foes_in(words) == {}


def test_a_number_that_is_not_given_is_marked_as_a_guess():
    rooms = read(f"## 1. Gate\n\nSeveral goblins.\n\n## 2. Hall\n\nEmpty.{APPENDIX}")["rooms"]
    assert rooms[0]["foes"] == [{"id": "own:goblin", "count": "1d6", "guessed": True}]


def test_a_b_x_adventure_keeps_its_prose_and_finds_its_fights():
    found = read(BARROW)
    assert found["name"] == "The Salt Barrow"
    assert foes_by_room(BARROW) == {
        **{name: {} for name in ("The Salt Barrow", "Background", "Rumours", "Wandering Monsters")},
        "Wandering: 1d4 giant rats": {"Giant Rat": "1d4"},
        "1. Sunken Door": {},
        "2. Guard Post": {"Goblin": "2d4"},
        "3. Kennel": {"Wolf": "2"},
        "4. The Reeve's Table": {"Ghoul": "3"},
        "5. Brine Pit": {"Ogre": "1", "Giant Rat": "2d4"},
    }
    assert found["rooms"][5]["notes"].startswith("Goblin tracks lead down the steps.")


@pytest.mark.parametrize(
    "key",
    ["## {}. {}\n", "### Room {}: {}\n", "**{}. {}.** ", "{}. {}: ", "{}) {}\n", "Area {} - {}\n"],
)
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_a_key_may_be_a_heading_or_open_a_line(key, gap):
    rooms = [key.format(1, "Gate") + "Two wolves.", key.format(2, "Well") + "It is dry."]
    assert foes_by_room(gap.join(rooms) + APPENDIX) == {"1. Gate": {"Wolf": "2"}, "2. Well": {}}


def test_cairns_stats_stand_under_a_rooms_heading_or_after_the_rooms():
    text = """# Eel Weir
## Mill Race
Water roars. There are three **[Mud Eels](#mud-eel)** here.
## Wheel House
The miller has not left in years.
### Drowned Miller
6 HP, 1 Armor, 13 STR, 8 DEX, 9 WIL, hook (d8)
- Afraid of the mud eels.
## Loft
Sacks of spoiled flour.
# NPC Stats
### Mud Eel
3 HP, 8 STR, 14 DEX, 4 WIL, bite (d6)
"""
    assert foes_by_room(text) == {
        "Mill Race": {"Mud Eel": "3"},
        "Wheel House": {"Drowned Miller": "1"},
        "Loft": {},
    }


def test_stats_printed_again_are_one_creature_and_other_stats_another():
    lines = f"3 Orcs: {STATS}", f"1d4 Orcs: {STATS}", "2 Orcs: AC 3 [16], HD 3, Att axe (1d8)"
    text = "\n\n".join(f"## {at}. Cave\n\nIt stinks.\n\n{it}" for at, it in enumerate(lines, 1))
    first, second, third = (room["foes"] for room in read(text)["rooms"])
    assert [[it["count"] for it in foes] for foes in (first, second, third)] == [
        ["3"],
        ["1d4"],
        ["2"],
    ]
    assert first[0]["id"] == second[0]["id"] != third[0]["id"]


@pytest.mark.parametrize(
    "page",
    [
        f"Orc: {STATS}",
        f"1. Orc: {STATS}\n2. Elf: {STATS}",
        f"# Beasts\n## Orc\n{STATS}\n\nTwo orcs are a quarrel.\n## Elf\n{STATS}\n\nAn elf waits.",
    ],
)
def test_a_page_of_stat_lines_is_no_adventure(page):
    assert read(page) is None


def test_thirty_rooms_are_thirty_fights():
    assert len({str(foes) for foes in foes_by_room(thirty.TEXT).values() if foes}) == 30
