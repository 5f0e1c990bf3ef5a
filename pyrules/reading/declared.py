"""A record's annotations are its declaration: `read` and `written` follow from them.

A record is a `NamedTuple` or a `TypedDict`. Its fields may be `str`, `int`, `bool`, a `Literal`, a
record, or a list, tuple, dict or union of these. `object` is taken as it comes, and `Fields` is a
group left for the caller to read. `Annotated[int, Field(span=(0, 3))]` says more. A record may be
generic, and one with a method `checked(fields)` gets the last word on what is read.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NamedTuple,
    NotRequired,
    TypeVar,
    Union,
    cast,
    get_args,
    get_origin,
    is_typeddict,
)

from pyrules.errors import InputError
from pyrules.reading.fields import (
    NAME_LIMIT,
    Fields,
    is_blank,
    read_choice,
    read_flag,
    read_list,
    read_text,
    read_whole,
)
from pyrules.reading.words import listed

RecordT = TypeVar("RecordT")

WHOLE_LIMIT = 10**15
LIST_LIMIT = 1000
REQUIRED: Any = object()


class Field(NamedTuple):
    """What an annotation can't say. All but `most` also hold for each entry of a list."""

    label: str = ""
    span: tuple[int, int] = (-WHOLE_LIMIT, WHOLE_LIMIT)
    # Characters of text, and entries of a list.
    limit: int = NAME_LIMIT
    most: int = LIST_LIMIT
    # The ids that text may be, and the id behind each other name for one.
    options: Iterable[str] = ()
    names: Mapping[str, str] = {}
    lines: bool = False
    # A distance, which may be typed as 30′.
    feet: bool = False
    # A dict's keys are records' ids, not settings: up to `most`, each taken as it is spelled.
    ids: bool = False
    # In a document, if that isn't the field's own name.
    key: str = ""
    # For a notation of its own, such as dice. `read` takes the value and its path.
    read: Callable[[object, str], object] | None = None
    write: Callable[[Any], object] | None = None
    # The rest are for `rules.keys`. A `flat` record's keys stand among those of its holder.
    flat: bool = False
    # Whether it is written even at its default.
    always: bool = False
    # The control is shown only while one of these keys holds one of its values. For gear, give a
    # test of the item in place of the values.
    when: Mapping[str, Sequence[object] | Callable[[Any], object]] = {}
    # As in `rules.form.Control`.
    group: str = ""
    roles: Sequence[str] = ()
    blank: str = ""
    hint: str = ""
    step: int = 0
    start: int = 0
    wide: bool = False
    # Keys of a list's entries that mean nothing in this game, and so get no control.
    omits: Sequence[str] = ()
    # The type that a page must send, where the annotation is looser, or is what `read` makes.
    sent: object = None


class Declared(NamedTuple):
    """One field of a record. `notes` is all that `Annotated` gave it."""

    name: str
    key: str
    holds: Any
    default: Any
    field: Field
    notes: tuple[object, ...]


def _unwrapped(hint: Any, field: Field) -> tuple[Any, Field, tuple[object, ...]]:
    hint = get_args(hint)[0] if get_origin(hint) is NotRequired else hint
    hint, *notes = get_args(hint) if get_origin(hint) is Annotated else (hint,)
    return hint, next((it for it in reversed(notes) if isinstance(it, Field)), field), tuple(notes)


def is_record(hint: object) -> bool:
    return is_typeddict(hint) or hasattr(hint, "_field_defaults")


def members(hint: object) -> list[Any]:
    """What a union may be, other than None."""
    either = get_args(hint) if get_origin(hint) in {Union, UnionType} else (hint,)
    return [each for each in either if each is not NoneType]


def declare(name: str, hint: object, default: object = REQUIRED) -> Declared:
    holds, field, notes = _unwrapped(hint, Field())
    if default is REQUIRED and NoneType in get_args(holds):
        default = None
    return Declared(name, field.key or name, holds, default, field, notes)


@cache
def declared(kind: Any) -> tuple[Declared, ...]:
    optional = dict.fromkeys(getattr(kind, "__optional_keys__", ()))
    defaults = getattr(kind, "_field_defaults", optional)
    hints = dict((get_origin(kind) or kind).__annotations__)
    if get_args(kind):
        given = dict(zip(get_origin(kind).__parameters__, get_args(kind), strict=True))
        for name, hint in hints.items():
            if wanted := getattr(hint, "__parameters__", ()):
                hints[name] = hint[tuple(given[each] for each in wanted)]
    return tuple(declare(name, hint, defaults.get(name, REQUIRED)) for name, hint in hints.items())


def read(kind: type[RecordT], raw: object, path: str = "") -> RecordT:
    """`raw` as a `kind`, which may be any annotation. A key that isn't declared is refused."""
    return cast(RecordT, read_value(kind, raw, path, Field()))


def read_from(kind: type[RecordT], fields: Fields, /, **known: object) -> RecordT:
    """The record's keys, less those `known`. The caller may read more, and calls `fields.done`."""
    left_out = getattr(kind, "__optional_keys__", ())
    for each in declared(cast(Any, kind)):
        if each.name not in known and (each.name not in left_out or fields.has(each.key)):
            known[each.name] = read_field(each, fields)
    return kind(**known)


