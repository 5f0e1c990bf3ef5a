import pytest

from pyrules.api.operations import perform
from pyrules.chance import render
from pyrules.chance.notation import plain_sum
from pyrules.chance.parse import NotationError, parse
from pyrules.chance.throw import throw
from pyrules.errors import InputError
from pyrules.rulebook.prose import prose
from pyrules.work import finish
from tests.telling import FixedDice


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("1D20+4", "1d20+4"),
        ("d4", "1d4"),
        ("2 d 6", "2d6"),
        (" 3d6 ", "3d6"),
        ("\u00a03d6\t\r\n", "3d6"),
        ("4d6kh3", "4d6kh3"),
        ("4D6 KH 3", "4d6kh3"),
        ("4d6k3", "4d6kh3"),
        ("2d20kl", "2d20kl1"),
        ("4d6 drop lowest", "4d6dl1"),
        ("5d6 keep highest 2 + 1", "5d6kh2+1"),
        ("3d8dh1", "3d8dh1"),
        ("d%", "1d100"),
        ("1d6−1", "1d6−1"),
        ("1d6 – 1", "1d6−1"),
        ("２Ｄ６＋１", "2d6+1"),
        ("٢d٦", "2d6"),
        ("-d4+10", "−1d4+10"),
        ("+3", "3"),
        (7, "7"),
        ("d20≥12", "1d20 >= 12"),
        ("2d6==7", "2d6 = 7"),
        ("1-6", "1d6"),
        ("1–4", "1d4"),
        ("2-8", "2d4"),
        ("2 - 7", "1d6+1"),
        ("3 to 18", "3d6"),
        ("3-12", "3d4"),
        ("3-6", "1d4+2"),
        ("3-9", "2d4+1"),
        ("2-4", "1d3+1"),
        ("0-5", "1d6−1"),
        ("1-4+1", "1d4+1"),
        ("2-7x10", "(1d6+1)×10"),
        ("1d6+1-3", "1d6+1−3"),
        ("1-4d6", "1−4d6"),
        ("1-10d6", "1−10d6"),
        ("5-3", "5−3"),
        ("3d6x10", "3d6×10"),
        ("3d6 * 10 gp", "3d6×10"),
        ("1d6 x 1,000", "1d6×1000"),
        ("1d6 xp", "1d6"),
        ("[1d6+1]/2", "(1d6+1)÷2"),
        ("d00", "1d100"),
        ("1d20+-5", "1d20−5"),
        ("1d20 - -5", "1d20+5"),
        ("4d6-L", "4d6dl1"),
        ("3d6 - h", "3d6dh1"),
        ("2-in-6", "1d6 <= 2"),
        ("1 in 20 chance", "1d20 <= 1"),
        ("2d6!kh1", "2d6!kh1"),
        ("d6!=3", "1d6 != 3"),
        ("1d8 damage", "1d8"),
        ("1d8 Dégâts", "1d8"),
        ("4df + 1", "4dF+1"),
        ("1-4dF", "1−4dF"),
        ("3D6 R1", "3d6r1"),
        ("3d6 reroll ones", "3d6r1"),
        ("4d6 rerolling 1s drop lowest", "4d6r1dl1"),
        ("2d6ro2ro1+3", "2d6ro1ro2+3"),
        ("2d6 rounds", "2d6"),
        ("1-88", "1d088"),
        ("1-in-66", "1d066 <= 1"),
        ("d6-d6>-2", "1d6−1d6 > −2"),
    ],
)
def test_dice_are_read_as_people_type_them(typed, meant):
    assert str(parse(typed)) == meant
    assert parse(meant) == parse(typed)


@pytest.mark.parametrize(
    ("before", "at", "after", "advice"),
    [
        ("1 ", "2", "", "Put + or −"),
        ("1d2 ", "0", "", "close the gap"),
        ("1d6 ", "2", "d6", "Put + or −"),
        ("4d6", "d1", "", "4d6dl1"),
        ("d", "", "", "how many sides"),
        ("2d", "+", "1", "how many sides"),
        ("2d6+", "", "", "a number or dice"),
        ("2d6+-", "-", "1", "a number or dice"),
        ("1d6+", "Str", "", "a number or dice"),
        ("d20>", "", "", "a number or dice"),
        ("1", ".5", "d6", "whole numbers"),
        ("d6", "²", "", "isn't dice notation"),
        ("3d6+1", "!", "", "straight after the sides"),
        ("d1", "!", "", "can't explode"),
        ("4dF", "!", "", "can't explode"),
        ("3d6", "r7", "", "faces that a d6 has"),
        ("d2r1", "r2", "", "half at most"),
        ("d6r1", "ro2", "", "not both"),
        ("3d6", "r", "<2", "Name each face"),
        ("3d6r1 ", "once", "", "isn't dice notation"),
        ("d6/", "0", "", "above 0"),
        ("(d6+1", "", "", "Close the bracket"),
        ("d6", ")", "", "never opened"),
        ("2", "(", "d6)", "before this bracket"),
        ("(((((", "(", "1))))))", "5 deep"),
        ("", "7-in-6", "", "smaller number first"),
        ("", "1-5000", "", "from 1 to 1,000 sides"),
        ("d20 ", "with", " advantage", "isn't dice notation"),
        ("d6 ", "plus", " poison", "isn't dice notation"),
        ("1<d6", "<", "5", "one comparison"),
        ("4d6kh3", "dl", "1", "once"),
        ("4d6+1", "kh", "3", "straight after the dice"),
        ("4d6kh", "5", "", "no more dice than the 4"),
        ("4d6dl", "4", "", "fewer dice than the 4"),
        ("4d6kh", "0", "", "at least one"),
        ("", "0d", "6", "at least one"),
        ("d", "0", "", "from 1 to 1,000 sides"),
        ("d", "1001", "", "from 1 to 1,000 sides"),
        ("60d6+", "41d", "6", "100 dice in all"),
        ("d6+", "1000001", "", "1,000,000"),
    ],
)
def test_what_is_unclear_or_too_large_is_refused_at_its_place(before, at, after, advice):
    with pytest.raises(NotationError) as refusal:
        parse(before + at + after)
    assert refusal.value.place == (before, at, after)
    assert advice in refusal.value.advice


