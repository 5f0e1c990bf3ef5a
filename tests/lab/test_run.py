"""What Encounters simulates is what Run starts, and what its link simulates."""

import json
import random
from pathlib import Path

import pytest

from pyrules.characters.creatures.bestiary import bestiary
from pyrules.lab import encounters
from pyrules.lab.foes import stock_fighter
from pyrules.lab.setups import heading
from pyrules.reading.fields import Fields
from pyrules.reading.requests import called
from pyrules.tracker.opening import read_state
from tests.tracking import Game

BACKUP = json.loads((Path(__file__).parents[1] / "released/backup-1.json").read_bytes())
SHEETS = {each["value"]["system"]: each["value"] for each in BACKUP["records"]["characters"]}
BOW = {"kind": "weapons", "id": "bow", "equipped": True}
SWORD = {"kind": "weapons", "id": "medium-sword"}
ARROW = {"kind": "ammunition", "id": "bow", "count": 1}
EITHER = [{}, {"effect": "paralysis"}, {"status": "dead"}]
LOTS = {
    "injury": [
        {"inventory": [BOW | {"kind": "missiles"}]},
        *({"condition": {place: 1}} for place in ("legs", "torso")),
    ],
    "parry": [
        *({"inventory": gear} for gear in ([BOW, SWORD, ARROW], [BOW])),
        *({"condition": {"damage": damage}} for damage in (1, 9)),
    ],
}
MEETINGS = {
    "injury": [{}, {"approach": 2}, {"approach": "never"}, {"engaged": True}],
    "parry": [{}, {"distance": 90, "first": "b"}, {"confined": 2}],
}
ODD_FOES = {"injury": {"missile": "bow", "wounds": {"arms": 1}}, "parry": {"hp": 30, "con": 4}}


def as_played(fight):
    """Less what only a table needs: whose dice and choices are asked for, and the sheet's id."""
    members = fight.members.values()
    played = [
        e._replace(real_dice=False, source="", notes=e.notes._replace(asks=False)) for e in members
    ]
    return played, fight.scene, fight.encounter, fight.rules


def simulated(request):
    return as_played(called(encounters.prepare, Fields(request)).legs()[0].group.fight)


@pytest.mark.parametrize("seed", range(20))
@pytest.mark.parametrize("system", LOTS)
def test_run_starts_the_fight_that_is_simulated_and_linked(ask, system, seed):
    pick, usual = random.Random(seed).choice, SHEETS[system] | {"condition": {}, "status": "alive"}
    sheets = {key: usual | pick(LOTS[system] + EITHER) for key in "xyz"} | {"fit": usual}
    fighters = stock_fighter(system, pick(list(bestiary()))), ODD_FOES[system]
    foes = [{"count": pick([1, 3]), "fighter": each} for each in fighters]
    setting = pick(MEETINGS[system]) | pick([{}, {"surprised": "a"}, {"morale": True}])
    party = [{"id": key, "character": sheet} for key, sheet in sheets.items()]
    request = {"system": system, "a": {"fighters": party}, "b": {"fighters": foes}}
    request |= {"scenario": setting, "roster": list(sheets)}
    opening = {"system": system, "foes": foes, "setting": setting, "fit_only": True}

    def run(**players):
        return as_played(read_state(ask("tracker.new", **opening, **players)["state"])[0].fight)

    started = run(party=list(sheets), sheets=sheets)
    assert simulated(request) == started
    assert all(each.stands for each in started[0])
    prepared = called(encounters.prepare, Fields(request))
    link = heading("group", prepared.setup, prepared.baseline.rules)["fragment"]
    linked = ask("groups.open", address=link)["setup"]
    assert linked["roster"] == list(sheets)
    assert simulated({"system": system, **linked}) == started == run(allies=linked["a"]["fighters"])


def test_a_foe_given_30_hp_has_them(ask):
    state = ask("tracker.new", system="parry", foes=[{"fighter": {"hp": 30}}])["state"]
    foe = read_state(state)[0].fight.members["1"].fighter
    assert (foe.guard.hp, foe.max_hp) == (30, 30)


def test_an_archer_with_no_arrows_is_simulated_with_the_spare(ask):
    def loses(*gear):
        party = [{"character": SHEETS["parry"] | {"inventory": list(gear)}}] * 2
        sides = {"a": {"fighters": party}, "b": {"fighters": [{"count": 2, "fighter": {}}]}}
        later = [{"b": sides["b"], "rest": "night"}]
        odds = ask("groups.solve", system="parry", **sides, later=later, fights=200)
        return odds["chain"][0]["loses"]["chance"]

    assert loses(BOW, ARROW) > loses(BOW, ARROW | {"count": 99}) + 0.1


def test_stand_ins_go_on_to_the_next_fight_as_the_last_left_them(ask):
    allies = [{"fighter": {"name": "Ada", "hp": 2}}]
    last = ask("tracker.new", system="parry", allies=allies)["state"]
    state = ask("tracker.new", system="parry", after=last, foes=[{"fighter": {}}])["state"]
    assert state["fighters"]["1"] == last["fighters"]["1"]


def beset(system, habit):
    allies = [{"fighter": {"name": name}} for name in ("Ada", "Bo", "Cy")]
    foes = [{"fighter": {"name": "Orc"}, "count": 6}]
    return Game(system, real_dice=(), allies=allies, foes=foes, setting={"targeting": {"b": habit}})


def targets(game):
    fight, referee = read_state(game.state)
    fight = referee.with_targets(fight.fight)
    return [fight.members[each.target].name for each in fight.standing("b") if each.target]


@pytest.mark.parametrize("system", LOTS)
def test_foes_who_gang_up_do_so_in_the_tracker_until_overruled(system):
    game = beset(system, "focus")
    assert targets(game) == ["Ada"] * 6
    game.set("Orc 6", target=game.id("Cy"))
    game.set("Ada", status="away")
    game.send("dice", dice="d6")
    assert targets(game) == ["Bo"] * 5 + ["Cy"]


@pytest.mark.parametrize("system", LOTS)
def test_foes_who_gang_up_move_on_together_as_the_fight_is_played(system):
    game, seen = beset(system, "focus"), set()
    if system == "parry":
        game.set(None, asks=False)
        game.give("a")
    while game.next and not game.view["verdict"]:
        assert len(set(targets(game))) == 1
        seen |= set(targets(game))
        game.send("roll")
    assert "Bo" in seen


@pytest.mark.parametrize("system", LOTS)
def test_random_targets_are_drawn_for_each_fight(system, monkeypatch):
    monkeypatch.setattr("pyrules.api.tracker.fresh_seed", iter("12345").__next__)
    assert len({tuple(targets(beset(system, "random"))) for _ in range(5)}) == 5
