"""The keys and limits that the docs list, and the method page's example."""

from collections.abc import Iterator

from pyrules import systems
from pyrules.adventures.saved import ROOMS_LIMIT
from pyrules.api import backup, link, odds
from pyrules.api.dice import COMPARED_LIMIT
from pyrules.baselines.turns import SIZE_LIMIT as BASELINE_SIZE_LIMIT
from pyrules.chance import parse, ways
from pyrules.chance.percent import percent
from pyrules.characters.creatures import reader
from pyrules.duel.outcome import ROLLED_ROUNDS_LIMIT
from pyrules.fight.muster import SIDE_LIMIT
from pyrules.fight.state import FIGHTERS_LIMIT
from pyrules.injury.duel.scenario import APPROACH_LIMIT
from pyrules.lab import encounters, simulated
from pyrules.parry.duel.odds import CHART_POSITIONS_LIMIT, QUICK_CHART_POSITIONS
from pyrules.parry.duel.scenario import DICE_LIMIT
from pyrules.parry.duel.solver.limits import (
    BEST_DICE_LIMIT,
    BEST_POSITIONS_LIMIT,
    GUARD_PAIRS_LIMIT,
)
from pyrules.parry.rules.stats import LEVEL_LIMIT
from pyrules.reading import documents, links
from pyrules.reading import fields as reading
from pyrules.reading.words import number
from pyrules.reading.writing import markdown_table
from pyrules.rules import gear
from pyrules.rules.creatures import ATTACKS_LIMIT
from pyrules.rules.form import Control, under

_FRAIL = {"level": 0, "hp": 1, "weapon": "short-sword"}
FIRST_BLOOD = {
    "system": "parry",
    "a": {"name": "Ash", **_FRAIL},
    "b": {"name": "Birch", **_FRAIL},
    "first": "a",
    "rulings": {"criticals": "plain"},
}


def _accepts(control: Control) -> str:
    if control["type"] == "number":
        return f"{number(control['low'])} to {number(control['high'])}"
    if control["type"] == "check":
        return "`true` or `false`"
    if control["type"] == "list":
        return f"a list of up to {control['limit']}"
    if control["type"] == "text":
        return f"text {control.get('blank', '')}"
    values = [each["value"] for each in control["options"] if each["value"] and "patch" not in each]
    if isinstance(values[0], int):
        return f"{values[0]} to {values[-1]}"
    return ", ".join(f"`{value}`" for value in values)


def _key_row(control: Control) -> tuple[str, str]:
    default = control["default"]
    if default is None:
        blank = control.get("blank") if control["type"] == "number" else None
        usual = f" Default: {blank}." if blank else ""
    else:
        usual = f" Default: `{str(default).lower()}`." if default is not False else ""
    hint = f" {control['hint'].removesuffix('.')}." if "hint" in control else ""
    return f"`{control['key']}`", f"{control['label']}: {_accepts(control).strip()}.{usual}{hint}"


def _key_rows(controls: list[Control]) -> Iterator[tuple[str, str]]:
    for control in controls:
        yield _key_row(control)
        yield from _key_rows([under(f"{control['key']}[]", it) for it in control.get("entry", ())])


def fighter_keys(system: str) -> str:
    """From the calculator's own form, so the two can't differ."""
    rules = systems.SYSTEMS[system].stock
    controls = systems.SYSTEMS[system].form.fighter_controls(rules)
    return markdown_table(("Key", "Holds"), _key_rows(controls))


def scenario_keys(system: str) -> str:
    controls = systems.SYSTEMS[system].form.scenario_controls()
    return markdown_table(("Key", "Holds"), _key_rows(controls))


def limits() -> str:
    rows = {
        "A scenario or house file": f"{documents.SIZE_LIMIT / 1e6:g} MB, nested "
        f"{documents.NESTING_LIMIT} deep",
        "A backup": f"{backup.SIZE_LIMIT / 1e6:g} MB, with any number of records. "
        f"{backup.EDITED_LIMIT / 1e6:g} MB if an editor has left it other than plain JSON",
        "A link": f"{links.LINK_LIMIT:,} characters",
        "Pasted text": f"{reader.TEXT_LIMIT:,} characters, and {ATTACKS_LIMIT} attacks a creature",
        "An adventure": f"{ROOMS_LIMIT:,} rooms",
        "A name": f"{reading.NAME_LIMIT} characters",
        "Custom gear": f"{gear.ADDED_LIMIT} items of each kind",
        "Rounds of shooting before melee": f"{APPROACH_LIMIT}",
        "Level, in Parry Dice": f"{LEVEL_LIMIT}, and {DICE_LIMIT} parry dice in odds",
        "A duel with a `best` defense": f"{BEST_DICE_LIMIT} parry dice a fighter, and "
        f"{BEST_POSITIONS_LIMIT:,} positions",
        "A duel with `best` or a shield bash": f"{GUARD_PAIRS_LIMIT:,} combinations of both sides' "
        "HP, dice and sunders",
        "Its chart of lengths": f"{QUICK_CHART_POSITIONS:,} positions, or "
        f"{CHART_POSITIONS_LIMIT:,} on request",
        "A duel in a baseline game": f"a size of {BASELINE_SIZE_LIMIT:,}",
        "A rolled duel": f"called off after {ROLLED_ROUNDS_LIMIT} rounds",
        "A tracked fight": f"{FIGHTERS_LIMIT} fighters",
        "Encounters and groups": f"{SIDE_LIMIT} a side, {encounters.LATER_LIMIT + 1} in a row, "
        f"played up to {simulated.TRIALS_LIMIT:,} times",
    }
    return markdown_table(("What", "Limit"), rows.items())


def dice_limits() -> str:
    return (
        f"- An expression has up to {parse.LENGTH_LIMIT} characters and {parse.DICE_LIMIT} dice. "
        f"A die has up to {parse.SIDES_LIMIT:,} sides, and a number goes up to "
        f"{parse.NUMBER_LIMIT:,}.\n"
        f"- For odds, the dice have up to {ways.FACES_LIMIT:,} faces between them. "
        "Faces are dice times sides, so `3d6` has 18.\n"
        "- For odds, a handful that keeps several dice but not all has up to "
        f"{ways.POOL_DICE_LIMIT} dice, with "
        f"{ways.POOL_FACES_LIMIT} faces.\n"
        f"- For odds, there are up to {ways.TOTALS_LIMIT:,} different totals. An exploding die is "
        f"followed until going further is rarer than 1 in {ways.RARE_EXPLOSION:,}, and counts its "
        "faces again for each explosion.\n"
        f"- Brackets go {parse.BRACKETS_LIMIT} deep, and an expression multiplies or divides up to "
        f"{parse.SCALINGS_LIMIT} times.\n"
        f"- You can compare up to {COMPARED_LIMIT} expressions.\n"
    )


def first_blood() -> str:
    """A link to the duel that the method page works by hand, under the solver's own answer."""
    answer = percent(odds(FIRST_BLOOD)["a_wins"])
    return f'<a href="../../{link(FIRST_BLOOD)}">The calculator says {answer}</a>'
