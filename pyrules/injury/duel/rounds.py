"""The chances of everything that one round can bring, from the rules' own functions.

    P(next moment) = Σ over the places struck:  P(places | both profiles)
                     × P(a's aftermath | a's wounds, place) × P(b's aftermath | b's wounds, place)

Each factor is handed only what stands after its bar, so none can come to depend on more unseen.
"""

from collections import defaultdict
from functools import cache, partial
from itertools import product
from operator import sub

from pyrules.chance.chances import Chances, combined, highest, worst_of
from pyrules.duel.outcome import Ending
from pyrules.injury.duel.scenario import (
    ENGAGED,
    FIRST_ROUND,
    Duel,
    Moment,
    actions_at_range,
    next_phase,
)
from pyrules.injury.duel.unfolding import Left, left_by
from pyrules.injury.rules.fighter import Fighter, Traits, bearing
from pyrules.injury.rules.melee import Clash, melee_pool, melee_wound, who_leads
from pyrules.injury.rules.profile import Profile, profile
from pyrules.injury.rules.ruleset import Ruleset
from pyrules.injury.rules.saves import Save, forces_save, save_with
from pyrules.injury.rules.shooting import (
    AIMING,
    Shot,
    deciding_die,
    keeps_aim,
    line_up,
    shot_number,
    shot_wound,
)
from pyrules.injury.rules.stats import SAVE_DIE, saves
from pyrules.injury.rules.wounds import (
    MELEE,
    NO_CALL,
    PLACES,
    SHOOTING,
    UNHURT,
    Wounds,
    fate,
    round_later,
    wounded,
)
from pyrules.rules.fates import failing

Struck = tuple[str | None, str | None]
Calls = tuple[str, str]
# A fighter's wounds and fate at the end of a round, and the chance of that.
Aftermath = tuple[Wounds, str | None, float]
# The stat that a limb wound tests, the victim's score in it, and their fate if they fail.
SaveFaced = tuple[str, int, str]
State = Moment | Ending
Moves = list[tuple[State, float]]


def melee_chances(a: Profile, b: Profile, clash: Clash) -> dict[Struck, float]:
    rules = clash.rules
    pools = melee_pool(a, b, clash), melee_pool(b, a, clash)
    own, theirs = (worst_of(highest(pool.dice, rules.die), pool.throws) for pool in pools)
    struck: dict[Struck, float] = defaultdict(float)
    for margin, chance in combined(own, theirs, sub).items():
        winner, lead = who_leads(margin)
        if winner:
            struck[melee_wound(b, a, lead, rules), None] += chance
        else:
            struck[None, melee_wound(a, b, lead, rules)] += chance
    return struck


@cache
def _shot_dice(shot: Shot, die: int) -> dict[tuple[int, int], float]:
    """The chances of each deciding die and lowest die."""
    kind, faces = shot.kind, range(1, die + 1)
    ways: dict[tuple[int, int], int] = defaultdict(int)
    for own in product(faces, repeat=shot.dice):
        ways[deciding_die(kind, own, ()), min(own)] += 1
    for _ in range(shot.call_dice):
        so_far, ways = ways, defaultdict(int)
        for ((deciding, lowest), count), face in product(so_far.items(), faces):
            ways[deciding_die(kind, (deciding,), (face,)), min(lowest, face)] += count
    return {dice: count / die ** (shot.dice + shot.call_dice) for dice, count in ways.items()}


def shot_numbers(shooter: Profile, target: Profile, kind: str, rules: Ruleset) -> Chances:
    shot = line_up(shooter, target, kind, rules)
    numbers: Chances = defaultdict(float)
    for (deciding, lowest), chance in _shot_dice(shot, rules.die).items():
        numbers[shot_number(shooter.needs, deciding, lowest, rules)] += chance
    return worst_of(numbers, 2) if shot.twice else numbers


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
    """One that would put the victim out."""
    stat = "" if attacker.condition else attacker.save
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


