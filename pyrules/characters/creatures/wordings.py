"""The common wordings of abilities. Whatever matches none stays with the creature as printed."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from pyrules.characters.creatures.abilities import DEATH, EFFECTS, WORDS_LIMIT, Ability
from pyrules.errors import InputError
from pyrules.rules.damage import read_hazard_dice

if TYPE_CHECKING:
    from pyrules.characters.creatures.creature import Creature

# A plus is part of the damage unless it counts something else, as in "+ 1 point of Strength".
_PLUS = (
    r"(?: ?[-+] ?\d\d?(?![\d%]|\x2f[rtdhl][a-z]| ?d\d|-\d| [a-z]+ \(\d| ?(?:points?|pts?|levels?"
    r"|energy|per|rounds?|turns?|to.hit|str|dex|con|int|wis|cha|hp)(?:\b|ength|terity|stitution)))?"
)
DAMAGE = rf"(?:\d?\d?d\d\d?\d?(?!\d)|\d\d? ?(?:-|to) ?\d\d?\d?(?![\dd'’\x22%])){_PLUS}"
DICE = re.compile(rf"(?<![\w.]){DAMAGE}", re.IGNORECASE)
NAMED = re.compile(r"(?P<name>[^:.(]{3,40}?) ?(?:\([^()]{1,50}\))?[:.] (?=\S)")

_EFFECTS = {
    # "Save vs death or sleep" names only a kind of save.
    DEATH: r"(?:\bcon save )?\bor (?:die|death|be (?:killed|slain))\b|^death$|causes? death"
    r"|vs\.? death(?!.* or )|(?<!non-)(?:lethal|deadly|fatal) (?:poison|venom)\w*",
    "petrification": r"petrif\w*|turn\w* (?:\w+ ){0,2}(?:in)?to stone|\bstony\b",
    "paralysis": r"paraly[sz]\w*",
    "poison": r"poison\w*+(?! damage)|venom\w*",
    "sleep": r"\b(?:a)?sleep\b",
    "charm": r"\bcharm\w*",
    "drained": r"(?:energy|level|life|strength|str) drain\w*|^drain(?:ed)?$"
    r"|drain\w* (?:\w+ ){0,3}(?:levels?|life|energy|strength)",
    "held": r"\b(?:grappl|constrict|entangl)\w*|\bgrabs?\b|(?:is|be) grabbed|^held$",
    "afraid": r"\b(?:fear|frighten(?:ed|ing)|frightful|terrif\w+|terror)\b|^afraid$",
}
# From any of these to its sentence's end, an effect is one that it withstands, not one it has.
_WARD = re.compile(
    r"(?i)(?:\b(?:immun|resist(?!.* or )|unaffected|impervious|protect|cure|neutrali|vulnerab"
    r"|afraid of|fears|fear of|advantage (?:on|against)|bonus|never|cannot|can't|not |non-?poi"
    r"|can be grappled|grappling (?:result|or overb)"
    r"|ignor|detect|smell|hates?\b)|\+\d+ (?:\w+ ){0,4}(?:vs\.?|against))"
    r"(?:vs\.|(?!, (?:heals? \d|regenerates))[^.;])*"
    # These speak of what stands before them.
    r"|(?:^|(?<=[.;]))[^.;]*\b(?:immunity|resistance|no effect|eaten|n[o']t (?:affect|work))"
    # These only name a kind of save.
    r"|\bbe(?:comes?)? poisoned (?:for|until)|\bvs\.? \w+(?= or (?:take|lose|suffer))"
)
_HURT = r"(?:hit|harm|hurt|damag|wound|injur|affect|struck|kill|slain|vulnerable)\w*"
_SPECIAL = r"(?:silver|magic(?!\w* (?:missile|fire|cold))|enchanted|\+\d)"
_HURT_ONLY_BY = (
    rf"only (?:\w+ ){{0,2}}(?<!half ){_HURT} (?:\w+ )?(?:by|with|to|from) [^.;]{{0,30}}{_SPECIAL}"
    rf"|{_HURT} only (?:by|with|to|from) [^.;]{{0,30}}{_SPECIAL}"
    rf"|immune to [^.]{{0,99}}unless the weapon[^.]{{0,60}}{_SPECIAL}"
    rf"|only {_SPECIAL}[^.;]{{0,40}}{_HURT}"
    rf"|(?:immun|impervious|unharmed|unaffected|no damage|(?:cannot|can't|not) (?:be )?{_HURT})"
    r"(?:(?!half|resist)[^.]){0,90}(?:non.?magic|normal|mundane|ordinary|non.?silver)\w* (?:\w+ )?"
    r"(?:weapon|attack|damage)|mundane damage immunity|\b(?:silver|magic)(?: weapons?)? only"
    rf"|{_SPECIAL}[^.;]{{0,30}}weapons? (?:\w+ ){{0,2}}to (?:hit|harm)|weapons must be \+\d"
)
_REGENERATES = (
    r"\bregenerat|(?:regain|heal|recover)s? \S+ (?:hp|hit points?) "
    r"(?:per|each|every|a|at the start of \w+) (?:round|turn)"
)
_POWERS = {
    r"\bbreath\b(?! ?(?:for|under))(?<!hold breath)(?<!its breath)(?<!their breath)"
    r"|\bbreathes? (?:a \w+ of )?(?:fire|flame|frost|cold|acid|lightning|poison|gas)": Ability(
        "power", "", "Breath", save="dodge", halves=True, targets=3
    ),
    r"\bgaze|eye contact|\bstare\b": Ability("power", "", "Gaze", uses=3),
    r"\bweb(?:s|bing)?\b(?! walk| sense| spell)": Ability("power", "", "Web", "", "held", "dodge"),
}
_FEAR = Ability("power", "", "Fear", effect="afraid", save="mind", targets=6)
# With "n" for the caster's level.
_SPELLS = {
    "fire ?ball": Ability("power", "", "Fireball", "nd6", "", "dodge", halves=True, targets=4),
    "lightning bolt": Ability("power", "", "Lightning bolt", "nd6", "", "dodge", True, 3),
    "cone of cold": Ability("power", "", "Cone of cold", "nd6", "", "dodge", True, 3),
    "hold person": Ability("power", "", "Hold person", "", "paralysis", "mind", targets=2),
    "sleep": Ability("power", "", "Sleep", "", "sleep", "mind", targets=4),
    "magic missile": Ability("power", "", "Magic missile", "1d6+1"),
    "burning hands": Ability("power", "", "Burning hands", "1d6", "", "dodge", True, 2),
    "charm person": Ability("power", "", "Charm person", "", "charm", "mind"),
}
_CASTS = r"\bspell|\bcasts?\b|/day|\bslots?\b|at will|\d(?:st|nd|rd|th)(?:[ -]level|:)"
_ON_A_HIT = (
    r"\b(?:bite|sting|fang|touch|claw|hit\b|struck|attack|wound|tentacle|damage|save|saving|test)"
)
_NOT_ON_A_HIT = (
    r"\b(?:spit|spell|cloud|gas\b|spore|song|sing|aura|shriek|wail|howl|sight|within \d"
    r"|critical|traps?\b|needle|potion|vial)"
)
_TIMES_A_DAY = re.compile(r"(?i)\b(\d|once|twice|three|thrice) ?(?:x|times)? ?(?:/|per|a) ?day")
_TIMES = {"once": 1, "twice": 2, "three": 3, "thrice": 3}
_FEW_WORDS = 5
_USUAL_REGENERATION = "3"
_MOST_DICE = 20


def _says(wording: str, text: str) -> bool:
    return bool(re.search(wording, text, re.IGNORECASE))


def effect_in(text: str) -> str:
    """The gravest effect named. In "save vs poison or fall asleep", that is what follows "or"."""
    text = _WARD.sub("", text)
    outcome = re.search(r"(?i)(?:vs\.?|versus|against) [\w ]{3,30}?( or .*)", text)
    for words in (outcome[1] if outcome else "", text):
        if effect := next((it for it, wording in _EFFECTS.items() if _says(wording, words)), ""):
            return effect
    return ""


def says_more(text: str, effect: str) -> bool:
    """A save with no known effect is always more."""
    known = [_EFFECTS[effect], r"\b(?:save|(?:con|str) test)\b"] if effect else []
    known += [_EFFECTS["poison"]] if effect == DEATH else []
    plain_words = r"\b(?:vs|or|be|all|plus|touch|bite|sting)\b|\W"
    return bool(re.sub("|".join([*known, plain_words]), "", text, flags=re.IGNORECASE))


def with_abilities(creature: "Creature", unread: list[str]) -> tuple[list[Ability], list[str]]:
    """The guesses from a creature's attacks and its other words, and the words that are left."""
    first, *others = creature.read_attacks().routines or [()]
    guesses = [
        Ability("rider", f"{it.name} ({it.damage} + {it.effect})".strip(), effect=it.effect)
        for it in first
        if it.effect
    ]
    for it in (attack for each in others for attack in each):
        words = f"{it.name} ({it.damage}{f' + {it.effect}' if it.effect else ''})"
        guesses += (each for each in _guesses(words, creature) if each.kind == "power")
    guesses += (it for each in unread for it in _guesses(each, creature))
    abilities = _distinct(guesses)
    # A guess that was made twice needs its words only once, if they merely name it.
    told = {it.words for it in guesses if it in abilities or len(it.words.split()) < _FEW_WORDS}
    # A guess may not cover all of a list.
    lists = r"immun.*(?:,| and )|(?:spell|cast).*,"
    covered = [it for it in told if not _says(lists, it)]
    left = (" ".join(it for it in _sentences(each) if it not in covered) for each in unread)
    return abilities, list(filter(None, left))


