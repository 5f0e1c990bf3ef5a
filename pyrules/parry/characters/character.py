"""Characters of Parry Dice: how they level, fight and rest."""

from collections.abc import Iterable

from pyrules.chance.rolls import Roller
from pyrules.characters import inventory
from pyrules.characters.character import NIGHT, Character, CharacterRules, SheetChange
from pyrules.characters.inventory import AMMUNITION, OTHER, Carried, Inventory
from pyrules.parry.characters.packages import PACKAGES, POWERS
from pyrules.parry.characters.slots import first_load, shots_name
from pyrules.parry.rules import death
from pyrules.parry.rules.defense import dice_return_each_round, sunders_of
from pyrules.parry.rules.fighter import HP_LIMIT, Traits
from pyrules.parry.rules.gear import FISTS, NO_SHIELD, Shield, Weapon
from pyrules.parry.rules.numbers import BASE_HP
from pyrules.parry.rules.ruleset import Ruleset
from pyrules.parry.rules.stats import (
    LEAST_HP,
    LEVEL_LIMIT,
    MOST_DICE,
    STATS,
    maximum_hp,
    parry_dice,
)
from pyrules.reading.fields import Fields
from pyrules.reading.words import counted
from pyrules.rules.edges import potency
from pyrules.rules.fates import ALIVE, DEAD
from pyrules.rules.keys import read_keys
from pyrules.work import Json

UNCONSCIOUS = "unconscious"


def first_spare(spares: Iterable[Weapon], traits: Traits, *, shielded: bool) -> str:
    """The id of the first melee weapon that there are hands for: magic, then silver, then plain."""
    usable = (each for each in spares if not each.range_step and not (shielded and each.two_handed))
    return max((each.id for each in usable), key=lambda it: potency(traits, it), default=FISTS)


def sunders_in(shield: Carried, when_new: int) -> int:
    """A shield that is still carried has one at least, whatever the rulings are now."""
    return max(1, when_new - shield.marks) if when_new else 0


def with_sunders(carried: Inventory, shield: Carried, left: int, when_new: int) -> Inventory:
    """The last sunder destroys a shield."""
    if not left:
        return inventory.less_one(carried, shield)
    return inventory.replaced(carried, shield, shield._replace(marks=max(0, when_new - left)))


