"""A fight as the page shows it."""

from typing import NotRequired, TypedDict

from pyrules.chance.rolls import DiceAsked
from pyrules.duel.outcome import SIDES
from pyrules.fight.asking import Ask, Choice, EveryFace, ToHit, Twice, at_least, results, roll_of
from pyrules.fight.controls import OPENING
from pyrules.fight.morale import named
from pyrules.fight.referee import Referee
from pyrules.fight.state import SIDE_NAMES, AnyFight, AnyMember, Card, Offer, other_side
from pyrules.fight.steps import END, Flee, concerned
from pyrules.reading.declared import written
from pyrules.rules.form import Control
from pyrules.rules.rulings import Citation
from pyrules.tracker.conditions import conditions_of
from pyrules.tracker.controls import controls_of
from pyrules.tracker.history import LoggedEvent, logged
from pyrules.tracker.playing import Play, current, find_offer, has_real_dice
from pyrules.tracker.stored import AnyStep, Tracked

# More than this won't fit a phone.
_MOST_KEYS = 20


class ShownOffer(TypedDict):
    step: AnyStep
    label: str
    rule: str
    note: str


class RollAsked(DiceAsked):
    """Dice that are `twice` are two throws of one pool, the worse to count.

    With `one_key`, a single key from `low` to `high` gives the whole roll.
    """

    low: int
    high: int
    one_key: bool
    twice: bool


class Shortcut(TypedDict):
    """One key that answers `picked`, and gives the `roll` that follows."""

    text: str
    picked: str
    roll: RollAsked


class NextStep(ShownOffer):
    """With neither a `roll` nor a `choice` it needs only a nod. `ours` dice are the tracker's."""

    who: list[str]
    events: list[LoggedEvent]
    ours: bool
    more: bool
    can_cancel: bool
    roll: NotRequired[RollAsked]
    choice: NotRequired[Choice]
    shortcut: NotRequired[Shortcut]


class FighterCard(Card):
    id: str
    name: str
    source: str
    stands: bool
    conditions: list[str]


class FightSide(TypedDict):
    id: str
    name: str
    fighters: list[FighterCard]
    flight: ShownOffer | None


class FightSummary(TypedDict):
    """`party` has the id of every character in the fight."""

    title: str
    status: str
    party: list[str]


class FightView(TypedDict):
    """`opening` is worth settling before the first roll. A fight that is `over` is a record."""

    summary: FightSummary
    round: int
    phase: str
    verdict: str
    over: bool
    sides: list[FightSide]
    next: NextStep | None
    offers: list[ShownOffer]
    opening: list[Control]


class Named(TypedDict):
    id: str
    name: str


class FightPanel(TypedDict):
    """`conditions` go by name, and `departures` are from the stock rules."""

    controls: list[Control]
    offers: list[ShownOffer]
    foes: list[Named]
    conditions: list[Named]
    note: str
    hazard: list[Control]
    departures: list[Citation]


def _offered(offer: Offer) -> ShownOffer:
    return {
        "step": written(offer.step, whole=True),
        "label": offer.label,
        "rule": offer.rule,
        "note": offer.note,
    }


def _band(members: list[AnyMember]) -> str:
    return named(members, most=2, rest="others") if members else "nobody yet"


def _verdict(fight: AnyFight) -> str:
    if not fight.is_decided or not all(fight.side(side) for side in SIDES):
        return ""
    left = [name for side, name in SIDE_NAMES.items() if fight.standing(side)]
    return f"The {left[0].lower()} win." if left else "Nobody is left standing."


def _roll_asked(ask: Ask) -> RollAsked:
    assert not isinstance(ask, Choice)
    roll = roll_of(ask)
    keys = results(roll)
    one_key = not isinstance(ask, EveryFace) and len(keys) <= _MOST_KEYS
    dice: DiceAsked = written(roll, whole=True)
    twice = isinstance(ask, Twice)
    return {**dice, "low": keys[0], "high": keys[-1], "one_key": one_key, "twice": twice}


def _shortcut(play: Play) -> Shortcut | None:
    """It plays on to see what a choice leads to, so `play` is spent."""
    ask = play.ask
    then: Ask | None = None
    if isinstance(ask, ToHit):
        picked, then = at_least(ask.hits_from), ask.damage
        text = f"Or for a hit on {ask.hits_from} to {ask.roll.sides - 1}, just tap the damage"
    elif isinstance(ask, Choice) and ask.pick:
        play.give(ask.pick)
        picked, then = ask.pick, play.ask
        label = next(each.label for each in ask.options if each.value == picked)
        text = f"Or for “{label}”, just tap the roll"
    if not then or isinstance(then, Choice) or not has_real_dice(play.fight, roll_of(then)):
        return None
    roll = _roll_asked(then)
    if not roll["one_key"] or roll["twice"]:
        return None
    dice = f"{roll['dice'] if roll['dice'] > 1 else ''}d{roll['sides']}"
    return Shortcut(text=f"{text}: {roll['who']}'s {dice}", picked=picked, roll=roll)