def _distinct(guesses: list[Ability]) -> list[Ability]:
    """Of two guesses at one thing, the first stands, unless the second says more."""
    found: dict[str, Ability] = {}
    for it in guesses:
        key = "hurt" if it.kind in {"silver", "magic"} else it.label
        known = found.setdefault(key, it)
        if it.kind == "silver" or (it.kind == "power" and _detail(it) > _detail(known)):
            found[key] = it
    return list(found.values())


def _detail(guess: Ability) -> tuple[bool, bool]:
    return bool(guess.effect or _damage(guess.words, 1)), len(guess.words.split()) > _FEW_WORDS


def _sentences(passage: str) -> list[str]:
    """An ability with a name of its own is read whole, and other prose a sentence at a time."""
    named = NAMED.match(passage)
    if named and len(named["name"].split()) < _FEW_WORDS and len(passage) <= WORDS_LIMIT:
        return [passage]
    return re.split(r"(?<!vs\.)(?<!ft\.)(?<=[.!]) (?=[A-Z])", passage)


def _guesses(passage: str, creature: "Creature") -> Iterator[Ability]:
    for words in (it[:WORDS_LIMIT].strip() for it in _sentences(passage)):
        for guess in (*_traits(words), *_attacks(words, creature)):
            yield guess._replace(words=words)


