"""The duel calculator's form."""

from pyrules.injury.duel.scenario import APPROACH_LIMIT, NEVER, Duel
from pyrules.injury.rules.fighter import BEST, BULK_LIMIT
from pyrules.injury.rules.gear import NO_MISSILE, RATING_LIMIT
from pyrules.injury.rules.ruleset import SYSTEM, Ruleset
from pyrules.injury.rules.shooting import AIMED, MOVING, PLAIN
from pyrules.injury.rules.stats import HIGHEST_SKILL, LOWEST_SKILL, STATS
from pyrules.injury.rules.wounds import CALL_LABELS, LIMBS, NO_CALL, effects
from pyrules.reading.words import capital
from pyrules.rules import form
from pyrules.rules.creatures import ATTACKS_LIMIT, HIGHEST_MORALE, LEFT_OUT_LIMIT, LOWEST_MORALE
from pyrules.rules.form import Control, ControlOption, check, grouped, number, option, select
from pyrules.rules.stats import AVERAGE_STAT, HIGHEST_STAT, LOWEST_STAT
from pyrules.work import Json

OPENING_SCENARIO: Json = {
    "system": SYSTEM,
    "a": {"name": "Spearman", "skill": 4, "weapon": "pole", "armor": "light"},
    "b": {"name": "Bandit", "skill": 3, "weapon": "small", "armor": "medium"},
}

_MELEE, _CLOSING, _MISSILES, _SHOOTER, _TARGET = "melee", "closing", "missiles", "shooter", "target"
_IN_MELEE = [_MELEE, _CLOSING]
_AT_RANGE = [_CLOSING, _MISSILES]
_ATTACKING = [_MELEE, *_AT_RANGE, _SHOOTER]
_ARMORED = [_MELEE, *_AT_RANGE, _TARGET]
_RATING = 0, RATING_LIMIT


def _fight(label: str, roles: tuple[str, str], group: str, **keys: object) -> ControlOption:
    patch = {"shot": None, "approach": None, "engaged": None, **keys}
    shooters = [roles[0] != _MELEE, roles[1] == _MISSILES]
    lends = [{"missile": "bow"} if shoots else {} for shoots in shooters]
    return option(label, label, patch=patch, roles=list(roles), lends=lends, group=group)


def scenario_controls() -> list[Control]:
    shots = {PLAIN: "One shot", AIMED: "One aimed shot", MOVING: "One shot at a moving target"}
    charge = _fight("Shooting, then melee", (_CLOSING, _CLOSING), "At range")
    del charge["patch"]["approach"]
    charge["count"] = {"label": "Rounds of shooting", "low": 1, "high": APPROACH_LIMIT, "start": 2}
    fights = [
        _fight("Melee", (_MELEE, _MELEE), "Hand to hand"),
        _fight("Melee, past the first round", (_MELEE, _MELEE), "Hand to hand", engaged=True),
        *(_fight(label, (_SHOOTER, _TARGET), "At range", shot=s) for s, label in shots.items()),
        _fight("Missile duel", (_MISSILES, _MISSILES), "At range", approach=NEVER),
        # Last, as it fits any approach that the others leave.
        charge,
    ]
    return [select("approach", "Kind of fight", fights, "Melee", wide=True)]


def fighter_controls(rules: Ruleset) -> list[Control]:
    skills = [option(skill, str(skill)) for skill in range(LOWEST_SKILL, HIGHEST_SKILL + 1)]
    weapons = rules.weapons.options(
        lambda each: f"reach {each.reach}, speed {each.speed}{', piercing' * each.piercing}",
    )
    missiles = rules.missiles.options(lambda each: "piercing" * each.piercing)
    armor = rules.armor.options(lambda each: f"−{each.reduction}" * (each.reduction > 0))
    piercing = {
        "weapon": rules.weapons.ids_where(lambda each: each.piercing),
        "missile": rules.missiles.ids_where(lambda each: each.piercing),
    }
    return [
        form.text("name", "Name"),
        select(
            "skill", "Weapon Skill", [option(None, "From stats"), *skills], None, roles=_ATTACKING
        ),
        *(
            number(
                stat,
                STATS[stat],
                (LOWEST_STAT, HIGHEST_STAT),
                AVERAGE_STAT,
                roles=_ATTACKING,
                when={"skill": [None]},
            )
            for stat in ("str", "dex")
        ),
        select("weapon", "Weapon", weapons, rules.weapons.kind.plain, roles=_IN_MELEE, wide=True),
        select("missile", "Missile", missiles, NO_MISSILE.id, roles=[*_AT_RANGE, _SHOOTER]),
        select("armor", "Armor", armor, "none", roles=_ARMORED),
        select(
            "call",
            "Called shot",
            form.labelled(CALL_LABELS | {BEST: "Best call"}),
            NO_CALL,
            roles=_ATTACKING,
        ),
        *grouped(
            form.TACTICS,
            check("in_rank", "In a rank, not at its end", roles=_IN_MELEE),
            check("cramped", "Too cramped for the weapon", roles=_IN_MELEE),
            check("aim", "Aims before each shot", roles=_AT_RANGE),
            check("moving", "Shoots on the move", roles=_AT_RANGE),
        ),
        *grouped(form.IN_PROGRESS, *_wounds(rules)),
        *grouped(
            form.BY_NUMBERS,
            number("reach", "Reach", _RATING, None, blank="weapon's", roles=_IN_MELEE),
            number("speed", "Speed", _RATING, None, blank="weapon's", roles=_IN_MELEE),
            number("reduction", "Armor reduction", _RATING, None, blank="armor's", roles=_ARMORED),
            check(
                "piercing", "Counts as piercing", roles=[*_IN_MELEE, _SHOOTER], ticked_by=piercing
            ),
            number("wil", "Willpower, for saves", (LOWEST_STAT, HIGHEST_STAT), AVERAGE_STAT),
        ),
        *grouped(form.CREATURE, *_creature()),
    ]


def figures(duel: Duel, side: int) -> dict[str, int]:
    fighter = duel.fighters[side]
    weapon = fighter.weapon
    return {"reach": weapon.reach, "speed": weapon.speed, "reduction": fighter.armor.reduction}


def _creature() -> list[Control]:
    saves = [option(None, "No save"), *(option(key, f"{STATS[key]} save") for key in STATS)]
    morale = LOWEST_MORALE, HIGHEST_MORALE
    return [
        number("bulk", "Bulk", (0, BULK_LIMIT), 0),
        number("attacks", "Attacks", (1, ATTACKS_LIMIT), 1),
        form.text("attack_name", "Its weapon is called", blank="such as bite", roles=_IN_MELEE),
        select("save", "Its limb wounds force", saves, None, roles=_ATTACKING),
        form.text(
            "effect",
            "A failed save is",
            blank="such as paralysis",
            roles=_ATTACKING,
            when={"save": list(STATS)},
        ),
        number("morale", "Morale", morale, None, blank="none", start=7),
        form.text("left_out", "Left out of the odds", limit=LEFT_OUT_LIMIT, wide=True),
    ]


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
