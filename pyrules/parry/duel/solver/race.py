"""The quick solver: when neither side's blows depend on the other's, a duel is a race.

Each side's time to fall is worked out alone, and the two are combined round by round:

    P(second falls) = Σ over n of P(second falls to turn n) × P(first stands after n − 1 turns)
    P(first falls)  = Σ over n of P(first falls to turn n) × P(second stands after n turns)
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import tee
from math import log
from typing import NamedTuple

from pyrules.chance.chain import Chain, Step
from pyrules.duel.outcome import Ending, facing
from pyrules.parry.duel.scenario import Duel
from pyrules.parry.duel.solver.defenses import OwnDefense
from pyrules.parry.duel.solver.joint import Totals
from pyrules.parry.duel.solver.turns import openings
from pyrules.work import Progress, Work, share

NEGLIGIBLE = 1e-12
# Even where the joint solver is quicker, this many rounds or chance updates buy a longer chart.
_CHEAP_ROUNDS = 2000
_CHEAP_EFFORT = 20_000_000
_ROUNDS_A_STEP = 16

Standing = int | str
"""A moment of the attacker's × the number of guards + the target's guard. Or else a fall."""


class Race(NamedTuple):
    """`totals` is None if the duel outlasted the count. `rounds` is as `lengths.rounds` gives."""

    totals: Totals | None
    rounds: list[tuple[float, float]]


class Endurance:
    """One side under the other's attacks, a turn of the attacker's at a time."""

    def __init__(self, defense: OwnDefense) -> None:
        self._turns, self._guards = defense.turns, defense.guards
        turns, side = defense.turns, defense.side
        # In a race the defender's own turn is the same whatever its guard, so it is passed over.
        actions = next(iter(turns.actions.values()))
        self._next = [
            len(self._guards) * (actions[at].passes[0][0] if moment.mover == side else at)
            for at, moment in enumerate(turns.moments)
        ]
        self._actions = {
            shields[side]: [
                (action.passes, [(hit, defense.answers(hit)) for hit in action.hits])
                for action in actions
            ]
            for shields, actions in turns.actions.items()
        }
        moments = (turns.numbers[each.endured_by(side)] for each in openings(turns.duel))
        self._starts: list[Standing] = [self._next[at] + self._guards.first for at in moments]
        # Where dice return, few guards can follow a routine, so it is cheapest taken as one move.
        self._ends: dict[Standing, dict[Standing, float]] = {}
        moves = self._turn_ends if self._guards.dice_return else self._moves
        self.chain: Chain[Standing] = Chain(self._starts, moves)

    def _attacks_made(self, standing: Standing) -> int:
        if isinstance(standing, str):
            return 0
        return self._turns.moments[standing // len(self._guards)].attacks_made

    def _turn_ends(self, standing: Standing) -> Iterable[tuple[Standing, float]]:
        if standing not in self._ends:
            ends = self._ends[standing] = defaultdict(float)
            for after, chance in self._moves(standing):
                going_on = chance and self._attacks_made(after)
                for end, onward in self._turn_ends(after) if going_on else [(after, 1.0)]:
                    ends[end] += chance * onward
        return self._ends[standing].items()

    def runs(self) -> list[Iterator[Step[Standing]]]:
        """One for each order of play. They are the same unless the sides start apart."""
        instant = sorted(filter(self._attacks_made, self.chain.states), key=self._attacks_made)
        if len(set(self._starts)) == 1:
            return list(tee(self.chain.run([(self._starts[0], 1.0)], instant), len(self._starts)))
        return [self.chain.run([(start, 1.0)], instant) for start in self._starts]

    def _moves(self, standing: Standing) -> list[tuple[Standing, float]]:
        if isinstance(standing, str):
            return []
        moment, guard = divmod(standing, len(self._guards.each))
        passes, hits = self._actions[self._guards.each[guard].shield_held][moment]
        moves: list[tuple[Standing, float]] = [(self._next[at] + guard, it) for at, it in passes]
        for hit, outcomes in hits:
            (dice, _), losses, falls, stay, _ = outcomes[guard]
            after, lands = self._next[hit.afters[dice]] + guard, hit.chance
            moves.append((after, lands * stay))
            moves += [(after - loss, lands * chance) for loss, chance in losses]
            if falls:
                moves += [(fate, lands * chance) for fate, chance in falls]
        return moves


def _rounds_worth_counting(a: Chain[Standing], b: Chain[Standing]) -> int:
    """As many as cost what the joint solver would: each move, beside each state of the foe."""
    a_moves, b_moves = (sum(map(len, chain.edges)) for chain in (a, b))
    joint = a_moves * len(b.edges) + b_moves * len(a.edges)
    a_round = a_moves + b_moves
    return max(joint // a_round, min(_CHEAP_ROUNDS, _CHEAP_EFFORT // a_round))


def run_race(duel: Duel) -> Work[Race]:
    sides = []
    for side in (0, 1):
        defense = OwnDefense(duel, side, openings(duel))
        yield from share(defense.solve(), side / 4, (side + 1) / 4)
        sides.append(Endurance(defense))
    limit = _rounds_worth_counting(*(each.chain for each in sides))
    orders = list(zip(duel.openers.items(), *(each.runs() for each in sides), strict=True))
    fallen: list[dict[Standing, float]] = [defaultdict(float) for _ in sides]
    rounds: list[tuple[float, float]] = []
    standing = dict.fromkeys(duel.openers, 1.0)
    while len(rounds) < limit:
        ended = undecided = stalemate = 0.0
        for (first, goes_first), *runs in orders:
            on_first, on_second = facing(first, next(runs[0]), next(runs[1]))
            second_stands = on_second.going + on_second.stuck
            falls = (1 - first, on_second, standing[first]), (first, on_first, second_stands)
            for side, step, foe_stands in falls:
                for fall, chance in step.endings.items():
                    fallen[side][fall] += goes_first * chance * foe_stands
                    ended += goes_first * chance * foe_stands
            standing[first] = on_first.going + on_first.stuck
            stalemate += goes_first * on_first.stuck * on_second.stuck
            undecided += goes_first * (
                on_first.going * second_stands + on_first.stuck * on_second.going
            )
        rounds.append((ended, undecided + stalemate))
        if undecided < NEGLIGIBLE:
            return Race(_totals(sides, fallen, stalemate, rounds), rounds)
        if len(rounds) % _ROUNDS_A_STEP == 0:
            yield Progress(0.5 + max(len(rounds) / limit, log(undecided, NEGLIGIBLE)) / 2)
    return Race(None, rounds)


def _totals(
    sides: list[Endurance],
    fallen: list[dict[Standing, float]],
    stalemate: float,
    rounds: list[tuple[float, float]],
) -> Totals:
    # Anyone can keep missing, so whatever a side alone can come to is possible, however unlikely.
    trace = NEGLIGIBLE**2
    endings = {
        Ending(*facing(side, str(fall), None)): chance or trace
        for side, falls in enumerate(fallen)
        for fall, chance in falls.items()
    }
    if not stalemate and all(each.chain.endless() for each in sides):
        stalemate = trace
    mean = sum(number * ended for number, (ended, _) in enumerate(rounds, 1))
    return Totals(endings, stalemate, mean)
