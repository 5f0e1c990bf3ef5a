"""A creature's attacks, as stat lines print them: `2 × claw (1d3 + paralysis) or rock (2d6)`."""

import re
from itertools import groupby
from typing import NamedTuple

from pyrules.chance.notation import Dice
from pyrules.chance.parse import parse
from pyrules.characters.creatures.names import COUNT, as_count
from pyrules.characters.creatures.plain import parts
from pyrules.errors import InputError
from pyrules.rules.creatures import ATTACKS_LIMIT

_MOST_ROUTINES = 6
_NAME_LIMIT = 30
DEATH = "death"

# The effects that take a fighter out of the fight, and the words that print them.
EFFECTS = {
    # "Save vs death or sleep" names only a kind of save.
    DEATH: r"(?:\bcon save )?\bor (?:die|death|be (?:killed|slain))\b|^death$|causes? death"
    r"|vs\.? death(?!.* or )|(?:lethal|deadly|fatal) (?:poison|venom)\w*",
    "paralysis": r"paraly[sz]\w*",
    "poison": r"poison\w*|venom\w*",
    "petrification": r"petrif\w*|turn(?:s|ed)? to stone",
    "sleep": r"sleep",
}
# A plus is part of the damage unless it counts something else, as in "+ 1 point of Strength".
_BONUS = (
    r"(?: ?[-+] ?\d{1,2}(?![\d%/]| ?d\d|-\d| ?(?:%|points?|pts?|levels?|energy|per|rounds?|turns?"
    r"|to.hit|str|dex|con|int|wis|cha|hp)(?:\b|ength|terity|stitution)))?"
)
DICE = re.compile(
    rf"(?<![\w.])(?:\d{{0,2}}d\d{{1,3}}(?!\d){_BONUS}"
    rf"|\d{{1,2}} ?(?:-|to) ?\d{{1,3}}(?![\dd'’\"%]){_BONUS})",
    re.IGNORECASE,
)
_FLAT = re.compile(r"(?i)^(\d{1,2})(?: ?(?:hp|points?|pts?|damage|dmg)\b|(?= ?(?:$|[-+(,]|plus)))")
_TIMES = re.compile(r"(?i)\(?(?<![a-z])x ?(\d)\b(?!d)\)?|\((\d) ?x\)|\b(twice)\b")
_COUNT = re.compile(rf"(?i)(?:up to )?({COUNT})(?:x ?| x\b ?| |$|(?=\())")
_VARYING = re.compile(r"(?i)(\d{1,2}) ?(?:-|to|d|/) ?\d{1,2}(?: ?x\b ?| |$)")
_BETWEEN = (
    r"[,;&]|(?<!\d)/|/(?!r(?:ou)?nd|turn|day)| and | then "
    r"|(?<=\)) ?\+ (?=\D|\d+ )|\+ ?(?=\d x )"
)
_FILLER = re.compile(
    r"(?i)\b(?:(?:or )?(?:by|as|per) weapon(?: type)?(?: ?[-+] ?\d)?|each|damage|dmg|dam"
    r"|hp|melee|per round|to.hit|at|(?:close|near|far)(?:/\w+)?)\b"
    r"|(?<!\w)[-+] ?\d{1,2}(?![\w%]| \w)"
    r"|\d+['’](?:/\d+['’])+|(?<=[a-z] )(?:attacks? )?(?:for|doing)\b"
    r"|^\W*(?:points?(?: of)?|an?)\b"
)
# In "1 bite or breath, 1 tail" the breath stands in for the bite alone.
_BREATH = re.compile(r"(?i),? or (?:1 )?(breath)(?= ?[,/] ?\d)")
# What the old games mostly agree on, for a line that names a weapon and prints no dice.
_WEAPONS = {
    "two.handed|great ?(?:sword|axe)|halberd|pole ?arm": "1d10",
    "short ?sword|hand ?axe|spear|mace|bow|hammer|flail|staff|javelin": "1d6",
    "sword|axe|scimitar": "1d8",
    "dagger|knife|club|sling": "1d4",
}
_NOT_ON_A_HIT = r"(?i)immun|resist|unaffect|gaze|breath|spit|spell|cloud|gas|spore|song|aura"
_NOTHING = re.compile(r"(?i)(?:none|nil|no|n/a|0|-+|standard|normal)?")


