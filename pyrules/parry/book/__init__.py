"""The rulebook of Parry Dice."""

from pyrules.parry.book import (
    card,
    characters,
    combat,
    creatures,
    death,
    examples,
    figures,
    gear,
    gear_tables,
    lesson,
    oddities,
    yardstick,
)
from pyrules.parry.book.words import WORDS
from pyrules.parry.rules.ruleset import Ruleset
from pyrules.rules.book import Book, Post

BOOK: Book[Ruleset] = Book(
    Post(
        "Combat rules untested",
        "25 October 2022",
        "https://thebestplaceholder.blogspot.com/2022/10/combat-rules-untested.html",
    ),
    "You are hit. Before you see the damage, spend your dice, break your shield or take your "
    "chances.",
    lesson.lesson,
    {
        "characters": characters.page,
        "combat": combat.page,
        "gear": gear.page,
        "death": death.page,
        "creatures": creatures.page,
    },
    card.panels,
    examples.examples,
    figures.figures,
    oddities.ODDITIES,
    yardstick.YARDSTICK,
    words=WORDS,
    describe=gear_tables.describe,
)
