"""Files as people, editors and chat apps really leave them."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pyrules.errors import InputError
from pyrules.reading.documents import SIZE_LIMIT, decode, load
from pyrules.reading.fields import read_choice

ENCODINGS = ("utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-32")
# Its name holds everything that mending looks for, and must come through untouched.
NAME = "Zoë “Z”\xa0// # ,] ``` = True"
DATA = {"system": "parry", "a": {"name": NAME, "damage": "1d8+1", "two_hands": True, "level": 2}}
JSON = json.dumps(DATA, indent=1, ensure_ascii=False)
TOML = f'system = "parry"\n[a]\nname = "{NAME}"\ndamage = "1d8+1"\ntwo_hands = true\nlevel = 2\n'


@pytest.mark.parametrize("text", [JSON, TOML], ids=["json", "toml"])
@pytest.mark.parametrize("encoding", ENCODINGS)
def test_any_editors_encoding_and_line_ends_give_the_same(text, encoding):
    assert load(text.replace("\n", "\r\n").encode(encoding)) == DATA


@pytest.mark.parametrize(
    "name", ["Åsa", "Ã", "½ d6", "• Orc", "刀", "🐉", "Гоблин", "“Grim”", "ÅÄÖ éèê", "oÅosi"]
)
def test_a_short_file_is_not_misread_whatever_it_starts_with(name):
    line = f"{name}: AC 7, HD 1, Att 1d6"
    for encoding in ENCODINGS:
        text = line.encode(encoding, "ignore").decode(encoding)
        for padding in ("", "\x1a", "\0" * 40):
            assert decode((text + padding).encode(encoding)) == text, encoding


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_wide_text_is_read_by_its_byte_order_mark_and_refused_without_one(encoding):
    assert load(f"\ufeff{JSON}".encode(encoding)) == DATA
    with pytest.raises(InputError, match="Save it as UTF-8"):
        load(JSON.encode(encoding))


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_an_empty_file_is_quietly_empty(encoding, caplog):
    assert (decode("".encode(encoding)), caplog.text) == ("", "")


def test_an_accent_near_the_end_of_a_large_file_counts():
    text = "# " + "x" * (SIZE_LIMIT - 10) + "é\n"
    assert decode(text.encode("cp1252")) == decode(text.encode()) == text


@pytest.mark.parametrize(
    "text",
    [
        f"```json\n{JSON}\n```\n",
        f"```{JSON}```",
        f"\n```toml\n{TOML}```",
        f"// Thursday's \"fight\n{JSON}",
        f"# Thursday\n{JSON} /* the\nend */",
        JSON.replace("2\n }", "2,\n },"),
        JSON.replace('"system": "parry"', "“system”:\xa0“parry”"),
        TOML.replace('system = "parry"', "system\xa0=\xa0“parry”"),
        TOML.replace('"parry"', "parry  # Parry Dice").replace('"1d8+1"', "1d8+1"),
        TOML.replace("true", "TRUE"),
    ],
    ids=range(10),
)
def test_fences_comments_last_commas_and_typographic_slips_are_mended(text):
    assert load(text) == DATA


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("```\na = 1\ntitle = My Game\n```", r"text in quotes.*line 3.*reads: title = My Game"),
        ("title = Game#3", "text in quotes"),
        ('title = "My Game', "closing quote is missing.*line 1"),
        ('text = "C:\\dice"', "backslash"),
        ("a = 1\na = 2", "setting is given twice.*line 2"),
        ("[parry.rulings]\n[parry.rulings]", "heading is given twice.*line 2"),
        ("[gear.bearded axe.x]", "name with spaces"),
        ("title: Mine", 'name = "value"'),
        ("title = “The “Best” Game”", "curly quotes"),
        ('// a\n{"a": 1\n"b": 2,}', "valid JSON.*line 3"),
        ('{"a": 1, "a": 2,}', "given twice"),
        ("{\\rtf1\\ansi title}", "rich text"),
        ("# nothing yet", "empty"),
        ('// "\n' + "[" * 5000, "nests deeper"),
    ],
    ids=range(14),
)
def test_what_cannot_be_mended_is_refused_with_its_line_and_cause(text, message):
    with pytest.raises(InputError, match=message):
        load(text)


@pytest.mark.parametrize("piece", ["“", "/*", ", ", "= ", "=a", '"""\\', "'", " ", "`", "#\n"])
@pytest.mark.parametrize("opening", ["{", "a"])
def test_a_file_full_of_one_slip_is_refused(opening, piece):
    with pytest.raises(InputError):
        load((opening + piece * SIZE_LIMIT)[: SIZE_LIMIT // 5])


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from([*"{}[],:=\"'“”#\n\\ \xa0a1.", "```", "//", "/*", '"""', "True"])))
def test_any_jumble_gives_data_or_our_own_error(pieces):
    try:
        data = load("".join(pieces))
    except InputError as error:
        data = error.problem
    assert isinstance(data, dict | list | str | int | float)


def test_a_phones_full_stop_after_a_choice_is_ignored():
    assert read_choice("Short sword. ", ["axe", "short-sword"]) == "short-sword"