class Attack(NamedTuple):
    name: str
    damage: str
    effect: str = ""


Routine = tuple[Attack, ...]


class Attacks(NamedTuple):
    """The first routine is used. `remarks` say what was assumed."""

    routines: list[Routine]
    unread: list[str]
    remarks: list[str]


class _Item(NamedTuple):
    """One attack as printed, made `times` times. `rider` is whatever came with its damage."""

    printed: str
    times: int
    name: str
    damage: str = ""
    rider: str = ""


def is_nothing(text: str) -> bool:
    return bool(_NOTHING.fullmatch(text.strip(" .")))


def _tidy(text: str) -> str:
    text = re.sub(r"\( ?\)|\[ ?\]", "", " ".join(text.split()))
    text = re.sub(r"(?i)^(?:[ +,;:@&/-]|(?:plus|and|or|with|for)\b)+", "", text).rstrip(" +,;:.@-")
    return text[1:-1] if re.fullmatch(r"\([^()]*\)", text) else text


def _counted(text: str, remarks: list[str]) -> tuple[int, str]:
    """How many times an attack is made, and the rest of it."""
    if times := _TIMES.search(text):
        rest = f"{text[: times.start()]} {text[times.end() :]}".strip()
        return int(times[1] or times[2] or 2), re.sub(r"^1 ", "", rest)
    if (varying := _VARYING.match(text)) and (
        "x" in varying[0] or re.match(r"[a-z ]+\(\d*[d-]\d", text[varying.end() :])
    ):
        remarks.append(f'"{text}" has no fixed number of attacks, so it makes the fewest.')
        return int(varying[1]), text[varying.end() :]
    counted = None if DICE.match(text) else _COUNT.match(text) or re.match(r"(\d)x(?=\d?d)", text)
    return (as_count(counted[1]), text[counted.end() :]) if counted else (1, text)


def _item(printed: str, remarks: list[str], *, is_damage: bool = False) -> _Item:
    flat = _FLAT.match(printed) if is_damage and not DICE.match(printed) else None
    if flat:
        return _Item(printed, 1, "", flat[1], printed[flat.end() :])
    times, text = _counted(printed, remarks)
    for bracket in re.finditer(r"[(\[]([^()]*)(?:[)\]]|$)", text):
        inside = bracket[1].rstrip("]")
        dice = DICE.search(inside) or _FLAT.match(inside)
        if dice and not DICE.search(text[: bracket.start()]):
            rider = f"{inside[: dice.start()]} {inside[dice.end() :]} {text[bracket.end() :]}"
            damage = dice[0] if dice.re is DICE else dice[1]
            return _Item(printed, times, text[: bracket.start()], damage, rider)
    if dice := DICE.search(text):
        name, rider = text[: dice.start()], text[dice.end() :]
        named = re.match(
            r" ?(?!plus|and)([a-z][a-z '-]*?|\([a-z ]+\))(?= ?(?:$|[+(,]|plus))",
            rider,
            re.IGNORECASE,
        )
        if named and not _tidy(name) and not _effect(named[1]):
            name, rider = named[1], rider[named.end() :]
        return _Item(printed, times, name, dice[0], rider)
    name, *rider_parts = re.split(r"(?i)(?=\+ ?[a-z]|\(| plus )", text, maxsplit=1)
    return _Item(printed, times, name, "", "".join(rider_parts))


def _alternatives(text: str, between: str = _BETWEEN) -> list[list[str]]:
    unwrapped = (
        each[1:-1] if re.fullmatch(r"\[.*\]|\([^()]*\)", each) else each
        for each in parts(text, r"(?<![a-z])or\b(?! die| death| be )")
    )
    return [found for each in unwrapped if (found := parts(each, between))][:_MOST_ROUTINES]


