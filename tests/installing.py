"""Installs the package as a user would, but without the network."""

import shutil
import subprocess
import sys
import sysconfig
import venv
from importlib import metadata
from pathlib import Path

from macros.build.runtime import DISTRIBUTIONS
from tests.browser.serving import ROOT, copy_sources

PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
OFFLINE = ["--no-index", "--no-deps", "--no-cache-dir"]


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def repository(folder):
    """A git repository of the sources as they are now, committed or not."""
    copy_sources(folder)
    for file in (
        ROOT / "pyproject.toml",
        ROOT / ".gitignore",
        ROOT / "LICENSE",
        *ROOT.glob("*.md"),
    ):
        shutil.copy(file, folder)
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.org"]
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "--no-verify", "-m", "Test"]):
        run(*git, *step, cwd=folder)
    return f"git+{folder.as_uri()}"


def wheel_of(source, folder):
    run(*PIP, "wheel", *OFFLINE, "--no-build-isolation", "--wheel-dir", folder, source)
    return next(folder.glob("*.whl"))


class Installed:
    """A new environment that holds the wheel, what it requires, and nothing else."""

    def __init__(self, wheel, folder):
        venv.create(folder, symlinks=True)
        run(*PIP, "--python", folder / "bin/python", "install", *OFFLINE, "--no-compile", wheel)
        self.command = folder / "bin/pyrules"
        self.package = next(folder.glob("lib/*/site-packages/pyrules"))
        needed = (*DISTRIBUTIONS, "soupsieve")
        for name in {file.parts[0] for each in needed for file in metadata.files(each)} - {".."}:
            self.package.with_name(name).symlink_to(Path(sysconfig.get_path("purelib"), name))

    def lend_dependencies(self):
        """Ours are at the pinned versions. The link to the checkout isn't lent with them."""
        self.package.with_name("lent.pth").write_text(sysconfig.get_path("purelib"))

    def files(self):
        """Python may keep bytecode of the command itself, but of nothing in site/."""
        return {
            file: file.stat().st_mtime_ns
            for file in self.package.rglob("*")
            if file.is_file()
            and (file.suffix != ".pyc" or file.is_relative_to(self.package / "site"))
        }
