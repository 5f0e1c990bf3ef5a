"""Both games in icepool, written from the rules' text and sharing no code with `pyrules`.

They cover stock gear, default rulings and fixed tactics. `injury_duel` is also the benchmark's
baseline, so it builds its one-round tables once and starts its chain from a single state.
"""

from functools import cache

from icepool import Die, d, highest, lowest

REACH_AND_SPEED = {
    "minor": (1, 5),
    "small": (2, 4),
    "medium": (3, 3),
    "great": (4, 2),
    "pole": (5, 1),
}
REDUCTION_AND_TOP_SPEED = {"none": (0, 9), "light": (1, 5), "medium": (2, 4), "heavy": (3, 3)}
CALL_DICE = {"none": 0, "legs": 1, "arms": 1, "torso": 2, "head": 3}
CHART = [None, *["legs"] * 3, *["arms"] * 2, *["torso"] * 2, *["head"] * 2]
A_WINS, B_WINS = (0, 0, 0, 3, 3), (0, 3, 3, 0, 0)


def _speed(fighter):
    top = REDUCTION_AND_TOP_SPEED[fighter.get("armor", "none")][1]
    return min(REACH_AND_SPEED[fighter["weapon"]][1], top)


def _pool(fighter, foe, first):
    skill = 2 if fighter["skill"] >= 2 * foe["skill"] else fighter["skill"] > foe["skill"]
    longer = REACH_AND_SPEED[fighter["weapon"]][0] > REACH_AND_SPEED[foe["weapon"]][0]
    edge = longer if first else _speed(fighter) > _speed(foe)
    return 1 + skill + edge + CALL_DICE[foe.get("call", "none")]


def _place(winner, loser, margin):
    if winner.get("call", "none") != "none":
        return winner["call"]
    reduction = REDUCTION_AND_TOP_SPEED[loser.get("armor", "none")][0]
    return CHART[max(0, margin - max(0, reduction - winner.get("piercing", False)))]


def injury_duel(scenario):
    """A melee between fighters given by `skill`. A state is (first, legs, arms, legs, arms)."""
    a, b = scenario["a"], scenario["b"]

    def blow(margin):
        if margin == 0:
            return "", ""
        side, place = ("b", _place(a, b, margin)) if margin > 0 else ("a", _place(b, a, -margin))
        return (side, place) if place else ("", "")

    @cache
    def table(first, a_hurt, b_hurt):
        rolls = []
        for fighter, foe, hurt in ((a, b, a_hurt), (b, a, b_hurt)):
            best = d(10).highest(_pool(fighter, foe, first))
            rolls.append(lowest(best, best) if hurt else best)
        return (rolls[0] - rolls[1]).map(blow)

    def step(state):
        if state in {A_WINS, B_WINS}:
            return state
        first, *hits = state

        def after(side, place):
            now = list(hits)
            if side:
                at = 2 * (side == "b") + (place == "arms")
                now[at] += 1
                if place in {"torso", "head"} or now[at] == 3:
                    return A_WINS if side == "b" else B_WINS
            return 0, *now

        return table(first, any(hits[:2]), any(hits[2:])).map(after, star=True)

    end = Die([(1, 0, 0, 0, 0)]).map(step, star=False, repeat="inf")
    return {"a_wins": float(end.probability(A_WINS)), "b_wins": float(end.probability(B_WINS))}


def injury_shot(skill, kind, reduction):
    """One uncalled shot."""

    def place(one, two):
        deciding = {"plain": one, "aimed": min(one, two), "moving": max(one, two)}[kind]
        if deciding > skill:
            return "miss"
        number = 10 - (one if kind == "plain" else min(one, two))
        return CHART[max(0, number - reduction)] or "glance"

    places = Die([(d(10), d(10))]).map(place, star=True)
    return {place: float(places.probability(place)) for place in places}


DAMAGE = {"short-sword": (6, 1), "axe": (6, 0), "long-sword": (10, 0), "polearm": (8, 0)}
DR = {"clothes": 0, "light": 2, "medium": 3, "heavy": 5}
SHIELD_AC = {"none": 0, "small": 2}


def _turns_to_fall(attacker, defender, turns):
    """The chance that the defender is down after each of the attacker's turns. Stats are 10."""
    ac = 10 + SHIELD_AC[defender.get("shield", "none")]
    sides, flat = DAMAGE[attacker["weapon"]]
    dr = DR[defender.get("armor", "clothes")]

    def result(first, second):
        confirms = second == 20 or (second != 1 and second > ac)
        if first == 1:
            return "miss" if confirms else "fumble"
        if first == 20:
            return "critical" if confirms else "hit"
        return "hit" if first > ac else "miss"

    attack = Die([(d(20), d(20))]).map(result, star=True)

    @cache
    def step(hp, dice, fumbled):
        if hp <= 0 or fumbled:
            return hp, dice, False
        spent = min(dice, defender["defense"]["dice"])

        def after(outcome):
            if outcome in {"miss", "fumble"}:
                return hp, dice, outcome == "fumble"
            rolled = (2 if outcome == "critical" else 1) @ d(sides) + flat - dr - spent @ d(6)
            return highest(hp - highest(rolled, 0), 0), dice - spent, False

        return attack.map(after)

    state, down = Die([(4, defender["level"], False)]), []
    for _ in range(turns):
        state = state.map(step, star=True)
        down.append(float(state.marginals[0].probability(0)))
    return down


def parry_duel(scenario, turns=100):
    """Fixed dice, no sundering, and `a` goes first."""
    b_down = _turns_to_fall(scenario["a"], scenario["b"], turns)
    a_down = _turns_to_fall(scenario["b"], scenario["a"], turns)
    rounds = zip(b_down, [0, *b_down], [0, *a_down], strict=False)
    return {"a_wins": sum((now - before) * (1 - fallen) for now, before, fallen in rounds)}
