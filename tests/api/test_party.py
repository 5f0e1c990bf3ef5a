"""Resting a party, a sheet's own rolls, and a character who comes back from a player's phone."""

import pytest

from pyrules.chance.rolls import SeededDice
from pyrules.errors import InputError
from pyrules.systems import SYSTEMS
from tests.characters import ask, changed, character, sheet

BOLTS = {"kind": "ammunition", "id": "crossbow", "count": 1}
AXE = {"kind": "weapons", "id": "axe"}


def rolled(of, roll, seed=1, **ruleset):
    return ask(
        "change", character=of, change={"action": "roll", "roll": roll}, seed=seed, **ruleset
    )


def seed_rolling(sides, *faces):
    def starts_so(seed):
        dice = SeededDice(seed)
        return all(dice.face(sides) == face for face in faces)

    return next(filter(starts_so, range(20_000)))


def in_use(shown):
    return [item["id"] for item in shown["items"] if item["equipped"]]


def test_a_night_restores_the_living_and_leaves_the_dead_and_the_unhurt_alone():
    party = {
        "winded": character("parry", level=2, condition={"dice_spent": 2}),
        "cut": character("parry", condition={"damage": 3}),
        "slain": character("parry", condition={"damage": 7}),
        "fresh": character("parry"),
    }
    night = ask("rest", system="parry", characters=party, rest="night")
    assert {key: each["character"]["condition"] for key, each in night.items()} == {
        "winded": {},
        "cut": {},
    }
    assert list(ask("rest", system="parry", characters=party, rest="rest")) == ["winded"]


@pytest.mark.parametrize("system", SYSTEMS)
def test_no_rest_ends_a_failed_save_and_each_says_so(system):
    party = {"stiff": character(system) | {"effect": "paralysis"}}
    for rest in ask("choices", system=system)["rests"]:
        told = ask("rest", system=system, characters=party, rest=rest["id"])["stiff"]
        assert told["character"]["effect"] == "paralysis"
        assert "Still out with paralysis, until you end it" in told["text"]


def test_a_week_passes_for_all_but_the_dying_who_are_named():
    party = {
        "limping": character("injury", condition={"legs": 2, "legs_weeks": 3}),
        "bruised": character("injury", condition={"arms": 1}),
        "dying": character("injury", condition={"torso": 1, "clock": 3}),
        "dead": character("injury", condition={"head": 1, "arms": 1}),
    }
    week = ask("rest", system="injury", characters=party, rest="week")
    assert {key: each["character"]["condition"] for key, each in week.items()} == {
        "limping": {"legs": 2, "legs_weeks": 2},
        "bruised": {},
        "dying": {"torso": 1, "clock": 3},
    }
    assert "Stabilize" in week["dying"]["text"]
    states = [each["state"] for each in ask("briefs", system="injury", characters=party).values()]
    assert states == ["alive", "alive", "disabled", "dead"]


def test_a_dying_clock_is_shown_until_first_aid_stops_it():
    dying = character("injury", condition={"torso": 1, "clock": 3})
    assert "dead in 3 rounds" in sheet(dying)["condition"]
    assert changed(dying, "heal", cure="stabilize")["character"]["condition"] == {"torso": 1}


@pytest.mark.parametrize(
    ("system", "condition", "status", "offered"),
    [
        ("parry", {"damage": 7}, "dead", ["dead"]),
        ("parry", {"damage": 1}, "alive", ["alive", "unconscious", "dead"]),
        ("injury", {"head": 1}, "dead", ["dead"]),
        ("injury", {"torso": 1}, "disabled", ["disabled", "stable", "dead"]),
        ("injury", {}, "alive", ["alive", "dead"]),
    ],
)
def test_the_status_never_contradicts_the_wounds(system, condition, status, offered):
    hurt = character(system, condition=condition)
    blank = sheet(hurt)["condition_fields"][-1]
    assert (blank["value"], [each["value"] for each in blank["options"]]) == (status, offered)
    for choice in offered:
        assert changed(hurt, "set", field="status", value=choice)["state"] == choice


def test_switching_to_a_bow_and_back_takes_the_shield_up_again():
    raider = character("parry", using=["weapons/axe", "shields/medium"])
    archer = changed(raider, "add", kind="weapons", id="bow")
    assert in_use(archer) == ["bow"]
    for change in (
        {"action": "equip", **AXE},
        {"action": "drop", "kind": "weapons", "id": "bow"},
        {"action": "equip", "kind": "shields", "id": "medium"},
    ):
        back = ask("change", character=archer["character"], change=change)
        assert in_use(back["sheet"]) == ["axe", "medium"]
        assert back["text"]


