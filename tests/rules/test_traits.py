from tests.macros.changing import run_changed
from tests.rules.added_traits import GROUPS_AND_LISTS


def test_a_group_and_a_list_of_traits_reach_every_tool(tmp_path):
    changes = [
        (f"pyrules/{system}/rules/fighter.py", "class Traits(NamedTuple):\n", GROUPS_AND_LISTS)
        for system in ("injury", "parry")
    ]
    code = """
from tests.rules.added_traits import check_groups_and_lists
check_groups_and_lists("injury")
check_groups_and_lists("parry")
"""
    run_changed(tmp_path, changes, code)
