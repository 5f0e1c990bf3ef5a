"""Gear as data. A system declares its kinds of gear and their properties; tables may add more."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeVar, cast

from pyrules.errors import InputError
from pyrules.reading.declared import read_field
from pyrules.reading.fields import KEY_LIMIT, Fields
from pyrules.reading.words import capital, did_you_mean, gist, shown, slug
from pyrules.rules.form import Control, ControlOption, option
from pyrules.rules.keys import controls_for, keyed
from pyrules.work import Json

ADDED_LIMIT = 50
BLANK = "0"


class Item(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def name(self) -> str: ...
    @property
    def _replace(self) -> Callable[..., Self]: ...


ItemT = TypeVar("ItemT", bound=Item)


class GearKind(NamedTuple, Generic[ItemT]):
    """Weapons, say. An added item starts as the stock item `plain`, or the one it is `like`."""

    key: str
    noun: str
    stock: tuple[ItemT, ...]
    plain: str
    # The keys of a fighter that name one.
    held_as: tuple[str, ...]
    other_names: Mapping[str, str] = {}
    # Stock items that are another under a new name, and so follow a change to it, unless the
    # entry for that change says that it is made `alone`.
    kin: Mapping[str, str] = {}
    # Text that makes sense only beside another property: an added item that changes the other
    # has `BLANK` here, unless its entry says otherwise.
    goes_with: Mapping[str, str] = {}
    reserved: tuple[str, ...] = ()

    @property
    def properties(self) -> list[Control]:
        return _properties(cast(Any, type(self.stock[0])))

    def read(self, fields: Fields, key: str) -> object:
        """A box that is left out isn't ticked."""
        each = next(each for each in keyed(cast(Any, type(self.stock[0]))) if each.key == key)
        return read_field(each._replace(default=False), fields)


@cache
def _properties(kind: Any) -> list[Control]:
    """An editor starts from a whole item, so no control falls back on a default."""
    return [
        {**each, "default": False if each["type"] == "check" else None}
        for each in controls_for(kind)
    ]


