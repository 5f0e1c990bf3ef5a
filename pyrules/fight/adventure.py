"""Encounters one after another, with rests between, and what the party has left after each."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pyrules.chance.estimate import Estimate, estimate
from pyrules.chance.rolls import SeededDice
from pyrules.duel.outcome import SIDES
from pyrules.fight.imposed import afresh
from pyrules.fight.muster import Group
from pyrules.fight.simulation import Tally, fight_out, in_batches, outcome_of
from pyrules.fight.state import AnyFight, AnyMember
from pyrules.fight.steps import NO_REST, Rest
from pyrules.fight.unattended import play_step
from pyrules.rules.fates import ALIVE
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


class Ledger(Tally):
    """What the party was left with after one leg and before any rest, in every trial so far.

    Its chances count the legs before this one too.
    """

    @property
    def party(self) -> list[AnyMember]:
        return self.group.fight.side(SIDES[0])

    def add(self, fight: AnyFight, rounds: int = 0) -> None:
        """`fight` is the last that the party came to."""
        super().add(fight, rounds)
        for member in fight.standing(SIDES[0]):
            for reserve in self.group.referee.reserves(self.group.fight, member):
                self.sums[f"{member.id} has {reserve.label}"] += reserve.amount

    def stands(self, member: AnyMember) -> Estimate:
        return estimate(self.sums[f"{member.id} {ALIVE}"], self.trials)

    def reserves(self, member: AnyMember) -> list[MeanReserve]:
        """While they stand. There are none if they never did."""
        stood = self.sums[f"{member.id} {ALIVE}"]
        return [
            MeanReserve(label, self.sums[f"{member.id} has {label}"] / stood, out_of)
            for label, _, out_of in self.group.referee.reserves(self.group.fight, member)
            if stood
        ]


def _entering(group: Group, party: list[AnyMember]) -> AnyFight:
    """Those still on their feet, with fresh orders and what they have left. The rest wait."""
    fit = {}
    for each in filter(lambda each: each.stands, party):
        counts = {key: it for key, it in each.notes._asdict().items() if isinstance(it, dict)}
        fresh = group.fight.members[each.id]
        fit[each.id] = afresh(each, fresh)._replace(notes=fresh.notes._replace(**counts))
    foes = {each.id: each for each in group.fight.side(SIDES[1])}
    return group.referee.meet(group.fight._replace(members=fit | foes), group.duel)


def _venture(legs: Sequence[Leg], tallies: Sequence[Tally], dice: SeededDice) -> Work[None]:
    """One trial, added to the first fight's own tally and then to each leg's ledger."""
    fight, unbeaten = legs[0].group.fight, True
    for at, (leg, ledger) in enumerate(zip(legs, tallies[1:], strict=True)):
        if unbeaten:
            if at:
                fight = play_step(fight, leg.group.referee, Rest(leg.rest), dice)
            party = fight.side(SIDES[0])
            entering = _entering(leg.group, party)
            fought, rounds = yield from fight_out(leg.group, entering, dice, Progress(0))
            if not at:
                tallies[0].add(fought, rounds)
            fight = fought._replace(members={e.id: e for e in party} | dict(fought.members))
            unbeaten = outcome_of(fight) == "a_wins"
        ledger.add(fight)


def simulate_adventure(
    legs: Sequence[Leg],
    ledgers: Sequence[Ledger],
    first: Tally,
    trials: int,
    seed: str,
    name: str = "",
) -> Work[object]:
    """As `simulate`, for each leg's ledger and the tally of the `first` leg's fights."""
    groups = (leg.group._replace(fight=leg.group.fight._replace(memo={})) for leg in legs)
    legs = [Leg(group, leg.rest) for group, leg in zip(groups, legs, strict=True)]
    return in_batches([first, *ledgers], partial(_venture, legs), trials, seed, name)
