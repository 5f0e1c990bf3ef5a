"""Characters of No Hit Points: how they level, fight and heal."""

from pyrules.chance.rolls import Roller
from pyrules.characters.character import (
    NIGHT,
    STAT_ROLL,
    WEEK,
    WEEKS_LIMIT,
    Character,
    CharacterRules,
    SheetChange,
    shown_roll,
)
from pyrules.injury.characters.packages import PACKAGES, POWERS
from pyrules.injury.rules.fighter import Traits, wounds_document
from pyrules.injury.rules.gear import NO_ARMOR, NO_MISSILE, UNARMED
from pyrules.injury.rules.ruleset import Ruleset
from pyrules.injury.rules.stats import STATS, after_level
from pyrules.injury.rules.wounds import MOST_HITS, PLACES, Wounds, effect, fate, lasting, rested
from pyrules.reading.words import capital, counted, listed
from pyrules.rules.fates import ALIVE, DEAD, DISABLED
from pyrules.work import Json

STABLE = "stable"
HEALED = "healed"
# Counts the rounds that the dying have left. With none, they have yet to be rolled.
CLOCK = "clock"
CLOCK_LIMIT = 99
# The post sets no highest level; a form needs one.
LEVEL_LIMIT = 99


def weeks_key(place: str) -> str:
    """Counts the weeks until a place heals. With none, they have yet to be rolled."""
    return f"{place}_weeks"


def wounds_of(character: Character) -> Wounds:
    legs, arms, torso, head = (character.condition.get(place, 0) for place in PLACES)
    return Wounds(legs, arms, torso, head)


def with_hits(character: Character, place: str, hits: int, rules: Ruleset) -> Character:
    """A changed wound starts healing afresh, and a new disabling one needs new first aid."""
    if hits == character.condition.get(place, 0):
        return character
    character = character.with_condition(**{place: hits, weeks_key(place): 0})
    wounds = wounds_of(character)
    if fate(wounds, rules) != DISABLED or character.status == STABLE:
        character = character.with_condition(**{CLOCK: 0})
    if character.status == STABLE and (
        effect(wounds, place, rules) == DISABLED or not fate(wounds, rules)
    ):
        return character._replace(status=ALIVE)
    return character


def _with_wounds(character: Character, wounds: Wounds, rules: Ruleset) -> Character:
    for place in PLACES:
        character = with_hits(character, place, wounds.hits(place), rules)
    return character


def _weeks_later(
    character: Character, weeks: int | None, dice: Roller, rules: Ruleset
) -> SheetChange:
    """With no `weeks`, as many as the worst wound needs."""
    news, rolls, needs = [], [], [1]
    for place, healing in lasting(wounds_of(character), rules).items():
        need, note = character.condition.get(weeks_key(place), 0), ""
        if not need:
            rolled = dice(healing)
            need = rolled.result
            note = f" ({rolled.roll.notation} rolled {need})"
            rolls.append(shown_roll(place, capital(place), rolled, counted(need, "week")))
        needs.append(need)
        if left := max(0, need - (weeks or need)):
            character = character.with_condition(**{weeks_key(place): left})
        else:
            character = with_hits(character, place, 0, rules)
        progress = f"{counted(left, 'week')} to go" if left else "healed"
        news.append(f"{capital(place)}: {progress}{note}.")
    healed = _with_wounds(character, rested(wounds_of(character), rules), rules)
    news += [] if healed == character else ["Shaken limbs recover."]
    weeks = weeks or max(needs)
    passing = "A week passes." if weeks == 1 else f"{weeks} weeks pass."
    return SheetChange(healed, " ".join([passing, *news]), tuple(rolls))


class InjuryCharacters(CharacterRules):
    stats = STATS
    traits = Traits
    levels = range(LEVEL_LIMIT + 1)
    statuses = (ALIVE, STABLE, DEAD)
    rests = {  # noqa: RUF012
        "short-rest": "Short rest",
        NIGHT: "Night's rest",
        WEEK: "A week passes",
        HEALED: "Rest until healed",
    }
    counters = (
        MOST_HITS | {weeks_key(place): WEEKS_LIMIT for place in PLACES} | {CLOCK: CLOCK_LIMIT}
    )
    nothing = {"weapons": UNARMED, "missiles": NO_MISSILE.id, "armor": NO_ARMOR.id}  # noqa: RUF012
    packages = PACKAGES
    powers = POWERS
    magic_edge = {"force": 1}  # noqa: RUF012
    dagger = "minor"
    ruleset: Ruleset

    def fighter(self, character: Character) -> Json:
        wounds = wounds_document(wounds_of(character))
        return {
            "name": character.name,
            **character.stats,
            **self.fighting_traits(character),
            "weapon": self.using(character, "weapons"),
            "missile": self.using(character, "missiles"),
            "armor": self.using(character, "armor"),
            **({"wounds": wounds} if wounds else {}),
        }

    def state(self, character: Character) -> str:
        """`ALIVE`, `DISABLED` and dying, `STABLE` or `DEAD`."""
        worst = fate(wounds_of(character), self.ruleset)
        if DEAD in {worst, character.status}:
            return DEAD
        if worst == DISABLED:
            return STABLE if character.status == STABLE else DISABLED
        return ALIVE

    def cures(self, character: Character) -> dict[str, str]:
        state, wounds = self.state(character), wounds_of(character)
        if state in {DEAD, DISABLED}:
            return {"stabilize": "Stabilize"} if state == DISABLED else {}
        helps = {"short-rest": rested(wounds, self.ruleset) != wounds}
        helps[WEEK] = helps[HEALED] = bool(lasting(wounds, self.ruleset))
        return {rest: label for rest, label in self.rests.items() if helps.get(rest)}

    def rest(self, character: Character, rest: str, dice: Roller, weeks: int = 1) -> SheetChange:
        if self.state(character) == DISABLED:
            return SheetChange(
                character, "Dying, and can't rest. Stabilize them, or mark them dead."
            )
        return super().rest(character, rest, dice, weeks)

    def heal(self, character: Character, cure: str, dice: Roller, weeks: int = 1) -> SheetChange:
        if cure == "stabilize":
            stable = character.with_condition(**{CLOCK: 0})._replace(status=STABLE)
            return SheetChange(stable, f"{character.name} is stable.")
        if cure == WEEK or (cure == HEALED and lasting(wounds_of(character), self.ruleset)):
            return _weeks_later(character, weeks if cure == WEEK else None, dice, self.ruleset)
        character = _with_wounds(
            character, rested(wounds_of(character), self.ruleset), self.ruleset
        )
        return SheetChange(character, "Shaken limbs recover.")

    def gain_level(self, character: Character, dice: Roller) -> SheetChange:
        stats, rolls = {}, []
        for stat, score in character.stats.items():
            rolled = dice(STAT_ROLL)
            stats[stat] = after_level(score, rolled.result, self.ruleset)
            verdict = f"isn't over {score}"
            if stats[stat] > score:
                verdict = f"is over {score}, so it rises to {stats[stat]}"
            rolls.append(
                shown_roll(f"stats.{stat}", STATS[stat], rolled, f"{rolled.result} {verdict}.")
            )
        gains = [f"{STATS[key]} {stats[key]}" for key in stats if stats[key] > character.stats[key]]
        text = f"Level {character.level}: {listed(gains, 'and') or 'no stat rises'}."
        return SheetChange(character._replace(stats=stats), text, tuple(rolls))
