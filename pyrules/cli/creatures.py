"""`creature`."""

import json
from argparse import Namespace
from collections.abc import Iterator

from pyrules.api.creatures import ReadCreature, read_creatures
from pyrules.cli import console
from pyrules.cli.files import found_in, read_file
from pyrules.reading.fields import Fields
from pyrules.systems import read_system


def creature(options: Namespace) -> None:
    system = read_system(Fields({"system": options.system})).id
    with found_in(options.file):
        found = read_creatures(read_file(options.file), system)
    if options.json:
        console.show_json(found)
        return
    for place, each in enumerate(found):
        console.show(["", *_report(each)] if place else _report(each))


def _report(item: ReadCreature) -> Iterator[str]:
    read, fighter = item["read"], item["fighter"]
    printed = {"AC": read["ac"], "hit dice": read["hit_dice"], "morale": read["morale"]}
    values = [f"{label} {value:g}" for label, value in printed.items() if value is not None]
    attacks = f"attacks {'/'.join(read['attacks'])}" if read["attacks"] else "no attack"
    yield read["name"]
    for line in (
        f"Read: {', '.join([*values, attacks])}",
        *item["assumed"],
        *(f'{it["label"]}, guessed from "{it["words"]}"' for it in item["abilities"]),
        *(f"Other attack: {each}" for each in item["alternatives"]),
        *(f"Not understood, and left out of its odds: {each}" for each in item["unread"]),
        *(
            f"{key} = {fighter[key]}. {why}"
            for key, why in item["reasons"].items()
            if key in fighter
        ),
    ):
        yield from console.wrapped(line)
    yield f"Fighter: {json.dumps(fighter, ensure_ascii=False)}"
