"""Finds each browser that the tests need, or installs it. It never calls sudo."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from macros.build import chromium

# The same engine with no windows around it, which saves a third of a short test.
WINDOWLESS = "chromium-headless-shell"
DEBIAN_PACKAGES = {"chromium": f"chromium {WINDOWLESS}", "firefox": "firefox-esr"}
FIREFOXES = ("firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox")
ASK_PLAYWRIGHT = """
import sys
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    print(getattr(playwright, sys.argv[1]).executable_path)
"""


class NoBrowserError(Exception):
    pass


def wanted():
    names = os.environ.get("BROWSERS") or "chromium,firefox"
    return [name.strip().lower() for name in names.split(",")]


def find(name):
    """Playwright's options for starting the browser, or None if it isn't here."""
    if name == "chromium":
        path = chromium.find()
        return path and {"executable_path": path, "args": chromium.QUIET}
    setting = os.environ.get(name.upper())
    if not setting and _playwright_has(name):
        return {"headless": True}
    path = name == "firefox" and chromium.first_usable([setting] if setting else FIREFOXES)
    # A stock Firefox is driven over WebDriver BiDi.
    return {"executable_path": path, "channel": "moz-firefox"} if path else None


def ensure(name):
    if found := find(name):
        return found
    if setting := os.environ.get(name.upper()):
        raise NoBrowserError(f"{name.upper()} is set to {setting}, which is not a program.")
    print(f"No {name} was found. Installing one.", flush=True)
    playwright = [sys.executable, "-m", "playwright"]
    package = DEBIAN_PACKAGES.get(name)
    is_root = os.geteuid() == 0
    if _succeeds([*playwright, "install", name]):
        if is_root:
            _succeeds([*playwright, "install-deps", name])
    elif is_root and package and shutil.which("apt-get"):
        _succeeds(["apt-get", "update", "-qq"])
        _succeeds(
            ["apt-get", "install", "-qq", "--yes", "--no-install-recommends", *package.split()]
        )
    if found := find(name):
        return found
    on_debian = f"\n\nor, on Debian:\n\n    sudo apt-get install {package}" if package else ""
    raise NoBrowserError(
        f"The tests need {name}, and it couldn't be installed. Run:\n\n"
        f"    .venv/bin/playwright install --with-deps {name}{on_debian}\n\n"
        f"Or put one that isn't a snap on PATH, or give its path in {name.upper()}."
    )


def _playwright_has(name):
    asked = subprocess.run(
        [sys.executable, "-c", ASK_PLAYWRIGHT, name], capture_output=True, text=True, check=True
    )
    return Path(asked.stdout.strip()).exists()


def _succeeds(command):
    settings = {
        "DEBIAN_FRONTEND": "noninteractive",
        "PLAYWRIGHT_DOWNLOAD_CONNECTION_TIMEOUT": "8000",
    }
    return subprocess.run(command, env={**settings, **os.environ}, check=False).returncode == 0


if __name__ == "__main__":
    try:
        for browser in dict.fromkeys(["chromium", *wanted()]):
            ensure(browser)
    except NoBrowserError as error:
        sys.exit(str(error))
