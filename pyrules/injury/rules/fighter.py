"""A fighter of No Hit Points, and the document that describes one."""

from typing import NamedTuple

from pyrules.injury.rules.gear import NO_MISSILE, RATING_LIMIT, Armor, Missile, Weapon
from pyrules.injury.rules.ruleset import Ruleset
from pyrules.injury.rules.stats import HIGHEST_SKILL, LOWEST_SKILL, STATS, weapon_skill
from pyrules.injury.rules.wounds import CALLS, LIMBS, MOST_HITS, NO_CALL, PLACES, UNHURT, Wounds
from pyrules.reading.fields import Fields, read_choice
from pyrules.replacing import replacer
from pyrules.rules.creatures import ATTACKS_LIMIT, HIGHEST_MORALE, LEFT_OUT_LIMIT, LOWEST_MORALE
from pyrules.rules.stats import AVERAGE_STAT, HIGHEST_STAT, LOWEST_STAT
from pyrules.work import Json

BEST = "best"
BULK_LIMIT = 3
_FLAGS = ("in_rank", "cramped", "moving", "aim")
_CREATURE_KEYS = ("bulk", "attacks", "save", "effect", "morale", "left_out")


class Fighter(NamedTuple):
    """`stats` is empty for a fighter given by Weapon Skill alone.

    A creature may wound as many foes in a round as it has `attacks`. `save` is the stat that its
    limb wounds test, `effect` what befalls whoever fails, and `left_out` what no rule here covers.
    """

    name: str
    skill: int
    weapon: Weapon
    armor: Armor
    missile: Missile = NO_MISSILE
    wounds: Wounds = UNHURT
    call: str = NO_CALL
    in_rank: bool = False
    cramped: bool = False
    moving: bool = False
    aim: bool = False
    stats: tuple[tuple[str, int], ...] = ()
    bulk: int = 0
    attacks: int = 1
    save: str = ""
    effect: str = ""
    morale: int | None = None
    left_out: str = ""

    def score(self, stat: str) -> int:
        return dict(self.stats).get(stat, AVERAGE_STAT)

    @property
    def speed(self) -> int:
        return min(self.weapon.speed, self.armor.top_speed)

    @property
    def shoots(self) -> bool:
        return self.missile.id != NO_MISSILE.id


bearing = replacer(Fighter, "wounds")


def read_fighter(fields: Fields, rules: Ruleset, *, one_shot: bool = False) -> Fighter:
    """In `one_shot`, `piercing` describes the missile. The caller calls `fields.done`."""
    name = fields.text("name")
    skill, stats = _read_skill(fields)
    weapon, missile = _read_arms(fields, rules, one_shot=one_shot)
    armor = rules.armor.pick(fields, "armor", "none")
    armor = armor._replace(reduction=_rating(fields, "reduction", armor.reduction))
    call = fields.choice("call", (*CALLS, BEST), NO_CALL, {"leg": "legs", "arm": "arms"})
    in_rank, cramped, moving, aim = (fields.flag(key) for key in _FLAGS)
    if moving and aim:
        raise fields.error("aim", "A fighter who is moving can't aim. Turn off aim or moving.")
    wounds = read_wounds(fields.section("wounds"))
    fighter = Fighter(
        name, skill, weapon, armor, missile, wounds, call, in_rank, cramped, moving, aim, stats
    )
    return _as_creature(fighter, fields)


def _as_creature(fighter: Fighter, fields: Fields) -> Fighter:
    spelled_out = {name.lower(): stat for stat, name in STATS.items()}
    save = fields.choice("save", STATS, None, spelled_out) if fields.has("save") else ""
    effect = fields.text("effect")
    if effect and not save:
        raise fields.error("effect", 'This names a failed save. Give "save" too, or leave it out.')
    return fighter._replace(
        bulk=fields.whole("bulk", 0, BULK_LIMIT, 0),
        attacks=fields.whole("attacks", 1, ATTACKS_LIMIT, 1),
        save=save,
        effect=effect,
        morale=fields.optional_whole("morale", LOWEST_MORALE, HIGHEST_MORALE),
        left_out=fields.text("left_out", limit=LEFT_OUT_LIMIT),
    )


def _rating(fields: Fields, key: str, usual: int) -> int:
    given = fields.optional_whole(key, 0, RATING_LIMIT)
    return usual if given is None else given


