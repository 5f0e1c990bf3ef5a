"""Worked examples: the engine, played with staged dice."""

import math

from pyrules.chance.procedure import Event
from pyrules.chance.staged import StagedDice, in_rounds
from pyrules.fight.muster import muster_duel
from pyrules.fight.unattended import play_rounds
from pyrules.injury.duel.scenario import Duel
from pyrules.injury.fight import referee
from pyrules.injury.fight.one_shot import play_shot
from pyrules.injury.rules.fighter import Fighter, read_fighter
from pyrules.injury.rules.ruleset import STOCK, Ruleset
from pyrules.injury.rules.shooting import AIMED, MOVING
from pyrules.injury.rules.wounds import call_dice
from pyrules.reading.fields import Fields
from pyrules.rules.book import Example


def _described(fighter: Fighter) -> str:
    arms = fighter.missile if fighter.shoots else fighter.weapon
    return f"{fighter.name} (WS {fighter.skill}, {arms.name}, {fighter.armor.name})"


def examples(rules: Ruleset) -> tuple[Example, ...]:
    def fighter(name: str, skill: int, **gear: str) -> Fighter:
        return read_fighter(Fields({"name": name, "skill": skill, **gear}), rules)

    def told(duel: Duel, rounds: int = 1, **handfuls: list[list[int]]) -> list[Event]:
        # The faces are a d10's. Scaled to the table's die, they tell much the same story.
        scaled = {
            who: [[math.ceil(face * rules.die / STOCK.die) for face in each] for each in throws]
            for who, throws in handfuls.items()
        }
        dice = StagedDice(scaled)
        if duel.shot:
            return play_shot(duel, dice)[1]
        return in_rounds(play_rounds(muster_duel(referee, duel), referee, dice, rounds)[1], rounds)

    spearman = fighter("Spearman", 4, weapon="pole", armor="light")
    bandit = fighter("Bandit", 3, weapon="small", armor="medium")
    knight = fighter("Knight", 6, weapon="mace", armor="heavy")
    duelist = fighter("Duelist", 6, weapon="small", call="torso")
    archer = fighter("Archer", 6, missile="longbow")
    piercing = " and a [piercing](#piercing) weapon" if knight.weapon.piercing else ""
    cost = "That hands the knight more dice." if call_dice("torso", knight.bulk, rules) else ""
    return (
        Example(
            "spear-and-sword",
            "A spear against a short sword",
            f"{_described(spearman)} meets {_described(bandit)}. Watch [reach](#reach-die) count "
            f"in the {rules.opening}, and [speed](#speed-die) after it.",
            told(
                Duel(rules, (spearman, bandit)),
                4,
                Spearman=[[4, 9, 2], [7, 5], [3, 6], [10, 4]],
                Bandit=[[3], [8, 2], [7, 9], [10, 9], [8, 5], [6, 7], [1, 2]],
            ),
        ),
        Example(
            "mace-and-mail",
            "A mace against mail",
            f"{_described(knight)} sets upon {_described(bandit)}, with "
            f"[double the skill](#skill-dice){piercing}.",
            told(Duel(rules, (knight, bandit)), Knight=[[2, 10, 6, 5]], Bandit=[[3]]),
        ),
        Example(
            "calling-the-torso",
            "Calling the torso",
            f"{_described(duelist)} faces {_described(knight)}, and "
            f"[calls](#called-shots) the torso. {cost}".strip(),
            told(Duel(rules, (duelist, knight)), Duelist=[[9]], Knight=[[5, 8, 2, 6]]),
        ),
        Example(
            "aimed-shot",
            "An aimed shot",
            f"{_described(archer)} has spent a round [aiming](#aiming) at {_described(bandit)}.",
            told(Duel(rules, (archer, bandit), shot=AIMED), Archer=[[8, 5]]),
        ),
        Example(
            "running-target",
            "A running target",
            f"{_described(archer)} shoots at {_described(spearman)}, who is "
            "[on the move](#moving-target).",
            told(Duel(rules, (archer, spearman), shot=MOVING), Archer=[[6, 2]]),
        ),
    )
