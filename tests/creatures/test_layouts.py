"""Made-up entries, laid out as published books and notes lay theirs out."""

import pytest

from pyrules.api import read_creatures
from pyrules.characters.creatures.reader import read_stat_lines

OSRIC = """{}
FREQUENCY Rare
NO. ENCOUNTERED 1d4
SIZE Small
ALIGNMENT Neutral
ARMOUR CLASS 6 [14]
HIT DICE 3
MELEE ATTACKS {}
SENSES Keen
LAIR CHANCE 10%
MORALE {}
LOOT Nil
EXPERIENCE 40 +2/hp
"""
DOUBLE_SPACED = """Fen Wyrm

Armor Class: {0}

Hit Dice: {0}

Attacks: Bite (1d8)

Special: Swoop,

Mimicry (Elder), Burrow

Morale: 9
"""
FIFTH = "## Reed Cat\n\nArmor Class 13\n\nHit Points 22 (4d8 + 4)\n\nChallenge 1 (200 XP)\n\n"
NOTE = """```statblock
name: Reed Cat
ac: 13
hp: 22
cr: 1
actions:
- name: Claw
  desc: {}
```
^cat"""
COLUMNS = "## {}\n\n| | {} | {} |\n|-|-|-|\n| AC | 13 | 15 |\n| HD | 1 | 2 |\n"


def read(text):
    return [tuple(each["read"].values()) for each in read_creatures(text, "parry")]


def test_a_page_of_osric_keeps_each_name_with_its_own_attacks_and_morale():
    prose = "Its belly is only AC 8 [12]. A foe must\nlie under it\nto strike there.\n"
    page = OSRIC.format("MUD HOG", "2 (1d4/1d6)", 50) + prose + OSRIC.format("NEWT", "1 (1d3)", 90)
    assert read(page) == [("MUD HOG", 14, 3, ["1d4", "1d6"], 7), ("NEWT", 14, 3, ["1d3"], 10)]


def test_notes_on_wrestling_it_are_no_attack():
    prose = "Unarmed Combat. Newts can be grappled. Grappling Result Mods: ATK/DEF +1/-1."
    (found,) = read_creatures(OSRIC.format("NEWT", "1 (1d3)", 50) + prose, "parry")
    assert (found["abilities"], found["unread"]) == ([], [prose])


def test_a_second_armor_class_is_remarked_on():
    (found,) = read_stat_lines("Grub: AC 3 [16] or 7 [12], HD 2, Att bite (1d4)")
    assert found.remarks == ['Of AC "3 [16] or 7 [12]", the first is used.']


def test_a_wrapped_list_does_not_end_a_double_spaced_entry():
    assert read(DOUBLE_SPACED.format(4)) == [("Fen Wyrm", 15, 4, ["1d8"], 9)]


def test_a_creature_whose_numbers_vary_is_not_taken_for_notes_on_the_last():
    first, second = read_stat_lines(f"{DOUBLE_SPACED.format(4)}\n{DOUBLE_SPACED.format('Varies')}")
    assert "Varies" not in first.creature.note
    assert {"hit dice Varies", "armor Varies"} <= set(second.unread)


@pytest.mark.parametrize(
    "text",
    [
        FIFTH + "Claw. Melee Weapon Attack: +4 to hit.\nHit: 5 (1d6 + 2) slashing damage.",
        FIFTH + "Claw. Melee Attack: +4 to hit. Hit: 1d6 + 2 slashing.",
        NOTE.format('"Melee Weapon Attack: +4 to hit. Hit: 5 (`1d6 + 2`) slashing damage."'),
        NOTE.format('"Melee Attack: +4. Hit: `dice:1d6+2|avg` (`1d6 + 2`) slashing damage."'),
    ],
)
def test_a_fifth_edition_attack_however_it_is_set(text):
    (found,) = read_creatures(text, "parry")
    assert (found["read"]["attacks"], found["unread"]) == (["1d6+2"], [])


