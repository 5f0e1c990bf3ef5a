"""Getting a browser, on a pretend machine that has none."""

import pytest

from tests.browser import install


@pytest.fixture
def machine(monkeypatch):
    """Gives the commands run. `works` is a word in the one command that brings a browser."""

    def set_up(user, works):
        commands = []

        def run(command):
            commands.append(" ".join(command).split(" -m ")[-1])
            return works in commands[-1]

        monkeypatch.delenv("CHROMIUM", raising=False)
        monkeypatch.setattr(install.os, "geteuid", lambda: user)
        monkeypatch.setattr(install.shutil, "which", lambda name: name)
        monkeypatch.setattr(install, "_succeeds", run)
        monkeypatch.setattr(install, "find", lambda _: any(works in ran for ran in commands))
        return commands

    return set_up


def test_playwrights_own_browser_comes_first(machine):
    commands = machine(user=1000, works="playwright")
    assert install.ensure("chromium")
    assert commands == ["playwright install chromium"]


def test_root_falls_back_to_the_systems_package(machine):
    commands = machine(user=0, works="apt-get install")
    assert install.ensure("firefox")
    assert commands[-1].endswith("firefox-esr")


def test_anyone_else_is_told_the_command_and_sudo_is_never_run(machine):
    commands = machine(user=1000, works="apt-get install")
    with pytest.raises(install.NoBrowserError, match="sudo apt-get install chromium"):
        install.ensure("chromium")
    assert commands == ["playwright install chromium"]


def test_a_setting_that_names_no_program_is_refused(monkeypatch):
    monkeypatch.setenv("CHROMIUM", "no-such-browser")
    with pytest.raises(install.NoBrowserError, match="no-such-browser, which is not a program"):
        install.ensure("chromium")
