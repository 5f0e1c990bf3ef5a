"""A creature's name, from the text before its stat line."""

import re

from pyrules.characters.creatures.plain import HEADING
from pyrules.reading.fields import NAME_LIMIT

_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
COUNT = rf"(?:\d{{1,2}}|{'|'.join(_NUMBERS)})"
_LOOK_BACK = 2000
_MOST_WORDS = 6
_SMALL_WORDS = {"of", "the", "and", "or", "in", "de", "von"}
_EDGES = f" •:;,.-([=/{HEADING}"


def as_count(word: str) -> int:
    """Of a word that `COUNT` matches."""
    return int(word) if word.isdigit() else _NUMBERS.index(word.lower()) + 1


def find_name(before: str) -> tuple[int, str]:
    """Where the creature's part of `before` starts, and its title there."""
    skipped = max(0, len(before) - _LOOK_BACK)
    *above, line = before[skipped:].split("\n")
    if above and (re.match(r"\(\w", line) or re.search(r": .*\d,$", above[-1])):
        # The line that names it was wrapped.
        line = f"{above[-1]} {line}"
    if re.fullmatch(r"(?i)\W*(?:stats?|statistics)?\W*", line):
        start, title = _heading(above)
        return skipped + start, title
    start, title = _in_line(line)
    return len(before) - len(line) + start, title


def _in_line(line: str) -> tuple[int, str]:
    stripped = line.rstrip(_EDGES)
    sentences = re.finditer(r"(?<![A-Z][a-z])[.!?)\]] (?=\w)|^[)\],;.]+ (?:and )?", stripped)
    start = max((each.end() for each in sentences), default=0)
    described = re.match(r"[• ]*([^:.]{2,40})[:.] [A-Z].* [a-z].*\.$", line.rstrip(" ("))
    if described and is_title(described[1]):
        return 0, described[1].strip(_EDGES)
    words = re.sub(r"\([^()]*\)", "", stripped[start:]).split()
    name, _, role = stripped[start:].partition(", ")
    if len(words) > 3 and is_title(name) and role and not is_title(role):
        return start, name.strip(_EDGES)
    if len(words) > _MOST_WORDS or (len(words) > 3 and not is_title(stripped[start:])):
        # A sentence, such as "In the pit are six rats (AC 7…".
        counts = list(re.finditer(rf"(?i)\b(?:{COUNT}|an?|the) ", stripped[start:]))
        if counts or len(words) > _MOST_WORDS:
            start = start + counts[-1].start() if counts else stripped.rfind(" ") + 1
    return start, stripped[start:].strip(_EDGES)


def is_title(line: str) -> bool:
    words = re.findall(r"[^\W\d][\w'’-]*", re.sub(r"\([^()]*\)", "", line))
    titled = all(not word[0].islower() or word in _SMALL_WORDS for word in words)
    return 0 < len(words) <= _MOST_WORDS and titled and not words[0][0].islower()


def _heading(lines: list[str]) -> tuple[int, str]:
    """The nearest line that looks like a title, or failing that the nearest short one."""
    start = sum(len(line) + 1 for line in lines)
    short: list[tuple[int, str]] = []
    for line in reversed(lines):
        start -= len(line) + 1
        title = line.strip(_EDGES)
        if not title or re.fullmatch(r"(?i)stats?|statistics|stat block|stat value", title):
            continue
        if line.startswith(HEADING):
            return start, title
        if len(title) <= NAME_LIMIT and not re.search(r"[.!?,]$|: ", line) and line[0] != "•":
            if is_title(title):
                return start, title
            if len(title.split()) <= _MOST_WORDS:
                short.append((start, title))
    return short[0] if short else (sum(len(line) + 1 for line in lines), "")


def read_title(title: str) -> tuple[str, int | None]:
    """The name in a title such as `6 Ditch Hounds` or `Orcs (4)`, and how many there are."""
    title = re.sub(r"^\d{1,3}[a-z]?[.):] ", "", title[: 4 * NAME_LIMIT])
    counted = re.match(rf"(?i)({COUNT}) ?x? (?!head|eye|level|hd)", title) or re.search(
        r"(?i)\(x?(\d{1,2})\)| x ?(\d{1,2})$", title
    )
    count = None
    if counted:
        count = as_count(counted[counted.lastindex or 1])
        title = title.replace(counted[0], " ", 1)
    title = re.sub(
        r"^\s*(?:\d*d\d+|\d+-\d+|an?|and|the|(?i:name:)) |\([^()]*\d[^()]*\)", " ", title
    )
    if title.count("(") > title.count(")"):
        title = title[: title.rfind("(")]
    name = " ".join(title.split()).replace(" ,", ",").strip(_EDGES)
    return name[:NAME_LIMIT].strip(), count or None
