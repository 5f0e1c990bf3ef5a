"""Each thing that a referee can do to a fight, by the name of its `action`."""

from pyrules.chance.procedure import Event
from pyrules.duel.outcome import SIDES
from pyrules.errors import InputError
from pyrules.fight import hazards, joining
from pyrules.fight.state import COUNT_LIMIT, FIGHTERS_LIMIT, SOURCE_LIMIT
from pyrules.fight.steps import Step
from pyrules.reading.fields import Fields
from pyrules.rules.fates import DEAD
from pyrules.tracker import changes, conditions, playing, stored
from pyrules.tracker.dice import TrackerDice
from pyrules.tracker.opening import OpenFight
from pyrules.tracker.playing import Played, logged
from pyrules.tracker.sheets import seen
from pyrules.tracker.stored import Tracked
from pyrules.work import Work


def _join(opened: OpenFight, given: Fields) -> tuple[Tracked, Played]:
    side, characters = given.choice("side", SIDES), opened.sheets.characters
    sources = [str(each) for each in given.values("characters", FIGHTERS_LIMIT)]
    foes = given.sections("foes", FIGHTERS_LIMIT)
    if set(sources) - characters.keys():
        raise InputError("That character's sheet is gone, or can't be read.", "characters")
    sheets = {source: characters[source] for source in sources}
    fight, told = joining.join(opened.fight, opened.referee, side, sheets, foes)
    linked = {**opened.tracked.sheets, **{key: seen(each) for key, each in sheets.items()}}
    return opened.tracked._replace(sheets=linked), Played(fight, logged(fight, *told))


def _keep(opened: OpenFight, given: Fields) -> tuple[Tracked, Played]:
    """Gives the fighter `who` a sheet of their own, under a new `id`."""
    member = changes.read_member(opened.fight, given)
    if member.source:
        raise InputError(f"{member.name} has a sheet already.")
    member = member._replace(source=given.text("id", None, SOURCE_LIMIT))
    fight, told = opened.fight.having(member), Event(f"{member.name} joins the party.", "")
    tracked = opened.sheets.draw_up(opened.tracked._replace(fight=fight), member)
    return tracked, Played(fight, logged(fight, told))


def _tag(opened: OpenFight, given: Fields, dice: TrackerDice) -> conditions.Changed:
    fight, held = opened.fight, opened.tracked.conditions
    members = changes.read_members(fight, given)
    if not given.flag("ends"):
        return conditions.imposed(fight, held, members, given, dice)
    name = given.text("name", None)
    return conditions.lifted(fight, held, [conditions.Condition(e.id, name) for e in members])


def _play(opened: OpenFight, action: str, given: Fields, dice: TrackerDice) -> Work[Played]:
    fight, referee = opened.fight, opened.referee
    if action == "remove":
        return changes.leave(fight, changes.read_member(fight, given))
    if action == "set":
        return changes.overrule(fight, referee, given)
    if action == "dice":
        return changes.roll_loose(fight, given, dice)
    if action == "cancel":
        return playing.cancel(fight, referee)
    if action == "resume":
        return Played(fight, logged(fight, Event("The fight goes on, from the sheets.", "")))
    if fight.round >= COUNT_LIMIT:
        raise InputError(f"A fight lasts {COUNT_LIMIT} rounds at most.")
    if action == "roll":
        return (yield from playing.roll_on(fight, referee, dice, alone=given.flag("alone")))
    if action == "answer":
        values = [given.raw(key) for key in ("picked", "value") if key == "value" or given.has(key)]
        return (yield from playing.answer(fight, referee, values, dice))
    if action == "hazard":
        hazard = hazards.read_hazard(given, referee.stats)
        victims = changes.read_members(fight, given)
        steps: list[Step] = [hazards.Suffer(e.id, hazard) for e in victims if e.status != DEAD]
        if not steps:
            raise InputError("Pick someone who is alive.", "who")
    else:
        steps = [stored.read_step(given)]
    return (yield from playing.call_for(fight, referee, steps, dice))


_PLAYS = ("remove", "set", "dice", "cancel", "resume", "roll", "answer", "hazard", "do")


def apply(opened: OpenFight, given: Fields, dice: TrackerDice) -> Work[tuple[OpenFight, Played]]:
    action = given.choice("action", ("add", "keep", "tag", *_PLAYS))
    tracked = opened.tracked
    if action == "keep":
        tracked, played = _keep(opened, given)
        return opened._replace(tracked=tracked), played
    if action == "add":
        tracked, played = _join(opened, given)
    elif action == "tag":
        fight, held, told = _tag(opened, given, dice)
        tracked, played = tracked._replace(conditions=held), Played(fight, logged(fight, *told))
    else:
        played = yield from _play(opened, action, given, dice)
    fight, held, told = conditions.run_out(played.fight, tracked.conditions)
    fight = playing.tidied(fight, opened.referee)
    tracked = tracked._replace(fight=fight, conditions=held, thrown=dice.thrown)
    after = opened._replace(tracked=opened.sheets.follow(opened.fight, tracked))
    return after, played._replace(events=played.events + logged(fight, *told))