def read_field(each: Declared, fields: Fields) -> Any:
    value = fields.raw(each.key)
    # A form's blank field counts as left out, where that can mean nothing.
    if value is None or (each.default in (None, "") and is_blank(value)):
        if each.default is REQUIRED:
            raise fields.missing(each.key, _wanted(each.holds, each.field))
        return each.default
    return read_value(each.holds, value, fields.at(each.key), each.field)


def options_of(hint: object, field: Field) -> list[str]:
    return list(get_args(hint) if get_origin(hint) is Literal else field.options)


def _wanted(hint: object, field: Field) -> str:
    if hint is int:
        return "a whole number from {} to {}".format(*field.span)
    if get_origin(hint) in {list, tuple, Sequence}:
        return "a list"
    plain: dict[object, str] = {str: "some text", bool: "true or false", object: "a value"}
    return listed(options_of(hint, field)) or plain.get(hint, "a group of settings, written {…}")


def read_value(hint: Any, value: object, path: str, field: Field) -> Any:
    hint, field, _ = _unwrapped(hint, field)
    origin, parts = get_origin(hint), get_args(hint)
    if field.read:
        return field.read(value, path)
    if origin in {Union, UnionType}:
        return None if value is None and NoneType in parts else _either(hint, value, path, field)
    if origin in {list, tuple, Sequence}:
        return _entries(hint, value, path, field)
    if origin in {dict, Mapping} or hint is Fields or is_record(hint):
        return _group(hint, value, path, field)
    return _plain(hint, value, path, field)


def _plain(hint: object, value: object, path: str, field: Field) -> object:
    if hint is bool:
        return read_flag(value, path)
    if hint is int:
        return read_whole(value, *field.span, path, feet=field.feet)
    if options := options_of(hint, field):
        names = {name: option for name, option in field.names.items() if option in options}
        return read_choice(value, options, path, names)
    if hint is str:
        return read_text(value, field.limit, path, lines=field.lines)
    if hint in {object, Any}:
        return value
    raise TypeError(f"{hint} can't be read. Give its Field a `read`.")


def _entries(hint: object, value: object, path: str, field: Field) -> object:
    origin, parts = get_origin(hint), get_args(hint)
    fixed = origin is tuple and ... not in parts
    values = read_list(value, len(parts) if fixed else field.most, path)
    if fixed and len(values) < len(parts):
        raise InputError(f"This needs {len(parts)} entries, and has {len(values)}.", path)
    entries = [
        read_value(parts[at if fixed else 0], entry, f"{path}[{at + 1}]", field)
        for at, entry in enumerate(values)
    ]
    return entries if origin is list else tuple(entries)


def _group(hint: Any, value: object, path: str, field: Field) -> object:
    if field.ids and isinstance(value, Mapping):
        holds, each = get_args(hint)[1], field._replace(ids=False)
        entries = read_list(list(value.values()), field.most, path)
        return dict(zip(value, (read_value(holds, it, path, each) for it in entries), strict=True))
    fields = Fields(value, path)
    if hint is Fields:
        return fields
    if not is_record(hint):
        holds = get_args(hint)[1]
        return {k: read_value(holds, fields.raw(k), fields.at(k), field) for k in fields.names()}
    record = read_from(hint, fields)
    fields.done()
    return record.checked(fields) if callable(getattr(record, "checked", None)) else record


def _tag(kind: Any) -> Declared:
    return next(each for each in declared(kind) if get_origin(each.holds) is Literal)


def _either(hint: object, value: object, path: str, field: Field) -> object:
    """Several records are told apart by their first `Literal` field."""
    kinds = members(hint)
    records = [kind for kind in kinds if is_record(kind)]
    if len(records) > 1 and isinstance(value, Mapping):
        tags = {tag: kind for kind in records for tag in get_args(_tag(kind).holds)}
        records = [tags[Fields(value, path).choice(_tag(records[0]).key, tags)]]
    others = [kind for kind in kinds if not is_record(kind)]
    first, *rest = (records if isinstance(value, Mapping) else others) or kinds
    try:
        return read_value(first, value, path, field)
    except InputError as error:
        for kind in rest:
            try:
                return read_value(kind, value, path, field)
            except InputError:
                continue
        raise error from None


def written(value: Any, *, whole: bool = False) -> Any:
    """As JSON that `read` turns back. Unless `whole`, a field at its default is left out."""
    if is_record(type(value)):
        return {
            each.key: each.field.write(held)
            if each.field.write and held is not None
            else written(held, whole=whole)
            for each, held in zip(declared(cast(Any, type(value))), value, strict=True)
            if whole or held != each.default or _is_tag(each)
        }
    if isinstance(value, list | tuple):
        return [written(entry, whole=whole) for entry in value]
    if isinstance(value, dict):
        return {key: written(entry, whole=whole) for key, entry in value.items()}
    return value


def _is_tag(each: Declared) -> bool:
    return get_origin(each.holds) is Literal and len(get_args(each.holds)) == 1