def next_step(fight: AnyFight, referee: Referee, play: Play | None = None) -> NextStep | None:
    """The step under way or due, with what has come of it so far and what it waits for."""
    pending = current(fight, referee)
    offer = pending and find_offer(fight, referee, pending.step)
    if not pending or not offer:
        return None
    if not play or not play.is_of(fight, pending):
        play = Play(fight, referee, pending)
    ask, due = play.ask, referee.steps(referee.with_targets(fight))
    shown: NextStep = {
        "step": written(offer.step, whole=True),
        "label": offer.label,
        "rule": offer.rule,
        "note": offer.note,
        "who": concerned(pending.step),
        "events": logged(fight, *play.events) if ask else [],
        "ours": ask is None or play.is_ours,
        "more": not pending.alone and any(step not in {END, pending.step} for step in due),
        "can_cancel": bool(fight.pending)
        and not offer.forced
        and (pending.alone or pending.step not in due),
    }
    if isinstance(ask, Choice):
        shown["choice"] = written(ask, whole=True)
    elif ask:
        shown["roll"] = _roll_asked(ask)
    if not shown["ours"] and (shortcut := _shortcut(play)):
        shown["shortcut"] = shortcut
    return shown


def _opening(fight: AnyFight, referee: Referee) -> list[Control]:
    if fight.round > 1 or fight.is_decided:
        return []
    return [each for each in controls_of(fight, referee, None) if each["group"] == OPENING]


def _phase(fight: AnyFight, referee: Referee) -> str:
    surprised = fight.encounter.surprised
    return f"{SIDE_NAMES[surprised]} surprised" if surprised else referee.phase(fight)


def _card(tracked: Tracked, member: AnyMember, card: Card) -> FighterCard:
    own = conditions_of(member, tracked.conditions)
    flees = member.stands and member.id in tracked.fight.encounter.fleeing
    return {
        **card,
        "id": member.id,
        "name": member.name,
        "source": member.source,
        "stands": member.stands,
        "troubles": [*card["troubles"], "fleeing"] if flees else card["troubles"],
        "conditions": [each.label(tracked.fight.round) for each in own],
    }


def is_finished(fight: AnyFight, referee: Referee) -> bool:
    """Whether a side has won, and nobody is left to tend."""
    return bool(_verdict(fight)) and not current(fight, referee)


def view(
    tracked: Tracked, referee: Referee, play: Play | None = None, *, over: bool = False
) -> FightView:
    fight = referee.with_targets(tracked.fight)
    cards, verdict = referee.cards(fight), _verdict(fight)
    offers = {offer.step: _offered(offer) for offer in referee.offers(fight, None)}
    sides = [
        FightSide(
            id=side,
            name=name,
            fighters=[_card(tracked, each, cards[each.id]) for each in fight.side(side)],
            flight=offers.pop(Flee(side), None),
        )
        for side, name in SIDE_NAMES.items()
    ]
    title = " against ".join(_band(fight.side(side)) for side in SIDES)
    return {
        "summary": {
            "title": title if fight.members else "A new fight",
            "status": verdict or f"Round {fight.round}",
            "party": [each.source for each in fight.members.values() if each.source],
        },
        "round": fight.round,
        "phase": "" if fight.is_decided else _phase(fight, referee),
        "verdict": verdict,
        "over": over,
        "sides": sides,
        "next": next_step(tracked.fight, referee, play),
        "offers": list(offers.values()),
        "opening": _opening(fight, referee),
    }


def panel(tracked: Tracked, referee: Referee, member: AnyMember | None) -> FightPanel:
    """All that can be changed or called for: of one fighter, or of the whole fight."""
    fight = referee.with_targets(tracked.fight)
    member = member and fight.members[member.id]
    foes = fight.standing(other_side(member.side)) if member and member.stands else []
    own = conditions_of(member, tracked.conditions) if member else []
    return {
        "controls": controls_of(fight, referee, member),
        "offers": [
            _offered(e) for e in referee.offers(fight, member) if not isinstance(e.step, Flee)
        ],
        "foes": [{"id": foe.id, "name": foe.name} for foe in foes],
        "conditions": [{"id": each.name, "name": each.label(fight.round)} for each in own],
        "note": member.fighter.left_out if member else "",
        "hazard": [] if member else referee.hazard_controls(),
        "departures": fight.rules.departures(),
    }
