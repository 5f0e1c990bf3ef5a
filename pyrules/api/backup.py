"""Opens and checks a backup. One bad record refuses the file, so an import is all or nothing.

The page does the looping, so that a large file never has to fit in Python's memory.
"""

import json
from typing import Annotated

from pyrules.errors import InputError
from pyrules.reading.declared import Field, read_value
from pyrules.reading.documents import from_base64, load_json
from pyrules.reading.fields import Fields, as_whole
from pyrules.reading.requests import RawText
from pyrules.records import KINDS, BackupRecord, read_record

FORMAT = "wound-and-parry-backup"
VERSION = 3
# The longest text that a browser can hold, and so the largest backup that it can write.
SIZE_LIMIT = 500_000_000
TOO_LARGE = f"This is larger than the limit of {SIZE_LIMIT / 1e6:g} MB."
# Of a file that the browser can't read by itself, which only an editor leaves.
EDITED_LIMIT = 50_000_000


def _open(*, file: RawText) -> dict[str, list[object]]:
    """Each kind's entries, as yet unchecked, from the file's bytes in base 64."""
    data = from_base64(str(file))
    if len(data) > EDITED_LIMIT:
        raise InputError("This file is damaged, or isn't a backup as this site saved it.")
    document = load_json(data, EDITED_LIMIT)
    backup = Fields(document if isinstance(document, dict) else {})
    if str(backup.raw("format")).strip().casefold() != FORMAT:
        raise InputError("This isn't a backup from this site.")
    if (as_whole(backup.raw("version")) or 0) > VERSION:
        raise InputError("This backup comes from a newer release. Update the site to open it.")
    backup.whole("version", 1, VERSION)
    backup.text("made")
    contents = Fields(backup.raw("records")) if backup.has("records") else None
    if contents is None:
        raise InputError("This backup holds no records.")
    records = {name: contents.values(name, EDITED_LIMIT) for name in KINDS}
    contents.done("a kind of record")
    backup.done()
    try:
        json.dumps(records, allow_nan=False)
    except ValueError:
        raise InputError("This file holds NaN or an infinite number.") from None
    return records


def _check(*, kind: Annotated[str, Field(options=KINDS)], entries: RawText) -> list[BackupRecord]:
    """`entries` is the JSON text of some records of one `kind`, each as `[number, record]`."""
    found, most = load_json(str(entries), SIZE_LIMIT), Field(most=SIZE_LIMIT)
    numbered = read_value(list[tuple[int, object]], found, "entries", most)
    return [read_record(KINDS[kind], number, entry) for number, entry in numbered]


OPERATIONS = {"open": _open, "check": _check}
