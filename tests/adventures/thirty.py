"""An adventure of thirty rooms, each with a fight that no other has."""

from itertools import product

FOES = {
    "kobolds": "Kobold: AC 7 [12], HD 1/2, Att 1 × spear (1d4), ML 6",
    "goblins": "Goblin: AC 6 [13], HD 1-1, Att 1 × sword (1d6), ML 7",
    "skeletons": "Skeleton: AC 7 [12], HD 1, Att 1 × sword (1d6), ML 12",
    "wolves": "Wolf: AC 7 [12], HD 2+2, Att 1 × bite (1d6), ML 8",
    "lizard men": "Lizard Man: AC 5 [14], HD 2+1, Att 1 × club (1d6+1), ML 12",
    "ghouls": "Ghoul: AC 6 [13], HD 2, Att 2 × claw (1d3 + paralysis), 1 × bite (1d3), ML 9",
}
NUMBERS = "Two", "Three", "Five", "1d4", "2d4"
ROOMS = [
    f"## {key}. Vault {key}\n\n{number} {foes} wait among the pillars."
    for key, (number, foes) in enumerate(product(NUMBERS, FOES), 1)
]
TEXT = "\n\n".join(["# The Thirty Vaults", *ROOMS, "## Monsters", *FOES.values()])