def _read_skill(fields: Fields) -> tuple[int, tuple[tuple[str, int], ...]]:
    scores = {stat: fields.whole(stat, LOWEST_STAT, HIGHEST_STAT, AVERAGE_STAT) for stat in STATS}
    if fields.raw("skill") is None:
        return weapon_skill(scores["str"], scores["dex"]), tuple(scores.items())
    for stat in ("str", "dex"):
        if fields.has(stat):
            problem = f"Weapon Skill comes from str and dex. Give skill or {stat}, not both."
            raise fields.error("skill", problem)
    willpower = (("wil", scores["wil"]),) if fields.has("wil") else ()
    return fields.whole("skill", LOWEST_SKILL, HIGHEST_SKILL), willpower


def _read_arms(fields: Fields, rules: Ruleset, *, one_shot: bool) -> tuple[Weapon, Missile]:
    missile = rules.missiles.pick(fields, "missile", NO_MISSILE.id)
    named = fields.raw("weapon")
    misplaced = None
    if isinstance(named, str) and named not in rules.weapons and not rules.weapons.find(named):
        misplaced = rules.missiles.find(named)
    if misplaced is None or misplaced.id == NO_MISSILE.id:
        weapon = rules.weapons.pick(fields, "weapon", rules.weapons.kind.plain)
    elif one_shot and not fields.has("missile"):
        weapon, missile = rules.weapons[rules.weapons.kind.plain], misplaced
    else:
        problem = f'A {misplaced.name} isn\'t a melee weapon. Give it as "missile".'
        raise fields.error("weapon", problem)
    weapon = weapon._replace(
        name=fields.text("attack_name") or weapon.name,
        reach=_rating(fields, "reach", weapon.reach),
        speed=_rating(fields, "speed", weapon.speed),
    )
    described = missile if one_shot else weapon
    piercing = fields.flag("piercing", default=described.piercing)
    if described.piercing and not piercing:
        problem = f"This is false, but a {described.name} is always piercing. Leave it out."
        raise fields.error("piercing", problem)
    if one_shot:
        return weapon, missile._replace(piercing=piercing)
    return weapon._replace(piercing=piercing), missile


def read_wounds(fields: Fields) -> Wounds:
    legs, arms, torso, head = (fields.whole(at, 0, MOST_HITS[at], 0) for at in PLACES)
    wounds = Wounds(legs, arms, torso, head)
    named = [fields.raw("fresh")] if isinstance(fields.raw("fresh"), str) else None
    fresh = {
        read_choice(limb, LIMBS, fields.at("fresh"))
        for limb in named or fields.values("fresh", len(LIMBS))
    }
    fields.done()
    return wounds._replace(fresh=tuple(sorted(f for f in fresh if wounds.hits(f) == 1)))


def wounds_document(wounds: Wounds) -> Json:
    hits = {place: wounds.hits(place) for place in PLACES if wounds.hits(place)}
    return {**hits, "fresh": list(wounds.fresh)} if wounds.fresh else hits


def fighter_document(fighter: Fighter, rules: Ruleset) -> Json:
    """The shortest document that reads back as this fighter."""
    weapon, armor = rules.weapons[fighter.weapon.id], rules.armor[fighter.armor.id]
    stats = dict(fighter.stats)
    document: Json = {"name": fighter.name} if fighter.name else {}
    document |= stats if "str" in stats else {"skill": fighter.skill, **stats}
    document |= {"weapon": weapon.id, "armor": armor.id}
    pierces = fighter.weapon != fighter.weapon._replace(piercing=weapon.piercing)
    pierces |= fighter.missile != rules.missiles[fighter.missile.id]
    unusual: dict[str, tuple[object, object]] = {
        "missile": (fighter.missile.id, NO_MISSILE.id),
        "attack_name": (fighter.weapon.name, weapon.name),
        "piercing": (pierces, False),
        "reach": (fighter.weapon.reach, weapon.reach),
        "speed": (fighter.weapon.speed, weapon.speed),
        "reduction": (fighter.armor.reduction, armor.reduction),
        "call": (fighter.call, NO_CALL),
        "wounds": (wounds_document(fighter.wounds), {}),
        **{
            key: (getattr(fighter, key), Fighter._field_defaults[key])
            for key in (*_FLAGS, *_CREATURE_KEYS)
        },
    }
    return document | {key: value for key, (value, usual) in unusual.items() if value != usual}
