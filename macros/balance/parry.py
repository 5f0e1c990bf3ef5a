"""The balance of Parry Dice."""

from collections.abc import Iterator

from macros.balance import spread
from macros.balance.edges import edges, gear_edges
from macros.balance.study import FINDING, Finding, Study, paragraph, section
from macros.balance.weapons import weapons
from pyrules.chance.chances import mapped
from pyrules.chance.percent import percent
from pyrules.parry.rules.death import may_save
from pyrules.parry.rules.gear import NO_SHIELD, SHIELDS
from pyrules.parry.rules.stats import LEVEL_LIMIT, STATS, maximum_hp
from pyrules.reading.words import counted
from pyrules.work import Json

FINE_SCORE = 16
_UNTRIED = (
    "Nobody has a shield in these duels, and nobody closes a gap, throws or disarms. Some weapons "
    "earn their keep there."
)


def _drawbacks(study: Study, patch: Json) -> list[int]:
    weapon = study.rules.weapons[patch["weapon"]]
    uses = (
        *(weapon.reach, weapon.range_step, weapon.throw_step),
        *(weapon.disarms, weapon.ignores_shields, weapon.fits_anywhere),
    )
    two_hands = weapon.two_handed or patch.get("two_hands", False)
    return [weapon.slots, two_hands, weapon.too_close, *(-use for use in uses)]


def _shield_in_levels(study: Study) -> Iterator[Finding]:
    shield, usual = study.rules.shields[SHIELDS.plain], study.everyman["level"]
    for level in range(usual, LEVEL_LIMIT + 1):
        duel = study.duel({"level": level}, {"shield": shield.id})
        if "illegal" in duel:
            return
        if duel["lead"] >= 0:
            title = f"It takes {counted(level - usual, 'level')} to match the {shield.name}"
            text = f"Level {level} without it first draws even with level {usual} behind it"
            yield Finding(FINDING, title, f"{text}, winning {duel['text']}.")
            return
    text = f"Without it, even level {LEVEL_LIMIT} is behind level {usual}."
    yield Finding(FINDING, f"No level matches the {shield.name}", text)


def _edges(study: Study) -> str:
    level = study.everyman["level"]
    duels = [
        *gear_edges(study, "armor", study.everyman["armor"]),
        *gear_edges(study, "shield", NO_SHIELD.id),
        *((f"Level {higher}", study.duel({"level": higher})) for higher in (level + 1, level + 2)),
        *(
            (f"{STATS[it]} {FINE_SCORE}", study.duel({it: FINE_SCORE}))
            for it in ("str", "dex", "con")
        ),
        ("Acting first", study.duel({}, first="a")),
    ]
    return edges(study, f"level {level} and average stats", duels, *_shield_in_levels(study))


def _rolled(study: Study) -> str:
    rules = study.rules
    hit_points = mapped(spread.SCORES, lambda score: maximum_hp(score, rules))
    usual = spread.commonest(hit_points)
    unsaved = mapped(spread.SCORES, lambda score: may_save(0, score, rules)).get(False, 0)
    findings = (
        Finding(
            FINDING,
            f"{usual} HP is commonest",
            f"{percent(hit_points[usual])} of characters have it. All have from "
            f"{min(hit_points)} to {max(hit_points)}, whatever their level.",
        ),
        Finding(
            FINDING,
            "Who gets a death save",
            f"{percent(unsaved)} of characters die at 0 HP with no save."
            if unsaved
            else "Every character gets a save at exactly 0 HP.",
        ),
    )
    return section("", findings, spread.chart("HP", hit_points))


SECTIONS = {
    "weapons": lambda study: weapons(study, _drawbacks) + paragraph(_UNTRIED),
    "edges": _edges,
    "rolled": _rolled,
}