def _names(text: str, remarks: list[str]) -> list[list[_Item]]:
    """The attacks of a line whose damage has a field of its own."""
    if listed := re.fullmatch(r"(\d{1,2}) \((.*)\)", text):
        inside = _names(listed[2], remarks)
        if inside and sum(item.times for item in inside[0]) == int(listed[1]):
            return inside
        alone = inside[0][0].name if inside and len(inside[0]) == 1 else ""
        return [[_Item(text, int(listed[1]), alone)]]
    if varying := _VARYING.match(text):
        remarks.append(f'"{text}" has no fixed number of attacks, so it makes the fewest.')
        fewest = int(varying[1]) // int(varying[0][-1]) if re.match(r"\d/[12]$", text) else 0
        return [[_Item(text, fewest or int(varying[1]), text[varying.end() :])]]
    between = rf"{_BETWEEN}|\+ ?(?=\d [a-z])"
    return [[_item(it, remarks) for it in each] for each in _alternatives(text, between)]


def _paired(names: list[_Item], damages: list[_Item], remarks: list[str]) -> list[_Item]:
    each_name = [name._replace(times=1) for name in names for _ in range(name.times)]
    each_damage = [damage._replace(times=1) for damage in damages for _ in range(damage.times)]
    hurting = [damage for damage in each_damage if damage.damage]
    if len(each_name) == len(each_damage):
        pairs = list(zip(each_name, each_damage, strict=True))
    elif len(names) == len(damages):
        pairs = list(zip(names, damages, strict=True))
    elif len(hurting) == 1 == len(names):
        pairs = [(names[0], hurting[0])]
        pairs += [(_Item("", 1, ""), damage) for damage in damages if not damage.damage]
    elif len(each_name) == 1 and names[0].printed[:1] == "1":
        spare = [damage._replace(damage="") for damage in damages][1:]
        return [_joined(names[0], damages[0]), *spare]
    else:
        if names and hurting:
            counts = f"{len(each_name)} named, {len(hurting)} with damage"
            remarks.append(f"The attacks and their damage don't match ({counts}): damage decides.")
        labels = [*each_name, *[_Item("", 1, "")] * len(each_damage)]
        return [*map(_joined, labels, each_damage), *each_name[len(each_damage) :]]
    return [_joined(name, damage) for name, damage in pairs]


def _joined(name: _Item, damage: _Item) -> _Item:
    printed = f"{name.printed} ({damage.printed})" if _tidy(name.name) else damage.printed
    rider = f"{damage.rider} {name.rider if _tidy(name.rider) not in damage.rider else ''}"
    return _Item(printed, name.times, _tidy(name.name) or damage.name, damage.damage, rider)


def _stems(text: str) -> set[str]:
    return {word[:3] for word in re.findall(r"[a-z]{3,}", text.lower())} - {"wea", "and", "see"}


def _by_name(names: list[list[_Item]], damages: list[_Item]) -> list[list[_Item]]:
    """Pairs "2 claws, 1 bite or 1 spear" with "1d4 claw, 1d6 bite, 1d8 spear"."""

    def called(name: _Item) -> list[_Item]:
        return [it for it in damages if _stems(name.name) & _stems(f"{it.name} {it.rider}")]

    spare = [it for it in damages if not any(it in called(name) for each in names for name in each)]
    own: dict[_Item, list[_Item]] = {}
    paired = []
    for each in names:
        for name in each:
            own[name] = called(name)[:1] or ([spare.pop(0)] if spare else [])
        paired.append([_joined(name, own[name][0]) if own[name] else name for name in each])
    # What no attack claims, such as a hug, isn't dealt every round.
    used = [it for each in own.values() for it in each]
    return [*paired, [it._replace(damage="") for it in damages if it not in used]]


