"""Playing steps out: as far as the answers go, then on while the dice are ours to roll."""

from typing import NamedTuple

from pyrules.chance.procedure import Event
from pyrules.chance.rolls import Roller
from pyrules.errors import InputError
from pyrules.fight import hazards
from pyrules.fight.asking import (
    Ask,
    Choice,
    EveryFace,
    answer_to,
    read_answer,
    recalled,
    results,
    roll_of,
)
from pyrules.fight.muster import aimed
from pyrules.fight.referee import Referee
from pyrules.fight.state import PENDING_LIMIT, Answer, AnyFight, Offer, Pending
from pyrules.fight.steps import END, Step, concerned
from pyrules.tracker.dice import TrackerDice
from pyrules.tracker.history import LoggedEvent
from pyrules.work import Progress, Work


class Rehearsal(NamedTuple):
    """A step played as far as it can go: to an `ask`, or else to the fight `after` it."""

    pending: Pending
    events: list[Event]
    ask: Ask | None
    after: AnyFight


class Played(NamedTuple):
    fight: AnyFight
    events: list[LoggedEvent]


def logged(fight: AnyFight, *events: Event) -> list[LoggedEvent]:
    return [{**event.document(), "round": fight.round} for event in events]


def is_ours(fight: AnyFight, ask: Ask) -> bool:
    """Whether this is a roll that nobody makes with real dice."""
    if isinstance(ask, Choice):
        return False
    who = roll_of(ask).who
    return not any(each.real_dice and each.name == who for each in fight.members.values())


def find_offer(fight: AnyFight, referee: Referee, step: Step) -> Offer | None:
    """The step in words, if it can still be done."""
    if isinstance(step, hazards.Suffer):
        return hazards.offer(fight, step)
    fight = referee.with_targets(fight)
    member = next(map(fight.members.get, concerned(step)), None)
    offers = [*referee.due(fight), *referee.offers(fight, member)]
    return next((offer for offer in offers if offer.step == step), None)


def tidied(fight: AnyFight, referee: Referee) -> AnyFight:
    """Without the steps under way that a change has made pointless."""
    open_steps = (each for each in fight.pending if find_offer(fight, referee, each.step))
    return fight._replace(pending=tuple(open_steps))


def current(fight: AnyFight, referee: Referee) -> Pending | None:
    if fight.pending:
        return fight.pending[-1]
    due = referee.due(referee.with_targets(fight))
    return Pending(due[0].step) if due else None


def rehearse(
    fight: AnyFight, referee: Referee, pending: Pending, dice: Roller | None = None
) -> Rehearsal:
    """Plays the stored answers back. With `dice`, goes on through the rolls that are ours."""
    procedure = referee.perform(referee.with_targets(fight), pending.step)
    used: list[Answer] = []
    events: list[Event] = []
    stored, reply = list(pending.answers), None
    while True:
        try:
            said = procedure.send(reply)
        except StopIteration as stop:
            return Rehearsal(pending._replace(answers=tuple(used)), events, None, stop.value)
        said = said() if callable(said) else said
        if isinstance(said, Event):
            events.append(said)
            reply = None
            continue
        reply = recalled(said, stored.pop(0)) if stored else None
        if reply is None:
            stored = []
            if dice is None or not is_ours(fight, said):
                return Rehearsal(pending._replace(answers=tuple(used)), events, said, fight)
            reply = dice(roll_of(said))
        used.append(answer_to(said, reply))


def _under_way(fight: AnyFight, referee: Referee) -> tuple[AnyFight, Pending]:
    """The current step, and the fight without it."""
    pending = current(fight, referee)
    if pending is None:
        raise InputError("Nothing is waiting to be rolled or decided.")
    return fight._replace(pending=fight.pending[:-1]), pending


def answered(pending: Pending, ask: Ask, given: object) -> Pending:
    return pending._replace(answers=(*pending.answers, answer_to(ask, read_answer(ask, given))))


def _rolled(pending: Pending, ask: Ask, dice: Roller) -> Pending:
    assert not isinstance(ask, Choice)
    return pending._replace(answers=(*pending.answers, answer_to(ask, dice(roll_of(ask)))))


def _is_moot(fight: AnyFight, referee: Referee, tried: Rehearsal, dice: TrackerDice) -> bool:
    """Whether the step ends the same whatever a player rolls. A roll called for is never moot."""
    ask = tried.ask
    if ask is None or isinstance(ask, Choice | EveryFace) or tried.pending.alone:
        return False
    low, *others = results(roll_of(ask))
    endings = (
        rehearse(fight, referee, answered(tried.pending, ask, result), dice.foreseen())
        for result in (low, *reversed(others))
    )
    first = next(endings)
    return first.ask is None and all(not e.ask and e.after == first.after for e in endings)


