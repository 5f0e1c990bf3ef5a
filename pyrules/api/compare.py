"""What a change does to a duel: another ruling, or anything since a pinned result."""

import math
from collections.abc import Iterator
from typing import NamedTuple, TypedDict

from pyrules.api.duel import scenario_of
from pyrules.chance.percent import NO_CHANGE, points
from pyrules.duel import report
from pyrules.duel.outcome import SIDES, by_side
from pyrules.errors import InputError
from pyrules.lab.affordable import FEWER_TRIALS, TRIALS, as_played, page_odds
from pyrules.reading.fields import Fields
from pyrules.rules import form
from pyrules.systems import Duel, System, read_scenario
from pyrules.work import Progress, Work, share


class _Result(NamedTuple):
    """The `margin` is 0 unless it was simulated."""

    outcomes: list[report.Outcome]
    margin: float = 0.0


def _outcomes(system: System, duel: Duel, trials: int = TRIALS) -> Work[_Result]:
    if shot := system.shot_odds(duel):
        return _Result(report.shot_outcomes(shot))
    odds = yield from page_odds(system, duel, trials=trials)
    return _Result(report.duel_outcomes(odds, by_side(duel.names)), report.widest_margin(odds))


def _luck(before: _Result, after: _Result) -> str:
    points = 100 * math.hypot(before.margin, after.margin)
    return (
        f"Figures marked ≈ are simulated, so a change under {points:.1f} points may be luck."
        * bool(points)
    )


class Move(TypedDict):
    """How one outcome's chance moves."""

    outcome: str
    before: str
    after: str
    change: float
    points: str


class OtherRuling(TypedDict):
    switch: str
    title: str
    option: str
    label: str


class RulingEffect(OtherRuling, Move):
    pass


class RefusedRuling(OtherRuling):
    problem: str


class RulingEffects(TypedDict):
    effects: list[RulingEffect]
    refused: list[RefusedRuling]
    luck: str


class PinnedDuel(TypedDict):
    changes: list[str]
    moves: list[Move]
    luck: str


def rulings(request: Fields) -> Work[RulingEffects]:
    """Each option that the duel isn't played by, with the outcome that it moves most."""
    scenario = request.raw("scenario")
    system, duel = read_scenario(scenario_of(request))
    assert isinstance(scenario, dict)
    now = duel.rules.rulings
    others = [(s, option) for s in now.switches for option in s.options if option.id != now[s.id]]
    step = 1 / (len(others) + 1)
    before = yield from share(_outcomes(system, duel, FEWER_TRIALS), 0.0, step)
    found: RulingEffects = {"effects": [], "refused": [], "luck": ""}
    for done, (switch, option) in enumerate(others, 1):
        yield Progress(done * step, found)
        named = OtherRuling(
            switch=switch.id, title=switch.title, option=option.id, label=option.label
        )
        try:
            _, tried = read_scenario(Fields(scenario | {"rulings": {**now, switch.id: option.id}}))
            after = yield from share(
                _outcomes(system, tried, FEWER_TRIALS), done * step, (done + 1) * step
            )
        except InputError as error:
            found["refused"].append({**named, "problem": error.brief})
            continue
        found["luck"] = _luck(before, after) or found["luck"]
        if effect := _largest_move(before, after):
            found["effects"].append({**named, **effect})
            found["effects"].sort(key=lambda each: -abs(each["change"]))
    return found


def _largest_move(before: _Result, after: _Result) -> Move | None:
    moves = list(map(_move, before.outcomes, after.outcomes))
    most = max(abs(move["change"]) for move in moves)
    # When one side's gain is the other's loss, always tell it from the first side.
    largest = next(move for move in moves if abs(move["change"]) > most - NO_CHANGE)
    return largest if most >= max(NO_CHANGE, math.hypot(before.margin, after.margin)) else None


def _move(before: report.Outcome, after: report.Outcome) -> Move:
    change = after["chance"] - before["chance"]
    return {
        "outcome": after["label"],
        "before": before["text"],
        "after": after["text"],
        "change": change,
        "points": points(change),
    }


def pinned(request: Fields) -> Work[PinnedDuel]:
    """What differs between the `pinned` scenario and this one, and what that does."""
    _, old = read_scenario(request.section("pinned", required=True))
    system, new = read_scenario(scenario_of(request))
    if type(old) is not type(new):
        raise request.error("pinned", "This duel is from the other system.")
    was = yield from share(_outcomes(system, old), 0.0, 0.5)
    now = was if new == old else (yield from share(_outcomes(system, new), 0.5, 1.0))
    before = {each["key"]: each for each in was.outcomes}
    moves = [
        _move(before[each["key"]], each)
        for each in now.outcomes
        if each["key"] in before and (each["chance"] or before[each["key"]]["chance"])
    ]
    instead = as_played(system, old)[1]
    luck = f"{_luck(was, now)} {instead and 'Pinned: '}{instead}".strip()
    return {"changes": list(_changes(system, old, new)), "moves": moves, "luck": luck}


def _changes(system: System, old: Duel, new: Duel) -> Iterator[str]:
    forms = system.form
    before, after = system.duel_document(old), system.duel_document(new)
    controls = forms.scenario_controls()
    yield from form.differences(controls, before, controls, after)
    for side, name in zip(SIDES, new.names, strict=True):
        old_controls, new_controls = (forms.fighter_controls(it.rules) for it in (old, new))
        for change in form.differences(old_controls, before[side], new_controls, after[side]):
            yield f"{name} · {change}"
    for switch in new.rules.rulings.switches:
        was, now = (switch.option(it.rules.rulings[switch.id]).label for it in (old, new))
        if was != now:
            yield f"{switch.title}: {was} → {now}"
    for number in new.rules.house_numbers:
        if (then := old.rules.numbers[number.id]) != new.rules.numbers[number.id]:
            yield f"{number.title}: {then} → {new.rules.numbers[number.id]}"
    if before["gear"] != after["gear"]:
        yield "The custom gear differs."


OPERATIONS = {"rulings": rulings, "pinned": pinned}