def _with_damage(attacks: str, damage: str, remarks: list[str]) -> list[list[_Item]]:
    names = _names(attacks, remarks)
    printed = _alternatives(
        re.sub(r"(?i),? or (?:by|as|per) weapon(?: type)?(?: ?[-+] ?\d)?", "", damage)
    )
    damages = [[_item(it, remarks, is_damage=True) for it in each] for each in printed]
    flat = [it for each in damages for it in each]
    named = _stems(" ".join(it.name for it in flat)) & _stems(attacks)
    if (named and len({it.name for it in flat}) == len(flat)) or (
        len(damages) == 1 < len(names) and len(flat) == sum(map(len, names))
    ):
        return _by_name(names, flat)
    if len(names) == 1 < len(damages) and len(names[0]) == 1 and not _tidy(names[0][0].name):
        names += [[names[0][0]._replace(times=1)]] * (len(damages) - 1)
    paired = [
        _paired(names[place] if place < len(names) else [], each, remarks)
        for place, each in enumerate(damages)
    ]
    return paired + names[len(damages) :]


def _self_contained(text: str, remarks: list[str], between: str) -> list[list[_Item]]:
    def items(printed: str) -> list[_Item]:
        # "2 claws and a bite (1d3/1d3/1d6)" holds a damage field of its own.
        listed = re.fullmatch(r"([^()]*)\(([^()]*\d ?/ ?\d?d?\d[^()]*)\)", printed)
        listed = listed or re.fullmatch(r"([^()\d]+/[^()\d]+) (\d*d\d[^()]*/[^()]*)", printed)
        if listed and DICE.match(listed[2]):
            return _with_damage(listed[1], listed[2], remarks)[0]
        return [_item(each, remarks) for each in parts(printed, between)]

    found = [items(each[0]) for each in _alternatives(text, "$^")]
    for place in reversed(range(len(found) - 1)):
        # "Spear or sling (1d6)" prints one damage for both.
        this, following = found[place], found[place + 1]
        if len(this) == 1 == len(following) and not (this[0].damage or this[0].rider):
            shares = not _COUNT.match(following[0].printed)
            found[place] = [this[0]._replace(damage=following[0].damage)] if shares else this
    return [each for each in found if each]


def _effect(text: str) -> str:
    return next(
        (name for name, words in EFFECTS.items() if re.search(words, text, re.IGNORECASE)), ""
    )


def _says_more(text: str, effect: str) -> bool:
    """A save with no known effect is always more."""
    known = [EFFECTS[effect], r"\bsave\b"] if effect else []
    known += [EFFECTS["poison"]] if effect == DEATH else []
    plain_words = r"\b(?:vs|or|be|all|plus|touch|bite|sting)\b|\W"
    return bool(re.sub("|".join([*known, plain_words]), "", text, flags=re.IGNORECASE))


def carrying(routine: Routine, ability: str) -> tuple[Routine, bool]:
    """With the effect that an ability such as "paralyzing touch" names, and whether that is all."""
    effect = _effect(ability)
    if not routine or effect in {"", "sleep"} or re.search(_NOT_ON_A_HIT, ability):
        return routine, False
    venomous = re.search(EFFECTS["poison"], ability, re.IGNORECASE)
    if effect == DEATH and not venomous and _says_more(ability, effect):
        return routine, False  # Such as a wail, which needs no hit.
    fanged = [it for it in routine if venomous and re.search("(?i)sting|bite|fang", it.name)]
    carriers = fanged[-1:] or list(routine)
    # "Poison: save or die" says what the poison on a bite does.
    unnamed = {"", "poison"} if effect == DEATH else {""}
    carriers = [it for it in carriers if it.effect in unnamed]
    given = (it._replace(effect=effect) if it in carriers else it for it in routine)
    return tuple(given), not _says_more(ability, effect)