class Rounds:
    """The moves of one duel. Many wounds come to the same profile, so few rounds differ."""

    def __init__(self, duel: Duel) -> None:
        self.duel = duel.armed
        self._saves = save_faced(*duel.fighters), save_faced(*duel.fighters[::-1])
        self._profile, self._struck = cache(self._find_profile), cache(self._find_struck)
        self._aftermaths = cache(partial(aftermaths, duel.rules))
        self._standing, self._rolling = cache(self._find_standing), cache(self._find_rolling)
        self._left_by, self._unfolding = (
            cache(partial(left_by, duel.rules)),
            cache(self._find_unfolding),
        )

    def _find_profile(self, side: int, wounds: Wounds, call: str, activity: str) -> Profile:
        fighter = self.duel.fighters[side]._replace(wounds=wounds, call=call)
        return profile(fighter, activity, self.duel.rules)

    def _find_struck(
        self, a: Profile, b: Profile, shots: tuple[str | None, ...], first_round: bool
    ) -> dict[Struck, float]:
        rules = self.duel.rules
        if not shots:
            return melee_chances(a, b, Clash(rules, first_round))
        on_a, on_b = shot_chances(b, a, shots[1], rules), shot_chances(a, b, shots[0], rules)
        return {(here, there): on_a[here] * on_b[there] for here in on_a for there in on_b}

    def _find_standing(self, side: int, wounds: Wounds, traits: Traits) -> Fighter:
        return self.duel.fighters[side]._replace(wounds=wounds, traits=traits)

    def _find_rolling(self, fighter: Fighter, call: str, activity: str) -> Profile:
        """Whoever has a power ready uses it, and so makes no call. No die knows more of it."""
        rolling = fighter._replace(call=NO_CALL if fighter.power else call).with_traits(powers=())
        return profile(rolling, activity, self.duel.rules)

    def _find_unfolding(self, moment: Moment, calls: Calls) -> Moves:
        a, b = map(self._standing, (0, 1), moment.wounds, moment.traits)
        shots = actions_at_range(self.duel, moment) if moment.at_range else ()
        pair = map(self._rolling, (a, b), calls, [SHOOTING if shots else MELEE] * 2)
        # A power is used whatever the roll, and a foe's own wounds don't bear on what it does.
        by_a, by_b, rolls = (
            bearing(a, UNHURT),
            bearing(b, UNHURT),
            defaultdict[Struck, float](float),
        )
        a_uses, b_uses = a.power, b.power
        for (on_a, on_b), chance in self._struck(*pair, shots, moment.phase != ENGAGED).items():
            rolls[None if b_uses else on_a, None if a_uses else on_b] += chance
        phase, moves = next_phase(moment.phase, self.duel.rules), defaultdict[State, float](float)
        for (on_a, on_b), chance in rolls.items():
            lefts = self._left_by(a, by_b, on_a).items(), self._left_by(b, by_a, on_b).items()
            for (one, p), (other, q) in product(*lefts):
                moves[_after(phase, shots, one, other)] += chance * p * q
        return list(moves.items())

    def moves(self, moment: Moment, calls: Calls) -> Moves:
        if moment.traits:
            return self._unfolding(moment, calls)
        wounds, phase = moment.wounds, next_phase(moment.phase, self.duel.rules)
        shots = actions_at_range(self.duel, moment) if moment.at_range else ()
        a = self._profile(0, wounds[0], calls[0], SHOOTING if shots else MELEE)
        b = self._profile(1, wounds[1], calls[1], SHOOTING if shots else MELEE)
        a_after, b_after = map(self._aftermaths, wounds, self._saves)
        moves: Moves = []
        for places, chance in self._struck(a, b, shots, moment.phase != ENGAGED).items():
            # An aim is worth nothing once the melee begins.
            aimed = _aims(shots, places) if phase > FIRST_ROUND else (False, False)
            for a_wounds, a_fate, p in a_after[places[0]]:
                for b_wounds, b_fate, q in b_after[places[1]]:
                    if a_fate or b_fate:
                        moves.append((Ending(a_fate, b_fate), chance * p * q))
                    else:
                        moves.append((Moment(phase, (a_wounds, b_wounds), aimed), chance * p * q))
        return moves


def _after(phase: int, shots: tuple[str | None, ...], a: Left, b: Left) -> State:
    if a.fate or b.fate:
        return Ending(a.fate, b.fate)
    aimed = _aims(shots, (a.wounded, b.wounded)) if phase > FIRST_ROUND else (False, False)
    return Moment(phase, (a.wounds, b.wounds), aimed, (a.traits, b.traits))


@cache
def _aims(shots: tuple[str | None, ...], hurt: tuple[object, object]) -> tuple[bool, bool]:
    a, b = (keeps_aim(took_aim=shots[at] == AIMING, wounded=bool(hurt[at])) for at in (0, 1))
    return a, b
