"""The one normalizing parser. All input is read through `Fields`."""

import re
from collections.abc import Iterable, Mapping

from pyrules.errors import InputError
from pyrules.reading.words import did_you_mean, gist, listed, nearest, normalized, shown

NAME_LIMIT = 60
KEY_LIMIT = 100
KEYS_LIMIT = 200

_WHOLE = re.compile(r"([+\-\u2212\u2013]?)\s*(\d{1,18})(?:[.,]0{1,2})?")
# The rules print distances as 30′, so that is how people type them.
_FEET = re.compile(r"(?:['’′]|ft\.?|feet|foot)$", re.IGNORECASE)
_CONTROL = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_FLAGS = dict.fromkeys(("true", "yes", "on"), True) | dict.fromkeys(("false", "no", "off"), False)


def is_blank(value: object) -> bool:
    """A form's empty field holds nothing."""
    return value is None or (isinstance(value, str) and not value.strip())


def as_whole(value: object) -> int | None:
    """The whole number that `value` spells, if it spells one."""
    if isinstance(value, bool):
        return None
    if isinstance(value, int):
        return value
    if isinstance(value, float):
        return int(value) if value.is_integer() else None
    if isinstance(value, str) and (match := _WHOLE.fullmatch(value.strip())):
        return int(match[2]) * (1 if match[1] in {"", "+"} else -1)
    return None


def read_whole(value: object, low: int, high: int, field: str = "", *, feet: bool = False) -> int:
    number = as_whole(value)
    if number is None and isinstance(value, str) and feet:
        number = as_whole(_FEET.sub("", value.strip()))
    if number is None or not low <= number <= high:
        if low == high:
            raise InputError(f"{shown(value)} can't be used. Here it can only be {low}.", field)
        raise InputError(f"{shown(value)} isn't a whole number from {low} to {high}.", field)
    return number


def read_choice(
    value: object, options: Iterable[str], field: str = "", names: Mapping[str, str] | None = None
) -> str:
    """The option that `value` spells. `names` gives other names for the options."""
    ids = list(options)
    if isinstance(value, str) and value in ids:
        return value
    spellings = {**(names or {}), **{option: option for option in ids}}
    hint = ""
    if isinstance(value, str) and len(value) <= KEY_LIMIT:
        by_gist = {gist(spelling): option for spelling, option in spellings.items()}
        # A phone ends what it takes for a sentence with a full stop.
        for typed in (gist(value), gist(value).removesuffix(".")):
            if typed in by_gist:
                return by_gist[typed]
        hint = did_you_mean(value, spellings)
    raise InputError(f"{shown(value)} isn't known.{hint} Use {listed(ids)}.", field)


def read_text(value: object, limit: int, field: str = "", *, lines: bool = False) -> str:
    """Text in any script, trimmed. Unless it may have `lines`, it is folded into one."""
    if isinstance(value, int) and not isinstance(value, bool) and abs(value) < 10**18:
        value = str(value)
    if not isinstance(value, str):
        raise InputError(f"{shown(value)} isn't text.", field)
    text = value.strip()
    if len(text) <= 4 * limit:
        text = "\n".join(text.splitlines()) if lines else " ".join(text.split())
        text = normalized(text, "NFC")
    if len(text) > limit:
        raise InputError(f"{shown(value)} is longer than the limit of {limit} characters.", field)
    if _CONTROL.search(text):
        raise InputError(f"{shown(value)} holds a control character. Use plain text.", field)
    return text


def read_flag(value: object, field: str = "") -> bool:
    flag = _FLAGS.get(value.strip().casefold()) if isinstance(value, str) else value
    if not isinstance(flag, bool):
        raise InputError(f"{shown(value)} isn't true or false.", field)
    return flag


def read_list(value: object, limit: int, field: str = "") -> list[object]:
    if not isinstance(value, list | tuple):
        raise InputError(f"{shown(value)} isn't a list, written […].", field)
    if len(value) > limit:
        raise InputError(f"{len(value)} entries is past the limit of {limit}.", field)
    return list(value)


