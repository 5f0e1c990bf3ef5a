"""The lab's tools. Each opens on the first system, whose result is worked out here."""

from typing import Any

from macros.edition import Edition, playable
from macros.pages.tools import each_system
from macros.widgets import widget
from pyrules.api import groups
from pyrules.duel.lab import Axis
from pyrules.fight.muster import NOUNS, SIDE_LIMIT, SPREAD, TARGETING, TITLES
from pyrules.lab import encounters
from pyrules.lab.foes import stock_fighter
from pyrules.lab.matchups import legal_duel
from pyrules.lab.simulated import TRIALS_LIMIT, USUAL_SEED
from pyrules.reading.fields import NAME_LIMIT
from pyrules.systems import System
from pyrules.work import Json

_AMBUSHER, _AMBUSHERS = "bandit", 5


def _axes(axes: tuple[Axis, ...]) -> list[Json]:
    return [
        {"key": axis.key, "label": axis.label, "hint": axis.hint, "replaces": axis.replaces}
        for axis in axes
    ]


def _dials(lab: Any, rules: Any) -> list[Json]:
    """Each number and ruling, with its values and the finding to chart it by."""
    charted = {key: each.id for each in lab.questions(rules) for key in each.levers.split()}

    def dial(part: str, of: Any, usual: object, options: list[Any]) -> Json:
        own = {"id": of.id, "title": of.title, "finding": charted.get(of.id, "length")}
        return {"part": part, "usual": usual, "options": options, **own}

    return [
        *(dial("numbers", it, it.default, [[n] for n in it.allowed]) for it in rules.house_numbers),
        *(dial("rulings", it, it.options[0].id, [*map(list, it.options)]) for it in rules.switches),
    ]


def workshop(edition: Edition) -> str:
    def props(system: System) -> Json:
        lab, rules, table = system.lab, edition.house.rules[system.id], edition.request(system.id)
        scenario = playable({"a": lab.EVERYMAN, "b": lab.EVERYMAN}, table)
        return {
            "form": edition.ask("duel.form", system.id),
            "setup": {"scenario": scenario, "rows": "weapon", "columns": "armor"},
            "axes": _axes(lab.grid_axes(rules)),
            "gear": _axes(lab.gear_axes(rules)),
            "usually_varied": lab.USUALLY_VARIED,
            "has_slots": lab.load(legal_duel(scenario | table)) is not None,
            "dials": _dials(lab, rules),
            "opening": edition.ask("grids.solve", system.id, findings=True),
        }

    table = {"edition": edition.house.document(), "nameLimit": NAME_LIMIT}
    return widget("grids", {"systems": each_system(props), **table})


def _groups(lab: Any, table: Json) -> Json:
    party = (playable({"a": each, "b": {}}, table)["a"] for each in lab.PARTY)
    foe = playable({"a": {}, "b": stock_fighter(table["system"], _AMBUSHER)}, table)["b"]
    sides = {
        "a": [{"id": f"stand-in-{at}", "count": 1, "fighter": it} for at, it in enumerate(party)],
        "b": [{"id": _AMBUSHER, "count": _AMBUSHERS, "fighter": foe}],
    }
    setup: Json = {side: {"fighters": sides[side], "targeting": SPREAD} for side in sides}
    setup |= {"scenario": {}, "later": [], "fights": encounters.USUAL_FIGHTS, "seed": USUAL_SEED}
    return {
        "setup": setup,
        "titles": TITLES,
        "nouns": NOUNS,
        "targeting": [{"value": key, "label": label} for key, (label, _) in TARGETING.items()],
        "rests": [{"value": key, "label": label} for key, label in groups.RESTS.items()],
        "newcomer": lab.EVERYMAN,
        "usual_risk": groups.USUAL_RISK,
        "limits": {
            "side": SIDE_LIMIT,
            "later": encounters.LATER_LIMIT,
            "fewest_fights": encounters.FEWEST_FIGHTS,
            "most_fights": TRIALS_LIMIT,
        },
    }


def encounter_planner(edition: Edition) -> str:
    def props(system: System) -> Json:
        own = _groups(system.lab, edition.request(system.id))
        return {"form": edition.ask("duel.form", system.id), **own}

    systems = each_system(props)
    opening = edition.ask("groups.solve", systems[0]["id"], **systems[0]["setup"])
    return widget("groups", {"systems": systems, "opening": opening})
