"""Exact odds with powers, regeneration or conditions, where the guards no longer only run down.

Every position is listed, and `Chain` adds them up. A move is one attack, a power, or a turn with
neither. What it does to its target is found by playing the engine under every roll, once for all
the mover's own wounds, which don't bear on it.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from pyrules.chance.chain import Chain, Step
from pyrules.chance.enumeration import chances_of, every_way
from pyrules.duel.outcome import CHART_ROUNDS, Ending, chart, facing, fate_of, outcomes
from pyrules.fight.muster import muster_duel
from pyrules.parry.duel.chances import result_chances
from pyrules.parry.duel.scenario import Duel, at_round_start
from pyrules.parry.fight import referee
from pyrules.parry.fight.defending import standing_defense
from pyrules.parry.fight.powers import strike
from pyrules.parry.fight.procedures import LANDS, Landed, land
from pyrules.parry.rules.defense import Guard, Parry
from pyrules.parry.rules.edges import Power
from pyrules.parry.rules.fighter import (
    Fighter,
    Stance,
    having_used,
    regenerated,
    with_guard,
    with_stance,
)
from pyrules.parry.rules.turn import plan_turn, stance_after
from pyrules.rules.fates import DuelOdds
from pyrules.rules.powers import first_ready
from pyrules.work import Progress, Work

# Moves times turns. Past this, a chart of lengths is drawn only on request.
_QUICK_CHART = 5_000_000
_SHOWN_EVERY = 50

Struck = dict[tuple[Fighter, str | None], float]


class Position(NamedTuple):
    """`mover` is a side, `own` their number in `_Moves.fighters`, and `foe` the other's."""

    mover: int
    own: int
    foe: int
    gap: int | None


class _Moves:
    def __init__(self, duel: Duel) -> None:
        self.duel, self.fight = duel, muster_duel(referee, duel)
        self.fighters: list[Fighter] = []
        self.number, self._guarded = cache(self._numbered), cache(self._with_guard)
        self._ready, self._moves = cache(self._made_ready), cache(self._played)
        self._hit, self._power = cache(self._landed), cache(self._struck)

    def _numbered(self, fighter: Fighter) -> int:
        self.fighters.append(fighter)
        return len(self.fighters) - 1

    def _with_guard(self, number: int, guard: Guard) -> int:
        return self.number(with_guard(self.fighters[number], guard))

    def _made_ready(self, number: int) -> tuple[int, Guard]:
        """The mover without their wounds, and the guard that they will be left with."""
        fighter = self.fighters[number]
        guard = (fighter if fighter.stance.attacks_made else regenerated(fighter)).guard
        return self._guarded(number, Guard(1, 0, guard.shield_held, 0)), guard

    def _landed(self, hit: Landed, parry: Parry) -> Struck:
        return chances_of(lambda: land(None, hit, lambda _: parry, self.duel.rules))

    def _struck(self, foe: Fighter, power: Power) -> Struck:
        target = next(iter(self.fight.members.values())).with_fighter(foe)
        found: Struck = defaultdict(float)
        for after, chance in every_way(lambda: strike(self.fight, target, power)):
            found[after.fighter, fate_of(after.status)] += chance
        return found

    def _actions(
        self, own: Fighter, foe: Fighter, gap: int | None
    ) -> Iterator[tuple[Fighter, Struck, float]]:
        """The mover afterward, and what becomes of the foe, whose stance is left out."""
        turn = plan_turn(own, foe, self.duel.situation(gap))
        bare, power = with_stance(foe, Stance(lost=foe.stance.lost)), first_ready(own.traits.powers)
        unhurt: Struck = {(bare, None): 1.0}
        if power is not None and not own.stance.fumbled:
            used = own.traits.powers[power]._replace(uses_left=None)
            yield having_used(own, power), self._power(bare, used), 1.0
        elif not turn.attack:
            yield with_stance(own, stance_after(own.stance, turn)), unhurt, 1.0
        else:
            for result, chance in result_chances(turn.attack, self.duel.rules).items():
                hit, struck = Landed(bare, turn.attack, result), unhurt
                if result in LANDS:
                    parry = standing_defense(own, hit, self.duel.situation(turn.gap or None))
                    struck = self._hit(hit, parry)
                yield with_stance(own, stance_after(own.stance, turn, result)), struck, chance

    def _played(self, at: Position) -> dict[Position | Ending, float]:
        """With the mover still the mover."""
        own, foe = self.fighters[at.own], self.fighters[at.foe]
        gap = plan_turn(own, foe, self.duel.situation(at.gap)).gap or None
        moves = defaultdict[Position | Ending, float](float)
        for mover, struck, chance in self._actions(own, foe, at.gap):
            number, ends_turn = self.number(mover), not mover.stance.attacks_made
            for (hurt, fate), share in struck.items():
                if fate:
                    moves[Ending(*facing(at.mover, None, fate))] += chance * share
                    continue
                after = at_round_start(hurt, self.duel.rules) if ends_turn else hurt
                other = self.number(with_stance(after, foe.stance))
                moves[Position(at.mover, number, other, gap)] += chance * share
        return moves

    def __call__(self, at: Position | Ending) -> Iterator[tuple[Position | Ending, float]]:
        if isinstance(at, Ending):
            return
        unworn, guard = self._ready(at.own)
        for to, chance in self._moves(Position(at.mover, unworn, at.foe, at.gap)).items():
            if isinstance(to, Ending):
                yield to, chance
            elif self.attacks_made(to):
                yield Position(to.mover, self._guarded(to.own, guard), to.foe, to.gap), chance
            else:
                yield Position(1 - to.mover, to.foe, self._guarded(to.own, guard), to.gap), chance

    def attacks_made(self, at: Position | Ending) -> int:
        return 0 if isinstance(at, Ending) else self.fighters[at.own].stance.attacks_made