def _attack(item: _Item, found: Attacks) -> Attack | None:
    name = re.sub(r"\([^()]*\)|(?<!\w)[-+] ?\d+|[][(),;/&+]|\b(?:or|and)\b", " ", item.name)
    name = _tidy(_FILLER.sub(" ", name))[:_NAME_LIMIT].strip()
    name = "" if name.lower() in {"attack", "attacks"} else name
    armed = (dice for words, dice in _WEAPONS.items() if re.search(rf"(?i)(?:{words})s?\b", name))
    if not (item.damage or found.routines or name.count(" ") > 2) and (usual := next(armed, "")):
        found.remarks.append(
            f'No damage is printed for "{name}", so it is given the usual {usual}.'
        )
        item = item._replace(damage=usual)
    try:
        damage = str(parse(re.sub(r" ?to ?", "-", item.damage))).replace("−", "-")
    except InputError:
        return None
    if damage == "0" or not item.times:
        return None
    if "d" not in item.damage.lower() and "d" in damage:
        found.remarks.append(f"The range {item.damage} is {damage}.")
    rider = _tidy(_FILLER.sub(" ", item.rider))
    effect = _effect(rider)
    if re.sub(r"\W", "", rider.lower()) == item.damage.lower() and rider.lower().startswith("d"):
        found.unread.append(f"the better of two dice ({item.printed})")
    elif _says_more(rider, effect):
        found.unread.append(f"{rider} ({name})" if name else rider)
    return Attack(name, damage, effect)


def read_attacks(attacks: str, damage: str = "", *, listed_apart: bool = False) -> Attacks:
    """With `listed_apart`, as in Cairn, a comma parts alternatives."""
    found = Attacks([], [], [])
    attacks, damage = ("" if is_nothing(text) else text for text in (attacks, damage))
    if breath := _BREATH.search(attacks):
        found.unread.append(breath[1])
        attacks, damage = (_BREATH.sub("", text) for text in (attacks, damage))
    if re.fullmatch(r"[-+]\d+", attacks):
        attacks = ""
    if damage and not re.search(r"\(\d*d\d", attacks):
        alternatives = _with_damage(attacks, damage, found.remarks)
    elif listed_apart:
        alternatives = _self_contained(" or ".join(parts(attacks, "[,;]")), found.remarks, "&")
    else:
        alternatives = _self_contained(attacks, found.remarks, _BETWEEN)
    for items in alternatives:
        if (routine := _routine(items, found)) and routine not in found.routines:
            found.routines.append(routine)
    return found


def _routine(items: list[_Item], found: Attacks) -> Routine:
    routine: Routine = ()
    for item in items:
        attack, understood = _attack(item, found), False
        routine += (attack,) * item.times if attack else ()
        if re.search(r"(?i)\ball\b|^\+|^plus", item.rider if attack else item.printed):
            # Such as "1d4/1d4/1d6, all plus paralysis".
            routine, understood = carrying(routine, item.printed)
        named = re.search(r"[a-z]{3}", _FILLER.sub("", item.printed).replace("weapon", ""))
        if not attack and not understood and (named or not found.routines):
            found.unread.append(item.printed)
    if len(routine) > ATTACKS_LIMIT:
        found.unread.append(
            f"{len(routine) - ATTACKS_LIMIT} attacks past the first {ATTACKS_LIMIT}"
        )
    return routine[:ATTACKS_LIMIT]


def greatest(damage: str) -> int:
    return sum(
        sign * (amount.dice * amount.sides if isinstance(amount, Dice) else int(str(amount)))
        for sign, amount in parse(damage).left
    )


def _written(attack: Attack, times: int) -> str:
    name, damage, effect = attack
    rider = f" + {effect}" if effect else ""
    if not name and "d" not in damage:
        # A bare number would read as a count of attacks.
        return f"{times} × ({damage} damage{rider})"
    count = f"{times} × " if times > 1 or name[:1].isdigit() else ""
    return f"{count}{name} ({damage}{rider})" if name else f"{count}{damage}{rider}"


def written(routine: Routine) -> str:
    """In a spelling that reads back as the same routine."""
    return ", ".join(_written(attack, len(list(run))) for attack, run in groupby(routine))
