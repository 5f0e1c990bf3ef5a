"""Who is in a room, by its text: "2d4 goblins" are, and "goblin tracks" are not."""

import re
from collections.abc import Container, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from pyrules.chance.notation import Expression, plain_sum, range_dice
from pyrules.rules.damage import Damage

_WORD = re.compile(
    r"\d*d\d+(?: ?[-+] ?\d+\b)?|\d+ ?[-–] ?\d+|\d+|[^\W\d_]{1,40}(?:['’]s?(?!\w))?|[^\s-]"
)
_SENTENCE = re.compile(r"[^.!?\n]+")
_ODD_PLURALS = {
    "mice": "mouse",
    "lice": "louse",
    "geese": "goose",
    "oxen": "ox",
    "children": "child",
    "people": "person",
    "larvae": "larva",
}
_ENDINGS = {
    "men$": "man",
    "(?<=.)(?:ves?|fe)$": "f",
    "(?<=.)ies?$": "y",
    "(?<=..)(?:us(?:es)?|i|[es]+)$": "",
}
_SPELLED = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen twenty"
)
_NUMBERS = {word: at for at, word in enumerate(_SPELLED.split(), 1)} | {"thirty": 30, "forty": 40}
_NUMBERS |= dict.fromkeys(("a", "an", "another", "lone", "single", "solitary"), 1)
_GROUPS = {"pair": 2, "couple": 2, "brace": 2, "trio": 3, "dozen": 12, "score": 20}


def _any_of(words: str) -> re.Pattern[str]:
    return re.compile(rf"(?:{words.replace(' ', '|')})(?:e?s|e?d|ing)?")


# No number reaches across these.
_APART = _any_of(
    "the of in on at to by for from with and or if that than is are was were has have chance "
    "feet foot ft gp sp cp hp damage round turn hour day year room area level"
)
# What a creature leaves or owns, or a thing that is only named for it.
_TRACES = _any_of(
    "track print footprint trail spoor corpse bod(?:y|ie) carcass bone skull skeleton remain head "
    "blood dropping dung hair fur hide pelt skin tooth teeth fang claw egg web nest lair den hole "
    "statue statuette idol carving mask costume graffiti language tongue voice smell stench meat "
    "spear sword arrow dagger shield helmet armou?r banner key coin treasure territory camp room "
    "hall cave tunnel warren barrack quarter door pit shaped sized made like slayer bane venom"
)
_GONE = _any_of("no dead slain murdered butchered stuffed carved painted toy former")
_PICTURED = re.compile(
    r"\b(?:(?:statue|statuette|carving|painting|mural|mosaic|tapestr|relief|drawing|image|picture"
    r"|remains|corpse|bod(?:y|ies)|bones|skull|head|track|sign|sound|smell|tale|stor|rumou?r|afraid"
    r"|fear|shape|form)\w* of|(?:killed|slain|left|made|dug|built|used|eaten|gnawed|stolen"
    r"|dismembered|mauled|murdered|savaged|bitten|carved|drawn|written|abandoned) by"
    r"|depict\w*|showing|hiding from|fled|once (?:held|housed))(?: [\w-]+){0,5} $"
)
_ABSENT = re.compile(
    r"(?:\w+ )?(?:\( )?(?:from|in|of|see) (?:the )?(?:room |area |# )?[a-z]? ?\d+\b(?! ?(?:in|d)\b)"
    r"(?! (?:round|turn|minute|alcove|niche|coffin|row|cage|bed|feet|ft))"
    r"|(?:(?:lies?|is|are|were|was) )?(?:long )?(?:dead|slain|gone)\b|(?:once|used to|fled)\b"
)
_PRESENT = _any_of(
    "lurk sleep wait guard attack sit stand hide live dwell lair nest rest feed patrol hang crouch "
    "rise emerge ambush prowl occup(?:y|ie) haunt roam play eat swarm drop here"
)
_SPOKEN_OF = _any_of("to of by from for about with if fear hate serve")
_CROWD = _any_of("some several many few swarm pack band group horde gang mob colony")
_REACH = 4
# Each creature's id, by the `stems` of what it may be called.
Names = dict[tuple[str, ...], str]


class Mention(NamedTuple):
    """`number` may be a roll, and is empty where the text gives none.

    They may be `more` than those already told of, and `active`: said to lurk, guard or the like.
    """

    creature: str
    number: str
    said: str
    several: bool
    more: bool
    active: bool


