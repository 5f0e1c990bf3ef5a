"""Opens and checks a backup. One bad record refuses the file, so an import is all or nothing.

The page does the looping, so that a large file never has to fit in Python's memory.
"""

import json
from typing import TypedDict

from pyrules.errors import InputError
from pyrules.reading.documents import from_base64, load_json
from pyrules.reading.fields import Fields, as_whole
from pyrules.records import KINDS, BackupRecord, read_record
from pyrules.systems import read_system

FORMAT = "wound-and-parry-backup"
VERSION = 2
# The longest text that a browser can hold, and so the largest backup that it can write.
SIZE_LIMIT = 500_000_000
TOO_LARGE = f"This is larger than the limit of {SIZE_LIMIT / 1e6:g} MB."
# Of a file that the browser can't read by itself, which only an editor leaves.
EDITED_LIMIT = 50_000_000


class OpenedBackup(TypedDict):
    """Each kind's entries, as yet unchecked."""

    records: dict[str, list[object]]


class CheckedRecords(TypedDict):
    records: list[BackupRecord]


class MendedNumbers(TypedDict):
    """`changes` says in words which were put back, so that the rest are legal."""

    numbers: dict[str, object]
    changes: list[str]


def _open(fields: Fields) -> OpenedBackup:
    """`file` is the file's bytes in base 64."""
    data = from_base64(str(fields.raw("file")))
    if len(data) > EDITED_LIMIT:
        raise InputError("This file is damaged, or isn't a backup as this site saved it.")
    document = load_json(data, EDITED_LIMIT)
    file = Fields(document if isinstance(document, dict) else {})
    if str(file.raw("format")).strip().casefold() != FORMAT:
        raise InputError("This isn't a backup from this site.")
    if (as_whole(file.raw("version")) or 0) > VERSION:
        raise InputError("This backup comes from a newer release. Update the site to open it.")
    file.whole("version", 1, VERSION)
    file.text("made")
    contents = Fields(file.raw("records")) if file.has("records") else None
    if contents is None:
        raise InputError("This backup holds no records.")
    records = {name: contents.values(name, EDITED_LIMIT) for name in KINDS}
    contents.done("a kind of record")
    file.done()
    try:
        json.dumps(records, allow_nan=False)
    except ValueError:
        raise InputError("This file holds NaN or an infinite number.") from None
    return {"records": records}


def _check(fields: Fields) -> CheckedRecords:
    """`entries` is the JSON text of some records of one `kind`, each as `[number, record]`."""
    kind, text = KINDS[fields.choice("kind", KINDS)], str(fields.raw("entries"))
    entries = load_json(text, SIZE_LIMIT)
    if not isinstance(entries, list) or not all(
        isinstance(each, list) and len(each) == 2 and isinstance(each[0], int) for each in entries
    ):
        raise InputError("These aren't numbered records.", "entries")
    return {"records": [read_record(kind, number, entry) for number, entry in entries]}


def _mend(fields: Fields) -> MendedNumbers:
    """Stored `numbers` may contradict each other, if two tables' were once joined."""
    system, given = read_system(fields), fields.section("numbers")
    declared = {each.id: each for each in system.stock.house_numbers}
    numbers = {key: given.raw(key) for key in declared if given.has(key)}
    changes: list[str] = []
    while True:
        try:
            system.read_ruleset(Fields({"numbers": numbers}))
        except InputError as error:
            key = error.field.removeprefix("numbers.")
            it = declared[key if key in numbers else declared[key].above]
            changes.append(f"“{it.title}” goes from {numbers.pop(it.id)} back to {it.default}.")
        else:
            return {"numbers": numbers, "changes": changes}


OPERATIONS = {"open": _open, "check": _check, "mend": _mend}
