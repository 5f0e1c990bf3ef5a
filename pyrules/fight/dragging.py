"""How many fights to simulate when they drag on, as against a troll that heals most blows."""

# So many fights show whether they do.
FIRST_FIGHTS = 100
_DRAGGING_ROUNDS, _USUAL_ROUNDS = 40, 4


def enough(trials: int, mean_rounds: float) -> int:
    """Long fights get only as many rounds in all as so many `trials` would usually take."""
    if mean_rounds <= _DRAGGING_ROUNDS:
        return trials
    return max(min(trials, FIRST_FIGHTS), round(trials * _USUAL_ROUNDS / mean_rounds))
