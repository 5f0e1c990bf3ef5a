"""Figures as Markdown, and their places on the Speed page."""

import os
import platform
import re
from pathlib import Path

PAGE = Path(__file__).parents[1] / "docs/about/speed.md"


def verdict(met: bool) -> str:
    return "yes" if met else "**no**"


def ms(milliseconds: float) -> str:
    return f"{milliseconds:,.{0 if milliseconds >= 20 else 1}f} ms"


def ratio(value: float) -> str:
    return f"{value:.{1 if value >= 1 else 2 if value >= 0.1 else 3}f}"


def setting(chromium_version: str, runs: int) -> str:
    cpuinfo = Path("/proc/cpuinfo")
    names = re.findall(r"model name\s*: (.*)", cpuinfo.read_text() if cpuinfo.exists() else "")
    taken = f"Medians of {runs}" if runs > 1 else "One run"
    return (
        f"*{taken}, on {os.cpu_count()} cores of {(names or [platform.machine()])[0]}, "
        f"with {platform.system()}, Python {platform.python_version()} "
        f"and Chromium {chromium_version.split('.', maxsplit=1)[0]}.*"
    )


def write(part: str, figures: str) -> None:
    """Replaces what stands between the part's two marks."""
    start, end = f"<!-- bench {part} -->", f"<!-- end {part} -->"
    before, rest = PAGE.read_text(encoding="utf-8").split(start)
    after = rest.split(end)[1]
    PAGE.write_text(f"{before}{start}\n\n{figures}\n\n{end}{after}", encoding="utf-8")
