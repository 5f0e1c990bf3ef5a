"""Every moment that can come in a duel, what is done in it, and where each result leads."""

from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

from pyrules.duel.outcome import facing
from pyrules.parry.duel.chances import result_chances
from pyrules.parry.duel.scenario import Duel
from pyrules.parry.duel.solver.blow import Blow, Disarm
from pyrules.parry.duel.solver.guards import Guards
from pyrules.parry.rules.attack import CRITICAL, DISARM, HIT, MISS, Attack, Causes
from pyrules.parry.rules.fighter import Fighter, Stance
from pyrules.parry.rules.turn import Turn, plan_turn, stance_after

Shields = tuple[bool, bool]
"""Whether each side still holds a shield, the one thing about a guard that changes a turn."""

Blows = dict[tuple[int, Attack, str], Blow]
"""By target, attack and result. All the `Turns` of one duel can share them."""


class Moment(NamedTuple):
    """`dice_spent` are the target's, so far in this routine, of dice that return next round."""

    mover: int
    stances: tuple[Stance, Stance]
    gap: int | None
    dice_spent: int = 0

    @property
    def attacks_made(self) -> int:
        """Above 0 in the middle of a routine, and so in the middle of a turn."""
        return self.stances[self.mover].attacks_made

    def endured_by(self, side: int) -> "Moment":
        """The same moment with this side's own fumbles, reloads and attacks forgotten."""
        stances = facing(side, Stance(lost=self.stances[side].lost), self.stances[1 - side])
        return Moment(self.mover, stances, self.gap, 0 if self.mover == side else self.dice_spent)


class Hit(NamedTuple):
    """`afters` has the moment that follows each number of dice that the target could roll."""

    moment: int
    result: str
    target: int
    chance: float
    blow: Blow
    afters: tuple[int, ...]


class Action(NamedTuple):
    """One attack, or a turn with none. `passes` are the moments that follow when nothing lands."""

    passes: list[tuple[int, float]]
    hits: list[Hit]

    def followers(self) -> list[int]:
        afters = (after for hit in self.hits for after in hit.afters)
        return list(dict.fromkeys((*(after for after, _ in self.passes), *afters)))


def opening(duel: Duel, mover: int) -> Moment:
    return Moment(mover, (duel.fighters[0].stance, duel.fighters[1].stance), duel.distance)


def openings(duel: Duel) -> list[Moment]:
    return [opening(duel, first) for first in duel.openers]


class Turns:
    """With a `defender`, that side moves but never hits, so only its own guard runs down."""

    def __init__(
        self,
        duel: Duel,
        roots: Iterable[Moment],
        defender: int | None = None,
        blows: Blows | None = None,
    ) -> None:
        self.duel, self.defender = duel, defender
        self.blows = {} if blows is None else blows
        a, b = (
            Guards(fighter, duel.rules, untouchable=defender == 1 - side)
            for side, fighter in enumerate(duel.fighters)
        )
        self.guards = a, b
        self.moments = list(dict.fromkeys(roots))
        self.numbers = {moment: number for number, moment in enumerate(self.moments)}
        self.actions: dict[Shields, list[Action]] = {
            shields: [] for shields in product(a.shield_states(), b.shield_states())
        }
        for number, moment in enumerate(self.moments):
            for shields, actions in self.actions.items():
                actions.append(self._action(number, moment, shields))

    def shields(self, a_guard: int, b_guard: int) -> Shields:
        a, b = self.guards
        return a.each[a_guard].shield_held, b.each[b_guard].shield_held

    def hits(self) -> list[Hit]:
        return [hit for actions in self.actions.values() for each in actions for hit in each.hits]

    def next_hit(
        self, guards: tuple[int, int], target: int, result: str, made: int = 0, spent: int = 0
    ) -> Hit | None:
        """The first with this result, or else the first plain one, at this point in a routine."""
        hits = [
            hit
            for moment, action in zip(
                self.moments, self.actions[self.shields(*guards)], strict=True
            )
            for hit in action.hits
            if (hit.target, moment.attacks_made, moment.dice_spent) == (target, made, spent)
            and hit.blow.has_answer
        ]
        return next((hit for wanted in (result, HIT) for hit in hits if hit.result == wanted), None)

    def _fighter(self, side: int, moment: Moment, shields: Shields) -> Fighter:
        fighter = self.duel.fighters[side]
        guard = fighter.guard._replace(shield_held=shields[side])
        return fighter._replace(guard=guard, stance=moment.stances[side])

    def _number(self, moment: Moment) -> int:
        if self.numbers.setdefault(moment, len(self.moments)) == len(self.moments):
            self.moments.append(moment)
        return self.numbers[moment]

    def _after(self, moment: Moment, turn: Turn, result: str) -> Moment:
        side = moment.mover
        stance = stance_after(moment.stances[side], turn, result)
        stances = facing(side, stance, moment.stances[1 - side])
        if side == self.defender:
            return Moment(1 - side, stances, turn.gap).endured_by(side)
        if stance.attacks_made:
            return Moment(side, stances, turn.gap, moment.dice_spent)
        return Moment(1 - side, stances, turn.gap)

    def _afters(self, moment: Moment, after: Moment) -> tuple[int, ...]:
        guards = self.guards[1 - moment.mover]
        rolled = range(guards.each[-1].dice - moment.dice_spent + 1)
        if guards.dice_return and after.attacks_made:
            spent = (after._replace(dice_spent=after.dice_spent + dice) for dice in rolled)
            return tuple(map(self._number, spent))
        return (self._number(after),) * len(rolled)

    def _action(self, number: int, moment: Moment, shields: Shields) -> Action:
        side, target = moment.mover, 1 - moment.mover
        mover, foe = self._fighter(side, moment, shields), self._fighter(target, moment, shields)
        turn = plan_turn(mover, foe, self.duel.situation(moment.gap))
        if turn.attack is None or side == self.defender:
            return Action([(self._number(self._after(moment, turn, MISS)), 1.0)], [])
        action = Action([], [])
        for result, chance in result_chances(turn.attack, self.duel.rules).items():
            after = self._after(moment, turn, result)
            if result in {HIT, CRITICAL} and not turn.attack.harmless:
                blow, afters = self._blow(target, turn.attack, result), self._afters(moment, after)
                action.hits.append(Hit(number, result, target, chance, blow, afters))
            else:
                action.passes.append((self._number(after), chance))
        return action

    def _blow(self, target: int, attack: Attack, result: str) -> Blow:
        # What an attack had to roll no longer matters once it has hit.
        landed = attack._replace(ac=0, penalty=0, causes=Causes())
        key = target, landed, result
        if key not in self.blows:
            kind = Disarm if attack.manner == DISARM else Blow
            self.blows[key] = kind(landed, result, self.guards[target], self.duel.rules)
        return self.blows[key]

    def exposed(self, side: int) -> set[int]:
        """The moments in which this side can be, or can have been, hit."""
        exposed = {hit.moment for hit in self.hits() if hit.target == side}
        frontier = list(exposed)
        for moment in frontier:
            for actions in self.actions.values():
                later = set(actions[moment].followers())
                frontier += later - exposed
                exposed |= later
        return exposed
