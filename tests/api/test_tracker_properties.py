"""Whatever the page offers can be sent in any order, and undone."""

import json
import random
from collections import Counter
from contextlib import suppress

import pytest

from pyrules.api import odds, read_link, roll_character
from pyrules.errors import InputError
from pyrules.reading.fields import Fields
from pyrules.systems import SYSTEMS
from pyrules.tracker import playing, stored
from pyrules.tracker.dice import TrackerDice
from pyrules.tracker.opening import check_record
from pyrules.work import finish
from tests.sampling import samples
from tests.tracking import Game, ask, person

FOES = {
    "injury": [
        {"missile": "bow"},
        {"skill": 5, "bulk": 1, "attacks": 2, "save": "str", "morale": 7},
    ],
    "parry": [
        {"weapon": "crossbow"},
        {"attacks": ["1d4", {"damage": "1d6", "save": "con"}], "morale": 7},
    ],
}
JUNK = [None, True, -1, 0, 3, 10**9, 1.5, "", "x", "1", "end", [], [[]], ["1"], {}, {"1": 1}]


def any_value(chance, control):
    if control["type"] == "select":
        return chance.choice(control["options"])["value"]
    if control["type"] == "number":
        near = (control["value"] or 1) + chance.randint(-3, 3)
        return chance.choice([near, near, control["low"], min(control["high"], 30), ""])
    return chance.choice([True, False] if control["type"] == "check" else ["Ana", "2d6", ""])


def any_answer(chance, game):
    if choice := game.next.get("choice"):
        return "answer", {"value": chance.choice(choice["options"])["value"]}
    if (roll := game.next.get("roll")) and chance.random() < 0.6:
        faces = [chance.randint(1, roll["sides"]) for _ in range(roll["dice"])]
        return "answer", {"value": " ".join(map(str, faces))}
    return "roll", {"alone": chance.random() < 0.3}


def any_input(chance, game, opponents):
    """The action, its details, and whether it has to be taken."""
    everyone = [card["id"] for side in game.view["sides"] for card in side["fighters"]]
    drawn = chance.random()
    if game.next and drawn < 0.55:
        return *any_answer(chance, game), True
    if not everyone or drawn > (0.7 if not game.next else 0.97):
        who = {"foes": [{"fighter": chance.choice(opponents)}]}
        if chance.random() < 0.6:
            key = str(len(game.sheets))
            rolled = roll_character(game.state["system"], chance.randrange(999))["sheet"][
                "character"
            ]
            game.sheets, who = game.sheets | {key: rolled}, {"characters": [key]}
        weakest = min(
            game.view["sides"], key=lambda side: sum(c["stands"] for c in side["fighters"])
        )
        return "add", {"side": weakest["id"], **who}, True
    who = chance.choice([None, *everyone])
    if drawn > 0.94:
        return ("remove", {"who": who}, True) if who else ("cancel", {}, True)
    if who and drawn > 0.9:
        trouble = {"dice": "1d8", "save": "dex", "parry": True, "halves": True}
        tag = {"name": "asleep", "rounds": "1d2", "out": True}
        action, details = chance.choice([("hazard", trouble), ("tag", tag)])
        return action, {"who": [who], **details}, action == "tag"
    panel = game.ask("panel", who=who)
    if panel["offers"] and chance.random() < 0.25:
        return "do", {"step": chance.choice(panel["offers"])["step"]}, True
    control = chance.choice(panel["controls"])
    return "set", {"who": who, "field": control["key"], "value": any_value(chance, control)}, False


def wander(system, seed, steps):
    """A game of random inputs under random rulings, and the state after each entry of its past."""
    chance = random.Random(seed)
    switches = SYSTEMS[system].read_ruleset(Fields({})).rulings.switches
    rulings = {each.id: chance.choice(each.options).id for each in switches}
    game = Game(system, real_dice=["a"], rulings=rulings)
    states = [game.state]
    for _ in range(steps):
        action, details, is_sure = any_input(chance, game, FOES[system])
        with suppress(*[] if is_sure else [InputError]):
            game.send(action, **details)
        states[len(game.past) :] = [game.state]
    return game, states


