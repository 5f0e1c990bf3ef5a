"""The duel calculator's form."""

from pyrules.injury.duel.scenario import APPROACH_LIMIT, NEVER, Duel
from pyrules.injury.rules import fighter
from pyrules.injury.rules.fighter import CLOSING, FIGHTING, SHOOTER, TARGET, TRADING_SHOTS
from pyrules.injury.rules.ruleset import SYSTEM, Ruleset
from pyrules.injury.rules.shooting import AIMED, MOVING, PLAIN
from pyrules.injury.rules.stats import HIGHEST_SKILL, LOWEST_SKILL
from pyrules.injury.rules.wounds import LIMBS, effects
from pyrules.reading.declared import Field
from pyrules.reading.words import capital
from pyrules.rules import form
from pyrules.rules.form import Control, ControlOption, grouped, number, option, select
from pyrules.rules.keys import controls_for
from pyrules.work import Json

OPENING_SCENARIO: Json = {
    "system": SYSTEM,
    "a": {"name": "Spearman", "skill": 4, "weapon": "pole", "armor": "light"},
    "b": {"name": "Bandit", "skill": 3, "weapon": "small", "armor": "medium"},
}


def _fight(label: str, roles: tuple[str, str], group: str, **keys: object) -> ControlOption:
    patch = {"shot": None, "approach": None, "engaged": None, "fought": None, **keys}
    shooters = [roles[0] != FIGHTING, roles[1] == TRADING_SHOTS]
    needs = [{"missile": "bow"} if shoots else {} for shoots in shooters]
    return option(label, label, patch=patch, roles=list(roles), supplies=needs, group=group)


def scenario_controls() -> list[Control]:
    shots = {PLAIN: "One shot", AIMED: "One aimed shot", MOVING: "One shot at a moving target"}
    charge = _fight("Shooting, then melee", (CLOSING, CLOSING), "At range")
    del charge["patch"]["approach"]
    charge["count"] = {"label": "Rounds of shooting", "low": 1, "high": APPROACH_LIMIT, "start": 2}
    melee = _fight("Melee", (FIGHTING, FIGHTING), "Hand to hand")
    del melee["patch"]["fought"]
    fights = [
        melee,
        _fight("Melee, once speed counts", (FIGHTING, FIGHTING), "Hand to hand", engaged=True),
        *(_fight(label, (SHOOTER, TARGET), "At range", shot=s) for s, label in shots.items()),
        _fight("Missile duel", (TRADING_SHOTS, TRADING_SHOTS), "At range", approach=NEVER),
        # Last, as it fits any approach that the others leave.
        charge,
    ]
    return [select("approach", "Kind of fight", fights, "Melee", wide=True)]


def fighter_controls(rules: Ruleset) -> list[Control]:
    skills = [option(skill, str(skill)) for skill in range(LOWEST_SKILL, HIGHEST_SKILL + 1)]
    skill = select(
        "skill",
        "Weapon Skill",
        [option(None, "From stats"), *skills],
        None,
        roles=fighter.ATTACKING,
    )
    piercing = {
        "weapon": rules.weapons.ids_where(lambda each: each.piercing),
        "missile": rules.missiles.ids_where(lambda each: each.piercing),
    }
    by_numbers = Field(group=form.BY_NUMBERS, roles=fighter.IN_MELEE)
    own = controls_for(fighter.Overrides, rules, by_numbers, piercing={"ticked_by": piercing})
    return controls_for(
        fighter.Fighter,
        rules,
        skill=own + controls_for(fighter.Skill, skill=[skill]),
        wounds=grouped(form.IN_PROGRESS, *_wounds(rules)),
        weapon={"options": rules.weapons.options(lambda it: it.detail)},
        missile={"options": rules.missiles.options(lambda it: "piercing" if it.piercing else "")},
        armor={
            "options": rules.armor.options(lambda it: f"−{it.reduction}" if it.reduction else "")
        },
    )


def figures(duel: Duel, side: int) -> dict[str, int]:
    weapon, armor = duel.fighters[side].weapon, duel.fighters[side].armor
    return {"reach": weapon.reach, "speed": weapon.speed, "reduction": armor.reduction}


def _wounds(rules: Ruleset) -> list[Control]:
    controls = [
        number(f"wounds.{limb}", f"Hits to the {limb}", (0, len(effects(limb, rules)) - 1), 0)
        for limb in LIMBS
    ]
    if rules.rulings["temporary"] == "next-round" and rules.limb_hits > 1:
        fresh = [
            option(None, "Neither"),
            *(option([limb], capital(limb)) for limb in LIMBS),
            option(sorted(LIMBS), "Both"),
        ]
        controls.append(select("wounds.fresh", "First hit last round", fresh, None))
    return controls