@pytest.mark.parametrize(("system", "spare"), [("parry", "axe"), ("injury", "mace")])
def test_a_spare_is_drawn_for_a_dropped_weapon_and_empty_hands_are_pointed_out(system, spare):
    held = {"parry": "improvised", "injury": "minor"}[system]
    brawler = character(system, using=[f"weapons/{held}"], carrying=[{**AXE, "id": spare}])
    assert in_use(changed(brawler, "drop", kind="weapons", id=held)) == [spare]
    bare = changed(brawler, "unequip", kind="weapons", id=held)
    assert "No weapon is in hand" in bare["warnings"][0]


@pytest.mark.parametrize(
    ("faces", "rulings", "verdict"),
    [
        ((14,), {}, "a hit against AC 13 or less, otherwise a miss"),
        ((20, 12), {}, "a critical hit against AC 11 or less, otherwise a hit"),
        ((1, 12), {}, "a miss against AC 11 or less, otherwise a fumble"),
        ((20,), {"criticals": "automatic"}, "a critical hit"),
        ((1,), {"criticals": "plain"}, "a miss"),
    ],
)
def test_an_attack_from_the_sheet_says_what_it_would_hit(faces, rulings, verdict):
    raider = character("parry", using=["weapons/axe"])
    attack = rolled(raider, "attack-to-hit", seed_rolling(20, *faces), rulings=rulings)
    assert attack["text"] == f"Axe: {verdict}."
    assert tuple(each["faces"][0] for each in attack["rolls"]) == faces


def test_a_critical_doubles_the_dice_and_adds_strength_once():
    raider = character("parry", using=["weapons/axe"], stats={"str": 16})
    damage = rolled(raider, "attack-critical", seed_rolling(6, 3, 4))
    assert damage["text"].startswith("9 damage (7 + 2)")


def test_shots_and_parry_dice_rolled_on_the_sheet_are_spent():
    shooter = character("parry", level=3, using=["weapons/crossbow"], carrying=[BOLTS])
    empty = rolled(shooter, "attack-to-hit")["sheet"]["character"]
    dropped = changed(shooter, "drop", kind="ammunition", id="crossbow")["character"]
    for each in (empty, dropped):
        with pytest.raises(InputError, match="no bolts left"):
            rolled(each, "attack-to-hit")
    parried = rolled(shooter, "parry-2-dice")["sheet"]
    assert parried["condition"] == "1 of 3 parry dice"
    endless = rolled(shooter, "parry-2-dice", rulings={"parry-refresh": "round"})["sheet"]
    assert endless["character"]["condition"] == {}


def test_a_wound_puts_the_sheets_rolls_at_a_disadvantage():
    lame = character("injury", using=["missiles/bow"], condition={"legs": 1})
    melee = rolled(lame, "melee-2-dice", seed_rolling(10, 9, 2, 4, 3))
    assert melee["text"].startswith("Highest die: 4.")
    assert [len(rolled(lame, roll)["rolls"]) for roll in ("save-dex", "save-str")] == [2, 1]
    assert "twice for disadvantage" in rolled(lame, "shoot-aimed")["text"]


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_roll_on_offer_can_be_made_and_the_dead_make_none(system):
    living = character(system)
    offered = [each["id"] for group in sheet(living)["rolls"] for each in group["rolls"]]
    assert len(offered) > len(sheet(living)["stats"])
    assert all(rolled(living, roll)["text"] for roll in offered)
    assert sheet(character(system, status="dead"))["rolls"] == []


def test_a_link_says_who_it_is_and_what_came_back_is_compared_part_by_part():
    mine = character("parry", using=["weapons/crossbow"], carrying=[BOLTS, AXE])
    theirs = {
        **character("parry", using=["weapons/crossbow", "armor/light"], level=2),
        "stats": {"str": 11},
        "condition": {"damage": 1},
    }
    theirs["inventory"].append({**BOLTS, "count": 9})
    opened = ask("open", link=ask("link", character=theirs, id="a1")["link"])
    assert (opened["id"], len(opened["stamps"])) == ("a1", 1)
    parts = ask("compare", character=mine, other=opened["sheet"]["character"])["differences"]
    assert [(each["label"], each["ours"], each["theirs"]) for each in parts] == [
        ("Level", "1", "2"),
        ("Strength", "10", "11"),
        ("Gear", "Bolts", "Bolts × 9"),
        ("Gear", "Axe", ""),
        ("Damage", "Unhurt", "3 of 4 HP"),
        ("Gear", "", "Gambeson (in use)"),
    ]
    assert ask("compare", character=mine, other=mine)["differences"] == []