@pytest.mark.parametrize("seed", range(samples(4)))
@pytest.mark.parametrize("system", SYSTEMS)
def test_any_run_of_offered_inputs_is_valid_and_undo_and_redo_restore_every_state(system, seed):
    game, states = wander(system, seed, 90)
    assert game.ask("view") == game.view
    # What the fight wrote is what it would read back, so no sheet is ever mistaken for edited.
    assert game.view == ask("view", state=game.state)
    check_record(game.record())
    for state in reversed(states[:-1]):
        game.undo()
        assert game.state == state
        assert game.view == ask("view", state=game.state)
    check_record(game.record())
    for state in states[1:]:
        game.redo()
        assert game.state == state


def places(document):
    for key in document if isinstance(document, dict) else range(len(document)):
        yield document, key
        if isinstance(document[key], dict | list):
            yield from places(document[key])


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_tampered_fight_plays_on_or_gives_our_own_error(system):
    chance, refused = random.Random(1), 0
    game = wander(system, 7, 25)[0]
    text = json.dumps(game.record())
    for _ in range(150):
        record = json.loads(text)
        holder, key = chance.choice(list(places(chance.choice([record, record["state"]]))))
        holder[key] = chance.choice(JUNK)
        try:
            check_record(record)
            given = {"state": record["state"], "sheets": game.sheets}
            ask("unwritten", **given, past=record["past"])
            ask("revert", **given, entry=record["past"][-1] if record["past"] else {})
            ask("step", **given, input={"action": "roll"}, seed=1)
        except InputError:
            refused += 1
    assert refused > 75


SPEAR = person("injury", "Ana", "weapons/pole", "missiles/bow", "armor/light", str=13, dex=13)
SWORD = person("injury", "Bo", "weapons/small", "armor/medium")
AXE = person("parry", "Ana", "weapons/axe", "shields/medium", level=1, con=14)
CROSSBOW = person(
    "parry",
    "Bo",
    "weapons/crossbow",
    "armor/light",
    level=2,
    carrying=[{"kind": "ammunition", "id": "crossbow", "count": 999}],
)
BOUTS = {
    "melee": ("injury", SPEAR, SWORD, {"temporary": "next-round"}, {"Bo": {"call": "legs"}}, {}),
    "a charge": ("injury", SPEAR, SWORD, {}, {"Bo": {"call": "best"}}, {"approach": 1}),
    "closing in": ("parry", AXE, CROSSBOW, {}, {"Ana": {"defense": "careful"}}, {"distance": 70}),
}


@pytest.mark.parametrize("bout", BOUTS)
def test_one_against_one_played_out_agrees_with_the_exact_odds_of_its_own_link(bout):
    system, ours, theirs, rulings, orders, setting = BOUTS[bout]
    game = Game(system, [ours], [theirs], real_dice=[], rulings=rulings)
    for name, values in {**orders, None: setting}.items():
        game.set(name, **values)
    if system == "parry":
        game.give("Players")
    else:
        game.set("Ana", order="fight")
    link = ask("odds", state=game.state, who="1", foe="2")["link"]
    exact = odds(read_link(link))["a_wins"]

    referee, dice, fights = SYSTEMS[system].referee, TrackerDice("1", {}), samples(600)
    fields = Fields(game.state)
    fields.raw("system")
    start, winners = stored.read_tracked(fields, referee).fight, Counter()
    for _ in range(fights):
        fight = start
        while not fight.is_decided:
            fight = finish(playing.roll_on(fight, referee, dice, alone=False)).fight
        winners[bool(fight.standing("a"))] += 1
    margin = 3.5 * (exact * (1 - exact) / fights) ** 0.5
    assert winners[True] / fights == pytest.approx(exact, abs=margin)
