"""What every game's cards show alike: conditions, a place in the line, and what is special."""

from pyrules.fight import formation
from pyrules.fight.state import AnyMember, Card
from pyrules.reading.words import capital
from pyrules.rules.fates import DEAD
from pyrules.rules.traits import power_words, trait_words
from pyrules.tracker.conditions import conditions_of, label
from pyrules.tracker.ruling import traits_of
from pyrules.tracker.stored import Tracked


class FighterCard(Card):
    """One who is `behind` is out of melee's reach."""

    id: str
    name: str
    source: str
    stands: bool
    behind: bool
    conditions: list[str]
    special: list[str]


def _special(member: AnyMember) -> list[str]:
    traits = traits_of(member)
    special = (*trait_words(traits), *map(power_words, traits.powers), member.fighter.left_out)
    return [capital(each) for each in special if each]


def side_cards(tracked: Tracked, side: str, cards: dict[str, Card]) -> list[FighterCard]:
    """Under a formation they run from the front to the back, and then come the fallen."""
    fight = tracked.fight
    rear = formation.behind(fight)
    line = formation.in_line(fight, side) if formation.abreast(fight, side) else []
    shown: list[FighterCard] = []
    for key in dict.fromkeys((*line, *(each.id for each in fight.side(side)))):
        member, troubles = fight.members[key], cards[key]["troubles"]
        own = [] if member.status == DEAD else conditions_of(member, tracked.conditions)
        flees = member.stands and key in fight.encounter.fleeing
        shown.append(
            {
                **cards[key],
                "id": key,
                "name": member.name,
                "source": member.source,
                "stands": member.stands,
                "behind": key in rear,
                "troubles": [*troubles, "fleeing"] if flees else troubles,
                "conditions": [label(each, fight) for each in own],
                "special": _special(member) if member.stands else [],
            }
        )
    return shown
