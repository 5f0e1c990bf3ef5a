"""Encounters one after another, with rests between, and what the party has left after each."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from pyrules.chance.estimate import Estimate, estimate
from pyrules.chance.rolls import SeededDice
from pyrules.duel.outcome import SIDES
from pyrules.fight.muster import Group
from pyrules.fight.simulation import Result, Tally, fight_out, outcome_of, results_of
from pyrules.fight.state import AnyFight, AnyMember
from pyrules.fight.steps import NO_REST, Rest
from pyrules.fight.unattended import play_step
from pyrules.work import Progress, Work

ASSUMPTIONS = (
    "The party goes on for as long as it wins, even with members down.",
    "Nobody holds anything back for a later fight.",
    "Even with no rest, there is time to tend the dying, to reload and to pick up shields.",
    "No rest ends a failed save, which lasts as long as the referee says.",
    "A weapon that is thrown or broken stays gone.",
)


class Leg(NamedTuple):
    """One encounter, and which of `RESTS` comes before it. Every leg has the same party."""

    group: Group
    rest: str = NO_REST


class MeanReserve(NamedTuple):
    label: str
    mean: float
    out_of: int


class Ledger:
    """What the party was left with after one leg and before any rest, in every trial so far."""

    def __init__(self, group: Group) -> None:
        self._group = group
        self.party = group.fight.side(SIDES[0])
        self.trials = 0
        self._sums: Counter[object] = Counter()

    def add(self, fight: AnyFight) -> None:
        """`fight` is the last that the party came to."""
        self.trials += 1
        sums = self._sums
        sums.update(results_of(fight))
        for member in fight.side(SIDES[0]):
            if member.stands:
                sums[member.id, "stands"] += 1
                for reserve in self._group.referee.reserves(self._group.fight, member):
                    sums[member.id, reserve.label] += reserve.amount

    def chance(self, of: Result) -> Estimate:
        """It counts the legs before this one too."""
        return estimate(self._sums[of], self.trials)

    def stands(self, member: AnyMember) -> Estimate:
        return estimate(self._sums[member.id, "stands"], self.trials)

    def reserves(self, member: AnyMember) -> list[MeanReserve]:
        """While they stand. There are none if they never did."""
        stood = self._sums[member.id, "stands"]
        return [
            MeanReserve(label, self._sums[member.id, label] / stood, out_of)
            for label, _, out_of in self._group.referee.reserves(self._group.fight, member)
            if stood
        ]


def _entering(group: Group, party: list[AnyMember]) -> AnyFight:
    """Those still on their feet, with fresh orders and what they have left. The rest wait."""
    fit = {}
    for each in filter(lambda each: each.stands, party):
        counts = {key: it for key, it in each.notes._asdict().items() if isinstance(it, dict)}
        fresh = group.fight.members[each.id]
        fit[each.id] = fresh._replace(fighter=each.fighter, notes=fresh.notes._replace(**counts))
    foes = {each.id: each for each in group.fight.side(SIDES[1])}
    return group.referee.meet(group.fight._replace(members=fit | foes), group.duel)


def _venture(
    legs: Sequence[Leg], ledgers: Sequence[Ledger], dice: SeededDice, progress: Progress
) -> Work[tuple[AnyFight, int]]:
    """Gives the first fight as it was left, and its rounds."""
    fight, unbeaten, played = legs[0].group.fight, True, []
    for at, (leg, ledger) in enumerate(zip(legs, ledgers, strict=True)):
        if unbeaten:
            if at:
                fight = play_step(fight, leg.group.referee, Rest(leg.rest), dice)
            party = fight.side(SIDES[0])
            entering = _entering(leg.group, party)
            fought, rounds = yield from fight_out(leg.group, entering, dice, progress)
            played.append((fought, rounds))
            fight = fought._replace(members={e.id: e for e in party} | dict(fought.members))
            unbeaten = outcome_of(fight) == "a_wins"
        ledger.add(fight)
    return played[0]


def simulate_adventure(
    legs: Sequence[Leg], ledgers: Sequence[Ledger], first: Tally, trials: int, dice: SeededDice
) -> Work[None]:
    """Adds so many trials to each leg's ledger, and to the tally of the `first` leg's fights."""
    groups = (leg.group._replace(fight=leg.group.fight._replace(memo={})) for leg in legs)
    legs = [Leg(group, leg.rest) for group, leg in zip(groups, legs, strict=True)]
    for trial in range(trials):
        first.add(*(yield from _venture(legs, ledgers, dice, Progress(trial / trials))))
