"""Whatever the page offers can be sent in any order, and undone."""

import json
import random
from collections import defaultdict
from contextlib import suppress
from functools import partial

import pytest

from pyrules.api import odds, read_link, roll_character
from pyrules.chance.enumeration import every_way
from pyrules.errors import InputError
from pyrules.fight.asking import EveryFace
from pyrules.reading.fields import Fields
from pyrules.systems import SYSTEMS
from pyrules.tracker import playing, stored
from pyrules.tracker.opening import check_record, read_state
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
    edge = {"dice" if game.state["system"] == "injury" else "hit": chance.choice([-3, -1, 2])}
    if game.next and game.next["actor"] and drawn < 0.1:
        calls = game.next["can_call"] and drawn < 0.04
        return "rule", {"who": game.next["actor"], "edge": edge, "calls": calls}, not calls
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
        luck = {"name": "luck", "rounds": "1d2", "edge": edge}
        action, details = chance.choice([("hazard", trouble), ("tag", tag), ("tag", luck)])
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
            ask("revert", **given, entry=record["past"][-1] if record["past"] else {})
            ask("step", **given, input={"action": "roll"}, seed=1)
        except InputError:
            refused += 1
    assert refused > 75


def test_a_tap_reads_the_state_once_and_plays_its_step_once(monkeypatch):
    guard = person("parry", "Ana", "weapons/axe", "shields/medium", level=2)
    game = Game("parry", [guard], [person("parry", "Wolf", "weapons/axe", level=0)])
    game.give("Foes")
    referee, reads, plays = SYSTEMS["parry"].referee, [], []
    read, perform = stored.read_tracked, referee.perform
    monkeypatch.setattr(stored, "read_tracked", lambda *it: reads.append(1) or read(*it))
    monkeypatch.setattr(referee, "perform", lambda *it: plays.append(it[1]) or perform(*it))

    def tap(value):
        step = game.next["step"]
        reads.clear()
        plays.clear()
        game.give(value)
        game.panel()
        return len(reads), sum(each._asdict() == step for each in plays)

    # Where it stops at a roll, it also tries two results, to see whether the roll can matter.
    assert [tap(each) for each in (15, 1, 2, "keep", 3)] == [(1, 1), (1, 2), (1, 1), (1, 3), (1, 1)]


# Small dice and early wounds keep the ways countable.
D6 = {"die": 6, "arms-from": 2, "torso-from": 4, "head-from": 5}
SPEAR = person("injury", "Ana", "weapons/pole", "missiles/bow", "armor/light", str=8, dex=8)
SWORD = person("injury", "Bo", "weapons/small", condition={"arms": 1})
AXE = person("parry", "Ana", "weapons/knife", "shields/medium", level=1, con=14)
CROSSBOW = person("parry", "Bo", "weapons/crossbow", "armor/medium", level=0)
BOUTS = {
    "melee": (
        ("injury", [SPEAR], [SWORD]),
        {"rulings": {"temporary": "next-round", "disadvantage": "lose-die"}, "numbers": D6},
        {"Ana": {"order": "fight"}, "Bo": {"call": "legs"}},
    ),
    "a charge": (
        ("injury", [SPEAR], [SWORD]),
        {"rulings": {"disadvantage": "foe-gains-die"}, "numbers": D6},
        {"Ana": {"order": "fight"}, "Bo": {"call": "best"}, None: {"approach": 1}},
    ),
    "closing in": (
        ("parry", [AXE], [CROSSBOW]),
        {"rulings": {"criticals": "plain", "after-save": "unconscious"}},
        {
            "Ana": {"defense": "careful", "hp": 1, "sunders_left": 1},
            "Bo": {"shots": "", "hp": 1},
            None: {"distance": 70},
        },
    ),
}


def at_the_table(fight, referee):
    """The step that is due, with each roll called out to the tracker."""
    play = playing.Play(fight, referee, playing.current(fight, referee))
    while play.ask:
        rolled = yield play.ask if isinstance(play.ask, EveryFace) else play.roll
        play.give(" ".join(map(str, rolled.faces)) or rolled.result)
    return play.after._replace(round=min(2, play.after.round))


def chance_to_win(start, referee):
    moves, waiting = {}, [start]

    def name(fight):
        return fight.round, fight.scene, fight.done, repr(fight.members)

    while waiting:
        fight = waiting.pop()
        if name(fight) in moves:
            continue
        shares = moves[name(fight)] = defaultdict(float)
        seen = []
        for after, chance in every_way(partial(at_the_table, fight, referee)):
            if referee.is_over(after):
                shares["won" if after.standing("a") else "lost"] += chance
                continue
            if not (known := next((key for each, key in seen if each == after), None)):
                seen.append((after, known := name(after)))
                # As the page keeps it between taps.
                waiting.append(read_state(stored.document(stored.Tracked(after), referee))[0].fight)
            shares[known] += chance
    won, going = 0.0, {name(start): 1.0}
    while sum(going.values()) > 1e-13:
        before, going = going, defaultdict(float)
        for key, chance in before.items():
            for after, share in moves[key].items():
                going[after] += chance * share
        won += going.pop("won", 0.0)
        going.pop("lost", None)
    return won


@pytest.mark.parametrize("bout", BOUTS)
def test_one_against_one_played_every_way_gives_the_exact_odds_of_its_own_link(bout):
    sides, table, orders = BOUTS[bout]
    game = Game(*sides, real_dice=[], **table)
    for name, values in orders.items():
        game.set(name, **values)
    if sides[0] == "parry":
        game.give("Players")
    exact = odds(read_link(ask("odds", state=game.state, who="1", foe="2")))["a_wins"]
    tracked, referee = read_state(game.state)
    assert 0.1 < exact < 0.99
    assert chance_to_win(tracked.fight, referee) == pytest.approx(exact, rel=0, abs=1e-9)
