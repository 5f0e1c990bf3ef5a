"""Stat lines, each with what it should read as."""

import json
from pathlib import Path

HERE = Path(__file__).parent


def _case(block):
    heading, _, text = block.partition("\n")
    style, _, expected = heading.partition(": ")
    name, ac, dice, attacks, morale = (None if it == "-" else it for it in expected.split(" | "))
    numbers = {"ac": ac, "hit_dice": dice, "morale": morale}
    read = {key: value and float(value) for key, value in numbers.items()}
    return {"style": style, "text": text, "read": read | {"name": name, "attacks": attacks.split()}}


MORE = json.loads((HERE / "more-stat-lines.json").read_bytes())
CASES = [
    *json.loads((HERE / "stat-lines.json").read_bytes()),
    *map(_case, (HERE / "spellings.txt").read_text(encoding="utf-8").split("\n=== ")[1:]),
]
