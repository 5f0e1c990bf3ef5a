"""Encounters one after another, with rests between, and what the party has left after each."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple, TypedDict

from pyrules.chance.estimate import Estimate, estimate
from pyrules.chance.rolls import SeededDice
from pyrules.duel.outcome import SIDES
from pyrules.fight.muster import Group
from pyrules.fight.simulation import Tally, dies, fight_out, outcome_of
from pyrules.fight.state import NO_REST, REST, AnyFight, AnyMember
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


class MeanReserve(TypedDict):
    """On average, while they stand. None if they never did."""

    label: str
    mean: float | None
    out_of: int


class MemberLeft(TypedDict):
    name: str
    stands: Estimate
    dies: Estimate
    reserves: list[MeanReserve]


class PartyLeft(TypedDict):
    """After one leg and before any rest. Every chance counts the legs before it too."""

    any_dies: Estimate
    all_die: Estimate
    unbeaten: Estimate
    party: list[MemberLeft]


class Ledger:
    """What the party was left with after one leg, in every trial so far."""

    def __init__(self, group: Group) -> None:
        self._group = group
        self.trials = 0
        self._sums: Counter[object] = Counter()

    def add(self, party: list[AnyMember], *, unbeaten: bool) -> None:
        self.trials += 1
        sums, deaths = self._sums, list(map(dies, party))
        sums.update({"any": any(deaths), "all": all(deaths), "unbeaten": unbeaten})
        for member, dead in zip(party, deaths, strict=True):
            sums[member.id, "dies"] += dead
            if member.stands:
                sums[member.id, "stands"] += 1
                for reserve in self._group.referee.reserves(self._group.fight, member):
                    sums[member.id, reserve.label] += reserve.amount

    def _chance(self, key: object) -> Estimate:
        return estimate(self._sums[key], self.trials)

    def _left(self, member: AnyMember) -> MemberLeft:
        stood = self._sums[member.id, "stands"]
        return {
            "name": member.name,
            "stands": self._chance((member.id, "stands")),
            "dies": self._chance((member.id, "dies")),
            "reserves": [
                {
                    "label": label,
                    "mean": self._sums[member.id, label] / stood if stood else None,
                    "out_of": out_of,
                }
                for label, _, out_of in self._group.referee.reserves(self._group.fight, member)
            ],
        }

    def left(self) -> PartyLeft:
        return {
            "any_dies": self._chance("any"),
            "all_die": self._chance("all"),
            "unbeaten": self._chance("unbeaten"),
            "party": [self._left(each) for each in self._group.fight.side(SIDES[0])],
        }


def _entering(group: Group, party: list[AnyMember]) -> AnyFight:
    """Those still on their feet, with fresh orders. The rest wait outside."""
    members = group.fight.members
    fit = {e.id: members[e.id]._replace(fighter=e.fighter) for e in party if e.stands}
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
                fight = play_step(fight, leg.group.referee, (REST, leg.rest), dice)
            party = fight.side(SIDES[0])
            entering = _entering(leg.group, party)
            fought, rounds = yield from fight_out(leg.group, entering, dice, progress)
            played.append((fought, rounds))
            fight = fought._replace(members={e.id: e for e in party} | dict(fought.members))
            unbeaten = outcome_of(fight) == "a_wins"
        ledger.add(fight.side(SIDES[0]), unbeaten=unbeaten)
    return played[0]


def simulate_adventure(
    legs: Sequence[Leg],
    trials: int,
    dice: SeededDice,
    ledgers: Sequence[Ledger] = (),
    first: Tally | None = None,
) -> Work[list[PartyLeft]]:
    """To show the figures as they come in, give one of `ledgers` for each leg and read those.

    The `first` leg's fights can be tallied too, so that its own odds agree with the chain's.
    """
    ledgers = ledgers or [Ledger(leg.group) for leg in legs]
    groups = (leg.group._replace(fight=leg.group.fight._replace(memo={})) for leg in legs)
    legs = [Leg(group, leg.rest) for group, leg in zip(groups, legs, strict=True)]
    for trial in range(trials):
        fought = yield from _venture(legs, ledgers, dice, Progress(trial / trials))
        if first:
            first.add(*fought)
    return [ledger.left() for ledger in ledgers]
