"""The chances of everything that one round can bring, from the rules' own functions.

Where the blows land is worked out from the two profiles alone, and what a hit then does from the
victim's wounds alone. Neither is handed anything more, so neither can come to depend on it unseen.
"""

from collections import defaultdict
from functools import cache, partial
from itertools import product
from typing import TypeVar

from pyrules.chance.chances import Chances, highest, leads_over, lower_of_two
from pyrules.duel.outcome import FATES, Ending
from pyrules.injury.duel.scenario import FIRST_ROUND, Duel, Moment, actions_at_range, next_phase
from pyrules.injury.rules.fighter import Fighter
from pyrules.injury.rules.melee import Clash, Pool, melee_pool, melee_wound, who_leads
from pyrules.injury.rules.profile import Profile, profile
from pyrules.injury.rules.ruleset import Ruleset
from pyrules.injury.rules.saves import Save, forces_save, save_with
from pyrules.injury.rules.shooting import (
    AIMING,
    SHOT_DICE,
    deciding_die,
    keeps_aim,
    line_up,
    shot_number,
    shot_wound,
)
from pyrules.injury.rules.stats import SAVE_DIE, saves
from pyrules.injury.rules.wounds import MELEE, PLACES, SHOOTING, Wounds, fate, round_later, wounded
from pyrules.rules.fates import failing

Struck = tuple[str | None, str | None]
Calls = tuple[str, str]
# A fighter's wounds and fate at the end of a round, and the chance of that.
Aftermath = tuple[Wounds, str | None, float]
# The stat that a limb wound tests, the victim's score in it, and their fate if they fail.
SaveFaced = tuple[str, int, str]
_ENDINGS = {fates: Ending(*fates) for fates in product((None, *FATES), repeat=2)}
_NO_ACTIONS: tuple[str | None, str | None] = None, None
# A `Moment` in brief, which is much quicker to make and look up: the phase, and each side's
# condition (their wounds, and whether they have aimed) by number.
Position = tuple[int, int, int]
T = TypeVar("T")


def _highest_die(pool: Pool, die: int) -> Chances:
    chances = highest(pool.dice, die)
    return lower_of_two(chances) if pool.twice else chances


def melee_chances(a: Profile, b: Profile, clash: Clash) -> dict[Struck, float]:
    rules = clash.rules
    own = _highest_die(melee_pool(a, b, clash), rules.die)
    theirs = _highest_die(melee_pool(b, a, clash), rules.die)
    struck: dict[Struck, float] = defaultdict(float)
    for margin, chance in leads_over(own, theirs).items():
        winner, lead = who_leads(margin)
        if winner:
            struck[melee_wound(b, a, lead, rules), None] += chance
        else:
            struck[None, melee_wound(a, b, lead, rules)] += chance
    return struck


@cache
def _shot_dice(kind: str, call_dice: int, die: int) -> dict[tuple[int, int], float]:
    """The chances of each deciding die and lowest die."""
    faces = range(1, die + 1)
    ways: dict[tuple[int, int], int] = defaultdict(int)
    for own in product(faces, repeat=SHOT_DICE[kind]):
        ways[deciding_die(kind, own, ()), min(own)] += 1
    for _ in range(call_dice):
        so_far, ways = ways, defaultdict(int)
        for ((deciding, lowest), count), face in product(so_far.items(), faces):
            ways[deciding_die(kind, (deciding,), (face,)), min(lowest, face)] += count
    return {dice: count / die ** (SHOT_DICE[kind] + call_dice) for dice, count in ways.items()}


def shot_numbers(shooter: Profile, target: Profile, kind: str, rules: Ruleset) -> Chances:
    shot = line_up(shooter, target, kind, rules)
    numbers: Chances = defaultdict(float)
    for (deciding, lowest), chance in _shot_dice(kind, shot.call_dice, rules.die).items():
        numbers[shot_number(shooter.skill, deciding, lowest, rules)] += chance
    return lower_of_two(numbers) if shot.twice else numbers


def shot_chances(
    shooter: Profile, target: Profile, kind: str | None, rules: Ruleset
) -> dict[str | None, float]:
    if kind is None or kind == AIMING:
        return {None: 1.0}
    places: dict[str | None, float] = defaultdict(float)
    for number, chance in shot_numbers(shooter, target, kind, rules).items():
        places[shot_wound(shooter, target, number, rules)] += chance
    return places


def pass_chance(save: Save) -> float:
    passing = sum(saves(face, save.score) for face in range(1, SAVE_DIE + 1)) / SAVE_DIE
    return passing**2 if save.twice else passing


