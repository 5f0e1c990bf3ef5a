"""Each thing that a referee can do to a fight."""

from typing import Annotated, Literal, NamedTuple

from pyrules.chance.procedure import Event
from pyrules.errors import InputError
from pyrules.fight import hazards, joining, powers
from pyrules.fight.state import (
    COUNT_LIMIT,
    FIGHTERS_LIMIT,
    SOURCE_LIMIT,
    AnyFight,
    AnyMember,
    Ruling,
    Side,
)
from pyrules.fight.steps import Step, UsePower
from pyrules.reading.declared import Field, written
from pyrules.reading.fields import Fields, read_choice
from pyrules.reading.words import counted
from pyrules.rules.edges import THIS_ROLL
from pyrules.rules.fates import DEAD
from pyrules.tracker import changes, conditions, playing, ruling
from pyrules.tracker.dice import TrackerDice
from pyrules.tracker.history import logged
from pyrules.tracker.opening import OpenFight
from pyrules.tracker.playing import Played
from pyrules.tracker.sheets import seen
from pyrules.tracker.stored import AnyStep, Tracked
from pyrules.work import Work

Ids = Annotated[tuple[str, ...], Field(limit=SOURCE_LIMIT, most=FIGHTERS_LIMIT)]


class Join(NamedTuple):
    action: Literal["add"]
    side: Side
    characters: Ids = ()
    foes: Annotated[tuple[Fields, ...], Field(most=FIGHTERS_LIMIT)] = ()


class Keep(NamedTuple):
    """Gives a fighter a sheet of their own, under a new `id`."""

    action: Literal["keep"]
    who: str
    id: Annotated[str, Field(limit=SOURCE_LIMIT)]


class Tag(NamedTuple):
    """A condition, for so many `rounds` or dice of them. To be `out` is a failed save."""

    action: Literal["tag"]
    who: Ids
    name: str = ""
    rounds: str = ""
    out: bool = False
    ends: bool = False
    edge: object = None


class RuleOn(NamedTuple):
    """For just the roll that is asked for: an `edge`, or that the fighter `calls` their shot."""

    action: Literal["rule"]
    who: str
    reason: str = THIS_ROLL
    edge: object = None
    calls: bool = False


class Remove(NamedTuple):
    action: Literal["remove"]
    who: str


class Overrule(NamedTuple):
    """Of one fighter, or with nobody named, of the whole fight."""

    action: Literal["set"]
    field: str
    who: str = ""
    value: object = ""


class RollLoose(NamedTuple):
    action: Literal["dice"]
    dice: object


class Reply(NamedTuple):
    """What was `picked` may come with the roll that it leads to."""

    action: Literal["answer"]
    value: object
    picked: str = ""


class Proceed(NamedTuple):
    action: Literal["roll", "cancel", "resume"]
    alone: bool = False


class Strike(NamedTuple):
    action: Literal["hazard"]
    who: Ids
    dice: str = ""
    name: str = ""
    save: str = hazards.NO_SAVE
    armor: bool = False
    parry: bool = False
    halves: bool = False


class CallFor(NamedTuple):
    action: Literal["do"]
    step: AnyStep


Input = (
    Join | Keep | Tag | RuleOn | Remove | Overrule | RollLoose | Reply | Proceed | Strike | CallFor
)


def _members(fight: AnyFight, keys: tuple[str, ...]) -> list[AnyMember]:
    if not keys:
        raise InputError("Pick at least one fighter.", "who")
    return [changes.member_at(fight, key) for key in dict.fromkeys(keys)]


def _join(opened: OpenFight, given: Join) -> tuple[Tracked, Played]:
    characters = opened.sheets.characters
    if set(given.characters) - characters.keys():
        raise InputError("That character's sheet is gone, or can't be read.", "characters")
    sheets = {source: characters[source] for source in given.characters}
    fight, told = joining.join(opened.fight, opened.referee, given.side, sheets, given.foes)
    fight, held, more = conditions.spread(opened.fight, fight, opened.tracked.conditions)
    linked = {**opened.tracked.sheets, **{key: seen(each) for key, each in sheets.items()}}
    tracked = opened.tracked._replace(sheets=linked, conditions=held)
    return tracked, Played(fight, logged(fight, *told, *more))


def _keep(opened: OpenFight, given: Keep) -> tuple[OpenFight, Played]:
    member = changes.member_at(opened.fight, given.who)
    if member.source:
        raise InputError(f"{member.name} has a sheet already.")
    member = member._replace(source=given.id)
    fight, told = opened.fight.having(member), Event(f"{member.name} joins the party.", "")
    tracked = opened.sheets.draw_up(opened.tracked._replace(fight=fight), member)
    return opened._replace(tracked=tracked), Played(fight, logged(fight, told))


