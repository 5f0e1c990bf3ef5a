"""A record that people fill in, such as a fighter or a weapon.

Each field with a label is a key of its document, and is read, written and given a control from that
one declaration. The fields with no label are worked out by the record's own reader.
"""

from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar, cast, get_args, get_origin

from pyrules.reading.declared import (
    REQUIRED,
    Declared,
    Field,
    declared,
    is_record,
    members,
    options_of,
    read_field,
    written,
)
from pyrules.reading.fields import Fields
from pyrules.reading.words import capital
from pyrules.rules import form
from pyrules.rules.form import Control
from pyrules.work import Json

if TYPE_CHECKING:
    from pyrules.rules.ruleset import Ruleset

RecordT = TypeVar("RecordT")
ValueT = TypeVar("ValueT")

_EXTRAS = "roles", "blank", "hint", "step", "start", "wide", "feet"
_PLAIN = Field()


@cache
def keyed(kind: Any) -> tuple[Declared, ...]:
    return tuple(each for each in declared(kind) if each.field.label or each.field.flat)


def read_keys(
    kind: type[RecordT], fields: Fields, rules: "Ruleset | None" = None, /, **known: object
) -> RecordT:
    """All but those `known`. Gear is picked from the `rules`. The caller calls `fields.done`."""
    for each in keyed(cast(Any, kind)):
        if each.name in known:
            continue
        if each.field.flat:
            known[each.name] = read_keys(each.holds, fields, rules)
        elif rules and each.key in rules.by_key:
            known[each.name] = rules.by_key[each.key].pick(fields, each.key, each.default.id)
        else:
            known[each.name] = read_field(each, fields)
    return kind(**known)


def keys_of(record: Any, rules: "Ruleset | None" = None) -> Json:
    """What `read_keys` turns back into `record`, less whatever is at its default."""
    document: Json = {}
    for each in keyed(cast(Any, type(record))):
        value, usual = getattr(record, each.name), each.default
        if rules and each.key in rules.by_key:
            value, usual = value.id, usual.id
        if each.field.flat:
            document |= keys_of(value, rules)
        elif value != usual or each.field.always:
            document[each.key] = (each.field.write or written)(value)
    return document


def unless(value: ValueT, usual: ValueT) -> ValueT | None:
    """For a key that is left out when it is what the rules would give."""
    return None if value == usual else value


def controls_for(
    kind: Any, rules: "Ruleset | None" = None, within: Field = _PLAIN, /, **own: Any
) -> list[Control]:
    """By a field's name, `own` gives changes to its control, or a list to stand in its place."""
    controls: list[Control] = []
    for each in declared(kind):
        inherited = {
            it: getattr(each.field, it) or getattr(within, it) for it in ("group", "roles")
        }
        field, given = each.field._replace(**inherited), own.get(each.name, {})
        if isinstance(given, list):
            controls += given
        elif field.flat:
            controls += controls_for(each.holds, rules, field)
        elif field.label:
            controls += [it | given for it in _controls(each._replace(field=field), rules)]
    return sorted(controls, key=lambda control: form.GROUPS.index(control["group"]))


def _controls(each: Declared, rules: "Ruleset | None") -> Iterator[Control]:
    field, holds = each.field, members(each.holds)[0]
    extras: Any = {it: getattr(field, it) for it in _EXTRAS if getattr(field, it)}
    if field.when:
        extras["when"] = {key: _values(key, wanted, rules) for key, wanted in field.when.items()}
    if rules and each.key in rules.by_key and holds is not bool:
        options = rules.by_key[each.key].options(lambda _: "")
        if each.default is REQUIRED:
            options = [form.option(None, "Pick"), *options, *rules.other_arms()]
            control = form.select(each.key, field.label, options, None)
        else:
            control = form.select(each.key, field.label, options, each.default.id)
    elif is_record(holds) and not field.read:
        for inner in controls_for(holds, rules, field):
            yield (
                extras | form.under(each.key, inner) | {"label": f"{field.label}: {inner['label']}"}
            )
        return
    else:
        control = _control(each, holds, rules)
    yield control | extras | {"group": field.group}


def _values(key: str, wanted: Any, rules: "Ruleset | None") -> list[object]:
    return list(rules.by_key[key].ids_where(wanted) if rules and callable(wanted) else wanted)


def _control(each: Declared, holds: Any, rules: "Ruleset | None") -> Control:
    key, field = each.key, each.field
    default = None if each.default in (REQUIRED, "") else each.default
    if holds is bool:
        return form.check(key, field.label, default=bool(default))
    if holds is int:
        return form.number(key, field.label, field.span, default)
    if ids := options_of(holds, field):
        labels = field.options if isinstance(field.options, dict) else {}
        options = [form.option(it, labels.get(it, capital(it))) for it in ids]
        blank = [form.option(None, field.blank or "None")] if default is None else []
        return form.select(key, field.label, blank + options, default)
    if get_origin(holds) is tuple and not field.read:
        entry = [
            it for it in controls_for(get_args(holds)[0], rules) if it["key"] not in field.omits
        ]
        return form.entries(key, field.label, entry, field.most)
    return form.text(key, field.label, limit=field.limit)
