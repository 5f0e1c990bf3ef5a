"""`character` and `roll`."""

from argparse import Namespace
from shlex import quote

from pyrules.api.operations import perform
from pyrules.cli import console
from pyrules.work import finish


def character(options: Namespace) -> None:
    request = {key: getattr(options, key) for key in ("system", "seed", "level", "name")}
    rolled = finish(perform("characters.roll", request))
    if options.json:
        console.show_json(rolled)
        return
    heading, *lines = rolled["sheet"]["text"].splitlines()
    dice = [
        (roll["label"], f"[{' '.join(map(str, roll['faces']))}]", roll["text"])
        for roll in rolled["rolls"]
    ]
    console.show([heading, *(part for line in lines for part in console.wrapped(line))])
    console.show(["", f"Rolled with --seed {quote(rolled['seed'])}", *console.table(dice, "<<<")])


def roll(options: Namespace) -> None:
    request = {"expression": " ".join(options.expression), "seed": options.seed}
    rolled = finish(perform("dice.roll", request))
    if options.json:
        console.show_json(rolled)
    else:
        console.show([f"{rolled['text']} {rolled['label']}".rstrip(), *rolled["notes"]])
