"""A rule is written once: change it in the source, and everything follows."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
_REPORT = """
import json, pytest
from pyrules.api import odds
from tests.macros.test_editions import write_pages
from tests.macros.test_rulebooks import as_read

wanted = ["parry/index.md", "parry/gear.md", "parry/card.md", "parry/duel.md"]
pages = dict(write_pages(pytest.MonkeyPatch(), {}, wanted))
duel = {"system": "parry", "a": {"weapon": "short-sword"}, "b": {}}
print(json.dumps({
    "prose": as_read(pages["parry/index.md"]),
    "gear": as_read(pages["parry/gear.md"]),
    "card": as_read(pages["parry/card.md"]),
    "form": pages["parry/duel.md"],
    "wins": odds(duel)["a_wins"],
    "typed": odds(duel | {"a": {"weapon": "short-sword", "damage": "1d4+7"}})["a_wins"],
}))
"""


def report(package_folder):
    """The site as written from the `pyrules` in this folder."""
    path = os.pathsep.join(map(str, (package_folder, ROOT)))
    ran = subprocess.run(
        [sys.executable, "-c", _REPORT],
        cwd=package_folder,
        env=os.environ | {"PYTHONPATH": path},
        capture_output=True,
        check=True,
    )
    return json.loads(ran.stdout)


def test_one_weapons_damage_reaches_the_table_the_prose_the_form_and_the_odds(tmp_path):
    shutil.copytree(ROOT / "pyrules", tmp_path / "pyrules")
    gear = tmp_path / "pyrules/parry/gear.py"
    source = gear.read_text("utf-8")
    assert source.count("Damage(1, 6, 1)") == 1
    gear.write_text(source.replace("Damage(1, 6, 1)", "Damage(1, 4, 7)"), "utf-8")
    for found, damage, other in (
        (report(ROOT), "1d6+1", "1d4+7"),
        (report(tmp_path), "1d4+7", "1d6+1"),
    ):
        assert f"Short sword {damage}+Str" in found["gear"]
        assert f"Short sword {damage}+Str" in found["card"]
        assert f"It deals {damage}+Str" in found["prose"]
        assert f"Short sword ({damage}+Str)" in found["form"]
        assert not any(other in found[page] for page in ("prose", "gear", "card", "form"))
        assert (found["wins"] == found["typed"]) is (damage == "1d4+7")
