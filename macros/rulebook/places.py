"""Tells the widgets which page each rule is on. After adding a rule, run:

python -m macros.rulebook.places
"""

import json
from importlib import import_module

from macros.build.cache import SOURCES
from macros.rulebook.volume import book_of
from pyrules.api.systems import SYSTEMS

FILE = SOURCES / "docs" / "widgets" / "ui" / "rule-places.json"


def places() -> str:
    books = []
    for system in SYSTEMS:
        stock = import_module(f"pyrules.{system}.ruleset").STOCK
        lines = [
            f'    "{rule.id}": {json.dumps([page, rule.title], ensure_ascii=False)}'
            for page, rule in book_of(system).rules(stock)
        ]
        books.append(f'  "{system}": {{\n' + ",\n".join(lines) + "\n  }")
    return "{\n" + ",\n".join(books) + "\n}\n"


if __name__ == "__main__":
    FILE.write_text(places(), encoding="utf-8")
