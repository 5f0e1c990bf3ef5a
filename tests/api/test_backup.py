import json
import random
import re
from pathlib import Path

import pytest

from pyrules.api.characters import roll_character
from pyrules.api.operations import perform
from pyrules.errors import InputError
from pyrules.records import KINDS
from pyrules.systems import SYSTEMS
from pyrules.work import finish
from tests.backups import read_backup as read
from tests.tracking import ask as tracker

RELEASED = (Path(__file__).parents[1] / "released" / "backup-1.json").read_text("utf-8")
FIGHTS = (Path(__file__).parents[1] / "released" / "fights-1.json").read_text("utf-8")


def values(records):
    kept = ((name, found) for name, found in records.items() if found)
    return {name: {each["id"]: each["value"] for each in found} for name, found in kept}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_the_released_backup_opens_however_an_editor_saved_it(encoding):
    mark = "\ufeff" * (encoding == "utf-16-be")
    records = read((mark + RELEASED).replace("\n", "\r\n").encode(encoding))
    assert values(records) == values(json.loads(RELEASED)["records"])


def test_a_backup_of_version_2_opens_whole():
    data = (Path(__file__).parents[1] / "released" / "backup-2.json").read_bytes()
    stored = values(json.loads(data)["records"])
    for creature in stored["creatures"].values():
        creature["version"] = 2
    assert values(read(data)) == stored


def test_rolled_characters_come_back_unchanged():
    rolled = [roll_character([*SYSTEMS][seed % 2], seed, level=seed % 5 + 1) for seed in range(40)]
    saved = [{"id": each["seed"], "value": each["sheet"]["character"]} for each in rolled]
    file = {**json.loads(RELEASED), "records": {"characters": saved}}
    assert read(json.dumps(file).encode())["characters"] == saved


def test_a_roster_of_any_size_comes_back():
    saved = [{"id": str(number), "value": {"system": "injury"}} for number in range(10_005)]
    file = {**json.loads(RELEASED), "records": {"characters": saved}}
    assert len(read(json.dumps(file).encode())["characters"]) == 10_005


def test_gear_edited_by_hand_is_tidied():
    typed = {"Weapons": {"War Scythe": {"Like": "Spear", "reach": "10"}, "Mace": {"damage": "D8"}}}
    file = {**json.loads(RELEASED), "records": {"gear": [{"id": "Parry", "value": typed}]}}
    assert values(read(json.dumps(file).encode()))["gear"]["parry"]["weapons"] == {
        "war-scythe": {"like": "polearm", "reach": 10, "name": "War Scythe"},
        "bludgeon": {"damage": "1d8"},
    }


def test_house_numbers_and_notes_are_checked_and_kept():
    note = {"title": "Luck", "text": "Reroll once.", "rule": "Parry dice"}
    records = {"numbers": {"parry-die": "d8"}, "notes": [note]}
    saved = {name: [{"id": "parry", "value": value}] for name, value in records.items()}
    assert values(read(json.dumps({**json.loads(RELEASED), "records": saved}).encode())) == {
        "numbers": {"parry": {"parry-die": 8}},
        "notes": {"parry": [note | {"rule": "parry-dice"}]},
    }


def test_a_generators_draft_is_checked_too():
    rolled = roll_character("parry", 1)
    draft = {"seed": "1", "rolls": rolled["rolls"], "character": rolled["sheet"]["character"]}
    settings = [{"id": "generator-parry", "value": draft}]
    file = {**json.loads(RELEASED), "records": {"settings": settings}}
    assert read(json.dumps(file).encode())["settings"] == settings
    draft["rolls"][0]["faces"] = "six"
    with pytest.raises(InputError, match="isn't a list"):
        read(json.dumps(file).encode())


