"""A scenario that is a single shot, rolled as the engine rolls any other."""

from pyrules.chance.procedure import Event
from pyrules.chance.rolls import Roller
from pyrules.duel.outcome import ToldFight
from pyrules.fight.muster import muster_duel
from pyrules.fight.unattended import play_step
from pyrules.injury.duel.scenario import Duel
from pyrules.injury.fight import referee
from pyrules.injury.fight.state import Member, noting
from pyrules.injury.fight.steps import Shoot
from pyrules.injury.rules.shooting import AIMED, MOVING
from pyrules.injury.rules.wounds import PLACES
from pyrules.work import Work


def play_shot(duel: Duel, dice: Roller) -> tuple[Member, list[Event]]:
    """The target afterwards. `duel.shot` alone says who has aimed or moved."""
    a, b = (each.with_traits(aim=False, moving=False, powers=()) for each in duel.fighters)
    fight = muster_duel(referee, duel._replace(fighters=(a, b)))
    shooter, target = fight.members.values()
    fight = fight.having(
        noting(shooter, aimed=target.id if duel.shot == AIMED else ""),
        noting(target, moved=duel.shot == MOVING),
    )
    events: list[Event] = []
    after = play_step(fight, referee, Shoot(shooter.id), dice, events)
    return after.members[target.id], events


def roll_shot(duel: Duel, dice: Roller) -> Work[ToldFight]:
    yield from ()
    target, events = play_shot(duel, dice)
    before, after = duel.fighters[1].wounds, target.fighter.wounds
    place = next((at for at in PLACES if after.hits(at) > before.hits(at)), None)
    return {
        "rounds": [[event.document() for event in events]],
        "outcome": place or "unhurt",
        "verdict": f"{target.name} is {f'hit in the {place}' if place else 'unhurt'}.",
    }
