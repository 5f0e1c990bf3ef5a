"""The taps that a fight of four against five takes, from the tracker's page to the verdict.

The players roll real dice, the foes are rolled for, and every choice is the coach's. Where one
key gives two answers, such as a hit and its damage, it is used.
Run alone with `python -m bench.taps`.
"""

from collections.abc import Callable
from statistics import quantiles
from typing import Any

from playwright.sync_api import Playwright

from bench.report import verdict
from pyrules.api.characters import roll_character
from pyrules.api.operations import perform
from pyrules.chance.rolls import Roll, Rolled, SeededDice
from pyrules.lab.foes import stock_fighter
from pyrules.reading.fields import Fields
from pyrules.reading.writing import markdown_table
from pyrules.systems import SYSTEMS
from pyrules.tracker import playing, stored
from pyrules.tracker.dice import TrackerDice
from pyrules.tracker.view import NextStep, Shortcut, next_step
from pyrules.work import finish
from tests.browser.serving import Server

FIGHTS = 200
TARGETS = {"injury": 35, "parry": 40}
# "New fight", which brings the party, then "+5" beside the bandit.
TO_START = 2


def _keyed(shortcut: Shortcut, dice: Callable[[Roll], Rolled]) -> int:
    roll = shortcut["roll"]
    return dice(Roll(roll["dice"], roll["sides"], roll["keep"])).result


def _answer(step: NextStep, dice: Callable[[Roll], Rolled]) -> tuple[list[object], int]:
    """What is entered, and in how many taps. Nothing is entered for dice that are the tracker's."""
    shortcut = step.get("shortcut")
    choice: Any = step.get("choice")
    if choice:
        picked = choice["pick"] or choice["options"][0]["value"]
        return [picked, _keyed(shortcut, dice)] if shortcut else [picked], 1
    if step["ours"]:
        return [], 1
    asked = step["roll"]
    faces = dice(Roll(asked["dice"], asked["sides"])).faces
    if shortcut and int(shortcut["picked"][1:]) <= faces[0] < asked["sides"]:
        return [shortcut["picked"], _keyed(shortcut, dice)], 1
    return [" ".join(map(str, faces))], 1 if asked["one_key"] else len(faces)


def count(system: str, seed: int) -> int:
    sheets = {
        str(n): roll_character(system, f"{seed}/{n}", name=f"Player {n}")["sheet"]["character"]
        for n in range(4)
    }
    foes = [{"fighter": stock_fighter(system, "bandit"), "count": 5}]
    opening = {"system": system, "party": list(sheets), "sheets": sheets, "foes": foes}
    state = Fields(finish(perform("tracker.new", opening))["state"])
    referee: Any = SYSTEMS[str(state.raw("system"))].referee
    fight, taps = stored.read_tracked(state, referee).fight, TO_START
    ours, theirs = TrackerDice(str(seed), {}), SeededDice(seed)
    while not fight.is_decided:
        step = next_step(referee.with_targets(fight), referee)
        assert step
        values, more = _answer(step, theirs)
        taps += more
        if values:
            fight = finish(playing.answer(fight, referee, values, ours)).fight
        else:
            fight = finish(playing.roll_on(fight, referee, ours, alone=False)).fight
    return taps


def measure(playwright: Playwright, server: Server, runs: int) -> str:  # noqa: ARG001
    return counted()


def counted() -> str:
    rows = []
    for system, target in TARGETS.items():
        low, median, high = quantiles(count(system, seed) for seed in range(FIGHTS))
        spread = f"{low:.0f} to {high:.0f}"
        rows.append(
            [SYSTEMS[system].title, f"{median:g}", spread, target, verdict(median < target)]
        )
    return markdown_table(
        [f"Taps in {FIGHTS} fights", "Median", "Middle half", "Target: under", "Met"], rows
    )


if __name__ == "__main__":
    print(counted())
