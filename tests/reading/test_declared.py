from typing import Annotated, Literal, NamedTuple, NotRequired, TypedDict

import pytest

from pyrules.errors import InputError
from pyrules.reading.declared import Field, read, read_from, written
from pyrules.reading.fields import Fields


class Edge(NamedTuple):
    dice: Annotated[int, Field(span=(-3, 3))] = 0


class Power(NamedTuple):
    name: str
    save: Literal["str", "dex"] | None = None


class Hero(NamedTuple):
    strength: Annotated[int, Field(span=(3, 18), key="str")] = 10
    brave: bool = False
    edge: Edge = Edge()
    powers: Annotated[tuple[Power, ...], Field(most=2)] = ()
    approach: int | Literal["never"] = 0


class Hit(NamedTuple):
    kind: Literal["hit"] = "hit"
    between: tuple[str, str] = ("a", "b")


class Rest(NamedTuple):
    kind: Literal["rest"] = "rest"


class Request(TypedDict):
    steps: list[Hit | Rest]
    seed: NotRequired[str]
    counts: NotRequired[dict[str, int]]


def test_a_record_is_read_as_people_type_it_and_written_short():
    typed = {"STR": "13", "brave": "Yes", "edge": {"dice": "−1"}, "approach": "Never"}
    hero = read(Hero, typed | {"powers": [{"name": " Fire ", "save": ""}]})
    assert hero == Hero(13, True, Edge(-1), (Power("Fire"),), "never")
    assert read(Hero, written(hero)) == read(Hero, written(hero, whole=True)) == hero
    assert written(Hero(brave=True)) == {"brave": True}


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"str": 19}, "a.str: 19 isn't a whole number from 3 to 18."),
        ({"edge": {"dise": 1}}, 'a.edge: "dise" isn\'t a setting here. Did you mean "dice"?'),
        ({"powers": [{}]}, "a.powers[1].name: This is missing. Give some text."),
        ({"powers": [{}] * 3}, "a.powers: 3 entries is past the limit of 2."),
        ({"powers": [{"name": "x", "save": "wis"}]}, 'a.powers[1].save: "wis" isn\'t known.'),
    ],
)
def test_a_fault_is_named_by_its_path(given, message):
    with pytest.raises(InputError) as refusal:
        read(Hero, given, "a")
    assert str(refusal.value).startswith(message)


def test_records_in_a_union_are_told_apart_by_their_first_field():
    request = {"steps": [Rest(), Hit(between=("b", "a"))], "counts": {"a": 1}}
    assert read(Request, written(request)) == request


def test_a_caller_may_settle_some_fields_and_read_more_keys():
    fields = Fields({"brave": True, "level": 2})
    assert read_from(Hero, fields, strength=3) == Hero(3, brave=True)
    assert fields.whole("level", 0, 9) == 2
    fields.done()


def test_ids_are_kept_as_spelled_and_may_outnumber_settings():
    by_id = Annotated[dict[str, int], Field(ids=True, most=300)]
    counts = {"a-b": 1, "AB": 2} | {str(at): at for at in range(298)}
    assert read(by_id, counts) == counts
    with pytest.raises(InputError, match="301 entries is past the limit of 300"):
        read(by_id, counts | {"more": 1})
