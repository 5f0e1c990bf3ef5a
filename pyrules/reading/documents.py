"""Files and pasted text, as editors really save them, to plain data."""

import binascii
import json
import re
from collections.abc import Callable

from pyrules.errors import InputError
from pyrules.reading.mending import mend_json, mend_toml, unfenced
from pyrules.reading.words import shown

SIZE_LIMIT = 1_000_000
NESTING_LIMIT = 20

# A TOML table header also opens with a bracket, but holds only a name.
_TOML_HEADER = re.compile(r"""\[\[?[ \t]*["']?[^\W\d][^\n,#]*(?:[\n#]|$)""")
_JSON_VALUE = re.compile(r'[{\[]|/[/*]|(?:null|true|false|[-\d.]+|"[^"]*")$')
_OPENING_REMARKS = re.compile(r"\A(?:\s|#.*)*")
_TOML_JARGON = {
    "Cannot overwrite|Duplicate": "A setting is given twice",
    "Cannot (?:declare|mutate|redefine)": "A heading is given twice. Put its lines under one",
    "Invalid value|Expected newline": 'Write one setting a line, with text in quotes, "like this"',
    "Illegal character '.n'": 'A closing quote is missing. Text of several lines goes in """',
    "Unterminated string": "A closing quote is missing",
    "Unescaped|Invalid hex": "A backslash in text must be doubled",
    "Expected '='|Invalid statement": 'Write name = "value", or start a remark with #',
    "Expected ']": 'Close a heading with ], and put a name with spaces or accents in "quotes"',
}
_TOO_DEEP = f"This nests deeper than the limit of {NESTING_LIMIT} levels."
_TOML_NOISE = re.compile(r'''"""[^"]*"""|"(?:[^"\\\n]|\\.)*"?|'[^'\n]*'|#.*''')
_JSON_NOISE = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"?')
_DEEP_KEY = re.compile(rf"(?:\.[^.=,\n]{{0,200}}){{{NESTING_LIMIT}}}")


def decode(data: bytes | str, limit: int = SIZE_LIMIT) -> str:
    """The text of a file in UTF-8, UTF-16 or Windows' Western code page, with plain newlines."""
    if len(data) > limit:
        raise InputError(f"This is larger than the limit of {limit / 1e6:g} MB.")
    text = data if isinstance(data, str) else _decoded(data)
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a\0")


def _decoded(data: bytes) -> str:
    from bs4.dammit import UnicodeDammit

    if not data.strip(b"\0\xef\xbb\xbf\xfe\xff"):
        return ""  # At most a byte order mark, of which it would log a complaint.
    # It follows a byte order mark, or takes the first of these that fits. Any bytes fit the last.
    found = UnicodeDammit(data, user_encodings=["utf-8", "cp1252", "latin-1"])
    text = (found.unicode_markup or "").rstrip("\x1a\0")
    if found.original_encoding == "latin-1" or "\0" in text:
        raise InputError("This isn't readable text. Save it as UTF-8.")
    return text


def from_base64(encoded: str) -> bytes:
    """A file that was picked on a page."""
    try:
        data = binascii.a2b_base64(encoded, strict_mode=True)
    except ValueError:
        raise InputError("The browser didn't pass the file on whole.") from None
    if not data.strip():
        raise InputError("This file is empty.")
    return data


def load(data: bytes | str, limit: int = SIZE_LIMIT) -> object:
    """The data in a JSON or TOML document, whichever it is."""
    text = decode(data, limit)
    body = _OPENING_REMARKS.sub("", unfenced(text)).rstrip()
    if not body:
        raise InputError("This is empty.")
    is_json = _JSON_VALUE.match(body) and not _TOML_HEADER.match(body)
    return load_json(text, limit) if is_json else load_toml(text, limit)


def load_json(data: bytes | str, limit: int = SIZE_LIMIT) -> object:
    return _parsed(unfenced(decode(data, limit)), _parse_json, mend_json)


def load_toml(data: bytes | str, limit: int = SIZE_LIMIT) -> object:
    return _parsed(unfenced(decode(data, limit)), _parse_toml, mend_toml)


def _parsed(text: str, parse: Callable[[str, str], object], mend: Callable[[str], str]) -> object:
    """`parse` gets a text to read, and the text as typed to quote from."""
    if text.startswith("{\\rtf"):
        raise InputError("This is rich text. Save it as plain text (in TextEdit: Format menu).")
    try:
        return parse(text, text)
    except InputError:
        # Nobody typed a bigger file by hand, and mending one would put off its refusal.
        if len(text) > SIZE_LIMIT or (mended := mend(text)) == text:
            raise
    return parse(mended, text)


def _parse_json(text: str, typed: str) -> object:
    _refuse_deep_brackets(_JSON_NOISE.sub("", text))
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        hint = _hint(typed, error.lineno)
        raise InputError(f"This isn't valid JSON: {error.msg} ({place}).{hint}") from None
    except InputError:
        raise
    except ValueError:
        raise InputError("A number here is too long to read.") from None


def _parse_toml(text: str, typed: str) -> object:
    import tomllib

    bare = _TOML_NOISE.sub("", text)
    _refuse_deep_brackets(bare)
    if _DEEP_KEY.search(bare):
        raise InputError(_TOO_DEEP)
    try:
        return tomllib.loads(text + "\n")
    except tomllib.TOMLDecodeError as error:
        cause = str(error)
        for jargon, plain in _TOML_JARGON.items():
            cause = re.sub(rf"^(?:{jargon}).*(?= \(at )", plain, cause)
        line = re.search(r"\(at line (\d+)[^(]*$", cause)
        hint = _hint(typed, int(line[1])) if line else ""
        raise InputError(f"This isn't valid TOML: {cause}.{hint}") from None
    except RecursionError:
        raise InputError(_TOO_DEEP) from None
    except ValueError:
        raise InputError("A number here is too long to read.") from None


def _hint(text: str, number: int) -> str:
    line = "".join(text.split("\n", number)[number - 1 : number]).strip()
    curly = ' It has curly quotes (“ ”); settings need straight ones (").'
    reads = f" That line reads: {shown(line)[1:-1]}" if line else ""
    return (curly if "“" in line or "”" in line else "") + reads


def _refuse_deep_brackets(text: str) -> None:
    # Checked before parsing, since deep recursion kills the browser's runtime outright.
    depth = 0
    for bracket in re.findall(r"[\[\]{}]", text):
        depth = depth + 1 if bracket in "[{" else max(0, depth - 1)
        if depth > NESTING_LIMIT:
            raise InputError(_TOO_DEEP)


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    group: dict[str, object] = {}
    for key, value in pairs:
        if key in group:
            raise InputError(f"{shown(key)} is given twice. Keep one.")
        group[key] = value
    return group
