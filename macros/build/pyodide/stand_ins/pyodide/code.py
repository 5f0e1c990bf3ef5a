"""All that Pyodide's JavaScript asks of this module, which otherwise loads `inspect`."""

from _pyodide._base import eval_code

__all__ = ["eval_code"]