def save_faced(victim: Fighter, attacker: Fighter) -> SaveFaced | None:
    stat = attacker.save
    return (stat, victim.score(stat), failing(attacker.effect)) if stat else None


def aftermaths(
    rules: Ruleset, wounds: Wounds, save: SaveFaced | None
) -> dict[str | None, list[Aftermath]]:
    """How a round that begins with `wounds` may leave a fighter, by the place hit, if any."""
    later = round_later(wounds)
    found: dict[str | None, list[Aftermath]] = {None: [(later, None, 1.0)]}
    for place in PLACES:
        hurt = wounded(later, place, rules)
        found[place] = [(hurt, fate(hurt, rules), 1.0)]
        if save and forces_save(place, hurt, rules):
            stat, score, failed = save
            held = pass_chance(save_with(stat, score, wounds, rules))
            found[place] = [(hurt, None, held), (hurt, failed, 1 - held)]
    return found


def _number(known: list[T], item: T) -> int:
    if item not in known:
        known.append(item)
    return known.index(item)


class Rounds:
    """The moves of one duel. Many wounds come to the same profile, so few rounds differ."""

    def __init__(self, duel: Duel) -> None:
        self.duel = duel
        self._conditions: list[tuple[Wounds, bool]] = []
        self._profiles: list[Profile] = []
        self._condition = cache(partial(_number, self._conditions))
        self._profile = cache(self._profile_number)
        self._after = cache(self._conditions_after)
        self._melee = cache(self._melee_chances)
        self._volley = cache(self._volley_chances)
        self._saves = save_faced(*duel.fighters), save_faced(*duel.fighters[::-1])

    def position(self, moment: Moment) -> Position:
        a, b = map(self._condition, zip(moment.wounds, moment.aimed, strict=True))
        return moment.phase, a, b

    def moment(self, position: Position) -> Moment:
        phase, a, b = position
        (own, a_aimed), (other, b_aimed) = self._conditions[a], self._conditions[b]
        return Moment(phase, (own, other), (a_aimed, b_aimed))

    def _profile_number(self, side: int, condition: int, call: str, activity: str) -> int:
        fighter = self.duel.fighters[side]._replace(
            wounds=self._conditions[condition][0], call=call
        )
        return _number(self._profiles, profile(fighter, activity, self.duel.rules))

    def _conditions_after(
        self, condition: int, save: SaveFaced | None, action: str | None
    ) -> dict[str | None, list[tuple[int, str | None, float]]]:
        found = {}
        for place, ways in aftermaths(
            self.duel.rules, self._conditions[condition][0], save
        ).items():
            aimed = keeps_aim(took_aim=action == AIMING, wounded=bool(place))
            found[place] = [(self._condition((hurt, aimed)), fell, p) for hurt, fell, p in ways]
        return found

    def _melee_chances(self, a: int, b: int, phase: int) -> dict[Struck, float]:
        clash = Clash(self.duel.rules, phase == FIRST_ROUND)
        return melee_chances(self._profiles[a], self._profiles[b], clash)

    def _volley_chances(
        self, a: int, b: int, actions: tuple[str | None, str | None]
    ) -> dict[Struck, float]:
        one, other = self._profiles[a], self._profiles[b]
        on_a = shot_chances(other, one, actions[1], self.duel.rules).items()
        on_b = shot_chances(one, other, actions[0], self.duel.rules).items()
        return {(here, there): p * q for here, p in on_a for there, q in on_b}

    def moves(self, position: Position, calls: Calls) -> list[tuple[Position | Ending, float]]:
        now, own, other = position
        activity = SHOOTING if now > FIRST_ROUND else MELEE
        a, b = (
            self._profile(0, own, calls[0], activity),
            self._profile(1, other, calls[1], activity),
        )
        phase, lasting = next_phase(now), _NO_ACTIONS
        if activity == MELEE:
            struck = self._melee(a, b, now)
        else:
            actions = actions_at_range(self.duel, self.moment(position))
            struck = self._volley(a, b, actions)
            # An aim is worth nothing once the melee begins.
            lasting = actions if phase > FIRST_ROUND else _NO_ACTIONS
        own_after = self._after(own, self._saves[0], lasting[0])
        other_after = self._after(other, self._saves[1], lasting[1])
        return [
            (_ENDINGS[a_fate, b_fate] if a_fate or b_fate else (phase, one, two), chance * p * q)
            for (on_a, on_b), chance in struck.items()
            for one, a_fate, p in own_after[on_a]
            for two, b_fate, q in other_after[on_b]
        ]