def _by_rounds(turns: Iterator[Step[Position | Ending]]) -> Iterator[Step[int]]:
    for first, second in zip(turns, turns, strict=True):
        ended = sum(first.endings.values()) + sum(second.endings.values())
        yield Step({0: ended}, second.going, second.stuck)


def unfolded_odds(duel: Duel, *, lengths: bool | None = None) -> Work[DuelOdds]:
    """Each side defends as it would in a brawl, by a habit or carefully."""
    moves = _Moves(duel)
    pair = [moves.number(at_round_start(each, duel.rules)) for each in duel.fighters]
    starts = {
        Position(side, pair[side], pair[1 - side], duel.distance or None): chance
        for side, chance in duel.openers.items()
    }
    found: dict[Position | Ending, list[tuple[Position | Ending, float]]] = {}
    waiting: list[Position | Ending] = [*starts]
    while waiting:
        if (at := waiting.pop()) not in found:
            found[at] = list(moves(at))
            waiting += [to for to, _ in found[at] if to not in found]
            if not len(found) % _SHOWN_EVERY:
                yield Progress(0.0)
    chain = Chain[Position | Ending](starts, found.__getitem__)
    instant = dict.fromkeys(sorted(filter(moves.attacks_made, found), key=moves.attacks_made))
    endings, stalemate, rounds = defaultdict[Ending, float](float), 0.0, 0.0
    for start, share in starts.items():
        yield Progress(0.5)
        flow = chain.flow([(start, share)], instant)
        stalemate, rounds = stalemate + flow.forever, rounds + flow.steps / 2
        for ending, chance in flow.endings.items():
            assert isinstance(ending, Ending)
            endings[ending] += chance
            # The opener wins halfway through a round.
            rounds += chance / 2 if ending[1 - start.mover] else 0
    odds = outcomes(endings, stalemate, rounds)
    work = sum(map(len, chain.edges)) * 2 * (CHART_ROUNDS if stalemate else rounds)
    if lengths or (lengths is None and work <= _QUICK_CHART):
        odds["lengths"] = yield from chart(_by_rounds(chain.run(starts.items(), instant)))
    return odds
