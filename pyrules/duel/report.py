"""A result of `odds`, in the words and figures that a reader is shown."""

from collections.abc import Mapping
from typing import TypedDict

from pyrules.chance.estimate import estimate
from pyrules.chance.percent import ALMOST_CERTAIN, percent, whole_of
from pyrules.duel.advice import ExplainedDuel
from pyrules.duel.outcome import FATES, ROLLED_ROUNDS_LIMIT, SIDES
from pyrules.reading.words import capital
from pyrules.rules.fates import DEAD, OVERCOME, DuelOdds, RoundSpan, ShotOdds, Side


class Outcome(TypedDict):
    """`tone` is the side that it favors, or `draw`."""

    key: str
    label: str
    chance: float
    tone: str
    text: str


def chance_text(chance: float, trials: int = 0) -> str:
    """A chance found in so many `trials` is marked, and is never 0% or 100%."""
    if not trials:
        return percent(chance)
    text = estimate(round(chance * trials), trials)["text"]
    return text if text[0] in "<>" else f"≈{text}"


def widest_margin(odds: DuelOdds) -> float:
    return max(odds.get("margins", {}).values(), default=0.0)


def method_of(odds: DuelOdds) -> str:
    if "trials" not in odds:
        return "Exact odds"
    return f"A simulation of {odds['trials']:,} fights (± {100 * widest_margin(odds):.1f} points)"


def _outcome(key: str, label: str, chance: float, tone: str, trials: int = 0) -> Outcome:
    text = chance_text(chance, trials)
    return {"key": key, "label": label, "chance": chance, "tone": tone, "text": text}


def duel_outcomes(odds: DuelOdds, names: Mapping[Side, str]) -> list[Outcome]:
    """Every way it can end, from the best for A to the best for B."""
    trials = odds.get("trials", 0)
    return [
        _outcome("a_wins", f"{names['a']} wins", odds["a_wins"], "a", trials),
        _outcome("both_fall", "Both fall", odds["both_fall"], "draw", trials),
        _outcome(
            "stalemate", "Undecided" if trials else "Stalemate", odds["stalemate"], "draw", trials
        ),
        _outcome("b_wins", f"{names['b']} wins", odds["b_wins"], "b", trials),
    ]


def shot_outcomes(odds: ShotOdds) -> list[Outcome]:
    return [
        _outcome("head", "Head", odds["head"], "a"),
        _outcome("torso", "Torso", odds["torso"], "a"),
        _outcome("arms", "Arms", odds["arms"], "a"),
        _outcome("legs", "Legs", odds["legs"], "a"),
        _outcome("glance", "Hits, but no wound", odds["glance"], "draw"),
        _outcome("miss", "Miss", odds["miss"], "b"),
    ]


def headline_of(outcomes: list[Outcome], trials: int = 0) -> list[Outcome]:
    """The three shares of a bar: A's, nobody's and B's. Only a shot has several outcomes for A."""
    shares = []
    for tone in ("a", "draw", "b"):
        own = [each for each in outcomes if each["tone"] == tone]
        possible = [each for each in own if each["chance"]] or own
        alone = all(each["tone"] == tone for each in outcomes if each["chance"])
        chance = 1.0 if alone else min(sum(each["chance"] for each in own), ALMOST_CERTAIN)
        if tone == "a" and len(own) > 1:
            label = "Wounds"
        else:
            label = possible[0]["label"] if len(possible) == 1 else "No winner"
        shares.append(_outcome(tone, label, chance, tone, trials))
    return shares


def fates_of(odds: ExplainedDuel) -> tuple[list[str], list[list[str]]]:
    """Headings, then each fighter's name and chances. A failed save shows only if it can happen."""
    failing = {odds["effects"][side] for side in SIDES if odds["fates"][side][OVERCOME]}
    headings = {fate: capital(fate) for fate in FATES if fate != OVERCOME}
    if failing:
        named = "" not in failing and len(failing) == 1
        headings[OVERCOME] = capital(failing.pop()) if named else "Failed save"
    trials = odds.get("trials", 0)
    rows = [
        [odds["names"][side], *(chance_text(odds["fates"][side][it], trials) for it in headings)]
        for side in SIDES
    ]
    return list(headings.values()), rows


def death_chance(odds: DuelOdds) -> float:
    """That someone is killed outright, in a duel in which only one can fall."""
    ends = {fate: sum(side[fate] for side in odds["fates"].values()) for fate in FATES}
    return whole_of(ends | {"none": odds["stalemate"]})[DEAD]


def length_text(mean_rounds: float | None, trials: int = 0) -> str:
    if mean_rounds is None and trials:
        return f"Some fights were called off after {ROLLED_ROUNDS_LIMIT} rounds."
    if mean_rounds is None:
        return "It may never end, so it has no average length."
    rounds = f"{mean_rounds:,.1f}" if mean_rounds < 1000 else f"{mean_rounds:,.0f}"
    return f"It lasts {'about ' if trials else ''}{rounds} rounds on average."


def span_text(bar: RoundSpan) -> str:
    if bar["to"] is None:
        return f"{bar['from']} or longer"
    return str(bar["from"]) if bar["from"] == bar["to"] else f"{bar['from']}–{bar['to']}"
