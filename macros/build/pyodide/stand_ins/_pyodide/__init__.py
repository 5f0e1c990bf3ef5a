"""Pyodide's C code takes a function each from two large modules. They load if it is called."""

import sys
from importlib import import_module

from _pyodide import _base, _importhook

__all__ = ["_base", "_importhook", "set_excepthook"]

PUT_OFF = {"inspect": "iscoroutinefunction", "traceback": "format_exception"}


def _placeholder(module: str, function: str) -> object:
    def call(*given: object) -> object:
        return getattr(import_module(module), function)(*given)

    placeholder = type(sys)(module)
    setattr(placeholder, function, call)
    return placeholder


sys.modules.update({name: _placeholder(name, function) for name, function in PUT_OFF.items()})


def set_excepthook() -> None:
    """The last that Pyodide calls as it starts. From then on, an import finds the real module."""
    for name in PUT_OFF:
        sys.modules.pop(name, None)
