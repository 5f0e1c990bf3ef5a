"""A supplement: a creature's routine of attacks, such as claw, claw, bite."""

import re
from collections.abc import Mapping

from pyrules.errors import InputError
from pyrules.parry.rules.edges import Edge, split_edge
from pyrules.parry.rules.gear import REACH_LIMIT, Weapon
from pyrules.parry.rules.stats import STATS
from pyrules.reading.declared import read
from pyrules.reading.fields import Fields, read_text
from pyrules.reading.words import capital, shown
from pyrules.rules.creatures import ATTACKS_LIMIT
from pyrules.rules.damage import read_damage
from pyrules.rules.edges import edge_text, if_any
from pyrules.work import Json

NATURAL = "natural"
NATURAL_REACH = 5
TEXT_LIMIT = 1600

_STAT_NAMES = {name: stat for stat, name in STATS.items()}
_BETWEEN = re.compile(r"[/,;](?![^(]*\))")
_ATTACK = re.compile(
    r"(?:(?P<count>\d\d?)(?: ?[x×] ?| (?=[^\W\d]{2})))?"
    r"(?P<name>[^\d()]*?) ?\(?"
    r"(?P<damage>(?:\d*d\d+|−?\d+)(?: ?[-+−–] ?\d+)?)(?: damage)?\)?"
    rf"(?: ?\(?(?:save )?(?P<save>{'|'.join([*_STAT_NAMES, *STATS])})(?: save)?"
    r"(?: or)?(?: (?P<effect>[^()]+))?\)?)?",
    re.IGNORECASE,
)
# These would read as part of the routine, once it is written out.
_NOT_IN_NAMES = re.compile(r"[\d()/,;×]")


def _keys(typed: object, field: str) -> list[Json]:
    """`2 claws 1d4` and `sting 1d6 (Con save or poison)`, as groups of settings."""
    if isinstance(typed, Mapping):
        return [dict(typed)]
    text = read_text(typed, TEXT_LIMIT // ATTACKS_LIMIT, field)
    if not (found := _ATTACK.fullmatch(text)):
        example = "1d8, 2 claws 1d4, or sting 1d6 (Con save or poison)"
        raise InputError(f"{shown(typed)} isn't an attack. Write it like {example}.", field)
    keys: Json = found.groupdict()
    keys["effect"], keys["effect_edge"] = split_edge(keys["effect"] or "")
    return [keys] * int(keys.pop("count") or 1)


def attack_fields(fields: Fields) -> list[Fields]:
    """Each attack under `attacks`, which is a list or else one line such as `1d4/1d4/1d8`."""
    if isinstance(fields.raw("attacks"), list | tuple):
        typed = fields.values("attacks", ATTACKS_LIMIT)
    elif isinstance(fields.raw("attacks"), int):
        raise fields.error("attacks", 'Give the damage of each attack, like ["1d4", "1d4", "1d8"].')
    else:
        line = fields.text("attacks", limit=TEXT_LIMIT)
        typed = [part for part in _BETWEEN.split(line) if part.strip()]
    attacks = [keys for each in typed for keys in _keys(each, fields.at("attacks"))]
    if not 0 < len(attacks) <= ATTACKS_LIMIT:
        problem = f"A routine has from 1 to {ATTACKS_LIMIT} attacks, and this has {len(attacks)}."
        raise fields.error("attacks", problem)
    return [Fields(keys, f"{fields.at('attacks')}[{n}]") for n, keys in enumerate(attacks, 1)]


def read_attack(attack: Fields, creature: Fields) -> Weapon:
    """The creature's own `reach`, `effect` and `effect_edge` serve for all its attacks."""
    damage = read_damage(attack.raw("damage"), attack.at("damage"))
    name = " ".join(_NOT_IN_NAMES.sub(" ", attack.text("name")).split())
    save = attack.choice("save", STATS, None, _STAT_NAMES) if attack.has("save") else ""
    effect = " ".join(
        re.sub(r"[()]", " ", attack.text("effect") or creature.text("effect")).split()
    )
    for key in ("effect", "effect_edge"):
        if attack.has(key) and not save:
            raise attack.error(key, 'This names a failed save. Give "save" too, or leave it out.')
    source = attack if attack.has("effect_edge") else creature
    edge = if_any(read(Edge, source.raw("effect_edge") or {}, source.at("effect_edge")))
    if save and edge and not effect:
        raise source.error("effect", "An edge needs the name of its condition, such as drained.")
    attack.done()
    reach = creature.optional_whole("reach", 0, REACH_LIMIT, feet=True)
    return Weapon(
        NATURAL,
        name or str(damage),
        damage,
        NATURAL_REACH if reach is None else reach,
        slots=0,
        adds_strength=False,
        save=save,
        effect=effect if save else "",
        effect_edge=edge if save else None,
    )


def attack_text(attack: Weapon) -> str:
    """As it is typed, and as a document holds it."""
    damage = str(attack.damage)
    text = damage if attack.name == damage else f"{attack.name} {damage}"
    otherwise = f" or {attack.effect}" if attack.effect else ""
    otherwise += f": {edge_text(attack.effect_edge)}" if attack.effect_edge else ""
    return f"{text} ({capital(attack.save)} save{otherwise})" if attack.save else text
