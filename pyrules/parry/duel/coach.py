"""When hit: how many dice to roll, and whether to sunder after them."""

from collections.abc import Iterator
from typing import NamedTuple

from pyrules.chance.percent import in_doubt, percent
from pyrules.duel.advice import Counsel
from pyrules.errors import InputError
from pyrules.parry.duel.scenario import Duel, at_round_start
from pyrules.parry.duel.solver.careful import careful_hit
from pyrules.parry.duel.solver.choices import Choices
from pyrules.parry.duel.solver.defenses import Defenses, OwnDefense
from pyrules.parry.duel.solver.limits import past_best_limit
from pyrules.parry.duel.solver.size import fits_a_page, simplified
from pyrules.parry.duel.solver.turns import Hit, Turns, openings
from pyrules.parry.rules.attack import CRITICAL, HIT, Situation
from pyrules.parry.rules.defense import BEST, CAREFUL, Guard, Habit
from pyrules.parry.rules.fighter import Fighter
from pyrules.parry.rules.routine import attack_text
from pyrules.parry.rules.ruleset import Ruleset
from pyrules.reading.words import counted
from pyrules.work import Work

_ROWS_PAST_PICK = 5
_TITLES = {HIT: "You're hit", CRITICAL: "You take a critical"}


class DiceAdvice(NamedTuple):
    """What comes of rolling so many `dice`. `wins` is None unless the choices know it."""

    dice: int
    stays_up: float
    wins: float | None
    sunder_below: int
    sunder_text: str


class HitAdvice(NamedTuple):
    """A row for each number of dice worth rolling, and none if the attack can deal no damage."""

    rows: list[DiceAdvice]
    pick: int


def _sunder_text(dice: int, below: int, sides: int) -> str:
    if below <= dice:
        return "No"
    return "Yes" if below > dice * sides else f"On {below - 1} or less"


def _verdict(dice: int, sunder: str) -> str:
    if not dice:
        return "Sunder your shield, and roll no dice." if sunder == "Yes" else "Take the hit."
    rolling = f"Roll {counted(dice, 'die', 'dice')}"
    return f"{rolling}." if sunder == "No" else f"{rolling}. Sunder {sunder.lower()}."


def _advice(choices: Choices, hit: Hit | None, guards: tuple[int, int], in_hand: int) -> HitAdvice:
    if hit is None:
        return HitAdvice([], 0)
    decision, pair, blow = choices.decision(hit), choices.pair(hit.target, guards), hit.blow
    chosen = choices.outcomes(hit)[pair]
    pick = min(chosen.parry.dice, in_hand)
    knows_wins = choices.turns.defender is None
    rows = []
    for dice in range(in_hand + 1):
        answer = decision.rolling(pair, guards[hit.target], dice)
        outcome = chosen if dice == chosen.parry.dice else answer[0]
        below, stands = outcome.parry.sunder_below, bool(outcome.stay or outcome.losses)
        falls = sum(chance for _, chance in outcome.falls)
        stays_up = in_doubt(1 - falls) if stands and falls else float(stands)
        wins = in_doubt(decision.worth(pair, answer)) if stands else 0.0
        sunder = _sunder_text(dice, below, blow.parry_die)
        rows.append(DiceAdvice(dice, stays_up, wins if knows_wins else None, below, sunder))
        # Once more dice can only be wasted, a longer list is noise.
        if dice > pick and (dice >= blow.enough or dice >= pick + _ROWS_PAST_PICK):
            break
    if rows[pick].sunder_text == "Yes":
        pick = 0  # Dice that cost nothing are still no use before a sunder.
    return HitAdvice(rows, pick)


def hit_advice(
    attacker: Fighter, defender: Fighter, situation: Situation, result: str
) -> HitAdvice:
    """Advice on a hit that has landed, as `careful` sees it."""
    found = careful_hit(attacker, defender, situation, result)
    if isinstance(found, Habit):
        return HitAdvice([], found.answer(defender.guard).dice)
    choices, hit, number = found
    return _advice(choices, hit, (0, number), defender.guard.dice)


def _hits_to_cover(foe: Fighter, rules: Ruleset) -> Iterator[tuple[str, str, int]]:
    """A title, a result and a place in the routine. One critical is enough: the worst."""
    attacks = list(enumerate(foe.routine or [foe.weapon]))
    worst = max(attacks, key=lambda each: each[1].damage.mean)
    crits = [] if rules.rulings["criticals"] == "plain" else [worst]
    for result, chosen in ((HIT, attacks), (CRITICAL, crits)):
        for made, attack in chosen:
            which = f": attack {made + 1} of {len(attacks)}, {attack_text(attack)}"
            yield _TITLES[result] + (which if attacks[1:] else ""), result, made


def coach(duel: Duel, side: int) -> Work[list[Counsel]]:
    fighter = at_round_start(duel.fighters[side], duel.rules)
    solver: Defenses | OwnDefense
    best = duel.with_fighter(side, duel.fighters[side]._replace(defense=BEST))
    if duel.unfolds or past_best_limit(Turns(duel, openings(duel))) or not fits_a_page(best):
        careful = duel.with_fighter(side, fighter._replace(defense=CAREFUL))
        if simplified(careful).fighters[side].defense != CAREFUL:
            raise InputError(
                "This duel has too many choices to weigh here. Lower its HP or levels."
            )
        solver = OwnDefense(careful, side, openings(duel))
        note = "This duel is too large to solve for winning, so this is the way to last longest."
        if duel.unfolds:
            note = "This is the way to last longest against attacks alone, as they now stand."
    else:
        solver = Defenses(best)
        note = "Winning assumes your best play from then on. A fight that never ends counts half."
    yield from solver.solve()
    assert solver.choices
    turns, counsel = solver.choices.turns, []
    guards = turns.guards[0].first, turns.guards[1].first
    for title, result, made in _hits_to_cover(duel.fighters[1 - side], duel.rules):
        hit = turns.next_hit(guards, side, result, made)
        advice = _advice(solver.choices, hit, guards, fighter.guard.dice)
        if advice.rows:
            counsel.append(_counsel(title, advice, fighter.guard, note))
    return counsel


def _counsel(title: str, advice: HitAdvice, guard: Guard, note: str) -> Counsel:
    rows, pick = advice
    columns = {
        "Dice": [str(row.dice) for row in rows],
        "Then sunder?": [row.sunder_text for row in rows if guard.can_sunder],
        "Stay up": [percent(row.stays_up) for row in rows],
        "Win": [percent(row.wins) for row in rows if row.wins is not None],
    }
    shown = {heading: cells for heading, cells in columns.items() if cells}
    return Counsel(
        title=title,
        verdict=_verdict(pick, rows[pick].sunder_text),
        columns=list(shown),
        rows=[list(cells) for cells in zip(*shown.values(), strict=True)],
        picks=[pick],
        note={"text": note, "rule": "defense-order"},
    )
