"""The lab's tools. Each opens on the first system, whose result is worked out here."""

from collections.abc import Callable
from typing import Any

from macros.edition import edition, playable
from macros.widgets import widget
from pyrules.api.characters import Table
from pyrules.api.door import perform
from pyrules.api.systems import SYSTEMS, System
from pyrules.core.lab import Axis
from pyrules.core.reading import Fields
from pyrules.core.work import Json, finish


def _axes(axes: tuple[Axis, ...]) -> list[Json]:
    return [
        {"key": axis.key, "label": axis.label, "hint": axis.hint, "replaces": axis.replaces}
        for axis in axes
    ]


def _grids(lab: Any, rules: Any) -> Json:
    scenario = {"a": lab.EVERYMAN, "b": lab.EVERYMAN}
    setup = {"scenario": scenario, "rows": "weapon", "columns": "armor"}
    return {"setup": setup, "axes": _axes(lab.grid_axes(rules))}


def _loadouts(lab: Any, rules: Any) -> Json:
    setup = {"scenario": {"a": lab.EVERYMAN, "b": lab.FOE}, "vary": lab.USUALLY_VARIED}
    return {"setup": setup, "axes": _axes(lab.gear_axes(rules))}


def _opponents(system: System, ruleset: Json) -> list[Json]:
    rules = Table(system.id, Fields(ruleset)).rules
    return [
        {"name": each.name, "fighter": rules.fighter(rules.recruit(each))}
        for each in rules.opponents
    ]


def define_env(env: Any) -> None:
    def ask(operation: str, system: System, **request: object) -> Json:
        ruleset = edition(env).rulesets[system.id]
        return finish(perform(operation, {"system": system.id, **ruleset, **request}))

    def tool(name: str, own_props: Callable[[Any, Any], Json]) -> str:
        systems: list[Json] = []
        for system in SYSTEMS.values():
            ruleset = edition(env).rulesets[system.id]
            systems.append(
                {"id": system.id, "title": system.title, "form": ask("duel.form", system)}
                | {"opponents": _opponents(system, ruleset)}
                | own_props(system.part("lab"), system.read_ruleset(Fields(ruleset)))
            )
            setup = systems[-1]["setup"]
            setup["scenario"] = playable(setup["scenario"], {"system": system.id, **ruleset})
        opening = ask(f"{name}.solve", SYSTEMS[systems[0]["id"]], **systems[0]["setup"])
        return widget(name, {"systems": systems, "opening": opening})

    def matchup_grids() -> str:
        return tool("grids", _grids)

    def loadout_ranking() -> str:
        return tool("loadouts", _loadouts)

    def gear_editor() -> str:
        systems: list[Json] = []
        for system in SYSTEMS.values():
            stock = ask("gear.shelves", system, edition=edition(env).rulesets[system.id]["gear"])
            systems.append({"id": system.id, "title": system.title, "stock": stock})
        return widget("gear", {"systems": systems})

    for macro in (matchup_grids, loadout_ranking, gear_editor):
        env.macro(macro)
