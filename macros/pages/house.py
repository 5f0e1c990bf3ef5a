"""What a house edition changes, and the guide's lists of what one can change."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from macros.build.cache import SOURCES
from macros.edition import Edition
from pyrules import house
from pyrules.reading.fields import NAME_LIMIT
from pyrules.reading.words import capital, listed
from pyrules.rulebook.prose import badge, plain
from pyrules.rulebook.typeset import disclosure
from pyrules.rules.book import RuleKind
from pyrules.rules.form import Control
from pyrules.rules.gear import ADDED_LIMIT, Rack
from pyrules.rules.rulings import Switch
from pyrules.systems import SYSTEMS, System

STARTER = SOURCES / "docs" / "about" / house.FILE_NAME
LIMITS = {
    "name": NAME_LIMIT,
    "gear": ADDED_LIMIT,
    "notes": house.NOTES_LIMIT,
    "note": f"{house.NOTE_LENGTH_LIMIT:,}",
    "version": house.VERSION,
}


def house_changes(edition: Edition) -> str:
    changes = edition.house.changes()
    books = [
        f'<div class="wp-note"><h3>{system.title}</h3>{badge(RuleKind.HOUSE)}{items}</div>'
        for system in SYSTEMS.values()
        if (items := "".join(_change(each) for each in changes if each.system == system.id))
    ]
    heading = "## What this edition changes {#changed}"
    return f"\n\n{heading}\n\n<div>{''.join(books)}</div>\n\n" if books else ""


def _change(change: house.Change) -> str:
    return f"<p><b>{plain(capital(change.what))}.</b> {plain(change.house)}.</p>"


def house_starter() -> str:
    return f"```toml\n{STARTER.read_text(encoding='utf-8')}```"


def _fold(system: System, table: str, items: Iterable[str], remark: str = "") -> str:
    """What can stand in one `table` of a house file, such as `gear.armor.NAME`."""
    noun = table.removeprefix("gear.").removesuffix(".NAME")
    lead = f"<p>Under <code>[{system.id}.{table}]</code>.{remark}</p>"
    listing = "".join(f"<li>{item}</li>" for item in items)
    return disclosure(f"The {noun} of {system.title}", f"{lead}<ul>{listing}</ul>") + "\n\n"


def _quoted(options: Iterable[tuple[object, str]]) -> str:
    return listed([f"<code>{json.dumps(key)}</code> ({label})" for key, label in options])


def house_switches() -> str:
    def told(switch: Switch) -> str:
        options = _quoted((option.id, option.label) for option in switch.options)
        return f"<b>{switch.title}.</b> <code>{switch.id}</code> is {options}."

    return "".join(
        _fold(it, "rulings", map(told, it.stock.switches), " The first choice is the default.")
        for it in SYSTEMS.values()
    )


def house_numbers() -> str:
    def told(system: System) -> Iterator[str]:
        for each in system.stock.house_numbers:
            yield f"{_setting(each.control(each.default))} Usually {each.default}."

    return "".join(_fold(it, "numbers", told(it)) for it in SYSTEMS.values())


def house_gear() -> str:
    return "".join(
        _fold(it, f"gear.{rack.kind.key}.NAME", map(_setting, rack.kind.properties), _stock(rack))
        for it in SYSTEMS.values()
        for rack in it.stock.shelves.values()
    )


def _stock(rack: Rack[Any]) -> str:
    def named(item: Any) -> str:
        everyday = "" if item.name.replace(" ", "-") == item.id else f" ({item.name})"
        return f"<code>{item.id}</code>{everyday}"

    names = listed([named(item) for item in rack if item.id != "none"], "and")
    return f" The stock names are {names}."


def _setting(control: Control) -> str:
    match control["type"]:
        case "number":
            accepts = f"a number from {control['low']} to {control['high']}"
        case "select":
            accepts = _quoted((each["value"], each["label"]) for each in control["options"])
        case "check":
            accepts = "<code>true</code> or <code>false</code>"
        case "text":
            accepts = 'dice in quotes, such as <code>"1d8+1"</code> or <code>"2-8"</code>'
    return f"<b>{control['label']}.</b> <code>{control['key']}</code> is {accepts}."
