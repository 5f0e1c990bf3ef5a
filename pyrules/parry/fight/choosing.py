"""A defender's two choices, put to the table with the chance that each gives."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import islice
from typing import NamedTuple

from pyrules.chance.chances import Chances
from pyrules.chance.enumeration import every_result
from pyrules.chance.percent import percent, whole_of
from pyrules.chance.procedure import Procedure, T
from pyrules.fight.asking import Choice, Option, relayed
from pyrules.parry.duel.chances import damage_chances, fate_chances
from pyrules.parry.fight.procedures import ChooseDice, ChooseSunder, Landed, parry_roll
from pyrules.parry.rules.defense import ALWAYS, Parry
from pyrules.parry.rules.ruleset import Ruleset
from pyrules.parry.rules.stats import STATS
from pyrules.reading.words import counted, number

_SUNDER, _KEEP = "sunder", "keep"
# Past the coach's pick, the chances of this many more dice are worked out.
_DICE_PAST_PICK = 5


class Danger(NamedTuple):
    """The coach would roll `pick` dice, and after any number sunder below `sunder_below`."""

    hit: Landed
    rules: Ruleset
    sunder_below: Callable[[int], int]
    pick: int = 0

    def damage(self, parried: int = 0) -> Chances:
        return damage_chances(self.hit.attack, self.hit.result, parried)

    def text(self, parried: int = 0) -> str:
        weapon, least, most = (
            self.hit.attack.weapon,
            min(self.damage(parried)),
            max(self.damage(parried)),
        )
        damage = f"{least} to {most}" if least < most else str(most)
        text = f"{damage} damage is coming, against {number(self.hit.defender.guard.hp)} HP."
        if weapon.save:
            against = f" against {weapon.effect}" if weapon.effect else ""
            text += f" Any of it forces a {STATS[weapon.save]} save{against}."
        return text

    def chances_to_stay_up(self) -> Iterator[float]:
        """With no dice, then one, and so on, and no help from a shield."""
        defender, weapon, rules = self.hit.defender, self.hit.attack.weapon, self.rules

        @cache
        def fates(damage: int) -> dict[str | None, float]:
            hp = defender.guard.hp - damage
            return (
                fate_chances(defender, hp, weapon.felling_save, weapon.effect, rules)
                if damage
                else {None: 1.0}
            )

        for dice in range(defender.guard.dice + 1):
            stays_up = {True: 0.0, False: 0.0}
            for parry, p in every_result(parry_roll("", dice, rules)):
                for damage, q in self.damage(parry.result).items():
                    for fate, r in fates(damage).items():
                        stays_up[not fate] += p * q * r
            yield whole_of(stays_up)[True]


def _how_many(danger: Danger) -> Procedure[Parry | int]:
    """A number of dice, or with none the whole answer, since the shield is then all that's left."""
    defender, guard, pick = danger.hit.defender, danger.hit.defender.guard, danger.pick
    chances = islice(danger.chances_to_stay_up(), pick + _DICE_PAST_PICK + 1)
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
    return int(picked) if picked.isdigit() else Parry(0, ALWAYS if picked == _SUNDER else 0)


def _whether_to_sunder(danger: Danger, dice: int, parried: int) -> Procedure[bool]:
    defender = danger.hit.defender
    if not any(danger.damage(parried)):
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
