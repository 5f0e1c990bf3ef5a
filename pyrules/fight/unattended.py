"""The engine with nobody at the table: given dice make every roll, and the coach each choice."""

from typing import Any

from pyrules.chance.procedure import Event
from pyrules.chance.rolls import Roll, Roller
from pyrules.duel.outcome import ROLLED_ROUNDS_LIMIT, Ending, ToldFight, fight_document
from pyrules.fight.asking import Choice, roll_of
from pyrules.fight.muster import muster_duel
from pyrules.fight.referee import AnyDuel, AnyProcedures, DuelT, Procedures
from pyrules.fight.state import AnyFight, FightT
from pyrules.fight.steps import Step
from pyrules.work import Work

# Solving a duel's tactics can take seconds, and whoever rolls a duel will roll it again.
_last_rolled: dict[tuple[AnyProcedures, AnyDuel], AnyFight] = {}


def play_step(
    fight: FightT,
    referee: Procedures[FightT, Any, Any],
    step: Step,
    dice: Roller,
    log: list[Event] | None = None,
) -> FightT:
    send = referee.perform(fight, step).send
    answer: object = None
    try:
        while True:
            said = send(answer)
            if type(said) is Roll:
                answer = dice(said)
            elif callable(said) or isinstance(said, Event):
                answer = None
                if log is not None:
                    log.append(said() if callable(said) else said)
            elif isinstance(said, Choice):
                answer = said.pick or said.options[0].value
            else:
                answer = dice(roll_of(said))
    except StopIteration as stop:
        after: FightT = stop.value
        return after


def statuses_in(fight: AnyFight) -> list[str]:
    return [each.status for each in fight.members.values()]


def play_due(
    fight: FightT,
    referee: Procedures[FightT, Any, Any],
    dice: Roller,
    log: list[Event] | None = None,
) -> FightT:
    """To the end of the round or turn, or to a change of status, which may change what is due.

    Targets must be chosen. Once the fight is decided, any step may be the last: only one is played.
    """
    steps, statuses = referee.steps(fight), statuses_in(fight)
    for step in steps[:1] if fight.is_decided else steps:
        fight = play_step(fight, referee, step, dice, log)
        if step is steps[-1] or statuses != statuses_in(fight):
            break
    return fight


def play_rounds(
    fight: FightT,
    referee: Procedures[FightT, Any, Any],
    dice: Roller,
    rounds: int = ROLLED_ROUNDS_LIMIT,
) -> tuple[FightT, list[list[Event]]]:
    """The fight once it is over or has had so many rounds, and the events of each."""
    told: list[list[Event]] = []
    first = fight.round
    while fight.round < first + rounds and not referee.is_over(fight):
        if len(told) <= fight.round - first:
            told.append([])
        fight = play_due(referee.with_targets(fight), referee, dice, told[-1])
    return fight, told


def solved_duel(referee: Procedures[FightT, Any, DuelT], duel: DuelT) -> Work[FightT]:
    """At its start, with both sides set to play as its exact odds assume."""
    return referee.with_tactics(muster_duel(referee, duel), duel)


def roll_duel(referee: AnyProcedures, duel: AnyDuel, dice: Roller) -> Work[ToldFight]:
    if (referee, duel) not in _last_rolled:
        _last_rolled.clear()
        _last_rolled[referee, duel] = yield from solved_duel(referee, duel)
    fight, rounds = play_rounds(_last_rolled[referee, duel], referee, dice)
    a, b = (None if each.stands else each.status for each in fight.members.values())
    return fight_document(rounds, Ending(a, b) if a or b else None, duel.names)
