"""Worked examples: the engine, played with staged dice."""

from typing import Any, NamedTuple

from pyrules.chance.procedure import Event
from pyrules.chance.staged import StagedDice, in_rounds
from pyrules.fight.muster import muster_duel
from pyrules.fight.unattended import play_rounds
from pyrules.parry.duel.scenario import Duel
from pyrules.parry.fight import referee
from pyrules.parry.fight.state import HOLD, noting
from pyrules.parry.rules.attack import armor_class
from pyrules.parry.rules.defense import ALWAYS, Parry, is_shield
from pyrules.parry.rules.fighter import Fighter, read_fighter
from pyrules.parry.rules.ruleset import STOCK, Ruleset
from pyrules.reading.fields import Fields
from pyrules.rules.book import Example


class _Staged(NamedTuple):
    """Stands in for a duel's solved defenses, with one answer to every hit."""

    duel: Duel
    plan: Parry

    def answer(self, _mover: int, fighters: tuple[Fighter, Fighter], *_: object) -> Parry:
        return self.plan._replace(dice=min(self.plan.dice, fighters[1].guard.dice))


def _armed(fighter: Fighter) -> str:
    return f"{fighter.name} (Str {fighter.strength}, {fighter.weapon.name})"


def _guarded(fighter: Fighter) -> str:
    shield = f", {fighter.shield.name}" if is_shield(fighter.shield) else ""
    return (
        f"{fighter.name} (level {fighter.level}, Con {fighter.constitution}, {fighter.max_hp} HP, "
        f"AC {armor_class(fighter)}, {fighter.armor.name}{shield})"
    )


def examples(rules: Ruleset) -> tuple[Example, ...]:
    def fighter(name: str, weapon: str = "", **more: object) -> Fighter:
        # Armed afterwards, since a house edition may make any pairing of gear illegal.
        read = read_fighter(Fields({"name": name, **more}), rules.with_rack(STOCK.weapons))
        return read._replace(arms=(rules.weapons[weapon or read.weapon.id], *read.arms[1:]))

    def told(
        pair: tuple[Fighter, Fighter],
        plan: Parry,
        handfuls: dict[str, list[list[int]]],
        gap: int | None = None,
    ) -> list[Event]:
        """The defender holds back, unremarked, so that each example makes one point."""
        duel, turns = Duel(rules, pair, "a", gap), len(handfuls["attack"])
        staged: Any = _Staged(duel, plan)
        fight = muster_duel(referee, duel)._replace(tactics=staged)
        fight = fight.having(noting(fight.side("b")[0], order=HOLD))
        _, rounds = play_rounds(fight, referee, StagedDice(handfuls), turns)
        return [event for event in in_rounds(rounds, turns) if event.rule != "turns"]

    bandit = fighter("Bandit", "short-sword", str=13)
    scout = fighter("Scout", level=2, armor="light")
    guard = fighter("Guard", armor="medium", shield="medium")
    knight = fighter("Knight", "long-sword", str=16)
    veteran = fighter("Veteran", con=16, armor="medium")
    hunter = fighter("Hunter", "crossbow")
    gap, parries = 50, scout.guard.dice > 0
    last_resort = "[sunders](#sundering)" if guard.guard.can_sunder else "has no sunder to use"
    return (
        Example(
            "parrying",
            "Parrying",
            f"{_armed(bandit)} attacks {_guarded(scout)}, who "
            f"{'spends one' if parries else 'has no'} [parry die](#parry-dice) "
            f"{'on each hit' if parries else 'to spend'}.",
            told(
                (bandit, scout),
                Parry(1),
                {"attack": [[10], [14], [17]], "parry": [[5], [2]], "damage": [[4], [5]]},
            ),
        ),
        Example(
            "poor-parry",
            "The shield as a last resort",
            f"{_armed(knight)} swings at {_guarded(guard)}, who "
            f"{'tries a parry first and then ' if parries else ''}{last_resort}.",
            told((knight, guard), Parry(1, ALWAYS), {"attack": [[16]], "parry": [[1]]}),
        ),
        Example(
            "critical-blow",
            "A natural twenty",
            f"{_armed(knight)} strikes at {_guarded(veteran)}, whose life may hang on a "
            "[death save](#death).",
            told(
                (knight, veteran),
                Parry(1),
                {
                    "attack": [[20]],
                    "to confirm a critical": [[15]],
                    "parry": [[4]],
                    "damage": [[7, 5]],
                    "Constitution save": [[9]],
                },
            ),
        ),
        Example(
            "long-shot",
            "A crossbow at range",
            f"{_armed(hunter)} shoots at {_guarded(scout)} from {gap}′ [away](#range). The scout "
            f"stays put{' and parries with every die' if parries else ''}.",
            told(
                (hunter, scout),
                Parry(scout.guard.dice),
                {"attack": [[11], [18], [18]], "parry": [[2, 3]], "damage": [[12]]},
                gap,
            ),
        ),
    )
