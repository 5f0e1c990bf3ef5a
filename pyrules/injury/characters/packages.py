"""A supplement: starting packages, one for each face of a die, and ready-made powers."""

from pyrules.characters.character import Package
from pyrules.characters.inventory import OTHER, Carried, using
from pyrules.work import Json

POWERS: tuple[Json, ...] = (
    {"name": "Fire spell", "dice": "1d8", "save": "dex", "targets": 3},
    {"name": "Unerring dart", "dice": "1d4"},
    {"name": "Sleep spell", "save": "wil", "effect": "asleep", "targets": 3},
    {
        "name": "Fear spell",
        "save": "wil",
        "effect": "afraid",
        "effect_edge": {"dice": -1},
        "targets": 6,
    },
    {"name": "Flask of oil", "dice": "1d6", "save": "dex"},
)

PACKAGES = (
    Package(
        "Rat catcher",
        (
            using("weapons", "minor"),
            using("missiles", "sling"),
            Carried(OTHER, "wire snares"),
            Carried(OTHER, "small fierce dog"),
        ),
    ),
    Package(
        "Poacher",
        (using("weapons", "minor"), using("missiles", "longbow"), Carried(OTHER, "hooded cloak")),
    ),
    Package(
        "Cutpurse",
        (
            using("weapons", "minor"),
            using("missiles", "thrown"),
            using("armor", "light"),
            Carried(OTHER, "lockpicks"),
        ),
    ),
    Package(
        "Sailor",
        (
            using("weapons", "small"),
            using("missiles", "thrown"),
            Carried(OTHER, "rope"),
            Carried(OTHER, "grappling hook"),
        ),
    ),
    Package(
        "Scout",
        (
            using("weapons", "small"),
            using("missiles", "bow"),
            using("armor", "light"),
            Carried(OTHER, "spyglass"),
        ),
    ),
    Package(
        "Pilgrim", (using("weapons", "mace"), using("armor", "light"), Carried(OTHER, "bandages"))
    ),
    Package(
        "Woodcutter",
        (using("weapons", "great"), Carried("weapons", "minor"), Carried(OTHER, "tinderbox")),
    ),
    Package(
        "Militia spear",
        (
            using("weapons", "pole"),
            Carried("weapons", "minor"),
            using("armor", "light"),
            Carried(OTHER, "lantern"),
        ),
    ),
    Package(
        "Town guard",
        (using("weapons", "pole"), using("armor", "medium"), Carried(OTHER, "whistle")),
    ),
    Package(
        "Arbalester",
        (
            using("weapons", "small"),
            using("missiles", "crossbow"),
            using("armor", "light"),
            Carried(OTHER, "wine skin"),
        ),
    ),
    Package(
        "Sellsword",
        (using("weapons", "medium"), using("armor", "medium"), Carried(OTHER, "loaded dice")),
    ),
    Package(
        "Fallen knight",
        (using("weapons", "medium"), using("armor", "heavy"), Carried(OTHER, "heavy debts")),
    ),
)
