"""Playing steps out: as far as the answers go, then on while the dice are ours to roll."""

from typing import NamedTuple

from pyrules.chance.procedure import Event
from pyrules.chance.rolls import Roll, Rolled, Roller
from pyrules.errors import InputError
from pyrules.fight import hazards
from pyrules.fight.asking import (
    Ask,
    Choice,
    EveryFace,
    ToHit,
    answer_to,
    read_answer,
    recalled,
    results,
    roll_of,
)
from pyrules.fight.muster import aimed
from pyrules.fight.referee import Referee
from pyrules.fight.state import PENDING_LIMIT, AnyFight, AnyMember, Offer, Pending, Ruling
from pyrules.fight.steps import END, Step, UsePower, concerned
from pyrules.rules.edges import CONDITIONS_LIMIT
from pyrules.tracker import ruling
from pyrules.tracker.dice import TrackerDice
from pyrules.tracker.history import LoggedEvent, logged
from pyrules.work import Progress, Work

# The kinds of step in which a shot can be called, and all those that an edge bears on.
CALLED = "melee", "shot"
_BLOWS = *CALLED, "turn"


class Play:
    """A step played as far as its answers go: to an `ask`, or else to the fight `after` it.

    A stored answer to a question that is no longer asked is dropped, with all that follow it.
    """

    def __init__(self, fight: AnyFight, referee: Referee, pending: Pending) -> None:
        self.fight = self.after = fight
        self.pending = pending._replace(answers=())
        self.events: list[Event] = []
        self.ask: Ask | None = None
        ruled = ruling.under(referee.with_targets(fight), pending.rulings)
        self._procedure = referee.perform(ruled, pending.step)
        self._send(None)
        for stored in pending.answers:
            if not self.ask or (reply := recalled(self.ask, stored)) is None:
                break
            self._reply(self.ask, reply)

    def _send(self, reply: object) -> None:
        try:
            said = self._procedure.send(reply)
            while callable(said) or isinstance(said, Event):
                self.events.append(said() if callable(said) else said)
                said = next(self._procedure)
            self.ask = said
        except StopIteration as stop:
            self.ask, self.after = (
                None,
                ruling.without(stop.value, self.fight, self.pending.rulings),
            )

    def _reply(self, ask: Ask, reply: Rolled | str) -> None:
        self.pending = self.pending._replace(answers=(*self.pending.answers, answer_to(ask, reply)))
        self._send(reply)

    @property
    def roll(self) -> Roll | None:
        return None if self.ask is None or isinstance(self.ask, Choice) else roll_of(self.ask)

    @property
    def is_ours(self) -> bool:
        """Whether it waits for a roll that nobody makes with real dice."""
        return bool(self.roll and not has_real_dice(self.fight, self.roll))

    def give(self, value: object) -> None:
        if self.ask:
            self._reply(self.ask, read_answer(self.ask, value))

    def roll_on(self, dice: Roller, *, theirs: bool = False) -> None:
        """Through the rolls that are ours. With `theirs`, it makes this one whoever's it is."""
        while self.ask and self.roll and (theirs or self.is_ours):
            self._reply(self.ask, dice(self.roll))
            theirs = False

    def is_of(self, fight: AnyFight, pending: Pending) -> bool:
        return (pending, fight._replace(pending=self.fight.pending)) == (self.pending, self.fight)


class Played(NamedTuple):
    """`waiting` is the step that it stopped in, which then needn't be played again to be shown."""

    fight: AnyFight
    events: list[LoggedEvent]
    waiting: Play | None = None


def has_real_dice(fight: AnyFight, roll: Roll) -> bool:
    return any(each.real_dice and each.name == roll.who for each in fight.members.values())


def find_offer(fight: AnyFight, referee: Referee, step: Step) -> Offer | None:
    """The step in words, if it can still be done."""
    if isinstance(step, hazards.Suffer):
        return hazards.offer(fight, step)
    if isinstance(step, UsePower):
        if not fight.members.keys() >= set(step.targets):
            return None
        step = step._replace(targets=())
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


def _under_way(fight: AnyFight, referee: Referee) -> Play:
    """The current step, in the fight without it."""
    pending = current(fight, referee)
    if pending is None:
        raise InputError("Nothing is waiting to be rolled or decided.")
    return Play(fight._replace(pending=fight.pending[:-1]), referee, pending)


def _is_moot(play: Play, referee: Referee, dice: TrackerDice) -> bool:
    """Whether the step ends the same whatever a player rolls. A roll called for is never moot."""
    if not play.roll or isinstance(play.ask, EveryFace | ToHit) or play.pending.alone:
        return False
    low, *others = results(play.roll)
    ending = None
    for result in (low, *reversed(others)):
        tried = Play(play.fight, referee, play.pending)
        tried.give(result)
        tried.roll_on(dice.foreseen())
        if tried.ask or (ending := ending or tried.after) != tried.after:
            return False
    return True


def _runs_itself(fight: AnyFight, referee: Referee) -> bool:
    """Whether players are rolling their own dice, and the coming turn is none of theirs."""
    rolling = {key for key, each in fight.members.items() if each.real_dice and each.stands}
    due = referee.due(referee.with_targets(fight))
    steps = [each.step for each in due if each.step != END]
    return bool(rolling and steps) and not any(
        rolling.intersection(concerned(step)) for step in steps
    )


