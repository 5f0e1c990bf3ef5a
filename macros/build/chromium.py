"""Finds a Chromium, for the tests to drive and for the build to print with."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

NAMES = (
    *("chromium", "google-chrome", "google-chrome-stable", "chromium-browser", "chrome"),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
)
PLAYWRIGHTS = ("~/.cache/ms-playwright", "~/Library/Caches/ms-playwright")
# Each window would load the address bar's pop-ups, at more cost than most pages. The other
# features are among those that Playwright turns off, with a list that this one replaces.
UNWANTED_FEATURES = (
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup"),
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "HttpsUpgrades"),
    *("DialMediaRouteProvider", "MediaRouter", "OptimizationHints", "PaintHolding", "Translate"),
)
QUIET = (
    *("--disable-background-networking", "--disable-component-update", "--disable-quic"),
    *("--disable-sync", "--no-first-run", f"--disable-features={','.join(UNWANTED_FEATURES)}"),
)
PRINT_SECONDS = 180


def find() -> str | None:
    """The one in the CHROMIUM setting, or else on PATH, or else downloaded by Playwright."""
    if setting := os.environ.get("CHROMIUM"):
        return shutil.which(setting)
    downloaded = [
        str(file)
        for folder in PLAYWRIGHTS
        for file in Path(folder).expanduser().glob("chromium*/*/*headless?shell")
    ]
    return next(filter(None, map(shutil.which, [*NAMES, *downloaded])), None)


def print_to_pdf(page: Path, pdf: Path) -> None:
    """Raises `OSError`, with the reason, if no PDF comes of it."""
    browser = find()
    if not browser:
        raise OSError("no Chromium was found on PATH or in the CHROMIUM setting")
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        command = [
            *(browser, "--headless", "--disable-gpu", f"--user-data-dir={profile}", *QUIET),
            *(["--no-sandbox"] if as_root else []),
            *("--no-pdf-header-footer", "--generate-pdf-document-outline"),
            *(f"--print-to-pdf={pdf}", page.resolve().as_uri()),
        ]
        try:
            done = subprocess.run(command, capture_output=True, timeout=PRINT_SECONDS, check=False)
        except subprocess.TimeoutExpired:
            raise OSError(f"{browser} didn't finish in {PRINT_SECONDS} seconds") from None
    if not pdf.is_file():
        raise OSError(f"{browser} printed nothing: {done.stderr.decode(errors='replace')[-300:]}")
