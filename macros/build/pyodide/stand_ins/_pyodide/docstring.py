"""Pyodide would load `inspect` to write help for its built-in functions, which no one reads."""


def get_cmeth_docstring(_: object) -> str:
    return ""
