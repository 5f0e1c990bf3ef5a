"""What a table can set in No Hit Points."""

from functools import cached_property

from pyrules.injury.rules.edges import Edge
from pyrules.injury.rules.gear import ARMOR, MISSILES, NO_MISSILE, WEAPONS, Armor, Missile, Weapon
from pyrules.injury.rules.numbers import FIXED, NUMBERS
from pyrules.injury.rules.switches import SWITCHES
from pyrules.reading.fields import Fields
from pyrules.reading.words import spelled
from pyrules.rules import ruleset
from pyrules.rules.conditions import ready_made
from pyrules.rules.form import ControlOption
from pyrules.rules.gear import Rack

SYSTEM = "injury"
TITLE = "No Hit Points"


def first_rounds(count: int) -> str:
    return "first round" if count == 1 else f"first {spelled(count)} rounds"


CONDITIONS = ready_made(
    Edge,
    {
        "dark": Edge(dice=-1, force=-1),
        "prone": Edge(dice=-2),
        "afraid": Edge(dice=-1),
        "blessed": Edge(force=1),
        "high ground": Edge(dice=1),
    },
)


class Ruleset(ruleset.Ruleset):
    system = SYSTEM
    title = TITLE
    switches = SWITCHES
    house_numbers = NUMBERS
    fixed_numbers = FIXED
    kinds = WEAPONS, MISSILES, ARMOR, CONDITIONS
    edge = Edge

    @cached_property
    def row_starts(self) -> tuple[int, ...]:
        """The lowest number of each row of the chart, from the legs to the head."""
        return 1, self.numbers["arms-from"], self.numbers["torso-from"], self.numbers["head-from"]

    @cached_property
    def limb_hits(self) -> int:
        return self.numbers["limb-hits"]

    @cached_property
    def reach_rounds(self) -> int:
        return self.numbers["reach-rounds"]

    @property
    def opening(self) -> str:
        """The rounds in which reach counts, in words."""
        return first_rounds(self.reach_rounds)

    def dice_for(self, lead: str) -> str:
        """What a lead in `reach` or `speed` earns, in words."""
        count = self.numbers[f"{lead}-dice"]
        return {0: "no die", 1: "a die"}.get(count, f"{count} dice")

    @property
    def skill_lead(self) -> str:
        """The Weapon Skill that earns a die, in words."""
        gap = self.numbers["skill-gap"]
        return "higher" if gap == 1 else f"at least {gap} higher"

    @cached_property
    def die(self) -> int:
        """The sides of the die in melee and shooting."""
        return self.numbers["die"]

    def other_arms(self) -> list[ControlOption]:
        return [it for it in self.missiles.options(lambda _: "") if it["value"] != NO_MISSILE.id]

    @property
    def weapons(self) -> Rack[Weapon]:
        return self.racks[0]

    @property
    def missiles(self) -> Rack[Missile]:
        return self.racks[1]

    @property
    def armor(self) -> Rack[Armor]:
        return self.racks[2]


STOCK = Ruleset.read(Fields({}))
