"""Turns `pyrules` into pages."""

from functools import partial
from typing import Any


def define_env(env: Any) -> None:
    """All that a page can call. MkDocs' macros plugin asks for it."""
    # Imported here, so that a step of `macros.build` doesn't load every rule.
    from macros.edition import edition_of
    from macros.pages import house, lab, reference, rulebooks, site, tools
    from macros.widgets import widget
    from pyrules.injury.duel.scenario import APPROACH_LIMIT
    from pyrules.systems import SYSTEMS

    alike_in_every_edition = (
        *(rulebooks.chapter, rulebooks.kinds_legend, rulebooks.post),
        *(widget, tools.dice_calculator, tools.tracker, tools.backup),
        *(house.house_starter, house.house_switches, house.house_numbers, house.house_gear),
        *(reference.fighter_keys, reference.scenario_keys, reference.first_blood),
        *(reference.limits, reference.dice_limits),
        *(site.rulebook_downloads, site.folder_download, site.third_parties),
    )
    given_the_edition = (
        *(rulebooks.rule_page, rulebooks.comparison, rulebooks.house_notes),
        *(tools.duel, tools.generator, tools.roster, tools.bestiary, tools.house_rules),
        *(lab.workshop, lab.encounter_planner, house.house_changes),
    )
    for macro in alike_in_every_edition:
        env.macro(macro)
    for each in given_the_edition:
        env.macro(partial(each, edition_of(env.conf)), each.__name__)
    env.macro(partial(site.repository, env.conf.extra.get("repository")), "repository")
    env.variables.house_limits = house.LIMITS
    env.variables.approach_limit = APPROACH_LIMIT
    # Pages and the theme's templates take each system's name, color and chapters from here.
    env.variables.systems = env.conf.extra["systems"] = list(SYSTEMS.values())