def _played(fight: AnyFight, referee: Referee, pending: Pending, dice: TrackerDice) -> Rehearsal:
    tried = rehearse(fight, referee, pending, dice)
    if not tried.ask or isinstance(tried.ask, Choice) or not _is_moot(fight, referee, tried, dice):
        return tried
    spared = Event(f"Rolled for {roll_of(tried.ask).who}: no roll could change this.", "")
    tried = rehearse(fight, referee, _rolled(tried.pending, tried.ask, dice), dice)
    return tried._replace(events=[*tried.events, spared])


def _runs_itself(fight: AnyFight, referee: Referee) -> bool:
    """Whether players are rolling their own dice, and the coming turn is none of theirs."""
    rolling = {key for key, each in fight.members.items() if each.real_dice and each.stands}
    due = referee.due(referee.with_targets(fight))
    steps = [each.step for each in due if each.step != END]
    return bool(rolling and steps) and not any(
        rolling.intersection(concerned(step)) for step in steps
    )


def advance(fight: AnyFight, referee: Referee, pending: Pending, dice: TrackerDice) -> Work[Played]:
    """Plays `pending`, then whatever follows it, up to the end of the round or the side's turn.

    One turn that is all the tracker's to roll is played as well.
    """
    events: list[LoggedEvent] = []
    begun, ended = True, False
    while True:
        tried = _played(fight, referee, pending, dice)
        if tried.ask is not None:
            kept = (tried.pending,) if begun or tried.pending.answers else ()
            return Played(fight._replace(pending=fight.pending + kept), events)
        events += logged(fight, *tried.events)
        fight = tidied(aimed(tried.after, referee, dice), referee)
        following = current(fight, referee)
        begun = following is not None and isinstance(following.step, hazards.Suffer)
        if following is None or (fight.pending and not begun):
            return Played(fight, events)
        if pending.alone and following.step != END and not begun:
            return Played(fight, events)
        if pending.step == END:
            if ended or not _runs_itself(fight, referee):
                return Played(fight, events)
            ended = True
        fight, pending = fight._replace(pending=fight.pending[:-1]), following
        yield Progress(0.5)


def roll_on(fight: AnyFight, referee: Referee, dice: TrackerDice, *, alone: bool) -> Work[Played]:
    """Rolls what is asked for, whoever's dice they are, and their rolls that directly follow."""
    fight, pending = _under_way(fight, referee)
    pending, _, ask, _ = rehearse(fight, referee, pending._replace(alone=pending.alone or alone))
    if isinstance(ask, Choice):
        raise InputError("This is a decision, not a roll. Pick one of its options.")
    roller = roll_of(ask).who if ask else None
    while ask and not isinstance(ask, Choice) and roll_of(ask).who == roller:
        pending, _, ask, _ = rehearse(fight, referee, _rolled(pending, ask, dice), dice)
    return (yield from advance(fight, referee, pending, dice))


def answer(
    fight: AnyFight, referee: Referee, values: list[object], dice: TrackerDice
) -> Work[Played]:
    """A choice or a hit may come with the roll that it leads to, which may prove needless."""
    fight, pending = _under_way(fight, referee)
    for at, value in enumerate(values):
        pending, _, ask, _ = rehearse(fight, referee, pending, dice if at else None)
        if ask is None and not at:
            raise InputError("There is nothing to roll or decide here. Just go on.")
        pending = answered(pending, ask, value) if ask else pending
    return (yield from advance(fight, referee, pending, dice))


def cancel(fight: AnyFight, referee: Referee) -> Played:
    offer = find_offer(fight, referee, fight.pending[-1].step) if fight.pending else None
    if offer and offer.forced:
        raise InputError(f"{offer.label}, and that can't be skipped. Undo takes back its cause.")
    return Played(fight._replace(pending=fight.pending[:-1]), [])


def call_for(
    fight: AnyFight, referee: Referee, steps: list[Step], dice: TrackerDice
) -> Work[Played]:
    """Plays steps out of their turn, in order. Whatever was under way waits for them."""
    if not all(find_offer(fight, referee, step) for step in steps):
        raise InputError("That can't be done as the fight now stands.", "step")
    waiting = tuple(each for each in fight.pending if each.step not in steps)
    if len(waiting) + len(steps) > PENDING_LIMIT:
        raise InputError(f"{len(waiting)} rolls are waiting already. Make or cancel some first.")
    first, *later = (Pending(step, alone=True) for step in steps)
    fight = fight._replace(pending=(*waiting, *reversed(later)))
    return (yield from advance(fight, referee, first, dice))
