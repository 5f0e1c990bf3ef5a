"""`odds`, `group`, `link` and `fight`: the commands that take a scenario, or a list of them."""

import re
from argparse import Namespace
from collections.abc import Callable, Iterable
from typing import Any

from pyrules import api
from pyrules.api import duel
from pyrules.cli import console, reports
from pyrules.cli.files import found_in, read_file
from pyrules.duel.advice import ExplainedDuel, ExplainedShot
from pyrules.reading import documents
from pyrules.reading.fields import Fields
from pyrules.reading.requests import called
from pyrules.systems import LINK_KIND, read_any_scenario, read_scenario
from pyrules.work import Json, T, Work, in_turn

_LINK = re.compile(rf"[^\s{{\[#]*(?:#|%23){LINK_KIND}(?:=|%3d)\S*", re.IGNORECASE)


def _document(source: str) -> Any:
    text = source if _LINK.match(source.strip()) else documents.decode(read_file(source))
    addresses = text.split()
    if addresses and all(map(_LINK.fullmatch, addresses)):
        opened = list(map(api.read_link, addresses))
        return opened if opened[1:] else opened[0]
    document = documents.load(text)
    # TOML has no way to write a bare list.
    if isinstance(document, dict) and len(document) == 1:
        return Fields(document).raw("scenarios") or document
    return document


def _read(options: Namespace, check: Callable[[Fields], object]) -> tuple[list[Json], bool]:
    """The scenarios, and whether they came as a list. All are checked before any is worked out."""
    with found_in("link" if _LINK.match(options.file.strip()) else options.file):
        document = _document(options.file)
        is_list = isinstance(document, list)
        scenarios = document if is_list else [document]
        for number, scenario in enumerate(scenarios, 1):
            with found_in(f"scenario {number}" if is_list else ""):
                check(Fields(scenario))
    if not scenarios and not options.json:
        console.tell("The list has no scenarios.")
    return scenarios, is_list


def _answer(
    options: Namespace,
    work: Callable[[Json], Work[T]],
    report: Callable[[Json, T], Iterable[str]],
    check: Callable[[Fields], object],
) -> None:
    scenarios, is_list = _read(options, check)
    results = console.with_progress(in_turn(list(map(work, scenarios)), []))
    if options.json:
        console.show_json(results if is_list else results[0])
        return
    for number, (scenario, result) in enumerate(zip(scenarios, results, strict=True), 1):
        if is_list:
            heading = f"== Scenario {number} of {len(results)} =="
            console.show(["", heading] if number > 1 else [heading])
        console.show(report(scenario, result))


def _within_limits(scenario: Fields) -> None:
    system, read = read_any_scenario(scenario)
    system.check_limits(read)


def odds(options: Namespace) -> None:
    def solve(scenario: Json) -> Work[ExplainedDuel | ExplainedShot]:
        return duel.odds(read_any_scenario(Fields(scenario)), lengths=options.lengths)

    _answer(options, solve, reports.odds, _within_limits)


def group(options: Namespace) -> None:
    from pyrules.lab import simulated

    def simulate(scenario: Json) -> Work[simulated.GroupOdds]:
        settings = Fields({"trials": options.trials, "seed": options.seed})
        return simulated.odds(Fields(scenario), settings)

    _answer(options, simulate, reports.group, simulated.read)


def fight(options: Namespace) -> None:
    def roll(scenario: Json) -> Work[duel.RolledDuel]:
        return called(duel.roll, Fields({"scenario": scenario, "seed": options.seed}))

    _answer(options, roll, reports.fight, _within_limits)


def link(options: Namespace) -> None:
    scenarios, is_list = _read(options, read_scenario)
    addresses = list(map(api.link, scenarios))
    if options.json:
        console.show_json(addresses if is_list else addresses[0])
    else:
        console.show(addresses)
