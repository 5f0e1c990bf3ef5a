"""What one advantage is worth against a twin who lacks it."""

from macros.balance.study import DOMINATES, Finding, Study, section
from macros.widgets import widget
from pyrules.work import Json


def gear_edges(study: Study, key: str, usual: str) -> list[tuple[str, Json]]:
    choices = study.axes[key].choices
    return [(each.label, study.duel(each.patch)) for each in choices if each.patch[key] != usual]


def edges(study: Study, who: str, duels: list[tuple[str, Json]], *more: Finding) -> str:
    """`who` describes the twins, short of their gear."""
    legal = [(label, duel) for label, duel in duels if "wins" in duel]
    legal.sort(key=lambda edge: -edge[1]["wins"])
    label, best = legal[0]
    text = f"The greatest edge here, winning {best['text']}."
    greatest = [Finding(DOMINATES, label, text)] if best["lead"] > 0 else []
    rules, usual = study.rules, study.everyman
    gear = f"{rules.weapons[usual['weapon']].name} and {rules.armor[usual['armor']].name}"
    return section(
        f"Twins of {who}, with {gear}. One of them is changed.",
        [*greatest, *more],
        widget("edges", {"caption": f"{study.system.title}: one change", "edges": legal}),
    )
