"""The findings that close the page which compares the systems."""

from macros.balance import injury, parry
from macros.balance.study import Study
from macros.edition import Edition
from pyrules.rulebook.prose import ROOT
from pyrules.rulebook.typeset import fold

SECTIONS = {"injury": injury.SECTIONS, "parry": parry.SECTIONS}
_TITLES = {
    "weapons": "Weapons",
    "edges": "What an edge is worth",
    "calls": "Called shots",
    "rolled": "Rolled characters",
}
_WITHHELD = (
    '<p class="wp-withheld">Your table has rules of its own, so our findings may not hold. '
    f'The <a href="{ROOT}lab/grids/">grids</a> work them out under yours.</p>'
)


def balance(edition: Edition, system: str) -> str:
    study = Study(system, edition.rulesets[system])
    folds = "".join(
        fold("topic", f"{system}-{key}", _TITLES[key], "", write(study))
        for key, write in SECTIONS[system].items()
    )
    return f'<div data-findings="{system}" data-system="{system}">{_WITHHELD}{folds}</div>'
