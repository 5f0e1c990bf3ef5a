"""A duel's exact odds from the engine alone, by playing it under every roll.

A move is what `play_due` plays. The moves between positions make a chain, in which

    P(ending | position) = Σ P(move) × P(ending | position after that move).

A position is all of a fight that can change. It tells the first round from the rest and no more,
so a rule that counts rounds must keep its count in the scene or in a member's notes.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any, NamedTuple

from pyrules.chance.chain import Chain
from pyrules.chance.enumeration import every_way
from pyrules.duel.outcome import CHART_ROUNDS, SIDES, Ending, chart, fate_of, outcomes
from pyrules.fight.referee import AnyDuel, AnyProcedures
from pyrules.fight.state import AnyFight
from pyrules.fight.steps import Step
from pyrules.fight.unattended import solved_duel
from pyrules.rules.fates import DuelOdds
from pyrules.work import Progress, Work, share

# A position counts each time that a move reaches it, and `_PLAYING` times if the engine plays it.
BUDGET = 3_000_000
_PLAYING = 10
_SHOWN_EVERY = 500
# Moves times rounds. Past this, a chart of lengths is drawn only on request.
_QUICK_CHART = 20_000_000


class Position(NamedTuple):
    """`moves` were made so far this round. The last three are numbers in `_Moves.parts`."""

    round: int
    moves: int
    setting: int
    a: int
    b: int


def _key(record: Iterable[object]) -> tuple[object, ...]:
    return tuple(frozenset(it.items()) if isinstance(it, dict) else it for it in record)


class _Moves:
    def __init__(
        self, referee: AnyProcedures, start: AnyFight, attacking: Callable[[Any], str]
    ) -> None:
        self.referee, self.attacking = referee, attacking
        self.parts: list[Any] = []
        self.played = 0
        self._numbers: dict[object, int] = {}
        self._steps: dict[tuple[Position, Step], dict[Position, float]] = {}
        self._moves: dict[Position, dict[Position, float]] = {}
        self._sides: dict[Position, str] = {}
        self.start = self._position(start, 0)

    def _number(self, part: object, key: object) -> int:
        if (number := self._numbers.setdefault(key, len(self.parts))) == len(self.parts):
            self.parts.append(part)
        return number

    def _position(self, fight: AnyFight, moves: int) -> Position:
        setting = self._number(fight, (_key(fight.scene), fight.done, fight.encounter))
        a, b = (
            self._number(each, _key(each._replace(notes=_key(each.notes))))
            for each in fight.members.values()
        )
        return Position(fight.round, moves, setting, a, b)

    def _fight(self, at: Position) -> AnyFight:
        fight: AnyFight = self.parts[at.setting]
        return fight.having(self.parts[at.a], self.parts[at.b])._replace(round=at.round)

    def ending(self, at: Position) -> Ending:
        return Ending(fate_of(self.parts[at.a].status), fate_of(self.parts[at.b].status))

    def _after(self, before: Position, step: Step) -> dict[Position, float]:
        if (before, step) not in self._steps:
            chances = self._steps[before, step] = defaultdict(float)
            for fight, chance in every_way(
                partial(self.referee.perform, self._fight(before), step)
            ):
                chances[self._position(fight, 0)] += chance
                self.played += 1
        return self._steps[before, step]

    def _play_due(self, start: Position) -> Work[dict[Position, float]]:
        """Ways that meet after a step go on as one."""
        fight = self.referee.with_targets(self._fight(start))
        steps, fallen = self.referee.steps(fight), self.ending(start)
        going, reached = {self._position(fight, 0): 1.0}, []
        for step in steps[:1] if fight.is_decided else steps:
            later = defaultdict[Position, float](float)
            for before, chance in going.items():
                if (before, step) not in self._steps:
                    yield Progress(0.0)
                for after, its_share in self._after(before, step).items():
                    later[after] += chance * its_share
            going = {at: chance for at, chance in later.items() if self.ending(at) == fallen}
            reached += [(at, chance) for at, chance in later.items() if at not in going]
        moves = defaultdict[Position, float](float)
        for at, chance in (*reached, *going.items()):
            made = 0 if at.round > start.round else start.moves + 1
            moves[Position(min(at.round, 2), made, *at[2:])] += chance
        return moves

    def _stand_in(self, at: Position) -> Position:
        """With whoever is `attacking` as they began, which makes no difference to the move."""
        side = self._sides[at]
        return at._replace(**{side: getattr(self.start, side)}) if side in SIDES else at

    def find(self, at: Position) -> Work[None]:
        """Works out the moves from a position. One that is over has none."""
        if not self.referee.is_over(fight := self._fight(at)):
            self._sides[at] = self.attacking(fight)
            if (like := self._stand_in(at)) not in self._moves:
                self._moves[like] = yield from self._play_due(like)

    def __call__(self, at: Position) -> Iterator[tuple[Position, float]]:
        if (side := self._sides.get(at)) is not None:
            for to, chance in self._moves[self._stand_in(at)].items():
                a, b = at.a if side == "a" else to.a, at.b if side == "b" else to.b
                yield Position(to.round, to.moves, to.setting, a, b), chance


def enumerated_odds(
    referee: AnyProcedures,
    duel: AnyDuel,
    *,
    lengths: bool | None = None,
    budget: int = BUDGET,
    attacking: Callable[[Any], str] = lambda _: "",
) -> Work[DuelOdds | None]:
    """None for a duel that is past the `budget`, which the caller then simulates.

    `attacking` may name a side whose fighter can't change in the coming move, and whose wounds
    don't bear on it. That move is then played once for them all, which is far quicker.
    """
    start = yield from share(solved_duel(referee, duel), 0.0, 0.0)
    moves = _Moves(referee, start._replace(memo={}), attacking)
    positions, seen, reached = [moves.start], {moves.start}, 0
    for number, position in enumerate(positions):
        for _ in moves.find(position):
            if (spent := reached + moves.played * _PLAYING) > budget:
                return None
            yield Progress(spent / budget)
        for after, _chance in moves(position):
            reached += 1
            if after not in seen:
                seen.add(after)
                positions.append(after)
        if (spent := reached + moves.played * _PLAYING) > budget:
            return None
        if not number % _SHOWN_EVERY:
            yield Progress(spent / budget)
    chain = Chain([moves.start], moves)
    mid_round = (
        at for at, edges in zip(chain.states, chain.edges, strict=True) if at.moves and edges
    )
    instant = dict.fromkeys(sorted(mid_round, key=lambda at: at.moves))
    flow, endings = chain.flow([(moves.start, 1.0)], instant), defaultdict[Ending, float](float)
    for position, chance in flow.endings.items():
        endings[moves.ending(position)] += chance
    odds = outcomes(endings, flow.forever, flow.steps)
    if lengths or (lengths is None and reached * min(flow.steps, CHART_ROUNDS) <= _QUICK_CHART):
        odds["lengths"] = yield from chart(chain.run([(moves.start, 1.0)], instant))
    return odds
