"""What the project says that it runs on, and with."""

import re
import tomllib

import pytest
from packaging.requirements import Requirement

from tests.browser.serving import ROOT


@pytest.mark.parametrize(
    "file",
    [
        "README.md",
        "docs/table/offline.md",
        "docs/widgets/platform/runtime/old-browser.ts",
        "macros/build/node/bundle.mjs",
    ],
)
def test_the_oldest_browsers_are_those_that_pyodide_and_zoom_need(file):
    text = (ROOT / file).read_text(encoding="utf-8")
    assert re.findall(r"(?i)(?:chrome|edge|firefox) ?(\d+)", text) in (
        ["112", "126"],
        ["126", "112"],
    )


def test_the_package_gives_ranges_and_the_lock_pins_within_them():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    pins = dict(re.findall(r"(\S+)==(\S+)", (ROOT / "requirements.txt").read_text()))
    for text in project["dependencies"] + project["optional-dependencies"]["site"]:
        wanted = Requirement(text)
        assert {each.operator for each in wanted.specifier} == {">=", "<"}
        assert pins[wanted.name] in wanted.specifier
