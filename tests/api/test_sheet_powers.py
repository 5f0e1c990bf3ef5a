"""Powers and special weapons on a sheet, long rests, and what befalls a party between fights."""

import json
from pathlib import Path

import pytest

from pyrules.api import odds, read_link, roll_character
from pyrules.api.operations import perform
from pyrules.errors import InputError
from pyrules.records import KINDS
from pyrules.systems import SYSTEMS
from pyrules.work import finish
from tests.api.test_merging import Device
from tests.characters import ask, changed, character, sheet
from tests.tracking import Game

DAGGER = {"injury": "dagger", "parry": "knife"}
OTHER = {"injury": "parry", "parry": "injury"}


def gaining(hero, *gains):
    for gain in gains:
        hero = changed(hero, "gain", id=gain)["character"]
    return hero


def used(hero, at=0):
    return changed(hero, "roll", roll=sheet(hero)["powers"][at]["roll"])["character"]


def uses(hero):
    return [each["uses"] for each in sheet(hero)["powers"]]


def party(operation, system, **request):
    return finish(perform(f"party.{operation}", {"system": system, **request}))


def carried(hero, **rulesets):
    return party("carry", hero["system"], characters={"a": hero}, rulesets=rulesets)["a"]


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_silver_dagger_is_one_pick_and_hurts_what_steel_cannot(system):
    def wins(hero):
        fighter = ask("fighter", character=hero)["fighter"]
        return odds({"system": system, "a": fighter, "b": {"hurt_by": "silver"}})["a_wins"]

    hero = gaining(character(system), f"Silver {DAGGER[system]}")
    assert f"silver {DAGGER[system]}" in sheet(hero)["summary"]
    assert wins(hero) > 0.1
    item = {key: hero["inventory"][0][key] for key in ("kind", "id")}
    plain = changed(changed(hero, "drop", **item)["character"], "add", **item)["character"]
    assert wins(plain) == 0


def test_a_special_weapon_is_the_first_spare():
    spare = [{"kind": "weapons", "id": "axe"}]
    hero = gaining(character("parry", using=["weapons/rapier"], carrying=spare), "Silver knife")
    hero = changed(hero, "equip", kind="weapons", id="rapier")["character"]
    assert ask("fighter", character=hero)["fighter"]["backup"] == "knife"


def test_a_magic_weapon_shows_its_edge_where_it_is_rolled():
    shown = sheet(gaining(character("parry", using=["weapons/axe"]), "Magic axe"))
    assert shown["rolls"][0]["why"] == (
        "A d20 + 1 for your edge, over their AC. Magic axe, 1d6 + 0 for Strength + 1 for your edge."
    )
    assert "Magic axe (in use, +1 to hit, +1 damage)" in shown["text"]


def test_a_special_weapon_that_the_table_lacks_counts_for_nothing():
    traits = {"special_weapons": [{"weapon": "maul", "strikes_as": "magic"}]}
    shown = sheet(character("parry", using=["weapons/maul"], traits=traits))
    assert shown["character"]["traits"] == traits
    assert "no maul" in shown["warnings"][0]


@pytest.mark.parametrize("system", SYSTEMS)
def test_uses_are_counted_and_come_back_only_with_a_night(system):
    hero = used(gaining(character(system), "Flask of oil", "Flask of oil"))
    assert uses(hero) == ["1 of 2 left"]
    assert read_link(ask("duel", character=hero))["a"]["powers"][0]["uses_left"] == 1
    assert sheet(used(hero))["powers"][0]["roll"] == ""
    short = ask("choices", system=system)["rests"][0]["id"]
    assert ask("rest", system=system, characters={"a": hero}, rest=short) == {}
    night = ask("rest", system=system, characters={"a": hero}, rest="night")["a"]["character"]
    assert uses(night) == uses(changed(hero, "heal", cure="night")["character"]) == ["2 of 2 left"]


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_ready_made_power_can_be_used_printed_linked_and_backed_up(system):
    hero = character(system)
    hero = gaining(hero, *(it for it in sheet(hero)["gains"] if "Silver" not in it))
    for at in range(len(uses(hero))):
        hero = used(hero, at)
    assert uses(hero) == ["0 of 1 left"] * 5
    assert "Sleep spell (" in sheet(hero)["remarks"][-1]["why"]
    assert ask("open", link=ask("link", character=hero)["link"])["sheet"]["character"] == hero
    assert KINDS["characters"].read("a", hero) == hero


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_use_spent_there_merges_with_a_power_gained_here(system):
    referee = Device(gaining(character(system), "Fire spell"))
    player = referee.hand_out()
    player.character = gaining(used(player.character), f"Silver {DAGGER[system]}")
    referee.character = gaining(referee.character, "Sleep spell")
    assert "both" not in referee.take(player.send()).values()
    assert uses(referee.character) == ["0 of 1 left", "1 of 1 left"]
    assert "silver" in sheet(referee.character)["summary"]


def test_a_version_2_character_opens_whole():
    for hero in json.loads((Path(__file__).parents[1] / "released/characters-2.json").read_bytes()):
        assert sheet(hero)["character"] == hero
        assert uses(hero) == ["0 of 1 left"]


@pytest.mark.parametrize("weeks", range(1, 10))
def test_many_weeks_at_once_are_as_many_single_weeks(weeks):
    def rested(hero, **how):
        told = ask("rest", system="injury", characters={"a": hero}, rest="week", seed="1", **how)
        return told["a"]["character"] if told else hero

    slowly = hero = character("injury", condition={"legs": 2, "torso": 1}, status="stable")
    for _ in range(weeks):
        slowly = rested(slowly)
    assert rested(hero, weeks=weeks) == slowly


