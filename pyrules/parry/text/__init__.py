"""The rulebook of Parry Dice. The site is built from it; the browser never loads it."""

from pyrules.core.book import Book, Post
from pyrules.parry.ruleset import Ruleset
from pyrules.parry.text import card, characters, combat, death, examples, gear, oddities

BOOK: Book[Ruleset] = Book(
    Post(
        "Combat rules untested",
        "25 October 2022",
        "https://thebestplaceholder.blogspot.com/2022/10/combat-rules-untested.html",
    ),
    {"characters": characters.page, "combat": combat.page, "gear": gear.page, "death": death.page},
    card.panels,
    examples.examples,
    oddities.oddities,
)
