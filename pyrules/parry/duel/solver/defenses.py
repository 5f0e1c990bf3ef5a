"""How each side of a duel answers every hit: by habit, carefully, or at its best."""

from collections.abc import Iterable

from pyrules.duel.outcome import facing
from pyrules.parry.duel.scenario import Duel
from pyrules.parry.duel.solver.blow import Outcome
from pyrules.parry.duel.solver.choices import Choices
from pyrules.parry.duel.solver.limits import checked_turns, leans_on_shield
from pyrules.parry.duel.solver.turns import Blows, Hit, Moment, Shields, Turns
from pyrules.parry.rules.defense import BEST, Habit, Parry
from pyrules.parry.rules.fighter import Fighter
from pyrules.work import Work, share


class OwnDefense:
    """One side's answers when it looks only at its own guard: a habit, or `careful`."""

    def __init__(
        self, duel: Duel, side: int, moments: Iterable[Moment], blows: Blows | None = None
    ) -> None:
        self.side = side
        self.turns = Turns(duel, [moment.endured_by(side) for moment in moments], side, blows)
        self.guards = self.turns.guards[side]
        self._defense = duel.fighters[side].defense
        self.choices: Choices | None = None
        self._habits: dict[object, list[Outcome]] = {}

    def solve(self) -> Work[None]:
        if not isinstance(self._defense, Habit):
            choosing = facing(self.side, True, False)
            self.choices = Choices(self.turns, choosing, lambda _, hit: self._by_habit(hit))
            yield from self.choices.solve()

    def _by_habit(self, hit: Hit) -> list[Outcome]:
        """On a tie, `careful` spends nothing that it would miss."""
        in_hand, defense = len(hit.afters) - 1, self._defense
        free = self.guards.dice_return and hit.afters[0] == hit.afters[-1]
        key = hit.blow, in_hand, free
        if key not in self._habits:
            guards = self.guards.each
            if not isinstance(defense, Habit):
                parries = [Parry(min(in_hand, hit.blow.enough) if free else 0)] * len(guards)
            elif self.guards.dice_return:
                parries = [defense.answer(guard._replace(dice=in_hand)) for guard in guards]
            else:
                parries = list(map(defense.answer, guards))
            self._habits[key] = [hit.blow.outcome(at, *parry) for at, parry in enumerate(parries)]
        return self._habits[key]

    def answers(self, hit: Hit) -> list[Outcome]:
        """By guard, for those whose shield is held or not as it is in this hit of `turns`."""
        return self.choices.outcomes(hit) if self.choices else self._by_habit(hit)

    def hit(self, moment: Moment, result: str, *, shield_held: bool) -> Hit:
        shields = facing(
            self.side, shield_held, self.turns.guards[1 - self.side].each[0].shield_held
        )
        action = self.turns.actions[shields][self.turns.numbers[moment.endured_by(self.side)]]
        return next(hit for hit in action.hits if hit.result == result)


class Defenses:
    """Raises `InputError` for a duel that is past a limit."""

    def __init__(self, duel: Duel) -> None:
        self.duel = duel
        self.turns = checked_turns(duel)
        self.choosing = duel.fighters[0].defense == BEST, duel.fighters[1].defense == BEST
        self.choices: Choices | None = None
        # By side, and by whether the attacker still holds a shield, which may be their weapon.
        self._own: dict[tuple[int, bool], OwnDefense] = {}

    def solve(self) -> Work[None]:
        own_share = 0.01 if any(self.choosing) else 0.25
        for side in (0, 1):
            foe, own = self.duel.fighters[1 - side], None
            for nth, held in enumerate(self.turns.guards[1 - side].shield_states()):
                if own is None or leans_on_shield(self.duel, 1 - side):
                    armed = foe._replace(guard=foe.guard._replace(shield_held=held))
                    duel = self.duel.with_fighter(1 - side, armed)
                    own = OwnDefense(duel, side, self.turns.moments, self.turns.blows)
                    begun = own_share * (2 * side + nth)
                    yield from share(own.solve(), begun, begun + own_share)
                self._own[side, held] = own
        if any(self.choosing):
            self.choices = Choices(self.turns, self.choosing, self._own_answers)
            yield from share(self.choices.solve(), 4 * own_share, 1.0)

    def _own_answers(self, shields: Shields, hit: Hit) -> list[Outcome]:
        own, moment = self._own[hit.target, shields[1 - hit.target]], self.turns.moments[hit.moment]
        return own.answers(own.hit(moment, hit.result, shield_held=shields[hit.target]))

    def outcomes(self, shields: Shields, hit: Hit) -> tuple[list[Outcome], int]:
        """A list, and the stride of the foe's guard in it. The target's own guard is added."""
        if self.choices:
            return self.choices.outcomes(hit), len(self.turns.guards[hit.target])
        return self._own_answers(shields, hit), 0

    def answer(
        self, mover: int, fighters: tuple[Fighter, Fighter], gap: int | None, result: str
    ) -> Parry:
        """To an attack by `mover` with this result, the `gap` being as it was before any move."""
        turns, (a, b), target = self.turns, fighters, 1 - mover
        spent = turns.guards[target].dice_spent(fighters[target].guard)
        moment = turns.numbers[Moment(mover, (a.stance, b.stance), gap, spent)]
        guards = turns.guards[0].number(a.guard), turns.guards[1].number(b.guard)
        shields = turns.shields(*guards)
        hit = next(hit for hit in turns.actions[shields][moment].hits if hit.result == result)
        outcomes, stride = self.outcomes(shields, hit)
        return outcomes[guards[mover] * stride + guards[target]].parry
