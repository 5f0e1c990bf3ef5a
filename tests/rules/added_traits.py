"""What must follow from a line in `Traits`. These run against source that has been given one."""

import pytest

from macros.pages.reference import fighter_keys
from pyrules.api import link, odds, read_link
from pyrules.api.operations import perform
from pyrules.errors import InputError
from pyrules.work import finish
from tests.tracking import Game, person

GROUPS_AND_LISTS = """
from typing import Literal


class Knack(NamedTuple):
    hit: Annotated[int, Field("To hit", (-5, 5))] = 0


class Trick(NamedTuple):
    name: Annotated[str, Field("Name")]
    save: Annotated[Literal["str", "dex"] | None, Field("Save")] = None
    knack: Annotated[Knack, Field("Knack", when={"save": ["str", "dex"]})] = Knack()


class Traits(NamedTuple):
    knack: Annotated[Knack, Field("Knack")] = Knack()
    tricks: Annotated[tuple[Trick, ...], Field("Tricks", most=2)] = ()
    coated: Annotated[Literal["silver", "magic"] | None, Field("Strikes as")] = None
"""


def ask(operation, **request):
    return finish(perform(operation, request))


def duel(system, **traits):
    return {"system": system, "a": traits, "b": {}}


def in_menu(game, name, key):
    return next(it["value"] for it in game.panel(name)["controls"] if it["key"] == key)


def edited(character, field, value):
    change = {"action": "set", "field": field, "value": value}
    return ask("characters.change", character=character, change=change)["sheet"]


def converted(system, **traits):
    troll = {"hit_dice": "6", "attacks": "bite (1d8)", "changes": {system: {"traits": traits}}}
    return ask("creatures.convert", system=system, creature=troll)


def check_the_flag():
    enraged = duel("parry", enraged=True)
    assert "enraged" in [it["key"] for it in ask("duel.form", system="parry")["fighter"]]
    assert "| `enraged` | Enraged: `true` or `false`. +2 damage. |" in fighter_keys("parry")
    assert link(enraged) != link(duel("parry"))
    assert odds(read_link(link(enraged)))["a_wins"] == odds(duel("parry", damage="1d6+2"))["a_wins"]

    troll = converted("parry", enraged=True)
    assert troll["foe"]["fighter"]["enraged"] is True
    assert "traits.enraged" in [it["control"]["key"] for it in troll["steps"] if it.get("control")]

    sheet = edited(person("parry", "Ana", "weapons/axe"), "traits.enraged", True)
    assert "Traits: Enraged." in sheet["text"]

    def hit_by(ana):
        game = Game("parry", [person("parry", "Bo")], [ana])
        game.give("b", 15)
        return game

    game, calm = hit_by(sheet["character"]), hit_by(person("parry", "Ana", "weapons/axe"))
    assert in_menu(game, "Ana", "enraged") is True
    assert game.next["choice"]["options"] != calm.next["choice"]["options"]
    calm.set("Ana", enraged=True)
    assert calm.sheets["ana"]["traits"] == {"enraged": True}
    calm.undo()
    assert "traits" not in calm.sheets["ana"]
    calm.edit("Ana", traits={"enraged": True})
    assert in_menu(calm, "Ana", "enraged") is True


def check_groups_and_lists(system):
    tricks = [{"name": "Fire", "save": "dex", "knack": {"hit": -1}}]
    form = {it["key"]: it for it in ask("duel.form", system=system)["fighter"]}
    assert form["knack.hit"]["label"] == "Knack: To hit"
    assert [it["key"] for it in form["tricks"]["entry"]] == ["name", "save", "knack.hit"]
    assert "| `tricks[].knack.hit` | Knack: To hit: −5 to 5." in fighter_keys(system)
    assert read_link(link(duel(system, tricks=tricks)))["a"]["tricks"] == tricks
    with pytest.raises(InputError, match=r"a\.tricks\[1\]\.name: This is missing"):
        odds(duel(system, tricks=[{}]))
    assert converted(system, tricks=tricks)["foe"]["fighter"]["tricks"] == tricks

    sheet = edited(person(system, "Ana"), "traits.tricks", tricks)
    assert "Tricks: Name: Fire, Save: Dex, Knack: To hit: -1." in sheet["text"]
    game = Game(system, [sheet["character"]], [person(system, "Bo")])
    assert in_menu(game, "Ana", "tricks") == tricks
    game.set("Ana", **{"knack.hit": "2", "coated": "Silver", "tricks": None})
    assert game.sheets["ana"]["traits"] == {"knack": {"hit": 2}, "coated": "silver"}
    game.set("Ana", coated="")
    assert game.sheets["ana"]["traits"] == {"knack": {"hit": 2}}
