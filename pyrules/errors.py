"""The one error that bad input raises."""


class InputError(ValueError):
    """Input that can't be used. `field` is where it was found, such as `a.weapon`."""

    def __init__(self, problem: str, field: str = "") -> None:
        super().__init__(f"{field}: {problem}" if field else problem)
        self.problem = problem
        self.field = field