class Rack(Generic[ItemT]):
    """The items of one kind at a table: the stock, with its changes and additions."""

    def __init__(self, kind: GearKind[ItemT], items: tuple[ItemT, ...] | None = None) -> None:
        self.kind = kind
        self._items = {item.id: item for item in items or kind.stock}

    def __getitem__(self, item_id: str) -> ItemT:
        return self._items[item_id]

    def __contains__(self, item_id: str) -> bool:
        return item_id in self._items

    def __iter__(self) -> Iterator[ItemT]:
        return iter(self._items.values())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rack) and self._items == other._items

    def __hash__(self) -> int:
        return hash(tuple(self._items))

    def names(self) -> dict[str, str]:
        """The id behind each everyday name."""
        stock = {item.name: item.id for item in self.kind.stock}
        return {**self.kind.other_names, **stock, **{item.name: item.id for item in self}}

    def other_names(self, item_id: str) -> list[str]:
        """Less any that an added item has taken for its own."""
        others = [name for name, usual in self.kind.other_names.items() if usual == item_id]
        return [name for name in others if self.find(name) == self[item_id]]

    def find(self, name: object) -> ItemT | None:
        spellings = {**self.names(), **{item.id: item.id for item in self}}
        by_gist = {gist(spelling): item_id for spelling, item_id in spellings.items()}
        found = by_gist.get(gist(name)) if isinstance(name, str) else None
        return None if found is None else self[found]

    def pick(self, fields: Fields, key: str, default: str | None = None) -> ItemT:
        """By any name, with or without its kind: `plate` or `plate armor`, `none` or `no armor`."""
        given, kind = fields.raw(key), self.kind.key.removesuffix("s")
        spelled = gist(given) if isinstance(given, str) and len(given) <= KEY_LIMIT else ""
        bare = "none" if spelled == f"no{kind}" else spelled.removesuffix(kind)
        found = spelled.endswith(kind) and (self.find(spelled) or self.find(bare))
        try:
            return found or self[fields.choice(key, self._items, default, self.names())]
        except InputError as error:
            hint = did_you_mean(str(given), self.names()) or " Was it deleted?"
            name = given.replace("-", " ") if isinstance(given, str) else given
            brief = f"{shown(name)} isn't a {self.kind.noun} at this table.{hint}"
            raise InputError(error.problem, error.field, brief if spelled else "") from None

    def describe(self, item: ItemT) -> Json:
        values: Json = {"name": item.name}
        for control in self.kind.properties:
            value = getattr(item, control["key"])
            values[control["key"]] = str(value) if control["type"] == "text" else value
        return values

    def options(self, detail: Callable[[ItemT], str]) -> list[ControlOption]:
        options = []
        for item in self:
            name, details = capital(item.name), detail(item)
            options.append(option(item.id, f"{name} ({details})" if details else name))
        return options

    def ids_where(self, holds: Callable[[ItemT], object]) -> list[str]:
        return [item.id for item in self if holds(item)]

    def custom(self) -> list[ItemT]:
        """The items that aren't as the post has them."""
        return [item for item in self if item not in self.kind.stock]

    def entry(self, item: ItemT, base: ItemT) -> Json:
        """What makes `item` out of `base`."""
        values, before = self.describe(item), self.describe(base)
        keys = {key for key in values if values[key] != before[key]}
        if item.id not in Rack(self.kind):
            keys |= {key for key, other in self.kind.goes_with.items() if other in keys}
        return {key: value for key, value in values.items() if key in keys}

    def changes(self) -> Json:
        """The document that `read_rack` turns into this rack."""
        stock = Rack(self.kind)
        changes: Json = {}
        for item in self:
            if item.id not in stock:
                changes[item.id] = {"name": item.name} | self.entry(item, stock[self.kind.plain])
            elif entry := self.entry(item, stock[item.id]):
                has_kin = item.id in self.kind.kin.values()
                changes[item.id] = entry | {"alone": True} if has_kin else entry
        return changes


def read_rack(gear: Fields, kind: GearKind[ItemT]) -> Rack[ItemT]:
    """An entry under a stock item's id changes that item. Any other adds one."""
    fields = gear.section(kind.key)
    stock = Rack(kind)
    if not fields.names():
        return stock
    if len(fields.names()) > ADDED_LIMIT:
        raise gear.error(kind.key, f"There is a limit of {ADDED_LIMIT} entries of each kind.")
    changes: dict[str, Json] = {}
    shared: dict[str, Json] = {}
    added: list[ItemT] = []
    for name in fields.names():
        entry = fields.section(name)
        known = stock.find(name)
        # The id must read back as a key, and one ligature can unfold into many letters.
        if not 0 < len(slug(name)) <= KEY_LIMIT or gist(name) in kind.reserved:
            raise gear.error(kind.key, f"{shown(name)} can't be the name of a {kind.noun}.")
        if known and known.id in changes:
            raise fields.error(name, f'This is "{known.id}" again. Keep one entry.')
        given = [each["key"] for each in kind.properties if entry.has(each["key"])]
        values = {key: kind.read(entry, key) for key in given}
        if entry.has("name"):
            values["name"] = entry.text("name")
        if known:
            changes[known.id] = values
            if known.id in kind.kin.values() and not entry.flag("alone"):
                shared[known.id] = {key: values[key] for key in values if key != "name"}
        else:
            values.setdefault("name", Fields({"name": name}, entry.path).text("name"))
            like = stock.pick(entry, "like", kind.plain)
            for key, other in kind.goes_with.items():
                if other in values and values[other] != getattr(like, other):
                    values.setdefault(key, kind.read(Fields({key: BLANK}), key))
            added.append(like._replace(id=slug(name), **values))
        entry.done()
    inherited = {item_id: shared.get(model, {}) for item_id, model in kind.kin.items()}
    changed = (it._replace(**inherited.get(it.id, {}) | changes.get(it.id, {})) for it in stock)
    return Rack(kind, (*changed, *added))
