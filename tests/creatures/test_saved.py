"""The referee's own creatures, as each release must keep them."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from pyrules.api import InputError
from pyrules.api.operations import perform
from pyrules.work import finish
from tests.backups import read_backup

RELEASED = Path(__file__).parents[1] / "released"
SAVED = json.loads((RELEASED / "creatures-1.json").read_bytes())


def restored(creature):
    records = {"creatures": [{"id": "c1", "value": creature}]}
    file = {"format": "wound-and-parry-backup", "version": 2, "records": records}
    return read_backup(json.dumps(file).encode())["creatures"][0]["value"]


@pytest.mark.parametrize(("saved", "attack"), list(zip(SAVED, ["claw/bite", "bite"], strict=True)))
def test_a_saved_creature_survives_a_backup_and_makes_the_same_fighters(saved, attack):
    assert restored(saved["creature"]) == saved["creature"] | {"version": 2}
    for system, fighter in saved["fighters"].items():
        request = {"system": system, "creature": saved["creature"]}
        named = {"attack_name": attack} if system == "injury" else {}
        assert finish(perform("creatures.convert", request))["foe"]["fighter"] == fighter | named


@pytest.mark.parametrize("saved", json.loads((RELEASED / "creatures-2.json").read_bytes()))
def test_a_creature_keeps_its_guesses_and_the_referees_choice_of_them(saved):
    assert restored(saved["creature"]) == saved["creature"]
    for system, fighter in saved["fighters"].items():
        request = {"system": system, "creature": saved["creature"]}
        assert finish(perform("creatures.convert", request))["foe"]["fighter"] == fighter


def test_only_pasting_loads_the_parsers():
    script = """
import json, sys
from pyrules.api import odds
from pyrules.api.operations import perform
from pyrules.work import finish
for system in ("parry", "injury"):
    foes = finish(perform("creatures.foes", {"system": system, "own": json.loads(sys.argv[1])}))
odds({"system": "parry", "a": {}, "b": {"attacks": "2 claws 1d4, bite 1d8"}})
print(foes[0]["name"], {"lark", "yaml", "markdown_it"} & set(sys.modules))
"""
    own = json.dumps({"c1": SAVED[0]["creature"]})
    ran = subprocess.run(
        [sys.executable, "-c", script, own], capture_output=True, text=True, check=True
    )
    assert ran.stdout == "Grave Thing set()\n", ran.stderr


def test_attacks_typed_in_another_spelling_are_saved_in_ours():
    request = {"system": "parry", "creature": {"attacks": "claw/claw/bite (1-3 each) or spit"}}
    saved = finish(perform("creatures.convert", request))["creature"]
    assert (saved["attacks"], saved["note"]) == ("2 × claw (1d3), bite (1d3)", "spit")


def test_a_damaged_creature_in_a_backup_is_named():
    with pytest.raises(InputError, match=r'Grave Thing.*"lots" isn\'t hit dice'):
        restored(SAVED[0]["creature"] | {"hit_dice": "lots"})
