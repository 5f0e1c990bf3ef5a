"""Which system? gives the solvers' figures, and says nothing that a row belies."""

import re
from functools import cache
from itertools import permutations
from math import inf

import pytest

from pyrules.api import odds
from pyrules.api.operations import perform
from pyrules.chance.percent import percent
from pyrules.lab.measuring import Figure, exceeds
from pyrules.work import finish
from tests.macros.test_rulebooks import as_read

TABLES = {
    "frail": {"parry": {"numbers": {"base-hp": 2}}},
    "upended": {
        "injury": {"numbers": {"die": 20, "arms-from": 2, "torso-from": 3, "head-from": 4}},
        "parry": {
            "rulings": {"death-save": "always-at-zero", "after-save": "out"},
            "gear": {"armor": {"medium": {"dr": 20}}},
        },
    },
}


@cache
def page(tables):
    request = {"page": "lab/balance", "tables": TABLES[tables]}
    return {it["id"]: it["html"] for it in finish(perform("book.page", request))["parts"]}


def test_it_gives_the_solvers_figures_under_the_tables_rules():
    def duel(system, **scenario):
        return odds({"system": system, "a": {}, "b": {}, **scenario})

    read = {key: as_read(html) for key, html in page("frail").items()}
    numbers, sword = TABLES["frail"]["parry"]["numbers"], {"hp": 5, "attacks": ["1d8"]}
    injury, parry = duel("injury"), duel("parry", numbers=numbers)
    rounds = (
        f"{it['mean_rounds']:.1f}" for it in (injury, parry, duel("classic", a=sword, b=sword))
    )
    assert f"no armor {' '.join(rounds)}" in read["rounds"]
    assert f"no armor {percent(2 * injury['fates']['a']['dead'])} 100% 100%" in read["deaths"]
    assert read["deaths"].startswith("In these fights, Parry Dice kills more often than No Hit")
    assert "Four against four ≈" in read["deaths"]
    third = duel("parry", a={"level": 3}, numbers=numbers)["a_wins"]
    assert (
        f"Level 3 {read['what-levels-buy'].split('Level 3 ')[1].split()[0]} {percent(third)}"
        in read["what-levels-buy"]
    )
    assert read["recovery"].startswith("In these fights, No Hit Points lays a survivor up")
    assert "Simulated" in read["dice-rolled"]
    assert read["the-four-goals-of-no-hit-points"].count("Figures can't tell") == 4


def as_number(text):
    digits = re.search(r"[\d.]+", text)
    return inf if "endless" in text else digits and float(digits[0])


@pytest.mark.parametrize("tables", TABLES)
def test_each_verdict_is_true_of_every_row_in_which_both_games_have_a_figure(tables):
    claims = 0
    for said, table in re.findall(
        r"<p><b>(In these.*?)</p>(.*?</table>)", "".join(page(tables).values())
    ):
        games = re.findall(r'scope="col".*?>(.*?)<', table)
        cells = [as_number(text) for text in re.findall(r"<td data-system.*?>(.*?)<", table)]
        for clause in re.split(r"[.;]", as_read(said)):
            higher, _, lower = clause.partition(" than ")
            for (one, a), (other, b) in permutations(enumerate(games), 2):
                if a in higher and b in lower:
                    rows = zip(cells[one :: len(games)], cells[other :: len(games)], strict=True)
                    assert all(x > y for x, y in rows if None not in {x, y}), clause
                    claims += 1
    assert claims > 10


@pytest.mark.parametrize(
    ("one", "other", "is_more"),
    [
        (Figure(2.1, "2.1"), Figure(2.0, "2.0"), True),
        (Figure(2.04, "2.0"), Figure(2.01, "2.0"), False),
        (Figure(9.5, "9.5", 0.4), Figure(9.0, "9.0", 0.4), False),
        (Figure(0.5, "50%"), Figure(0, "not allowed", inf), False),
        (Figure(inf, "endless"), Figure(3.0, "3.0"), True),
    ],
)
def test_a_verdict_needs_a_gap_that_shows_and_is_past_the_margins(one, other, is_more):
    assert exceeds([one], [other]) == is_more
