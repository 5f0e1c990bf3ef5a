"""The worker steps plain generators, so Python needs no event loop."""


def _initialize_event_loop() -> None:
    pass
