"""`traceback` imports this for terminal colors, and with it `dataclasses`. A worker has none."""


class _Plain:
    def __getattr__(self, name: str) -> "str | _Plain":
        return self if name == "traceback" else ""


def get_theme(**_: object) -> _Plain:
    return _Plain()


def can_colorize(**_: object) -> bool:
    return False
