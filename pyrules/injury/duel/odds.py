"""The odds of a duel, or of one shot. They are exact, unless the duel is too large to solve."""

from pyrules.chance.chain import Chain
from pyrules.chance.percent import whole_of
from pyrules.chance.zero_sum import TIE
from pyrules.duel.outcome import Ending, chart, outcomes
from pyrules.injury.duel.calling import plan_calls
from pyrules.injury.duel.rounds import (
    Aftermath,
    State,
    aftermaths,
    save_faced,
    shot_chances,
    shot_numbers,
)
from pyrules.injury.duel.scenario import Duel
from pyrules.injury.rules.fighter import BEST, Fighter
from pyrules.injury.rules.profile import profiles
from pyrules.injury.rules.ruleset import Ruleset
from pyrules.injury.rules.shooting import MISS, shot_wound
from pyrules.injury.rules.wounds import CALLS, PLACES, SHOOTING
from pyrules.rules.fates import DuelOdds, ShotOdds
from pyrules.work import Work


def duel_odds(duel: Duel, *, lengths: bool | None = None) -> Work[DuelOdds]:
    if not duel.is_solvable:
        from pyrules.fight.estimating import simulated_odds
        from pyrules.injury.fight import referee

        return (yield from simulated_odds(referee, duel))
    plan = yield from plan_calls(duel)
    start = duel.start
    chain: Chain[State] = Chain([start], plan.moves)
    flow = chain.flow([(start, 1.0)])
    endings = {end: chance for end, chance in flow.endings.items() if isinstance(end, Ending)}
    result = outcomes(endings, flow.forever, flow.steps)
    if lengths is not False:
        result["lengths"] = yield from chart(chain.run([(start, 1.0)]))
    return result


def shot_aftermaths(
    shooter: Fighter, target: Fighter, kind: str, rules: Ruleset
) -> list[Aftermath]:
    places = shot_chances(*profiles(shooter, target, SHOOTING, rules), kind, rules)
    after = aftermaths(rules, target.wounds, save_faced(target, shooter))
    return [(hurt, fate, p * q) for at, p in places.items() for hurt, fate, q in after[at]]


def drop_chance(shooter: Fighter, target: Fighter, kind: str, rules: Ruleset) -> float:
    return sum(p for _, fate, p in shot_aftermaths(shooter, target, kind, rules) if fate)


def shot_call(duel: Duel, kind: str) -> str:
    """The best call for one shot is the likeliest to put the target down."""
    shooter, target = duel.fighters
    if shooter.call != BEST:
        return shooter.call
    rules = duel.rules
    drops = [drop_chance(shooter._replace(call=call), target, kind, rules) for call in CALLS]
    return next(call for call, drop in zip(CALLS, drops, strict=True) if drop >= max(drops) - TIE)


def shot_odds(duel: Duel, kind: str) -> ShotOdds:
    shooter, target = duel.fighters
    pair = profiles(shooter._replace(call=shot_call(duel, kind)), target, SHOOTING, duel.rules)
    chances = dict.fromkeys(("miss", "glance", *PLACES), 0.0)
    for number, chance in shot_numbers(*pair, kind, duel.rules).items():
        place = shot_wound(*pair, number, duel.rules)
        chances["miss" if number == MISS else place or "glance"] += chance
    miss, glance, legs, arms, torso, head = whole_of(chances).values()
    return ShotOdds(miss=miss, glance=glance, legs=legs, arms=arms, torso=torso, head=head)
