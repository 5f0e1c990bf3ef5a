"""The worker installs no wheels. These are the names that Pyodide reads as it starts."""


class _Folder:
    def __str__(self) -> str:
        return "/lib"


SITE_PACKAGES = DSO_DIR = _Folder()


def init_loaded_packages() -> None:
    pass
