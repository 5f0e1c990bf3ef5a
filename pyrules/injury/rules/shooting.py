"""Shooting: the dice of a shot, and what they decide."""

from typing import NamedTuple

from pyrules.injury.rules.profile import Profile, place_hit
from pyrules.injury.rules.ruleset import Ruleset
from pyrules.injury.rules.wounds import call_dice

PLAIN = "plain"
AIMED = "aimed"
MOVING = "moving"
AIMING = "aiming"
SHOT_LABELS = {PLAIN: "Plain", AIMED: "Aimed", MOVING: "Moving target"}
SHOT_RULES = {PLAIN: "shooting", AIMED: "aiming", MOVING: "moving-target"}
# Below any hit. On a small die a good shooter can hit with a chart number of 0.
MISS = -1


class Shot(NamedTuple):
    """A shot made `twice` keeps the worse result."""

    kind: str
    dice: int
    call_dice: int
    twice: bool


def shot_kind(*, aimed: bool, target_moved: bool) -> str:
    if target_moved:
        return MOVING
    return AIMED if aimed else PLAIN


def shot_or_aim(*, aims: bool, aimed: bool, target_moved: bool) -> str:
    """`AIMING`, or the kind of shot, for a shooter who `aims` whenever that can help."""
    if aims and not aimed and not target_moved:
        return AIMING
    return shot_kind(aimed=aimed, target_moved=target_moved)


def keeps_aim(*, took_aim: bool, wounded: bool, target_moved: bool = False) -> bool:
    """Whether a round leaves a shooter with an aimed shot to make."""
    return took_aim and not wounded and not target_moved


def line_up(shooter: Profile, target: Profile, kind: str, rules: Ruleset) -> Shot:
    called = call_dice(shooter.call, target.bulk, rules)
    return Shot(kind, rules.numbers[f"{kind}-dice"], called, shooter.hampered)


def deciding_die(kind: str, own: tuple[int, ...], called: tuple[int, ...]) -> int:
    """The die that must not be above what the shooter needs. `called` are the call dice."""
    return max((min(own) if kind == AIMED else max(own), *called))


def shot_number(needs: int, deciding: int, lowest: int, rules: Ruleset) -> int:
    """The chart number before armor, or `MISS`. A lower number is a worse shot."""
    if deciding > needs:
        return MISS
    return rules.die - (lowest if rules.rulings["moving-wound"] == "lowest-die" else deciding)


def shot_wound(shooter: Profile, target: Profile, number: int, rules: Ruleset) -> str | None:
    return None if number == MISS else place_hit(shooter, target, number, rules)