def test_resting_until_healed_says_how_long_it_took():
    hero = character("injury", condition={"legs": 2, "legs_weeks": 3, "arms": 1})
    told = ask("rest", system="injury", characters={"a": hero}, rest="healed")["a"]
    assert told["text"] == "3 weeks pass. Legs: healed. Shaken limbs recover."
    assert told["character"]["condition"] == {}


def test_a_trap_shows_its_chance_of_death_and_wounds_only_the_sheet():
    victims = {"a": character("injury"), "b": character("injury", using=["armor/heavy"])}
    hazard = {"dice": "2d6", "armor": True}
    deaths = party("deaths", "injury", characters=victims, hazard=hazard)
    assert deaths == {"a": "41.7%", "b": "8.3%"}
    struck = party("hazard", "injury", characters=victims, hazard=hazard | {"dice": "4"})
    assert [each["character"]["condition"] for each in struck.values()] == [
        {"arms": 1},
        {"legs": 1},
    ]
    assert struck["b"]["character"]["inventory"] == victims["b"]["inventory"]


def test_a_fall_takes_hp_and_bad_dice_are_refused_by_name():
    victims = {"a": character("parry")}
    struck = party("hazard", "parry", characters=victims, hazard={"dice": "3"})["a"]
    assert sheet(struck["character"])["condition"] == "1 of 4 HP"
    with pytest.raises(InputError) as refusal:
        party("hazard", "parry", characters=victims, hazard={"dice": "lots"})
    assert refusal.value.field == "dice"


def test_a_copy_says_how_it_was_converted():
    gear = ["weapons/pole", "missiles/longbow", "armor/medium"]
    hero = character("injury", using=gear, stats={"str": 14, "wil": 7}, condition={"legs": 1})
    made = carried(gaining(hero, "Magic spear", "Fire spell"))
    assert sheet(made["character"])["summary"].endswith("magic polearm, chainmail, Fire spell")
    assert made["character"]["stats"].items() >= {"str": 14, "con": 14, "wis": 7}.items()
    for words in (
        "Constitution 14 is from Strength",
        "Longbow becomes bow",
        "3d6, not 1d8",
        "unhurt",
    ):
        assert words in made["text"]
    assert carried(character("parry", status="dead"))["character"] is None


def test_a_small_edge_does_not_turn_a_condition_into_a_knockout():
    hex_ = {"name": "Hex", "save": "cha", "effect": "hexed", "effect_edge": {"hit": -1}}
    copy = carried(character("parry", traits={"powers": [hex_]}))["character"]
    assert copy["traits"]["powers"] == [hex_ | {"save": "wil", "effect_edge": {"dice": -1}}]


@pytest.mark.parametrize("system", SYSTEMS)
def test_anyone_with_any_gear_can_be_carried_over_and_still_fights_armed(system):
    gear = {"weapons": {"maul": {"name": "Maul"}}}
    for seed in range(20):
        hero = roll_character(system, seed)["sheet"]["character"]
        copy = carried(gaining(hero, *sheet(hero)["gains"]))["character"]
        assert (copy["system"], copy["name"]) == (OTHER[system], hero["name"])
        assert "unarmed" not in sheet(copy)["summary"] or system == "parry"
        assert len(uses(copy)) == 5
    for group in ask("choices", system=system, gear=gear)["items"]:
        for option in (it["value"] for it in group["options"] if "ammunition" not in it["value"]):
            copy = carried(character(system, using=[option]), **{system: {"gear": gear}})
            assert sheet(copy["character"])["items"]


@pytest.mark.parametrize("system", SYSTEMS)
def test_uses_flow_between_the_sheet_and_a_fight(system):
    hero = gaining(character(system, name="Ana"), "Unerring dart", "Unerring dart")
    game = Game(system, [hero], [character(system, name="Orc", level=0)])
    if system == "parry":
        game.give("a")
    game.do("power", "Ana", power="Unerring dart")
    assert game.next["roll"]["who"] == "Ana"
    game.give(game.next["roll"]["low"])
    assert uses(game.sheets["ana"]) == ["1 of 2 left"]
    game.edit("Ana", traits=used(game.sheets["ana"])["traits"])
    game.send("remove", who=game.id("Orc"))
    assert json.dumps(game.state).count('"uses_left": 0') == 2  # The fighter's, and the sheet's.
    game.do("rest", length="night")
    assert uses(game.sheets["ana"]) == ["2 of 2 left"]


@pytest.mark.parametrize(("proof", "gains"), [("silver", ()), ("magic", ("Magic axe",))])
def test_the_spare_that_can_hurt_the_foe_is_drawn(proof, gains):
    spares = [{"kind": "weapons", "id": each} for each in ("bludgeon", "knife", "axe")]
    hero = character("parry", name="Ana", using=["weapons/rapier"], carrying=spares)
    hero = changed(gaining(hero, "Silver knife"), "equip", kind="weapons", id="axe")["character"]
    hero = changed(gaining(hero, *gains), "equip", kind="weapons", id="rapier")["character"]
    wight = character("parry", name="Wight", traits={"hurt_by": proof})
    sides = {"a": {"id": "ana", "character": hero}, "b": {"fighter": {"hurt_by": proof}}}
    request = {side: {"fighters": [band]} for side, band in sides.items()}
    weighed = finish(perform("groups.solve", {"system": "parry", "fights": 100, **request}))
    assert weighed["loses"]["chance"] < 0.9
    game = Game("parry", [hero], [wight])
    game.give("a")
    assert f"{'axe' if gains else 'knife'}, " in json.dumps(game.next)