@lru_cache(maxsize=10_000)
def stem(word: str) -> str:
    """What a noun's singular and its plural share."""
    word = _ODD_PLURALS.get(word, word)
    for ending, instead in _ENDINGS.items():
        word = re.sub(ending, instead, word)
    return word


def stems(name: str) -> tuple[str, ...]:
    return tuple(stem(word) for word in _WORD.findall(name.casefold()) if word[0].isalnum())


def is_plural(word: str) -> bool:
    return word in _ODD_PLURALS or bool(re.search(r"(?:[^su]s|men|folk)$", word))


def _amount(word: str) -> str:
    if found := re.fullmatch(r"(\d{1,3}) ?[-–] ?(\d{1,3})", word):
        low, high = map(int, found.groups())
        rolled = 0 < low < high and plain_sum(Expression(range_dice(low, high)))
        return str(Damage(*rolled)) if rolled else ""
    if re.match(r"\d*d\d|[1-9]\d{0,2}$", word):
        return re.sub("^d", "1d", word.replace(" ", ""))
    return str(_NUMBERS.get(word, ""))


def _number_before(words: Sequence[str]) -> tuple[str, int]:
    """The number that these last words give, past any adjectives, and how many words it takes."""
    for back, word in enumerate(reversed(words[-_REACH:]), 1):
        earlier = words[:-back]
        if word == "of" and earlier and earlier[-1] in _GROUPS:
            return str(_GROUPS[earlier[-1]]), back + 1
        if word == "dozen":
            dozens = 0.5 if "half" in earlier[-2:] else _NUMBERS.get("".join(earlier[-1:]), 1)
            return str(int(dozens * _GROUPS[word])), back + 1
        if amount := _amount(word):
            return ("", 0) if earlier[-1:] in (["room"], ["area"]) else (amount, back)
        between_adjectives = word == "," and back > 1
        if _APART.fullmatch(word) or not (word.isalpha() or word in "x×" or between_adjectives):
            break
    return "", 0


def _number_after(words: Sequence[str]) -> str:
    """As in `Goblins (4)` and `goblins × 2d4`."""
    match words[:3]:
        case ["(", number, ")"] | ["x" | "×", number, *_] if number[-1].isdigit():
            return _amount(number)
    return ""


def _mention(
    creature: str, words: list[str], start: int, end: int, *, bold: bool
) -> Mention | None:
    before, after = words[max(0, start - 12) : start], words[end : end + 8]
    count, taken = _number_before(before)
    describing = before[-max(taken, 1) :]
    if (
        any(map(_GONE.fullmatch, describing))
        or _PICTURED.search(" ".join([*before, ""]))
        or _ABSENT.match(" ".join(after))
    ):
        return None
    several = is_plural(words[end - 1])
    if after and not several and _TRACES.fullmatch(after[0]):
        # In "a ghoul hides here" it is a verb.
        verb = _PRESENT.fullmatch(after[0]) and is_plural(after[0]) and count in {"", "1"}
        if not verb:
            return None
    # "A room full of rats" has more than one.
    count = _number_after(after) or ("" if several and count == "1" else count)
    crowd = several and any(map(_CROWD.fullmatch, before[-3:]))
    active = any(map(_PRESENT.fullmatch, after[:2]))
    listed = "".join(before[-1:]) in {"•", ":"} and "".join(after[:1]) in {"", "("}
    # Bold marks a foe, unless the sentence only speaks of them: "it belongs to **Jorg**".
    past = "".join(after[:1]) in {"was", "were", "had", "hid"}
    marked = bold and not past and not any(map(_SPOKEN_OF.fullmatch, before[-2:]))
    if not (count or crowd or active or listed or marked):
        return None
    said = " ".join(words[start - taken : end + 3 * bool(_number_after(after))])
    more = bool({"more", "another", "other", "further"} & set(before[-taken - 1 :]))
    return Mention(creature, count, said, several, more, active)


def mentions(text: str, names: Names, bold: Container[tuple[str, ...]] = ()) -> Iterator[Mention]:
    longest = max(map(len, names), default=0)
    for sentence in _SENTENCE.findall(text.casefold()):
        words = _WORD.findall(sentence)
        stemmed, start = tuple(map(stem, words)), 0
        while start < len(words):
            ends = range(min(len(words), start + longest), start, -1)
            end = next((end for end in ends if stemmed[start:end] in names), 0)
            name = stemmed[start:end]
            if end and (found := _mention(names[name], words, start, end, bold=name in bold)):
                yield found
            start = end or start + 1
