"""The command, installed away from the checkout. tests/browser/test_house.py builds its site."""

import json
import subprocess
from zipfile import ZipFile

import pytest

from pyrules import api
from tests.browser.serving import ROOT
from tests.installing import Installed, repository, run, wheel_of

DUEL = {"system": "parry", "a": {"weapon": "axe"}, "b": {"weapon": "rapier"}}


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    return wheel_of(ROOT, tmp_path_factory.mktemp("wheel"))


def test_a_git_url_installs_just_what_the_wheel_does(wheel, tmp_path):
    def contents(file):
        with ZipFile(file) as archive:
            return {each.filename: each.CRC for each in archive.infolist()}

    from_git = contents(wheel_of(repository(tmp_path / "repository"), tmp_path / "wheel"))
    assert from_git == contents(wheel)
    assert {name.split("/")[0] for name in from_git if ".dist-info/" not in name} == {"pyrules"}


def test_with_no_extra_and_no_node_it_gives_odds_rolls_and_says_what_to_install(wheel, tmp_path):
    command = Installed(wheel, tmp_path / "environment").command
    bare = {"cwd": tmp_path, "env": {"PATH": ""}}
    odds = run(command, "odds", "-", "--json", input=json.dumps(DUEL), **bare)
    assert json.loads(odds) == api.odds(DUEL)
    assert run(command, "roll", "3d6", **bare).startswith("3d6: [")
    assert "level 1 (Parry Dice)" in run(command, "character", "parry", **bare)

    done = subprocess.run([command, "site", "build"], capture_output=True, check=False, **bare)
    assert done.returncode == 1
    assert b'pip install "mkdocs' in done.stderr
    assert b"Node.js 20 or later" in done.stderr
    assert not (tmp_path / "site").exists()
