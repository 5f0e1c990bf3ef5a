"""The referee's own creatures, as each release must keep them."""

import json
from pathlib import Path

import pytest

from pyrules.api import InputError
from pyrules.api.operations import perform
from pyrules.work import finish
from tests.backups import read_backup

SAVED = json.loads((Path(__file__).parents[1] / "released" / "creatures-1.json").read_bytes())


def restored(creature):
    records = {"creatures": [{"id": "c1", "value": creature}]}
    file = {"format": "wound-and-parry-backup", "version": 2, "records": records}
    return read_backup(json.dumps(file).encode())["creatures"][0]["value"]


@pytest.mark.parametrize(("saved", "attack"), list(zip(SAVED, ["claw/bite", "bite"], strict=True)))
def test_a_saved_creature_survives_a_backup_and_makes_the_same_fighters(saved, attack):
    assert restored(saved["creature"]) == saved["creature"]
    for system, fighter in saved["fighters"].items():
        request = {"system": system, "creature": saved["creature"]}
        named = {"attack_name": attack} if system == "injury" else {}
        assert finish(perform("creatures.convert", request))["foe"]["fighter"] == fighter | named


def test_a_damaged_creature_in_a_backup_is_named():
    with pytest.raises(InputError, match=r'Grave Thing.*"lots" isn\'t hit dice'):
        restored(SAVED[0]["creature"] | {"hit_dice": "lots"})
