"""Reads a backup file as the Backup page does one that it can't take on trust."""

import base64
import json

from pyrules.api.operations import perform
from pyrules.work import finish


def read_backup(data):
    opened = finish(perform("backup.open", {"file": base64.b64encode(data).decode()}))
    numbered = {kind: [*enumerate(entries, 1)] for kind, entries in opened.items()}
    return {
        kind: finish(perform("backup.check", {"kind": kind, "entries": json.dumps(each)}))
        for kind, each in numbered.items()
    }