def _advance(play: Play, referee: Referee, dice: TrackerDice, pause: int) -> Work[Played]:
    """Finishes `play`, then whatever follows it, up to the end of the round or the side's turn.

    One turn that is all the tracker's to roll is played as well, unless the round has come to
    `pause`, when a condition runs out.
    """
    events: list[LoggedEvent] = []
    begun, ended = True, False
    while True:
        play.roll_on(dice)
        fight, pending, asked = play.fight, play.pending, play.roll
        if asked and _is_moot(play, referee, dice):
            play.roll_on(dice, theirs=True)
            text = f"Rolled for {asked.who}: no roll could change this."
            play.events.append(Event(text, "", follows=True))
        if play.ask:
            kept = (play.pending,) if begun or pending.answers or pending.rulings else ()
            return Played(fight._replace(pending=fight.pending + kept), events, play)
        events += logged(fight, *play.events)
        fight = tidied(aimed(play.after, referee, dice), referee)
        following = current(fight, referee)
        begun = following is not None and isinstance(following.step, hazards.Suffer)
        if following is None or (fight.pending and not begun):
            return Played(fight, events)
        if pending.alone and following.step != END and not begun:
            return Played(fight, events)
        if pending.step == END:
            if ended or fight.round == pause or not _runs_itself(fight, referee):
                return Played(fight, events)
            ended = True
        play = Play(fight._replace(pending=fight.pending[:-1]), referee, following)
        yield Progress(0.5)


def roll_on(
    fight: AnyFight, referee: Referee, dice: TrackerDice, pause: int = 0, *, alone: bool
) -> Work[Played]:
    """Rolls what is asked for, whoever's dice they are, and their rolls that directly follow."""
    play = _under_way(fight, referee)
    if isinstance(play.ask, Choice):
        raise InputError("This is a decision, not a roll. Pick one of its options.")
    play.pending, first = play.pending._replace(alone=play.pending.alone or alone), play.roll
    while first and play.roll and play.roll.who == first.who:
        play.roll_on(dice, theirs=True)
    return (yield from _advance(play, referee, dice, pause))


def answer(
    fight: AnyFight, referee: Referee, values: list[object], dice: TrackerDice, pause: int = 0
) -> Work[Played]:
    """A choice or a hit may come with the roll that it leads to, which may prove needless."""
    play = _under_way(fight, referee)
    if play.ask is None:
        raise InputError("There is nothing to roll or decide here. Just go on.")
    for value in values:
        play.give(value)
        play.roll_on(dice)
    return (yield from _advance(play, referee, dice, pause))


def actor(play: Play) -> AnyMember | None:
    """Who is about to strike. It is too late for a ruling once the step has had a result."""
    step, asked = play.pending.step, play.roll
    if step.kind not in _BLOWS or any(each.rolls for each in play.events):
        return None
    members = [play.fight.members[key] for key in concerned(step)]
    return next((each for each in members if asked and each.name == asked.who), members[0])


def rule_on(fight: AnyFight, referee: Referee, given: Ruling) -> Played:
    """A second edge for one reason joins the first, as one to hit may one to damage."""
    play = _under_way(fight, referee)
    member, (step, answers, alone, rulings) = actor(play), play.pending
    if not member or member.id != given.who or (given.calls and step.kind not in CALLED):
        raise InputError("The fight has moved on, and that roll isn't the one being asked for.")
    same = [it for it in rulings if (it.who, it.reason) == (given.who, given.reason)]
    given = given._replace(edge={**(same[0].edge if same else {}), **given.edge})
    rulings = (*(it for it in rulings if it not in same), given)[-CONDITIONS_LIMIT:]
    play = Play(play.fight, referee, Pending(step, () if given.calls else answers, alone, rulings))
    if given.calls and not isinstance(play.ask, Choice):
        raise InputError(f"{member.name} can't wound with this roll, so has no shot to call.")
    return Played(play.fight._replace(pending=(*play.fight.pending, play.pending)), [], play)


def cancel(fight: AnyFight, referee: Referee) -> Played:
    offer = find_offer(fight, referee, fight.pending[-1].step) if fight.pending else None
    if offer and offer.forced:
        raise InputError(f"{offer.label}, and that can't be skipped. Undo takes back its cause.")
    return Played(fight._replace(pending=fight.pending[:-1]), [])


def call_for(
    fight: AnyFight, referee: Referee, steps: list[Step], dice: TrackerDice, pause: int
) -> Work[Played]:
    """Plays steps out of their turn, in order. Whatever was under way waits for them."""
    if not all(find_offer(fight, referee, step) for step in steps):
        raise InputError("That can't be done as the fight now stands.", "step")
    waiting = tuple(each for each in fight.pending if each.step not in steps)
    if len(waiting) + len(steps) > PENDING_LIMIT:
        raise InputError(f"{len(waiting)} rolls are waiting already. Make or cancel some first.")
    first, *later = (Pending(step, alone=True) for step in steps)
    fight = fight._replace(pending=(*waiting, *reversed(later)))
    return (yield from _advance(Play(fight, referee, first), referee, dice, pause))
