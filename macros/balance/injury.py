"""The balance of No Hit Points."""

from collections.abc import Iterator
from itertools import product

from macros.balance import spread
from macros.balance.edges import edges, gear_edges
from macros.balance.study import FINDING, TRAP, Finding, Row, Study, section
from macros.balance.weapons import weapons
from pyrules.chance.chances import combined
from pyrules.chance.percent import percent
from pyrules.injury.rules.fighter import BEST
from pyrules.injury.rules.stats import weapon_skill
from pyrules.injury.rules.wounds import NO_CALL
from pyrules.reading.words import listed
from pyrules.work import Json


def _drawbacks(study: Study, patch: Json) -> list[int]:
    """Reach counts for more in a rank than it does in a duel."""
    return [-study.rules.weapons[patch["weapon"]].reach]


def _edges(study: Study) -> str:
    skill = study.everyman["skill"]
    longest = max(study.rules.weapons, key=lambda weapon: weapon.reach)
    alone, ranked = (study.duel({"weapon": longest.id, "in_rank": held}) for held in (False, True))
    in_rank = f"In a rank, with the {longest.name}"
    duels = [
        *gear_edges(study, "armor", study.everyman["armor"]),
        (f"Weapon Skill {skill + 1}", study.duel({"skill": skill + 1})),
        (f"Weapon Skill {2 * skill}", study.duel({"skill": 2 * skill})),
        ("The best call each round", study.duel({"call": BEST})),
        ("A hit to the legs", study.duel({"wounds": {"legs": 1}})),
        (in_rank, ranked),
    ]
    text = f"It wins {ranked['text']} there, and {alone['text']} in the open."
    return edges(study, f"Weapon Skill {skill}", duels, Finding(FINDING, in_rank, text))


def _call_findings(study: Study, rows: list[Row]) -> Iterator[Finding]:
    by_call = {row.choice.patch["call"]: row for row in rows}
    uncalled = by_call[NO_CALL]
    wasted = []
    for call, row in by_call.items():
        gains = [
            f"{armor.name} ({called['text']}, up from {plain['text']})"
            for armor, called, plain in zip(
                study.rules.armor, row.cells, uncalled.cells, strict=True
            )
            if called["lead"] > plain["lead"]
        ]
        if call in {NO_CALL, BEST}:
            continue
        if gains:
            yield Finding(
                FINDING, f"Calling the {call}", f"It pays against {listed(gains, 'and')}."
            )
        else:
            wasted.append(call)
    if wasted:
        text = "As a habit it never does better than making no call, whatever the foe wears."
        yield Finding(TRAP, f"Calling the {listed(wasted)}", text)


def _calls(study: Study) -> str:
    rows = study.by_armor("call", study.duel)
    return section(
        "One of those twins makes the same call every round, or the best one each time.",
        _call_findings(study, rows),
        study.heat_map(rows, "Your call", "Foe's armor"),
    )


def _rolled(study: Study) -> str:
    skills = combined(spread.SCORES, spread.SCORES, weapon_skill)
    usual = spread.commonest(skills)
    near = sum(chance for skill, chance in skills.items() if abs(skill - usual) <= 1)
    unequal = {
        (high, low): 2 * skills[high] * skills[low]
        for high, low in product(skills, repeat=2)
        if high > low
    }
    differ = sum(unequal.values())
    prevails = sum(
        chance * study.duel({"skill": high}, {"skill": low})["wins"]
        for (high, low), chance in unequal.items()
    )
    findings = (
        Finding(
            FINDING,
            f"Weapon Skill {usual} is commonest",
            f"{percent(skills[usual])} of characters have it, and {percent(near)} are within one.",
        ),
        Finding(
            FINDING,
            "What the stat rolls decide",
            f"Two rolled characters differ in Weapon Skill {percent(differ)} of the time. With "
            f"the twins' gear, the better then wins {percent(prevails / differ)} of their duels.",
        ),
    )
    return section("", findings, spread.chart("Weapon Skill", skills))


SECTIONS = {
    "weapons": lambda study: weapons(study, _drawbacks),
    "edges": _edges,
    "calls": _calls,
    "rolled": _rolled,
}
