"""The rules of No Hit Points, one at a time. The figures are the post's."""

import pytest

from pyrules.injury.fight.procedures import pool_text
from pyrules.injury.rules import stats
from pyrules.injury.rules.gear import ARMOR, WEAPONS
from pyrules.injury.rules.melee import Clash, melee_pool, melee_wound
from pyrules.injury.rules.shooting import (
    MISS,
    deciding_die,
    line_up,
    shot_kind,
    shot_number,
    shot_wound,
)
from pyrules.injury.rules.wounds import Wounds, fate, limb_hurts, rested, round_later, wounded
from tests.injury.fighters import facing, ruled


def pools(own, other, *, first=False, rulings=None):
    pair, clash = facing(own, other, rules=ruled(rulings)), Clash(ruled(rulings), first)
    made = (melee_pool(*pair, clash), melee_pool(*pair[::-1], clash))
    return tuple(pool_text(pool) + " twice" * (pool.throws - 1) for pool in made)


def test_weapon_skill_is_the_posts_table():
    bands = [range(3, 9), range(9, 13), range(13, 16), range(16, 18), [18]]
    table = [
        [
            {stats.weapon_skill(s, d) for s in strengths for d in dexterities}
            for dexterities in bands
        ]
        for strengths in bands
    ]
    assert table == [[{skill} for skill in range(row, row + 5)] for row in range(1, 6)]


def test_the_gear_is_the_posts():
    weapons = {each.id: (each.reach, each.speed, each.piercing) for each in WEAPONS.stock}
    assert weapons == {
        "minor": (1, 5, False),
        "small": (2, 4, False),
        "medium": (3, 3, False),
        "great": (4, 2, False),
        "pole": (5, 1, False),
        "mace": (3, 3, True),
        "lance": (5, 1, True),
        "unarmed": (0, 0, False),
    }
    armor = [(each.reduction, each.top_speed) for each in ARMOR.stock[1:]]
    assert armor == [(1, 5), (2, 4), (3, 3)]


def test_a_save_passes_on_the_stat_itself():
    assert [stats.saves(rolled, 12) for rolled in (11, 12, 13)] == [True, True, False]


def test_a_level_adds_one_on_a_roll_over_the_stat():
    assert [stats.after_level(12, rolled, ruled()) for rolled in (11, 12, 13)] == [12, 12, 13]


@pytest.mark.parametrize(
    ("own", "other", "ruling", "pool"),
    [
        (3, 3, "plus-two", "1"),
        (5, 3, "plus-two", "1 + 1 skill"),
        (6, 3, "plus-two", "1 + 2 skill"),
        (5, 3, "plus-three", "1 + 1 skill"),
        (6, 3, "plus-three", "1 + 3 skill"),
    ],
)
def test_higher_skill_adds_a_die_and_double_skill_more(own, other, ruling, pool):
    assert pools({"skill": own}, {"skill": other}, rulings={"double-skill": ruling}) == (pool, "1")


SPEAR, DAGGER = {"weapon": "spear"}, {"weapon": "dagger"}


def test_reach_has_the_first_round_and_speed_the_rest():
    assert pools(SPEAR, DAGGER, first=True) == ("1 + 1 reach", "1")
    assert pools(SPEAR, DAGGER) == ("1", "1 + 1 speed")
    assert pools(SPEAR, SPEAR, first=True) == pools(SPEAR, SPEAR) == ("1", "1")


def test_plate_slows_a_dagger_to_speed_three():
    assert pools(DAGGER | {"armor": "plate"}, {"weapon": "longsword"}) == ("1", "1")


def test_a_cramped_reach_die_is_lost_and_not_passed_on():
    assert pools(SPEAR | {"cramped": True}, DAGGER, first=True) == ("1", "1")
    assert pools(SPEAR | {"cramped": True, "in_rank": True}, DAGGER) == ("1", "1 + 1 speed")


def test_a_rank_keeps_the_longer_weapons_reach_die():
    ranked = SPEAR | {"in_rank": True}
    assert pools(ranked, DAGGER) == ("1 + 1 reach", "1")
    assert pools(ranked, DAGGER, rulings={"ranks": "reach-and-speed"})[1] == "1 + 1 speed"
    assert pools(SPEAR, DAGGER | {"in_rank": True}) == ("1", "1 + 1 speed")


def test_each_die_cites_the_rule_that_grants_it():
    ranked = SPEAR | {"skill": 4, "in_rank": True, "wounds": {"legs": 1}}
    own, foe = facing(ranked, DAGGER | {"call": "head"})
    losing = ruled({"disadvantage": "lose-die"})
    rules = [part.rule for part in melee_pool(own, foe, Clash(losing, first_round=False)).parts]
    assert rules == ["melee-pool", "skill-dice", "rank-reach", "called-shots", "disadvantage"]
    assert melee_pool(own, foe, Clash(losing, first_round=True)).parts[2].rule == "reach-die"
    gaining = Clash(ruled({"disadvantage": "foe-gains-die", "ranks": "reach-and-speed"}), False)
    rules = [part.rule for part in melee_pool(foe, own, gaining).parts]
    assert rules == ["melee-pool", "speed-die", "disadvantage"]


@pytest.mark.parametrize(("call", "dice"), [("legs", 1), ("arms", 1), ("torso", 2), ("head", 3)])
def test_a_call_gives_the_defender_dice(call, dice):
    assert pools({"call": call}, {}) == ("1", f"1 + {dice} foe's call")