def _traits(words: str) -> Iterator[Ability]:
    if _says(_HURT_ONLY_BY, words):
        yield Ability("silver" if _says("silver", words) else "magic", "")
    # What it regains by feeding, or by the day, is no part of a round.
    if _says(_REGENERATES, _WARD.sub("", words)) and not _says(
        r"drain|\b(?:day|hour|minute)s?\b", words
    ):
        amount = re.search(r"(?i)\b(\d*d\d+|[1-9]\d?) ?(?:hp|hit point|point|/r|per r)", words)
        yield Ability(
            "regenerates", "", dice=_dice(amount[1] if amount else "") or _USUAL_REGENERATION
        )


def _dice(printed: str) -> str:
    with suppress(InputError):
        return str(read_hazard_dice(printed, "dice"))
    return ""


def _damage(words: str, level: int) -> str:
    """Dice that are damage, and not a time, a chance or a number of targets."""
    for dice in DICE.finditer(words):
        before, after = words[: dice.start()], words[dice.end() :]
        counts = (
            r" ?(?:ro?u?nd|turn|hour|day|min|moment|f(?:ee)?t|near|target|creature|times|hd|on )"
        )
        if not re.match(counts, after, re.IGNORECASE) and not _says(
            r"(?:recharge|on|of a) $", before
        ):
            scales = re.match(r"(?i)[a-z ]{0,20}(?:per|/) ?(?:HD|hit di|level)", after)
            return _dice(re.sub(r"^1?(?=d)", str(level), dice[0]) if scales else dice[0])
    return ""


