"""A defender's two choices, put to the table with the chance that each gives."""

from collections.abc import Callable
from typing import NamedTuple

from pyrules.chance.chances import Chances, plus_die
from pyrules.chance.percent import in_doubt, percent
from pyrules.chance.procedure import Procedure, T
from pyrules.fight.asking import Choice, Option, relayed
from pyrules.parry.duel.solver.blow import save_chance
from pyrules.parry.fight.procedures import ChooseDice, ChooseSunder
from pyrules.parry.rules.attack import after_parry
from pyrules.parry.rules.death import fate_at
from pyrules.parry.rules.defense import ALWAYS, Parry
from pyrules.parry.rules.fighter import Fighter
from pyrules.parry.rules.ruleset import Ruleset
from pyrules.parry.rules.stats import STATS
from pyrules.reading.words import counted, number

_SUNDER, _KEEP = "sunder", "keep"
# Past the coach's pick, the chances of this many more dice are worked out.
_DICE_PAST_PICK = 5


class Danger(NamedTuple):
    """`damage` is what gets through armor, and any of it may force a `save` against an `effect`.

    The coach would roll `pick` dice, and after any number sunder on a total below `sunder_below`.
    """

    defender: Fighter
    damage: Chances
    rules: Ruleset
    sunder_below: Callable[[int], int]
    pick: int = 0
    save: str = ""
    effect: str = ""

    def text(self, parried: int = 0) -> str:
        least, most = (after_parry(end(self.damage), parried) for end in (min, max))
        damage = f"{least} to {most}" if least < most else str(most)
        text = f"{damage} damage is coming, against {number(self.defender.guard.hp)} HP."
        if self.save:
            against = f" against {self.effect}" * bool(self.effect)
            text += f" Any of it forces a {STATS[self.save]} save{against}."
        return text

    def chances_to_stay_up(self, most_dice: int) -> list[float]:
        """By the number of dice rolled, with no help from a shield."""
        con, hp = self.defender.constitution, self.defender.guard.hp
        passes = save_chance(con)
        resists = save_chance(self.defender.score(self.save)) if self.save else 1.0

        def falling(wound: int) -> float:
            outcomes = (True, passes), (False, 1 - passes)
            lives = [
                p for saved, p in outcomes if not fate_at(hp - wound, con, self.rules, saved=saved)
            ]
            return 1 - resists * (1.0 if len(lives) == len(outcomes) else sum(lives))

        falls = [0.0, *map(falling, range(1, max(self.damage) + 1))]
        chances, parries = [], {0: 1.0}
        for _ in range(most_dice + 1):
            risks = [
                (p * q, falls[after_parry(damage, parried)])
                for damage, p in self.damage.items()
                for parried, q in parries.items()
            ]
            certain = {risk for _, risk in risks} in ({0.0}, {1.0})
            fall = sum(chance * risk for chance, risk in risks)
            chances.append(1 - risks[0][1] if certain else in_doubt(1 - fall))
            parries = plus_die(parries, self.rules.numbers["parry-die"])
        return chances


def _how_many(danger: Danger) -> Procedure[Parry | int]:
    """A number of dice, or with none the whole answer, since the shield is then all that's left."""
    defender, guard, pick = danger.defender, danger.defender.guard, danger.pick
    chances = danger.chances_to_stay_up(min(guard.dice, pick + _DICE_PAST_PICK))
    notes = dict(enumerate(f"{percent(chance)} to stay up" for chance in chances))
    options = [
        Option(str(dice), counted(dice, "die", "dice"), notes.get(dice, ""))
        for dice in range(1, guard.dice + 1)
    ]
    hint = f"{danger.text()} {f'Roll {options[pick - 1].label}' if pick else 'Take it'}."
    options.insert(0, Option(_KEEP if guard.can_sunder else "0", "None", notes[0]))
    favored = options[pick].value
    if guard.can_sunder:
        options.append(Option(_SUNDER, "Sunder", f"no damage, {guard.sunders} left"))
        if not pick and danger.sunder_below(0):
            favored, hint = _SUNDER, f"{danger.text()} Sunder."
        hint += " The chances assume no sunder, which can still follow the dice."
    question = f"How many parry dice does {defender.name} roll?"
    picked = yield Choice(question, options, "defense-order", favored, hint)
    return int(picked) if picked.isdigit() else Parry(0, ALWAYS * (picked == _SUNDER))


def _whether_to_sunder(danger: Danger, dice: int, parried: int) -> Procedure[bool]:
    defender = danger.defender
    if not after_parry(max(danger.damage), parried):
        return False
    wise = parried < danger.sunder_below(dice)
    left = counted(defender.guard.sunders, "sunder")
    options = [Option(_SUNDER, "Sunder", f"{left} left"), Option(_KEEP, "Take the damage")]
    question = f"Does {defender.name} sunder the {defender.shield.name}?"
    hint = f"{danger.text(parried)} {'Sunder' if wise else 'Save the shield'}."
    picked = yield Choice(question, options, "sundering", _SUNDER if wise else _KEEP, hint)
    return bool(picked == _SUNDER)


def put_to_table(procedure: Procedure[T], danger: Callable[[], Danger]) -> Procedure[T]:
    """With the defender's choices asked. The `danger` is weighed only once there is a choice."""
    whole_answer: Parry | None = None

    def relay(step: object) -> Procedure[object]:
        nonlocal whole_answer
        if isinstance(step, ChooseDice):
            answer = yield from _how_many(danger())
            if isinstance(answer, int):
                return answer
            whole_answer = answer
            return 0
        if not isinstance(step, ChooseSunder):
            return (yield step)
        if whole_answer:
            return whole_answer.sunder_below > 0
        return (yield from _whether_to_sunder(danger(), step.dice, step.parried))

    return relayed(procedure, relay)