@pytest.mark.parametrize(
    ("ruling", "skill", "expected"),
    [
        ("reroll-pool", 4, ("1 + 1 skill twice", "1")),
        ("lose-die", 4, ("1 + 1 skill − 1 wound", "1")),
        ("lose-die", 3, ("1 twice", "1")),
        ("foe-gains-die", 3, ("1", "1 + 1 foe's wound")),
    ],
)
def test_disadvantage_never_stacks(ruling, skill, expected):
    for wounds in ({"arms": 1}, {"arms": 2, "legs": 2}):
        hurt = {"skill": skill, "wounds": wounds}
        assert pools(hurt, {}, rulings={"disadvantage": ruling}) == expected


@pytest.mark.parametrize(
    ("ruling", "limb", "melee", "shooting"),
    [
        ("both", "legs", True, True),
        ("both", "arms", True, True),
        ("by-limb", "legs", False, True),
        ("by-limb", "arms", True, False),
        ("neither", "legs", False, False),
        ("neither", "arms", False, False),
    ],
)
def test_which_wounds_hamper(ruling, limb, melee, shooting):
    hurt, rulings = {"wounds": {limb: 1}}, {"hampering": ruling}
    assert pools(hurt, {}, rulings=rulings)[0] == ("1 twice" if melee else "1")
    pair = facing(hurt, {}, "shooting", ruled(rulings))
    assert line_up(*pair, "plain", ruled(rulings)).twice is shooting


def places(attacker, armor="none", rulings=None):
    pair = facing(attacker, {"armor": armor})
    return [melee_wound(*pair, lead, ruled(rulings)) or "-" for lead in range(10)]


def test_the_chart_is_read_after_armor():
    chart = ["legs"] * 3 + ["arms"] * 2 + ["torso"] * 2 + ["head"] * 2
    assert places({}) == ["-", *chart]
    assert places({}, "plate") == ["-"] * 4 + chart[:6]


def test_piercing_takes_a_point_off_armor_and_never_adds_one():
    assert places({"weapon": "mace"}, "plate") == places({}, "chain")
    assert places({"weapon": "mace"}) == places({})


def test_a_call_passes_armor_unless_it_must_beat_it():
    head = {"call": "head"}
    assert places(head, "plate") == ["-"] + ["head"] * 9
    assert places(head, "plate", {"called-armor": "must-beat"}) == ["-"] * 4 + ["head"] * 6


@pytest.mark.parametrize(
    ("place", "fates"),
    [
        ("legs", [None, None, "disabled", "disabled"]),
        ("arms", [None, None, "disabled", "disabled"]),
        ("torso", ["disabled", "dead", "dead", "dead"]),
        ("head", ["dead"] * 4),
    ],
)
def test_hits_count_by_place(place, fates):
    wounds = Wounds()
    assert [fate(wounds := wounded(wounds, place, ruled()), ruled()) for _ in fates] == fates


def test_death_outranks_being_disabled():
    assert fate(Wounds(legs=3, head=1), ruled()) == "dead"


def test_a_first_hit_hampers_until_a_rest_and_a_second_until_healed():
    wounds = wounded(Wounds(arms=2), "legs", ruled())
    assert wounds == Wounds(legs=1, arms=2)
    assert limb_hurts(round_later(wounds), "legs", ruled())
    assert rested(wounds, ruled()) == Wounds(arms=2)
    assert [limb_hurts(Wounds(legs=hits), "legs", ruled()) for hits in (0, 2)] == [False, True]


def test_a_first_hit_may_hamper_for_one_round_and_still_count():
    brief = ruled({"temporary": "next-round"})
    wounds = wounded(wounded(Wounds(), "legs", brief), "arms", brief)
    assert wounds == Wounds(legs=1, arms=1, fresh=("arms", "legs"))
    assert limb_hurts(wounds, "legs", brief)
    assert rested(wounds, ruled()) == Wounds()
    assert not limb_hurts(round_later(wounds), "legs", brief)
    again = wounded(round_later(wounds), "legs", brief)
    assert again == Wounds(legs=2, arms=1)
    assert limb_hurts(round_later(again), "legs", brief)


def test_a_target_that_moves_spoils_the_aim():
    assert shot_kind(aimed=False, target_moved=False) == "plain"
    assert shot_kind(aimed=True, target_moved=False) == "aimed"
    assert shot_kind(aimed=True, target_moved=True) == "moving"


def test_an_aimed_call_keeps_the_lower_die_and_then_the_highest():
    assert deciding_die("aimed", (7, 2), ()) == 2
    assert deciding_die("aimed", (7, 2), (1, 4)) == 4
    assert deciding_die("moving", (7, 2), (4,)) == 7


def test_a_shot_hits_on_the_skill_itself_and_wounds_by_its_lowest_die():
    assert shot_number(5, 6, 2, ruled()) == MISS
    assert shot_number(5, 5, 2, ruled()) == 8
    assert shot_number(5, 5, 2, ruled({"moving-wound": "deciding-die"})) == 5


def test_a_crossbow_pierces_and_a_missed_call_wounds_nothing():
    def struck(number, **shooter):
        return shot_wound(*facing(shooter, {"armor": "chain"}, "shooting"), number, ruled())

    assert struck(7, missile="crossbow") == "torso"
    assert struck(7, missile="bow") == "arms"
    assert struck(MISS, missile="bow", call="head") is None
