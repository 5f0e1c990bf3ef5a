"""The most foes of one kind that a party can take on, for a given risk of defeat or a death."""

from collections.abc import Callable

from pyrules.chance.estimate import Estimate
from pyrules.chance.rolls import SeededDice
from pyrules.fight.muster import Group
from pyrules.fight.simulation import Tally, simulate
from pyrules.work import Progress, Work

# Enough to say which way to look. The answer itself rests on the full number of fights.
_GLIMPSE = 40


class _Count:
    def __init__(self, group: Group, trials: int, seed: str) -> None:
        self.tally = Tally(group)
        self._fights = simulate(self.tally, trials, SeededDice(seed))

    def play_to(self, trials: int, done: Callable[[], float]) -> Work[None]:
        while self.tally.trials < trials and next(self._fights, None):
            yield Progress(done())

    @property
    def risk(self) -> Estimate:
        return self.tally.chance("loses_or_dies")


def most_foes(
    against: Callable[[int], Group], room: int, risk: float, trials: int, seed: str
) -> Work[tuple[int, dict[int, Tally]]]:
    """The number, from 0 to `room`, with the fights at it and at one more.

    It takes for granted that more foes are never safer.
    """
    tried: dict[int, _Count] = {}

    def done() -> float:
        played = sum(each.tally.trials for each in tried.values())
        return played / max(played + _GLIMPSE, 2 * trials + 4 * _GLIMPSE)

    while True:
        over = min((n for n, each in tried.items() if each.risk["chance"] > risk), default=room + 1)
        under = max((n for n in tried if n < over), default=0)
        if over - under > 1:
            count = min(2 * under or 1, (under + over) // 2)
            tried[count] = _Count(against(count), trials, seed)
            yield from tried[count].play_to(_GLIMPSE, done)
            continue
        edge = {n: tried[n] for n in (under, over) if n in tried}
        least = min(edge.values(), key=lambda each: each.tally.trials)
        if least.tally.trials == trials:
            return under, {n: each.tally for n, each in edge.items()}
        yield from least.play_to(min(trials, least.tally.trials + _GLIMPSE), done)