class ParryCharacters(CharacterRules):
    stats = STATS
    traits = Traits
    levels = range(LEVEL_LIMIT + 1)
    statuses = (ALIVE, UNCONSCIOUS, DEAD)
    rests = {"rest": "Rest", NIGHT: "Night's rest"}  # noqa: RUF012
    counters = {"damage": 2 * HP_LIMIT, "dice_spent": MOST_DICE, "base_hp": max(BASE_HP.allowed)}  # noqa: RUF012
    loose_kinds = (AMMUNITION, OTHER)
    nothing = {"weapons": FISTS, "armor": "clothes", "shields": NO_SHIELD.id}  # noqa: RUF012
    packages = PACKAGES
    powers = POWERS
    magic_edge = {"hit": 1, "damage": 1}  # noqa: RUF012
    dagger = "knife"
    ruleset: Ruleset

    def label(self, item: Carried) -> str:
        if item.kind == AMMUNITION:
            return shots_name(item.id, self.gear_name("weapons", item.id))
        return super().label(item)

    def loose_items(self) -> Inventory:
        return tuple(first_load(weapon) for weapon in self.ruleset.weapons if weapon.range_step)

    def comes_with(self, item: Carried) -> Inventory:
        loads = self.loose_items() if item.kind == "weapons" else ()
        return tuple(load for load in loads if load.id == item.id)

    def max_hp(self, character: Character) -> int:
        return maximum_hp(character.stats["con"], self.ruleset)

    def hp(self, character: Character) -> int:
        """Changing the table's base HP neither fells the wounded nor raises the fallen."""
        damage = character.condition.get("damage", 0)
        base = character.condition.get("base_hp", BASE_HP.default)
        when_wounded = maximum_hp(character.stats["con"], self.ruleset, base) - damage
        if death.in_peril(when_wounded):
            return max(-HP_LIMIT, when_wounded)
        return max(LEAST_HP, self.max_hp(character) - damage)

    def with_damage(self, character: Character, damage: int) -> Character:
        """A house number for base HP is noted beside the damage that was taken under it."""
        base, damage = self.ruleset.numbers["base-hp"], max(0, damage)
        noted = damage and base != BASE_HP.default
        return character.with_condition(damage=damage, base_hp=base if noted else 0)

    def all_dice(self, character: Character) -> int:
        return parry_dice(character.level, self.ruleset)

    def dice_left(self, character: Character) -> int:
        spent = character.condition.get("dice_spent", 0)
        spent = 0 if dice_return_each_round(self.ruleset) else spent
        return max(0, self.all_dice(character) - spent)

    def hands_full(self, character: Character) -> bool:
        return self.ruleset.weapons[self.using(character, "weapons")].two_handed

    def shield(self, character: Character) -> Shield:
        shield_id = NO_SHIELD.id if self.hands_full(character) else self.using(character, "shields")
        return self.ruleset.shields[shield_id]

    def sunders_left(self, character: Character) -> int:
        held = inventory.in_use(character.inventory, "shields")
        sunders = sunders_of(self.shield(character), self.ruleset)
        return sunders_in(held, sunders) if held else 0

    def with_guard(self, character: Character, key: str, left: int) -> Character:
        """With this much left of `hp`, `dice` or `sunders`."""
        if key == "hp":
            return self.with_damage(character, self.max_hp(character) - left)
        if key == "dice":
            return character.with_condition(dice_spent=max(0, self.all_dice(character) - left))
        held = inventory.in_use(character.inventory, "shields")
        sunders = sunders_of(self.shield(character), self.ruleset)
        if not held or not sunders:
            return character
        return character._replace(inventory=with_sunders(character.inventory, held, left, sunders))

    def equip(self, character: Character, item: Carried) -> SheetChange:
        """Whatever else needed the same hand is put away, and a hand set free is filled."""
        was_full = self.hands_full(character)
        character = super().equip(character, item).character
        shield = inventory.in_use(character.inventory, "shields")
        if item.kind == "armor" or not (shield or was_full):
            return SheetChange(character)
        if shield and self.hands_full(character):
            return self._put_away(character, "weapons" if item.kind == "shields" else "shields")
        carried = (each for each in character.inventory if each.kind == "shields")
        if shield or self.hands_full(character) or not (spare := next(carried, None)):
            return SheetChange(character)
        character = super().equip(character, spare).character
        return SheetChange(character, f"A hand is free, so the {self.label(spare)} is taken up.")

    def _put_away(self, character: Character, kind: str) -> SheetChange:
        weapon = self.gear_name("weapons", self.using(character, "weapons"))
        shield = self.gear_name("shields", self.using(character, "shields"))
        character = character._replace(
            inventory=inventory.equipped(character.inventory, kind, None)
        )
        text = f"The {weapon} takes two hands, so {f'the {shield}' if kind == 'shields' else 'it'}"
        text += " is put away."
        if kind == "weapons" and self._backup(character) != FISTS:
            character, drawn, _ = self.draw_spare(character)
            text += f" {drawn}"
        return SheetChange(character, text)

    def spare_weapon(self, character: Character) -> Carried | None:
        backup = inventory.find(character.inventory, "weapons", self._backup(character))
        return backup or super().spare_weapon(character)

    def _backup(self, character: Character) -> str:
        spares = (
            self.ruleset.weapons[item.id]
            for item in character.inventory
            if item.kind == "weapons" and self.is_known(item) and item.count > item.equipped
        )
        traits = read_keys(Traits, Fields(self.fighting_traits(character)))
        return first_spare(spares, traits, shielded=self.shield(character).id != NO_SHIELD.id)

    def fighter(self, character: Character) -> Json:
        weapon = self.ruleset.weapons[self.using(character, "weapons")]
        shield = self.shield(character)
        unusual: dict[str, tuple[object, object]] = {
            "two_hands": (shield.id == NO_SHIELD.id and weapon.better_in_two_hands, False),
            "backup": (self._backup(character), FISTS),
            "hp": (self.hp(character), self.max_hp(character)),
            "dice_left": (self.dice_left(character), self.all_dice(character)),
            "sunders_left": (self.sunders_left(character), sunders_of(shield, self.ruleset)),
        }
        return {
            "name": character.name,
            "level": character.level,
            **character.stats,
            **self.fighting_traits(character),
            "weapon": weapon.id,
            "armor": self.using(character, "armor"),
            "shield": shield.id,
            **{key: value for key, (value, usual) in unusual.items() if value != usual},
        }

    def state(self, character: Character) -> str:
        """`ALIVE`, `UNCONSCIOUS` or `DEAD`. One still alive at 0 HP has passed the save."""
        fate = death.fate_at(self.hp(character), character.stats["con"], self.ruleset, saved=True)
        if DEAD in {fate, character.status}:
            return DEAD
        return UNCONSCIOUS if fate else character.status

    def cures(self, character: Character) -> dict[str, str]:
        state = self.state(character)
        if state == DEAD:
            return {}
        held = inventory.in_use(character.inventory, "shields")
        cures = (
            ("rest", self.dice_left(character) < self.all_dice(character)),
            (NIGHT, "damage" in character.condition or state == UNCONSCIOUS),
            ("new-shield", held and held.marks),
        )
        labels = {**self.rests, "new-shield": "Replace the shield"}
        return {cure: labels[cure] for cure, helps in cures if helps}

    def heal(self, character: Character, cure: str, dice: Roller, weeks: int = 1) -> SheetChange:  # noqa: ARG002
        if cure == "rest":
            return SheetChange(character.with_condition(dice_spent=0), "The parry dice are back.")
        if cure == NIGHT:
            slept = character._replace(condition={}, status=ALIVE)
            return SheetChange(slept, "A night's rest brings back HP and parry dice.")
        carried = (
            item._replace(marks=0) if item.equipped else item for item in character.inventory
        )
        return SheetChange(
            character._replace(inventory=tuple(carried)), "The new shield has no marks."
        )

    def gain_level(self, character: Character, dice: Roller) -> SheetChange:  # noqa: ARG002
        pool = counted(self.all_dice(character), "parry die", "parry dice")
        return SheetChange(character, f"Level {character.level}: {pool}.")