def test_a_refusal_says_where_in_words():
    with pytest.raises(InputError, match=r'^damage: At "2" \(character 3\) of "1 2": Put'):
        parse("1 2", "damage")
    with pytest.raises(InputError, match=r'^At the end of "2d6\+": Put'):
        parse("2d6+")


@pytest.mark.parametrize("typed", ["", "  ", None, True, 1.5, ["d6"], 10**400, "1+" * 100 + "1"])
def test_what_is_not_a_short_text_is_refused(typed):
    with pytest.raises(InputError, match=r"isn't dice|limit of 200"):
        parse(typed)


@pytest.mark.parametrize(
    ("typed", "faces", "line"),
    [
        ("4d6kh3+1", (5, 3, 1, 6), "4d6kh3+1: [5, 3, (1), 6] + 1 → 15"),
        ("4d6dl", (2, 2, 2, 2), "4d6dl1: [2, 2, 2, (2)] → 6"),
        ("2d20kl", (17, 4), "2d20kl1: [(17), 4] → 4"),
        ("3d6dh2", (4, 6, 5), "3d6dh2: [4, (6), (5)] → 4"),
        ("d4-d8-1", (1, 8), "1d4−1d8−1: [1] − [8] − 1 → −8"),
        ("d20>12", (12,), "1d20 > 12: [12] > 12 → No, 12 against 12"),
        ("d20>=12", (12,), "1d20 >= 12: [12] >= 12 → Yes, 12 against 12"),
        ("(d6+1)/2", (4,), "(1d6+1)÷2: ([4] + 1) ÷ 2 → 2"),
        ("1+2x(d4-3)", (1,), "1+2×(1d4−3): 1 + 2 × ([1] − 3) → −3"),
        ("d66", (3, 5), "1d66: [35] → 35"),
        ("d666", (3, 5, 1), "1d666: [351] → 351"),
        ("d88", (8, 7), "1d88: [87] → 87"),
        ("4dF", (1, 2, 3, 1), "4dF: [−1, 0, 1, −1] → −1"),
        ("3d6r1", (1, 4, 2, 1, 6), "3d6r1: [(1), (1), 6, 4, 2] → 12"),
        ("2d6ro1", (1, 4, 1), "2d6ro1: [(1), 1, 4] → 5"),
        ("2d6r1kh", (1, 3, 2), "2d6r1kh1: [(1), (2), 3] → 3"),
        ("2d6!kh", (6, 5, 6, 1), "2d6!kh1: [6, 6, 1, (5)] → 13"),
        ("-d6<-2", (3,), "−1d6 < −2: − [3] < − 2 → Yes, −3 against −2"),
    ],
)
def test_a_roll_shows_every_die_and_counts_only_those_kept(typed, faces, line):
    assert render.line(throw(parse(typed), FixedDice(*faces))) == line


def test_a_seed_replays_its_roll():
    first = finish(perform("dice.roll", {"expression": "20d20kh5"}))
    assert finish(perform("dice.roll", {"expression": "20d20kh5", "seed": first["seed"]})) == first
    assert len(first["terms"][0]["dropped"]) == 15


def test_a_table_die_is_no_plain_sum_so_no_hazard_rolls_it_as_one_to_sixty_six():
    assert plain_sum(parse("2d6+1")) == (2, 6, 1)
    assert plain_sum(parse("d66")) is None


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("d666", "three d6, read as hundreds, tens and units"),
        ("d88", "two d8, read as tens and units"),
        ("d68", "one die of 68 sides"),
        ("3d6r1", "Each 1 is rerolled until it is gone"),
        ("3d6ro1", "Each 1 is rerolled once"),
        ("4dF", "−1, 0 or +1"),
    ],
)
def test_a_doubtful_notation_says_how_it_was_read(typed, told):
    assert told in finish(perform("dice.roll", {"expression": typed}))["notes"][0]


@pytest.mark.parametrize("typed", ["d66", "d666", "3d6r1", "4dF"])
def test_tapped_dice_that_are_no_plain_sum_are_left_to_python(typed):
    assert plain_sum(parse(typed)) is None
    assert 'data-dice="null"' in prose(f"Roll {typed}.", str)
