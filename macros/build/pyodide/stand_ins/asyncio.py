"""Pyodide imports asyncio at start-up, with 50 other modules. The worker awaits nothing."""


def get_event_loop() -> None:
    raise NotImplementedError("This runtime has no event loop.")