def _tag(tracked: Tracked, given: Tag, dice: TrackerDice) -> tuple[Tracked, Played]:
    fight, held, members = tracked.fight, tracked.conditions, _members(tracked.fight, given.who)
    if not given.name:
        raise InputError("A condition needs a name.", "name")
    if given.ends:
        ending = [conditions.Condition(each.id, given.name) for each in members]
        fight, held, told = conditions.lifted(fight, held, ending)
    else:
        rounds = conditions.read_rounds(given.rounds, dice)
        new = ruling.read_condition(fight, given.name, given.edge)
        fight, held, told = conditions.imposed(fight, held, members, new, rounds, out=given.out)
    return tracked._replace(conditions=held), Played(fight, logged(fight, *told))


def struck(opened: OpenFight, given: Strike) -> list[hazards.Suffer]:
    save = read_choice(given.save, [hazards.NO_SAVE, *opened.referee.stats], "save")
    hazard = hazards.Hazard(
        given.name or hazards.UNNAMED,
        *hazards.read_dice(given.dice),
        armor=given.armor,
        parry=given.parry,
        save="" if save == hazards.NO_SAVE else save,
        halves=given.halves,
    )
    if not (victims := [e for e in _members(opened.fight, given.who) if e.status != DEAD]):
        raise InputError("Pick someone who is alive.", "who")
    return [hazards.Suffer(each.id, hazard) for each in victims]


def _called_for(opened: OpenFight, step: Step) -> list[Step]:
    if isinstance(step, UsePower) and playing.find_offer(opened.fight, opened.referee, step):
        owned = ruling.traits_of(opened.fight.members[step.who]).powers
        if len(set(step.targets)) > (most := owned[powers.place_of(owned, step.power)].targets):
            raise InputError(f"{step.power} takes {counted(most, 'target')} at most.", "targets")
    return [step]


def _play(opened: OpenFight, given: Input, dice: TrackerDice) -> Work[Played]:
    fight, referee = opened.fight, opened.referee
    match given:
        case Remove(_, who):
            return changes.leave(fight, changes.member_at(fight, who))
        case Overrule(_, field, who, value):
            return changes.overrule(fight, referee, who, field, value)
        case RuleOn(_, who, _, _, True):
            return playing.rule_on(fight, referee, Ruling(who, calls=True))
        case RuleOn(_, who, reason, edge):
            edge = written(ruling.read_condition(fight, reason, edge).edge) or {}
            return playing.rule_on(fight, referee, Ruling(who, reason, edge))
        case RollLoose():
            return changes.roll_loose(fight, given.dice, dice)
        case Proceed("cancel"):
            return playing.cancel(fight, referee)
        case Proceed("resume"):
            return Played(fight, logged(fight, Event("The fight goes on, from the sheets.", "")))
    if fight.round >= COUNT_LIMIT:
        raise InputError(f"A fight lasts {COUNT_LIMIT} rounds at most.")
    pause = min((each.until for each in opened.tracked.conditions if each.until), default=0)
    if isinstance(given, Strike):
        return (yield from playing.call_for(fight, referee, [*struck(opened, given)], dice, pause))
    if isinstance(given, CallFor):
        steps = _called_for(opened, given.step)
        return (yield from playing.call_for(fight, referee, steps, dice, pause))
    if isinstance(given, Reply):
        values = [given.picked, given.value] if given.picked else [given.value]
        return (yield from playing.answer(fight, referee, values, dice, pause))
    assert isinstance(given, Proceed)
    return (yield from playing.roll_on(fight, referee, dice, pause, alone=given.alone))


def apply(opened: OpenFight, given: Input, dice: TrackerDice) -> Work[tuple[OpenFight, Played]]:
    if isinstance(given, Keep):
        return _keep(opened, given)
    if isinstance(given, Join):
        tracked, played = _join(opened, given)
    elif isinstance(given, Tag):
        tracked, played = _tag(opened.tracked, given, dice)
    else:
        tracked, played = opened.tracked, (yield from _play(opened, given, dice))
    fight, held, told = conditions.run_out(played.fight, tracked.conditions)
    fight = playing.tidied(fight, opened.referee)
    tracked = tracked._replace(fight=fight, conditions=held, thrown=dice.thrown)
    after = opened._replace(tracked=opened.sheets.follow(opened.fight, tracked))
    return after, played._replace(events=played.events + logged(fight, *told))