class Fields:
    """A group of settings, read key by key. A null counts as left out.

    Call `done` after the last key: whatever was never asked for is an error.
    """

    def __init__(self, raw: object, path: str = "") -> None:
        if not isinstance(raw, Mapping):
            raise InputError(f"{shown(raw)} isn't a group of settings, written {{…}}.", path)
        if len(raw) > KEYS_LIMIT:
            raise InputError(f"{len(raw)} settings is past the limit of {KEYS_LIMIT}.", path)
        self.path = path
        self._given: dict[str, tuple[str, object]] = {}
        self._asked: dict[str, str] = {}
        for key, value in raw.items():
            if not isinstance(key, str) or len(key) > KEY_LIMIT:
                raise InputError(f"{shown(key)} can't be the name of a setting.", path)
            if gist(key) in self._given:
                first = shown(self._given[gist(key)][0])
                raise InputError(f"{first} and {shown(key)} are one setting, given twice.", path)
            self._given[gist(key)] = (key, value)

    def at(self, key: str) -> str:
        return f"{self.path}.{key}" if self.path else key

    def error(self, key: str, problem: str) -> InputError:
        return InputError(problem, self.at(key))

    def names(self) -> list[str]:
        """The keys as they were written, for a group whose keys are the user's own."""
        return [key for key, _ in self._given.values()]

    def raw(self, key: str) -> object:
        asked = gist(key)
        self._asked[asked] = key
        return self._given[asked][1] if asked in self._given else None

    def has(self, key: str) -> bool:
        return not is_blank(self.raw(key))

    def missing(self, key: str, accepts: str) -> InputError:
        stray = nearest(key, self._unasked())
        hint = f" Is {shown(stray)} meant to be it?" if stray else ""
        return self.error(key, f"This is missing.{hint} Give {accepts}.")

    def _value(self, key: str, default: object, accepts: str) -> object:
        value = self.raw(key)
        if value is None and default is None:
            raise self.missing(key, accepts)
        return default if value is None else value

    def whole(
        self, key: str, low: int, high: int, default: int | None = None, *, feet: bool = False
    ) -> int:
        value = self._value(key, default, f"a whole number from {low} to {high}")
        return read_whole(value, low, high, self.at(key), feet=feet)

    def version(self, newest: int, of: str = "", *, required: bool = False) -> None:
        """A hand-written document may leave it out. `of` names one that the site itself saved."""
        if (as_whole(self.raw("version")) or 0) > newest:
            given = shown(self.raw("version"))
            problem = f"{given} needs a newer release. This one reads up to version {newest}."
            saved = f"This {of} comes from a newer release. Update the site to open it."
            raise self.error("version", saved if of else problem)
        self.whole("version", 1, newest, None if required else newest)

    def optional_whole(self, key: str, low: int, high: int, *, feet: bool = False) -> int | None:
        return self.whole(key, low, high, feet=feet) if self.has(key) else None

    def flag(self, key: str, *, default: bool = False) -> bool:
        return read_flag(self._value(key, default, "true or false"), self.at(key))

    def text(
        self, key: str, default: str | None = "", limit: int = NAME_LIMIT, *, lines: bool = False
    ) -> str:
        return read_text(self._value(key, default, "some text"), limit, self.at(key), lines=lines)

    def choice(
        self,
        key: str,
        options: Iterable[str],
        default: str | None = None,
        names: Mapping[str, str] | None = None,
    ) -> str:
        ids = list(options)
        return read_choice(self._value(key, default, listed(ids)), ids, self.at(key), names)

    def section(self, key: str, *, required: bool = False) -> "Fields":
        value = self._value(key, None if required else {}, "a group of settings, written {…}")
        return Fields(value, self.at(key))

    def values(self, key: str, limit: int) -> list[object]:
        return read_list(self._value(key, [], "a list"), limit, self.at(key))

    def sections(self, key: str, limit: int) -> list["Fields"]:
        entries = enumerate(self.values(key, limit), 1)
        return [Fields(entry, f"{self.at(key)}[{number}]") for number, entry in entries]

    def _unasked(self) -> list[str]:
        return [key for asked, (key, _) in self._given.items() if asked not in self._asked]

    def done(self, kind: str = "a setting here") -> None:
        for key in self._unasked():
            known = list(self._asked.values())
            accepts = f"It takes {listed(known, 'and')}." if known else "It takes none."
            problem = f"{shown(key)} isn't {kind}.{did_you_mean(key, known)} {accepts}"
            raise InputError(problem, self.path)