def _attacks(printed: str, creature: "Creature") -> Iterator[Ability]:
    words = _WARD.sub("", printed).strip(" .")
    level = max(1, min(int(creature.dice or creature.scores.get("hp", 0) // 4), _MOST_DICE))
    if _says(r"critical damage", words):
        return  # In Cairn, that befalls only someone who is already out of the fight.
    casts = _says(_CASTS, printed)
    brief = len(words.split()) <= _FEW_WORDS
    if spells := [it for it in _spells(words, level) if casts or (brief and it.dice)]:
        yield from spells
        return
    effect = effect_in(words)
    power = next((it for wording, it in _POWERS.items() if _says(wording, words)), None)
    if not power and effect == "afraid":
        power = _FEAR if brief or _says(r"sav(?:e|ing)|cause|aura|check|test", words) else None
    if power:
        yield from _power(power, words, effect, level, brief=brief)
    elif effect not in {"", "afraid", "charm"} and not _says(_NOT_ON_A_HIT, words):
        yield from _hit(effect, words, creature) if brief or _says(_ON_A_HIT, words) else ()


def _spells(words: str, level: int) -> Iterator[Ability]:
    for name, spell in _SPELLS.items():
        if named := re.search(rf"(?i)\b{name}\b([^,;]*)", words):
            usual = spell.dice.replace("n", str(max(5, min(level, 10))))
            yield spell._replace(dice=usual and (_damage(named[1], level) or usual))


def _power(
    power: Ability, words: str, effect: str, level: int, *, brief: bool
) -> Iterator[Ability]:
    if times := _TIMES_A_DAY.search(words):
        power = power._replace(uses=_TIMES.get(times[1].lower()) or int(times[1]) or 1)
    if power.effect:
        if (
            brief
            or power is _FEAR
            or _says(r"stuck|entangl|restrain|trap|immobil|caught|sav", words)
        ):
            yield power
    elif dice := _damage(words, level):
        yield power._replace(dice=dice, save=power.save or "mind")
    elif effect:
        yield power._replace(effect=effect, save=EFFECTS[effect], halves=False)
    elif power.halves and (brief or _says(r"weapon|damage|cone|cloud|line", words)):
        yield power._replace(dice=f"{level}d6")


def _hit(effect: str, words: str, creature: "Creature") -> Iterator[Ability]:
    venomous = _says(_EFFECTS["poison"], words)
    if effect in {DEATH, "sleep"} and not (venomous or _says(r"\b(?:bite|sting|touch)", words)):
        return  # Such as a wail, which needs no hit.
    names = [it.name for each in creature.read_attacks().routines[:1] for it in each]
    meant = [it for it in names if it and it.lower().removesuffix("s") in words.lower()]
    fanged = [it for it in names if venomous and _says("sting|bite|fang", it)]
    carriers = list(dict.fromkeys(meant or fanged[-1:]))
    # One attack's words, such as a spare weapon's, say nothing of the others.
    named = NAMED.match(words)
    if meant or not (named and creature.family in {"5e", "glog"}):
        yield Ability("hit", "", carriers[0] if len(carriers) == 1 else "", effect=effect)
