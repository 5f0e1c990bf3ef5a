"""Where a chance process ends, and how soon.

Fights only run down, apart from short loops in which nothing changes. So their states fall into
stages, each a loop or a single state, and one sweep through the stages gives an exact answer.
Nothing here recurses, which would kill the browser's runtime, and nothing subtracts from 1,
which would lose a way out as rare as one in 10¹².
"""

from collections.abc import Callable, Container, Hashable, Iterable, Iterator, Mapping, Sequence
from operator import mul
from typing import Generic, NamedTuple, TypeVar

N = TypeVar("N", bound=Hashable)


def stages(successors: Sequence[Sequence[int]]) -> list[list[int]]:
    """The strongly connected parts of a graph, each after all that it leads to (Tarjan)."""
    settled = len(successors) + 1
    low = [0] * len(successors)
    found: list[list[int]] = []
    trail: list[int] = []
    for root in range(len(successors)):
        if low[root]:
            continue
        trail.append(root)
        low[root] = 1
        path = [(root, 1, iter(successors[root]))]
        while path:
            node, depth, rest = path[-1]
            for target in rest:
                if not low[target]:
                    trail.append(target)
                    low[target] = len(trail)
                    path.append((target, len(trail), iter(successors[target])))
                    break
                if low[target] < low[node]:
                    low[node] = low[target]
            else:
                path.pop()
                if low[node] == depth:
                    found.append(trail[depth - 1 :])
                    del trail[depth - 1 :]
                    for member in found[-1]:
                        low[member] = settled
                else:
                    low[path[-1][0]] = min(low[path[-1][0]], low[node])
    return found


def loop_visits(
    edges: Mapping[int, Iterable[tuple[int, float]]], inflow: Mapping[int, float]
) -> dict[int, float] | None:
    """Solves visits = inflow + visits × edges for one stage. None if it has no way out.

    States are removed one at a time, their traffic passed on to the rest.
    """
    if len(edges) == 1:
        ((node, moves),) = edges.items()
        leave = sum([chance for target, chance in moves if target != node])
        return {node: inflow.get(node, 0.0) / leave} if leave else None
    inside: dict[int, dict[int, float]] = {node: {} for node in edges}
    out = dict.fromkeys(edges, 0.0)
    for node, moves in edges.items():
        for target, chance in moves:
            if target in inside:
                inside[node][target] = inside[node].get(target, 0.0) + chance
            else:
                out[node] += chance
    arriving = {node: inflow.get(node, 0.0) for node in edges}
    removed = []
    for node in edges:
        onward = inside.pop(node)
        onward.pop(node, None)
        leave = out[node] + sum(onward.values())
        if not leave:
            return None
        feeders = {other: moves.pop(node) for other, moves in inside.items() if node in moves}
        for other, chance in feeders.items():
            out[other] += chance * out[node] / leave
        for target, share in onward.items():
            arriving[target] += arriving[node] * share / leave
            for other, chance in feeders.items():
                inside[other][target] = inside[other].get(target, 0.0) + chance * share / leave
        removed.append((node, feeders, leave))
    visits: dict[int, float] = {}
    for node, feeders, leave in reversed(removed):
        fed = sum(visits[other] * chance for other, chance in feeders.items())
        visits[node] = (arriving[node] + fed) / leave
    return visits


class Flow(NamedTuple, Generic[N]):
    """`steps` is the mean length, which means nothing unless `forever` is 0."""

    endings: dict[N, float]
    forever: float
    steps: float


class Step(NamedTuple, Generic[N]):
    """What ended in one step, what goes on and may yet end, and what never will."""

    endings: dict[N, float]
    going: float
    stuck: float


class Chain(Generic[N]):
    """Every state that `starts` can lead to. A state with no moves is an ending."""

    def __init__(
        self, starts: Iterable[N], moves: Callable[[N], Iterable[tuple[N, float]]]
    ) -> None:
        self.states = list(dict.fromkeys(starts))
        self.numbers = {state: number for number, state in enumerate(self.states)}
        self.edges: list[list[tuple[int, float]]] = []
        self._successors: list[list[int]] = []
        known = self.numbers.get
        for state in self.states:
            merged: dict[int, float] = {}
            for target, chance in moves(state):
                if chance:
                    number = known(target)
                    if number is None:
                        number = self.numbers[target] = len(self.states)
                        self.states.append(target)
                    merged[number] = merged.get(number, 0.0) + chance
            self.edges.append(list(merged.items()))
            self._successors.append(list(merged))
        self.stages = stages(self._successors)

    def _spread(self, start: Iterable[tuple[N, float]]) -> list[float]:
        mass = [0.0] * len(self.states)
        for state, chance in start:
            mass[self.numbers[state]] += chance
        return mass

    def flow(self, start: Iterable[tuple[N, float]], instant: Container[N] = ()) -> Flow[N]:
        """`instant` states are passed through within a step."""
        mass = self._spread(start)
        endings: dict[N, float] = {}
        forever = steps = 0.0
        for stage in reversed(self.stages):
            inflow, edges = {}, {}
            for node in stage:
                edges[node] = self.edges[node]
                if mass[node]:
                    inflow[node] = mass[node]
            if not inflow:
                continue
            if not self.edges[stage[0]]:
                endings[self.states[stage[0]]] = mass[stage[0]]
                continue
            visits = loop_visits(edges, inflow)
            if visits is None:
                forever += sum(inflow.values())
                continue
            for node, times in visits.items():
                if not instant or self.states[node] not in instant:
                    steps += times
                for target, chance in self.edges[node]:
                    mass[target] += times * chance
        return Flow(endings, forever, steps)

    def endless(self) -> list[int]:
        """The states from which no ending can be reached."""
        can_end = [not edges for edges in self.edges]
        for stage in self.stages:
            for node in stage:
                if any(map(can_end.__getitem__, self._successors[node])):
                    for member in stage:
                        can_end[member] = True
                    break
        return [node for node, ends in enumerate(can_end) if not ends]

    def _stepper(self) -> Callable[[list[float]], list[float]]:
        """Most of a duel's time goes on these steps. Staying put or going one way needs no loop."""
        staying, lone, forks = [], [], []
        for node, edges in enumerate(self.edges):
            onward = dict(edges)
            staying.append(onward.pop(node, 0.0))
            if len(onward) == 1:
                lone.append((node, *onward.popitem()))
            elif onward:
                forks.append((node, [*onward.items()]))

        def step(mass: list[float]) -> list[float]:
            later = list(map(mul, mass, staying))
            for node, target, chance in lone:
                later[target] += mass[node] * chance
            for node, edges in forks:
                if here := mass[node]:
                    for target, chance in edges:
                        later[target] += here * chance
            return later

        return step

    def run(self, start: Iterable[tuple[N, float]], instant: Iterable[N] = ()) -> Iterator[Step[N]]:
        """One step after another, without end. `instant` states are passed through within a step,
        in the order given."""
        passed = [(self.numbers[state], self.edges[self.numbers[state]]) for state in instant]
        endings = [node for node, edges in enumerate(self.edges) if not edges]
        endless = self.endless()
        mass, stuck, step = self._spread(start), 0.0, self._stepper()
        while True:
            later = step(mass)
            for node, edges in passed:
                here, later[node] = later[node], 0.0
                for target, chance in edges:
                    later[target] += here * chance
            ended = {self.states[node]: later[node] for node in endings}
            for node in endless:
                stuck += later[node]
            for node in endings + endless:
                later[node] = 0.0
            mass = later
            yield Step(ended, sum(mass), stuck)
