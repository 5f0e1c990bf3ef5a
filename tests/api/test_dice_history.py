import json
from pathlib import Path

import pytest

from pyrules.api.operations import perform
from pyrules.errors import InputError
from pyrules.work import finish
from tests.backups import read_backup

RELEASED = (Path(__file__).parents[1] / "released/dice-history-1.json").read_bytes()


def test_a_history_of_the_first_release_comes_back_unchanged():
    assert read_backup(RELEASED)["rolls"] == json.loads(RELEASED)["records"]["rolls"]


@pytest.mark.parametrize(
    ("good", "bad"),
    [(b"[2, 5]", b"[2, 7]"), (b"[2, 5]", b'"25"'), (b"1798183200000", b"1e30"), (b'"6"', b"{}")],
)
def test_a_roll_that_a_page_could_not_show_refuses_the_backup(good, bad):
    with pytest.raises(InputError, match="fault in past roll number 1"):
        read_backup(RELEASED.replace(good, bad))


@pytest.mark.parametrize("typed", ["20dF", "d888", "20d6r1"])
def test_any_dice_that_can_be_rolled_can_be_restored(typed):
    backup = json.loads(RELEASED)
    rolled = finish(perform("dice.roll", {"expression": typed, "seed": "1"}))
    backup["records"]["rolls"][0]["value"]["terms"] = rolled["terms"]
    assert read_backup(json.dumps(backup).encode())["rolls"] == backup["records"]["rolls"]