def test_cairn_scores_on_a_second_line_and_two_weapons_with_one_die():
    (found,) = read_stat_lines("## Reaver\n4 HP, 1 Armor, axe / sling (d6)\nSTR 13, DEX 9, WIL 7")
    assert found.creature.scores == {"hp": 4, "armor": 1, "str": 13, "dex": 9, "wil": 7}
    assert (found.creature.attacks, found.unread) == ("axe (1d6) or sling (1d6)", [])


def test_dcc_makes_no_more_attacks_than_it_has_action_dice():
    (found,) = read_creatures(
        "Tin Man: Init +0; Atk axe +1 melee (1d8), kick +0 melee (1d3); AC 14; HD 2d8; "
        "Act 1d20; SP immune to sleep, heals 2 hp per round",
        "parry",
    )
    assert found["read"]["attacks"] == ["1d8"]
    assert "kick (1d3)" in found["alternatives"]
    assert [each["label"] for each in found["abilities"]] == ["Regenerates"]


@pytest.mark.parametrize(
    ("heads", "names"),
    [
        (("Termite", "Worker", "Soldier"), ["Termite, Worker", "Termite, Soldier"]),
        (("Termites", "Termite", "Queen"), ["Termite", "Queen"]),
        (("New Monsters", "Newt", "Eel"), ["Newt", "Eel"]),
        (("3. Cellar", "Newt", "Eel"), ["Newt", "Eel"]),
    ],
)
def test_columns_are_kinds_of_the_creature_that_heads_them(heads, names):
    assert [each[0] for each in read(COLUMNS.format(*heads))] == names


def test_columns_that_a_pdf_ran_together_lend_each_other_no_attacks():
    page = OSRIC.format("EELS", "1 bite (1d6) 1 bite (1d3)", "100 to 105 80")
    (found,) = read_creatures(page.replace("6 [14]", "6 [14] 7 [13]"), "parry")
    assert (found["read"]["attacks"], found["read"]["morale"]) == (["1d6"], 11)
    assert found["unread"] == ["another column's attacks: 1 bite (1d3)"]


def run_together(title, attacks, morale="100 to 105 50"):
    page = OSRIC.format(title, attacks, morale).replace("6 [14]", "6 [14] -1 [21]")
    return page.replace("DICE 3", "DICE 3+1 5")


@pytest.mark.parametrize(
    ("title", "names"),
    [
        ("EEL\nMUD REEF", ("EEL, MUD", "EEL, REEF")),
        ("GIANT EEL", ("GIANT EEL, column 1", "GIANT EEL, column 2")),
    ],
)
def test_each_column_that_a_pdf_ran_together_is_a_creature(title, names):
    assert read(run_together(title, "1 bite (1d6) and 1 tail (1d4) 1 bite (1d3)")) == [
        (names[0], 14, 3, ["1d6", "1d4"], 11),
        (names[1], 21, 5, ["1d3"], 7),
    ]


@pytest.mark.parametrize("attacks", ["1 (1d6)", "1 (1d6) 1 (1d4) 1 (1d3)", "2 claws 1 bite (1d6)"])
def test_columns_that_could_be_parted_otherwise_give_only_the_first(attacks):
    (found,) = read_stat_lines(run_together("EELS", attacks))
    assert any("6 [14] -1 [21]" in remark for remark in found.remarks)


def test_columns_may_give_hit_points_for_hit_dice():
    page = run_together("EEL\nMUD REEF", "1 (1d2) 1 (1d3)").replace("3+1 5", "1d2 hp 1d4 hp")
    assert [each[2:4] for each in read(page)] == [(0.5, ["1d2"]), (0.5, ["1d3"])]


def test_an_immunity_that_names_its_exception():
    words = "It is immune to cuts and blows, unless the weapon is magical or of silver."
    (found,) = read_creatures(OSRIC.format("SHADE", "1 (1d6)", 50) + words, "parry")
    assert [each["label"] for each in found["abilities"]] == ["Hurt only by silver or magic"]
