"""House files, and the examples in their guide."""

import re
from pathlib import Path

import pytest

from pyrules import api
from pyrules.errors import InputError
from pyrules.house import HouseNote, read_house

ROOT = Path(__file__).parents[2]
GUIDE = (ROOT / "docs/about/house.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```toml\n(.*?)```", GUIDE, re.DOTALL)


def test_everything_is_optional():
    house = read_house(b"")
    assert (house.title, house.notes, house.changes()) == ("", (), [])
    assert house.rulesets()["parry"] == {"rulings": {}, "gear": {}}


def test_the_released_file_still_means_what_it_did():
    house = read_house((ROOT / "tests/released/house-1.toml").read_bytes())
    assert house.title == '</title><img src=x> {{ 7*7 }} =1+1 "Å"'
    assert house.rulesets()["injury"] == {
        "rulings": {"called-armor": "must-beat"},
        "gear": {
            "weapons": {"estoc": {"name": "estoc", "piercing": True}},
            "armor": {"heavy": {"top_speed": 2}},
        },
    }
    parry = house.rules["parry"]
    assert parry.rulings["parry-refresh"] == "round"
    assert (parry.armor["heavy"].name, parry.armor["heavy"].dr) == ("full harness", 6)
    assert house.notes[1] == HouseNote(
        "Heirlooms", "A named shield can be mended.", "parry", "shields"
    )


def test_a_version_2_file_still_means_what_it_did():
    house = read_house((ROOT / "tests/released/house-2.toml").read_bytes())
    injury, parry = house.rules.values()
    assert (injury.die, injury.row_starts) == (12, (1, 4, 6, 10))
    assert [injury.weapons[each].reach for each in ("medium", "mace")] == [4, 3]
    assert house.rulesets()["parry"]["numbers"] == {"base-hp": 8}
    assert str(parry.weapons["maul"].damage) == "2d6"
    assert ("parry", "Base HP", "4", "8 (usually 4)") in house.changes()
    assert [(note.system, note.rule) for note in house.notes] == [("", ""), ("parry", "shields")]


def test_each_example_in_the_guide_adds_something_when_pasted_under_the_starter():
    text, counts = (ROOT / "docs/about/house.toml").read_text(encoding="utf-8"), []
    for example in ("", *EXAMPLES):
        text += example
        house = read_house(text)
        counts.append(len(house.changes()) + len(house.notes))
    assert len(counts) >= 6
    assert counts == sorted(set(counts))


def test_the_guides_mistake_gets_the_answer_that_it_quotes():
    mistake, answer = re.search(r"\.mistaken }\n(.*?)```.*?\n> (.*?)\n", GUIDE, re.DOTALL).groups()
    with pytest.raises(InputError, match=f"^{re.escape(answer)}"):
        read_house(mistake)


def test_a_file_as_people_type_it_gives_the_clean_result():
    typed = '["Parry Dice".Gear.Armour.Plate]\r\nDR = " 6 "\r\n[No-Hit-Points.RULINGS]\r\n'
    typed += "Called_Armour = “Must beat”"
    clean = 'parry.gear.armor.heavy.dr = 6\ninjury.rulings.called-armor = "must-beat"'
    assert read_house(typed.encode("utf-16")) == read_house(clean)


def test_a_new_halberd_is_what_that_word_then_means_and_the_polearm_stays():
    house = read_house('[parry.gear.weapons.Halberd]\nlike = "polearm"\ndamage = "1d12"')
    fighters = {"a": {"weapon": "halberd"}, "b": {"weapon": "polearm"}}
    why = api.odds({"system": "parry", **fighters, **house.rulesets()["parry"]})["why"]
    assert [why[side][1]["terms"][0]["text"] for side in "ab"] == ["1d12", "1d8"]


@pytest.mark.parametrize(
    "text", ['notes = "Be kind."', 'notes = ["Be kind."]', '[notes]\ntext = "Be kind."']
)
def test_a_note_may_be_bare_text(text):
    assert [note.text for note in read_house(text).notes] == ["Be kind."]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('titel = "x"', 'Did you mean "title"'),
        ("title = true", "title: true isn't text"),
        (f'title = "{"x" * 61}"', "title: .* limit of 60"),
        ('[parry.rulings]\ntitle = "x"', "title must come first"),
        ("version = 4", "version: 4 needs a newer release"),
        ("[numbers]", "write injury.numbers or parry.numbers"),
        ("parry.numbers.base-hp = 0", "parry.numbers.base-hp: 0 isn't a whole number from 1 to 20"),
        ("injury.numbers.arms-from = 7", "injury.numbers.torso-from: 6 must be above arms-from"),
        ("[pary.rulings]", 'Did you mean "parry"'),
        ("[rulings]", "write injury.rulings or parry.rulings"),
        ('parry.rulings.parry-refresh = "rond"', 'parry.rulings.parry-refresh: .* mean "round"'),
        ('parry.rulings.called-armor = "ignored"', "isn't a switch of Parry Dice"),
        ("[parry.gear.weapon.axe]", 'parry.gear: .*Did you mean "weapons"'),
        ('parry.gear.weapons.rapeir.damage = "1d8"', 'rapeir: .*Did you mean "rapier".*like ='),
        ('parry.gear.weapons.spear.damage = "1d6"', 'another name for "polearm"'),
        ('parry.gear.weapons.axe.like = "bow"', "already exists"),
        ('parry.gear.weapons.pick.name = "Axe"', "a name of its own"),
        ("parry.gear.armor.heavy.dr = 2.5", "parry.gear.armor.heavy.dr: 2.5 isn't a whole"),
        ('[[notes]]\ntitle = "x"', r"notes\[1\].text: This is missing"),
        ('[[notes]]\ntext = "x"\nrule = "ties"', r"\[\[injury.notes\]\]"),
        ('[[parry.notes]]\ntext = "x"\nrule = "sheilds"', 'Did you mean "shields"'),
        ("notes = [" + '"x",' * 101 + "]", "limit of 100"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_is_named_and_never_guessed_at(text, message):
    with pytest.raises(InputError, match=message):
        read_house(text)
