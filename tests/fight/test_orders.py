"""An order takes effect at its next chance or is refused. It never vanishes, and is never free."""

import pytest

from pyrules.errors import InputError
from tests.fight.staging import NO_PARRY, Staged

ADA, BRAN, ORC = ({"name": name} for name in ("Ada", "Bran", "Orc"))


def with_bran_dying(clock):
    """Ada has just made her roll of the round."""
    game = Staged("injury", [ADA, BRAN], [ORC])
    game.set("Bran", "torso", 1)
    game.set("Bran", "clock", clock)
    game.fight = game.referee.with_targets(game.fight)
    game.play(5, 5)
    return game


def test_stabilizing_ordered_after_a_roll_is_done_next_round():
    game = with_bran_dying(2)
    game.set("Ada", "order", f"stabilize {game['Bran'].id}")
    game.play()
    assert "can't strike back" in game.play(9, 1)[0]
    game.play()
    assert (game["Bran"].status, game["Ada"].notes.order) == ("stable", "fight")


def test_stabilizing_that_would_come_too_late_is_refused():
    game = with_bran_dying(1)
    with pytest.raises(InputError, match="Ada has acted this round, and Bran dies at its end"):
        game.set("Ada", "order", f"stabilize {game['Bran'].id}")


def test_an_order_whose_patient_no_longer_needs_it_says_so():
    game = with_bran_dying(3)
    game.set("Ada", "order", f"stabilize {game['Bran'].id}")
    game.set("Bran", "status", "stable")
    assert game.play() == ["Ada has nobody left to tend."]


@pytest.mark.parametrize("how", ["disengage", "flee"])
def test_breaking_away_after_a_blow_takes_the_next_round(how):
    game = Staged("injury", [ADA], [ORC])
    game.play(5, 5)
    if how == "flee":
        game.play(step=game.offer("The players flee"))
    else:
        game.set("Ada", "order", how)
    assert game.play() == []
    assert "can't strike back" in game.play(9, 1)[0]
    assert game.play() == ["Ada gets away." if how == "flee" else "Ada breaks away."]


def test_moving_is_refused_in_melee():
    game = Staged("injury", [ADA], [ORC], engaged=True)
    with pytest.raises(InputError, match="must disengage first"):
        game.set("Ada", "order", "move")


@pytest.mark.parametrize(
    ("own", "faces", "change"),
    [({}, [9], ("order", "move")), ({"aim": True}, [], ("moving", True))],
)
def test_moving_ordered_after_a_shot_or_an_aim_starts_next_round(own, faces, change):
    bow = {"missile": "bow"}
    game = Staged("injury", [ADA | bow | own], [ORC | bow], approach="never")
    game.play(*faces)
    game.play(9)
    game.set("Ada", *change)
    game.play()
    assert not game["Ada"].notes.moved
    assert game["Ada"].notes.order == "move" or game["Ada"].fighter.traits.moving


def test_an_action_ordered_after_a_turn_waits_for_the_next():
    game = Staged("parry", [ADA | {"weapon": "knife"}], [ORC], first="a")
    game.play(2)
    game.play(step=game.offer("Next turn: Throw the knife", "Ada"))
    for faces in ((), (2,), ()):
        game.play(*faces)
    assert game.play(2)[-1] == "Ada's knife is gone."
    assert not game["Ada"].notes.planned


def test_an_action_ordered_out_of_reach_is_done_on_arriving():
    orc = ORC | NO_PARRY | {"weapon": "sling", "shield": "small"}
    game = Staged("parry", [ADA | {"weapon": "axe"}], [orc], first="a", distance=60)
    game.play(step=game.offer("Disarm Orc", "Ada"))
    for faces in ((), (2,), ()):
        game.play(*faces)
    assert game.play(18, 1)[-1] == "Orc drops the buckler."


def test_an_action_that_can_no_longer_be_done_says_so():
    game = Staged("parry", [ADA | {"weapon": "knife"}], [ORC], first="a")
    game.play(2)
    game.play(step=game.offer("Next turn: Throw the knife", "Ada"))
    game.set("Ada", "weapon", "axe")
    for faces in ((), (2,), ()):
        game.play(*faces)
    assert "can't be done any more" in game.play(2)[0]


def test_changing_weapons_and_back_does_not_reload_a_crossbow():
    game = Staged("parry", [ADA | {"weapon": "crossbow"}], [ORC], first="a")
    game.play(2)
    game.set("Ada", "weapon", "axe")
    for faces in ((), (2,), (), (2,), (), (2,), ()):
        game.play(*faces)
    game.set("Ada", "weapon", "crossbow")
    assert game.due[0] == "Ada reloads"