@pytest.mark.parametrize(
    ("good", "bad", "message"),
    [
        ('"level": 3', '"level": 31', r'character "Pilgrim" \(number 2\), at level: 31 isn'),
        ('"level": 3', '"level": NaN', "holds NaN"),
        ('"level": 3', '"level": 3, "level": 4', "given twice"),
        ('"5e"', '"5th"', "set of rulings number 1, at rulings, modifiers"),
        ('"1d10"', '"lots"', "isn't damage"),
        ('"version": 1,\n  "made"', '"version": 4,\n  "made"', "newer release"),
        ("parry-backup", "parry-recovery", "isn't a backup from this site"),
        ('"fights"', '"fihgts"', 'Did you mean "fights"'),
    ],
)
def test_one_fault_refuses_the_whole_file_and_is_named(good, bad, message):
    assert good in RELEASED
    with pytest.raises(InputError, match=message):
        read(RELEASED.replace(good, bad).encode())


@pytest.mark.parametrize(
    ("data", "message"),
    [(b"", "empty"), (b"[]", "isn't a backup"), (b"[" * 99, "nests deeper"), (b"{", "valid JSON")],
)
def test_other_files_are_refused(data, message):
    with pytest.raises(InputError, match=message):
        read(data)


def test_records_keep_their_dates():
    for record in read(RELEASED.encode())["characters"]:
        assert (record["created"], record["updated"]) == (1798178400000, 1798178400000)


def test_every_kind_of_record_that_the_site_stores_has_a_reader():
    source = Path(__file__).parents[2] / "docs/widgets/platform/store/collections.ts"
    assert set(re.findall(r"(\w+): {\s+label:", source.read_text("utf-8"))) == set(KINDS)


def parts(data):
    """Every place in a document, as its container and key."""
    keys = data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ()
    for key in keys:
        yield data, key
        yield from parts(data[key])


def test_any_mangled_backup_is_refused_or_reads_back_as_itself():
    rng, refused = random.Random(4), 0
    for _ in range(300):
        file = json.loads(RELEASED)
        container, key = rng.choice(list(parts(file)))
        container[key] = rng.choice([None, True, -1, 1.5, 10**30, "", "x", [], [1], {}, {"a": {}}])
        try:
            records = read(json.dumps(file).encode())
        except InputError:
            refused += 1
            continue
        assert read(json.dumps({**file, "records": records}).encode()) == records
    assert 0 < refused < 300


def test_the_released_fights_open_mid_decision_and_undo_to_their_start():
    injury, parry = (each["value"] for each in read(FIGHTS.encode())["fights"])
    assert tracker("view", state=injury["state"])["next"]["label"] == "Bo against Bandit 2"
    kept = tracker("step", state=parry["state"], input={"action": "answer", "value": "keep"})
    assert kept["view"]["next"]["roll"]["why"] == "damage"
    for fight in (injury, parry):
        state = fight["state"]
        tracker("revert", state=state, entry=fight["future"][-1])
        for entry in reversed(fight["past"]):
            state = tracker("revert", state=state, entry=entry)["state"]
        assert state["fighters"] == {}


@pytest.mark.parametrize(
    ("good", "bad", "message"),
    [
        ('"state": {"version": 1', '"state": {"version": 4', "newer release"),
        ('"status": "disabled"', '"status": "dizzy"', "fight.* number 1, at fighter 3, status"),
        ('"rolls": []', '"rolls": [7]', "rolls 1: 7 isn't a group"),
        ('"patch": [[', '"patch": [7, [', "changes 1: 7 isn't a list"),
    ],
)
def test_a_fault_in_a_fight_or_its_history_refuses_the_file(good, bad, message):
    assert good in FIGHTS
    with pytest.raises(InputError, match=message):
        read(FIGHTS.replace(good, bad).encode())


@pytest.mark.parametrize(
    ("stored", "kept"),
    [
        ({"arms-from": 3, "torso-from": 5}, {"arms-from": 3, "torso-from": 5}),
        ({"arms-from": 5, "torso-from": 5, "head-from": 9}, {"arms-from": 5, "head-from": 9}),
        ({"arms-from": 7, "torso-from": 5, "head-from": 9}, {"head-from": 9}),
    ],
)
def test_mending_puts_back_only_the_numbers_that_clash_and_names_each(stored, kept):
    mended = finish(perform("house.mend", {"system": "injury", "numbers": stored}))
    assert mended["numbers"] == kept
    assert len(mended["changes"]) == len(stored) - len(kept)
