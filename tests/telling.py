"""A procedure played with fixed dice, as lines of text."""

from pyrules.core.play import play
from pyrules.dice.rolls import FixedDice


def told(procedure, *faces):
    """Its result, and a line for each roll and each event. Every face must be used."""
    dice = FixedDice(*faces)
    result, events = play(procedure, dice)
    assert dice.left == []
    lines = []
    for event in events:
        lines += [
            f"{roll.who}, {roll.why}: {roll.keep} of {roll.dice}d{roll.sides} = {total}"
            for roll, total, _ in event.rolls
        ]
        lines.append(f"{event.text} [{event.rule}]")
    return result, lines
