"""Turns `pyrules` into pages. Every module in `macros.pages` with a `define_env` adds macros."""

import pkgutil
from importlib import import_module
from typing import Any


def define_env(env: Any) -> None:
    from macros import pages, widgets

    env.macro(widgets.widget)
    for found in pkgutil.iter_modules(pages.__path__, f"{pages.__name__}."):
        module = import_module(found.name)
        if hasattr(module, "define_env"):
            module.define_env(env)
