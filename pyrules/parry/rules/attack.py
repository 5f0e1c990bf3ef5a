"""An attack: what it must roll, and what it deals."""

from collections.abc import Iterator
from typing import NamedTuple

from pyrules.parry.rules.armed import Armed
from pyrules.parry.rules.gear import Weapon
from pyrules.parry.rules.ruleset import Ruleset
from pyrules.parry.rules.stats import D20, modifier
from pyrules.rules.damage import Damage

FUMBLE = "fumble"
MISS = "miss"
HIT = "hit"
CRITICAL = "critical"

STRIKE = "strike"
THROW = "throw"
DISARM = "disarm"
HAZARD = "hazard"

CONFINED_LIMIT = 10


class Situation(NamedTuple):
    """With no `gap`, everyone is in reach and in range. `confined` is the referee's penalty."""

    rules: Ruleset
    gap: int | None = None
    confined: int = 0


class Penalty(NamedTuple):
    """With a word for its cause, and the id of the rule that gives it."""

    points: int
    cause: str
    rule: str


class Attack(NamedTuple):
    """Everything about one attack that is known before a die is rolled."""

    weapon: Weapon
    manner: str
    ac: int
    penalty: int
    damage: Damage
    dr: int
    least: int = 0
    critical_times: int = 1
    halved: bool = False


def size_up(
    attacker: Armed, defender: Armed, weapon: Weapon, manner: str, situation: Situation
) -> Attack:
    rules = situation.rules
    return Attack(
        weapon,
        manner,
        ac=armor_class(defender, weapon),
        penalty=sum(each.points for each in penalties(weapon, situation)),
        damage=weapon_damage(attacker, weapon, manner, situation),
        dr=damage_reduction(defender, weapon, rules),
        least=1 if rules.rulings["minimum-damage"] == "one" else 0,
        critical_times=rules.numbers["critical-times"],
    )


def armor_class(defender: Armed, weapon: Weapon | None = None) -> int:
    shielded = defender.shield_held and not (weapon and weapon.ignores_shields)
    return defender.full_ac if shielded else defender.bare_ac


def penalties(weapon: Weapon, situation: Situation) -> Iterator[Penalty]:
    """All that comes off the roll to hit. The log gives their sum, and the odds explain each."""
    yield Penalty(range_penalty(weapon, situation.gap), "range", "range")
    yield Penalty(confined_penalty(weapon, situation), "confined", "confined-space")


def range_penalty(weapon: Weapon, gap: int | None) -> int:
    """One for each band after the first."""
    return (gap - 1) // weapon.range_step if gap and weapon.range_step else 0


def confined_penalty(weapon: Weapon, situation: Situation) -> int:
    return 0 if weapon.fits_anywhere else situation.confined


def weapon_damage(attacker: Armed, weapon: Weapon, manner: str, situation: Situation) -> Damage:
    damage = weapon.gripped(two_hands=attacker.two_hands)
    strength = modifier(attacker.strength, situation.rules) if weapon.adds_strength else 0
    falloff = (situation.gap or 0) // weapon.throw_step if manner == THROW else 0
    return damage._replace(flat=damage.flat + strength - falloff)


def dr_left(dr: int, material: str, weapon: Weapon, rules: Ruleset) -> int:
    """What armor with this DR is worth against `weapon`."""
    if weapon.against_armor == "thrust":
        return dr * {"soft": 1, "mail": 0, "plate": rules.numbers["thrust-times"]}[material]
    if weapon.against_armor == "crush":
        return dr - dr // 2 if rules.rulings["bludgeon-half"] == "ignore-less" else dr // 2
    return dr


def damage_reduction(defender: Armed, weapon: Weapon, rules: Ruleset) -> int:
    armor = defender.armor
    return dr_left(armor.dr, armor.material, weapon, rules) + shield_dr(defender, weapon, rules)


def shield_dr(defender: Armed, weapon: Weapon, rules: Ruleset) -> int:
    shield = defender.shield
    if not defender.shield_held:
        return 0
    if weapon.against_armor != "thrust":
        return shield.dr
    as_dr = shield.ac if rules.rulings["rapier-shield"] == "ac-as-dr" else 0
    return shield.dr * rules.numbers["thrust-times"] + as_dr


def hits(attack: Attack, natural: int) -> bool:
    return natural == D20 or (natural != 1 and natural - attack.penalty > attack.ac)


def needs_second_roll(natural: int, rules: Ruleset) -> bool:
    return natural in {1, D20} and rules.rulings["criticals"] == "confirm"


def attack_result(attack: Attack, natural: int, second: int | None, rules: Ruleset) -> str:
    """`second` is the further roll, where `needs_second_roll` called for one."""
    if natural not in {1, D20} or rules.rulings["criticals"] == "plain":
        return HIT if hits(attack, natural) else MISS
    if natural == D20:
        return CRITICAL if second is None or hits(attack, second) else HIT
    return FUMBLE if second is None or not hits(attack, second) else MISS


def damage_dice(attack: Attack, result: str) -> int:
    return attack.damage.dice * (attack.critical_times if result == CRITICAL else 1)


def damage_span(attack: Attack, result: str) -> tuple[int, int]:
    """The least and the most damage that can get through armor."""
    dice = damage_dice(attack, result)
    return after_armor(attack, dice), after_armor(attack, dice * attack.damage.sides)


def after_armor(attack: Attack, rolled: int) -> int:
    damage = rolled + attack.damage.flat
    return max(attack.least, (damage // 2 if attack.halved else damage) - attack.dr)


def after_parry(damage: int, parried: int) -> int:
    return max(0, damage - parried)
