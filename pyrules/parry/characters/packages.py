"""A supplement: starting packages, one for each face of a die, and ready-made powers."""

from pyrules.characters.character import Package
from pyrules.characters.inventory import AMMUNITION, OTHER, Carried, using
from pyrules.work import Json

POWERS: tuple[Json, ...] = (
    {
        "name": "Fire spell",
        "dice": "3d6",
        "save": "dex",
        "halves": True,
        "parry": True,
        "targets": 3,
    },
    {"name": "Unerring dart", "dice": "1d6"},
    {"name": "Sleep spell", "save": "wis", "effect": "asleep", "targets": 3},
    {
        "name": "Fear spell",
        "save": "wis",
        "effect": "afraid",
        "effect_edge": {"hit": -2},
        "targets": 6,
    },
    {"name": "Flask of oil", "dice": "2d6", "save": "dex", "parry": True},
)

PACKAGES = (
    Package(
        "Shepherd",
        (
            using("weapons", "sling"),
            Carried(AMMUNITION, "sling", 3),
            Carried("weapons", "knife"),
            using("armor", "light"),
            Carried(OTHER, "wool blanket", slots=1),
        ),
    ),
    Package(
        "Cutpurse",
        (
            using("weapons", "knife"),
            using("armor", "light"),
            using("shields", "small"),
            Carried(OTHER, "lockpicks", slots=1),
        ),
    ),
    Package(
        "Thresher",
        (
            using("weapons", "flexible"),
            Carried("weapons", "knife"),
            using("armor", "light"),
            Carried(OTHER, "sack of grain", slots=1),
        ),
    ),
    Package(
        "Poacher",
        (
            using("weapons", "bow"),
            Carried(AMMUNITION, "bow", 20),
            Carried("weapons", "knife"),
            using("armor", "light"),
            Carried(OTHER, "wire snares", slots=1),
        ),
    ),
    Package(
        "Duelist",
        (
            using("weapons", "rapier"),
            using("shields", "small"),
            using("armor", "light"),
            Carried(OTHER, "fine cloak", slots=1),
        ),
    ),
    Package(
        "Pilgrim",
        (
            using("weapons", "bludgeon"),
            using("shields", "medium"),
            using("armor", "light"),
            Carried(OTHER, "bandages", slots=1),
        ),
    ),
    Package(
        "Raider",
        (
            using("weapons", "axe"),
            Carried("weapons", "knife"),
            using("shields", "medium"),
            using("armor", "light"),
            Carried(OTHER, "rope", slots=1),
        ),
    ),
    Package(
        "Halberdier",
        (
            using("weapons", "polearm"),
            Carried("weapons", "knife"),
            using("armor", "medium"),
            Carried(OTHER, "lantern", slots=1),
        ),
    ),
    Package(
        "Arbalester",
        (
            using("weapons", "crossbow"),
            Carried(AMMUNITION, "crossbow", 20),
            Carried("weapons", "short-sword"),
            using("armor", "light"),
        ),
    ),
    Package(
        "Gunner",
        (
            using("weapons", "arquebus"),
            Carried(AMMUNITION, "arquebus", 10),
            Carried("weapons", "knife"),
            using("armor", "light"),
            Carried(OTHER, "tinderbox", slots=1),
        ),
    ),
    Package(
        "Sellsword",
        (
            using("weapons", "short-sword"),
            using("shields", "medium"),
            using("armor", "medium"),
            Carried(OTHER, "rations", slots=1),
        ),
    ),
    Package(
        "Fallen knight",
        (using("weapons", "long-sword"), Carried("weapons", "knife"), using("armor", "heavy")),
    ),
)
