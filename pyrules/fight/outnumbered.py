"""The most foes of one kind that a party can take on, for a given risk of defeat or a death."""

from collections.abc import Callable

from pyrules.fight.dragging import enough
from pyrules.fight.muster import Group
from pyrules.fight.simulation import Tally, simulate
from pyrules.work import Work, share

# Enough to say which way to look. The answer itself rests on the full number of fights.
_GLIMPSE = 40


def most_foes(
    against: Callable[[int], Group], room: int, risk: float, trials: int, seed: str, name: str = ""
) -> Work[tuple[int, dict[int, Tally]]]:
    """The number, from 0 to `room`, with the fights at it and at one more.

    It takes for granted that more foes are never safer. `name` is as for `simulate`.
    """
    tried: dict[int, Tally] = {}

    def done(more: int = 0) -> float:
        played = more + sum(each.trials for each in tried.values())
        return played / max(played + _GLIMPSE, 2 * trials + 4 * _GLIMPSE)

    def play(count: int, to: int) -> Work[None]:
        fights = simulate(tried[count], to, seed, name and f"{name} {count}")
        return share(fights, done(), done(to - tried[count].trials))

    while True:
        risky = (n for n, each in tried.items() if each.chance("loses_or_dies")["chance"] > risk)
        over = min(risky, default=room + 1)
        under = max((n for n in tried if n < over), default=0)
        if over - under > 1:
            count = min(2 * under or 1, (under + over) // 2)
            tried[count] = Tally(against(count))
            yield from play(count, min(trials, _GLIMPSE))
            continue
        edge = {n: tried[n] for n in (under, over) if n in tried}
        wanted = {n: enough(trials, each.mean_rounds) for n, each in edge.items()}
        if not (short := [n for n in edge if edge[n].trials < wanted[n]]):
            return under, edge
        least = min(short, key=lambda n: edge[n].trials)
        yield from play(least, min(wanted[least], 2 * edge[least].trials))
