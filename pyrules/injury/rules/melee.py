"""Melee: the dice that each side rolls, and what the two highest dice decide."""

from typing import NamedTuple

from pyrules.injury.rules.profile import Profile, place_hit
from pyrules.injury.rules.ruleset import Ruleset
from pyrules.injury.rules.wounds import call_dice


class Clash(NamedTuple):
    """One round between two engaged fighters. `first_round` is any in which reach counts."""

    rules: Ruleset
    first_round: bool


class Part(NamedTuple):
    dice: int
    label: str
    rule: str


class Pool(NamedTuple):
    """Of a pool's `throws`, the one with the worst highest die counts."""

    parts: tuple[Part, ...]
    throws: int = 1

    @property
    def dice(self) -> int:
        return sum(part.dice for part in self.parts)


def melee_pool(fighter: Profile, foe: Profile, clash: Clash) -> Pool:
    """The dice that `fighter` rolls, each with the rule that grants it."""
    numbers = clash.rules.numbers
    parts = (
        Part(numbers["base-dice"], "", "melee-pool"),
        Part(skill_dice(fighter, foe, clash.rules), "skill", "skill-dice"),
        Part(
            numbers["reach-dice"] if has_reach(fighter, foe, clash) else 0,
            "reach",
            "reach-die" if clash.first_round else "rank-reach",
        ),
        Part(numbers["speed-dice"] if has_speed(fighter, foe, clash) else 0, "speed", "speed-die"),
        Part(call_dice(foe.call, fighter.bulk, clash.rules), "foe's call", "called-shots"),
        Part(max(0, fighter.edge.dice), fighter.why_dice, "edges"),
        Part(max(0, -foe.edge.dice), f"foe's {foe.why_dice}", "edges"),
    )
    return with_disadvantage(Pool(tuple(part for part in parts if part.dice)), fighter, foe, clash)


def skill_dice(fighter: Profile, foe: Profile, rules: Ruleset) -> int:
    dice = rules.numbers["skill-dice"]
    if fighter.skill >= 2 * foe.skill:
        on_top = rules.rulings["double-skill"] == "plus-three"
        return rules.numbers["double-skill-dice"] + (dice if on_top else 0)
    return dice if fighter.skill - foe.skill >= rules.numbers["skill-gap"] else 0


def has_reach(fighter: Profile, foe: Profile, clash: Clash) -> bool:
    longer = fighter.reach > foe.reach
    return longer and not fighter.traits.cramped and (clash.first_round or fighter.traits.in_rank)


def has_speed(fighter: Profile, foe: Profile, clash: Clash) -> bool:
    if clash.first_round:
        return False
    reach_continues = has_reach(fighter, foe, clash) or has_reach(foe, fighter, clash)
    replaces = clash.rules.rulings["ranks"] == "reach-replaces-speed"
    if reach_continues and replaces and clash.rules.numbers["reach-dice"]:
        return False
    return fighter.speed > foe.speed


def with_disadvantage(pool: Pool, fighter: Profile, foe: Profile, clash: Clash) -> Pool:
    ruling, dice = clash.rules.rulings["disadvantage"], clash.rules.numbers["disadvantage-dice"]
    if ruling == "foe-gains-die":
        if not foe.hampered:
            return pool
        return Pool((*pool.parts, Part(dice, "foe's wound", "disadvantage")))
    if not fighter.hampered:
        return pool
    if ruling == "lose-die" and pool.dice > dice:
        return Pool((*pool.parts, Part(-dice, "wound", "disadvantage")))
    return pool._replace(throws=2)


def who_leads(margin: int) -> tuple[int, int]:
    """Which side wins the roll and by how much, when the first's highest die is `margin` ahead.

    A tie is a lead of 0.
    """
    return int(margin < 0), abs(margin)


def melee_wound(fighter: Profile, foe: Profile, lead: int, rules: Ruleset) -> str | None:
    """Where `foe` is hit when `fighter`'s highest die is `lead` above theirs, if anywhere."""
    return place_hit(fighter, foe, lead, rules) if lead > 0 else None
